#include "software/graph/integer_products.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "models/arch/array_formats.h"
#include "models/arch/errors.h"
#include "software/graph/quantised.h"
#include "software/graph/row_order.h"
#include "software/graph/source.h"

namespace lacuna {
namespace {

Scale scale_of_row(const Tensor& coded, std::size_t row, const Quantised& quantised) {
  return Quantised::scale_at(&coded.bytes[row * coded.shape[1] + quantised.positions], 0);
}

// In the tensor's own shape. Where a scale is 0 they stand for zeros, and the scale for 1.
Source plain_codes(const TensorSpec& weight) {
  const RowOrder order(weight.shape, weight.quantised->by_columns);
  const auto decode = [order, quantised = weight.quantised,
                       shape = weight.shape](const Tensor& coded) {
    Tensor codes = Tensor::zeros(quantised->codes.dtype, {coded.shape[0], order.positions});
    for (std::size_t row = 0; row < coded.shape[0]; ++row) {
      const Scale scale = scale_of_row(coded, row, *quantised);
      const std::uint8_t kept = scale.factor != 0 ? 0xFF : 0;
      std::ranges::transform(ByteView(coded.bytes).subspan(row * coded.shape[1], order.positions),
                             &codes.bytes[row * order.positions],
                             [&](std::uint8_t code) { return (code & kept) ^ scale.zero_point; });
    }
    return order.from_rows<std::uint8_t>(std::move(codes), shape);
  };
  const auto rows = weight.quantised->rows;
  Source source{weight.quantised->codes.dtype, weight.shape, [=] {
                  const auto all = rows->dense();
                  rows->release();
                  return decode(*all);
                }};
  if (rows->streams()) {
    source.make_rows = [=](RowList some) { return decode(rows->rows(some)); };
  }
  return source;
}

// For each output, its scale and its zero point, in fp32.
std::shared_ptr<Constant> scales_of_outputs(const TensorSpec& weight, std::size_t outputs) {
  constexpr std::size_t kBandRows = 64;
  const auto make = [quantised = weight.quantised, outputs] {
    std::vector<float> numbers;
    const std::size_t most = quantised->rows->streams() ? kBandRows : outputs;
    for (std::size_t first = 0; first < outputs; first += most) {
      const Tensor coded = quantised->rows->band(first, std::min(first + most, outputs));
      for (std::size_t row = 0; row < coded.shape[0]; ++row) {
        const Scale scale = scale_of_row(coded, row, *quantised);
        const int zero = quantised->codes.dtype == DType::kInt8
                             ? static_cast<std::int8_t>(scale.zero_point)
                             : scale.zero_point;
        numbers.insert(numbers.end(),
                       {scale.factor != 0 ? scale.factor : 1, static_cast<float>(zero)});
      }
    }
    quantised->rows->release();
    return Tensor::of(DType::kFp32, {outputs, 2}, numbers);
  };
  return constant_tensor(weight.name, {DType::kFp32, {outputs, 2}, make}).constant;
}

class IntegerProducts {
 public:
  explicit IntegerProducts(Workload& workload) : workload_(workload) {}

  void rewrite(Layer& layer, TensorId rows, TensorId& weights, op::Epilogue& epilogue,
               bool by_columns) {
    const TensorSpec weight = workload_.tensors[weights];
    if (!suits(workload_.tensors[rows], weight, epilogue, by_columns)) {
      return;
    }
    const std::size_t outputs = weight.shape[by_columns ? 1 : 0];
    const auto [known, fresh] = split_.try_emplace(weights);
    if (fresh) {
      known->second = {add(weight.name + ".codes", plain_codes(weight)),
                       scales_of_outputs(weight, outputs)};
    }
    const auto numbers = known->second.numbers;
    const auto for_each_output = [&](const char* role, DType dtype, const auto& value_of) {
      const auto make = [=] {
        const auto all = numbers->dense();
        std::vector<double> values(outputs);
        value_of(all->as<float>(), values);
        return Tensor::of(DType::kFp64, {outputs}, values);
      };
      const std::string name = workload_.tensors[layer.output].name + role;
      layer.inputs.push_back(add(name, converted({DType::kFp64, {outputs}, make}, dtype)));
      return layer.inputs.back();
    };
    using Numbers = std::span<const float>;

    layer.inputs = {rows, weights = known->second.codes};
    // The output stage adds the bias before it scales.
    if (epilogue.bias) {
      const auto bias = workload_.tensors[*epilogue.bias].constant;
      epilogue.bias =
          for_each_output(".bias", DType::kFp32, [bias](Numbers all, std::vector<double>& values) {
            const Tensor given = convert(*bias->dense(), DType::kFp32);
            for (std::size_t output = 0; output < values.size(); ++output) {
              values[output] = given.as<float>()[output] / all[2 * output];
              if (std::isinf(values[output]) && !std::isinf(given.as<float>()[output])) {
                throw InputError("the scale {:g} is too small for a bias of {:g}", all[2 * output],
                                 given.as<float>()[output]);
              }
            }
          });
    }
    const auto column = [](std::size_t place, double factor) {
      return [=](Numbers all, std::vector<double>& values) {
        for (std::size_t output = 0; output < values.size(); ++output) {
          values[output] = all[2 * output + place] * factor;
        }
      };
    };
    epilogue.scales =
        for_each_output(".scales", DType::kFp32, column(0, std::exchange(epilogue.scale, 1)));
    if (const Codes& codes = weight.quantised->codes; codes.scales->zero_points) {
      epilogue.weight_zero_point = for_each_output(".weight_zero_point", codes.dtype, column(1, 1));
    }
  }

 private:
  struct Split {
    TensorId codes = 0;
    std::shared_ptr<Constant> numbers;
  };

  // The array takes zero points only of 8 bits.
  bool suits(const TensorSpec& rows, const TensorSpec& weight, const op::Epilogue& epilogue,
             bool by_columns) const {
    if (!weight.quantised || weight.quantised->by_columns != by_columns ||
        (by_columns && weight.shape.size() != 2)) {
      return false;
    }
    const Codes& codes = weight.quantised->codes;
    return multiplies_integers(rows.dtype, codes.dtype) && codes.scales->group == 0 &&
           (!codes.scales->zero_points || bits_of(codes.dtype) == 8) && !epilogue.scales &&
           (!epilogue.bias || workload_.tensors[*epilogue.bias].is_weight());
  }

  TensorId add(std::string name, Source source) {
    workload_.tensors.push_back(constant_tensor(std::move(name), std::move(source)));
    return workload_.tensors.size() - 1;
  }

  Workload& workload_;
  std::map<TensorId, Split> split_;  // By weight.
};

}  // namespace

void multiply_codes_as_integers(Workload& workload) {
  IntegerProducts products(workload);
  for (Layer& layer : workload.layers) {
    if (auto* linear = std::get_if<op::Linear>(&layer.op)) {
      products.rewrite(layer, linear->input, linear->weight, linear->epilogue, false);
    } else if (auto* conv = std::get_if<op::Conv2d>(&layer.op)) {
      products.rewrite(layer, conv->input, conv->weight, conv->epilogue, false);
    } else if (auto* matmul = std::get_if<op::Matmul>(&layer.op)) {
      products.rewrite(layer, matmul->a, matmul->b, matmul->epilogue, true);
    }
  }
}

}  // namespace lacuna
