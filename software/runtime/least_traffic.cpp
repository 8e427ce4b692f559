#include "software/runtime/least_traffic.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>
#include <variant>

#include "software/graph/weight_memory.h"
#include "software/graph/zero_points.h"
#include "software/runtime/constant_reads.h"
#include "software/runtime/host_layers.h"
#include "software/runtime/needed_elements.h"
#include "software/runtime/written_outputs.h"

namespace lacuna {
namespace {

// What each operator needs of its operands.
class TrafficBound {
 public:
  TrafficBound(const Workload& workload, const compiler::Executable& executable)
      : workload_(workload), executable_(executable), reads_(workload) {
    for (const Layer& layer : workload.layers) {
      const auto is_hosted = [&](TensorId input) { return hosted_.contains(input); };
      if (runs_on_host(layer) ||
          (needs_no_arithmetic(workload, layer) && std::ranges::any_of(layer.inputs, is_hosted))) {
        hosted_.insert(layer.output);
      }
    }
  }

  LeastTraffic of(std::uint32_t index, bool is_output) {
    layer_ = index;
    const Layer& layer = workload_.layers[index];
    if (!needs_no_arithmetic(workload_, layer)) {
      std::visit([&](const auto& op) { add(op); }, layer.op);
    } else if (is_output) {
      reads_.need_all(layer.output);
    }
    const TensorSpec& result = spec(layer.output);
    return {reads_.take_fresh_bytes(), is_output && !hosted_.contains(layer.output)
                                           ? element_count(result.shape) * size_of(result.dtype)
                                           : 0};
  }

 private:
  const TensorSpec& spec(TensorId tensor) const { return workload_.tensors[tensor]; }
  const Shape& result_shape() const { return spec(workload_.layers[layer_].output).shape; }

  // An operand that is broadcast to the result. Of dead channels nothing is read.
  void need_beside_result(TensorId tensor, std::size_t axes_behind = 0) {
    const Shape& shape = spec(tensor).shape;
    const auto channels = executable_.live_channels.find(layer_);
    const std::size_t behind = channels == executable_.live_channels.end()
                                   ? 0
                                   : result_shape().size() - channels->second.axis - axes_behind;
    if (behind == 0 || behind > shape.size() || shape[shape.size() - behind] == 1) {
      return reads_.need_all(tensor);
    }
    reads_.need(tensor, ElementBox(shape).with(shape.size() - behind, channels->second.live));
  }

  // Those past a budget are made again for the check, as they are after the compiler.
  std::shared_ptr<const Tensor> values_of(TensorId constant) {
    constexpr std::size_t kKeptBytes = 128 << 20;
    auto values = spec(constant).constant->dense();
    if ((scanned_bytes_ += values->bytes.size()) > kKeptBytes) {
      spec(constant).constant->release();
    }
    return values;
  }

  // It stops once each has had a non-zero, so dense weights cost one band.
  Indices live_columns(TensorId matrix, const op::Epilogue& epilogue) {
    Constant& constant = *spec(matrix).constant;
    const Shape& shape = spec(matrix).shape;
    if (!constant.streams() || epilogue.weight_zero_point) {
      return indices_of(live_positions(*weights_of(matrix, epilogue), 1, shape[1]));
    }
    const std::size_t most = WeightMemory().band_rows(shape[1]);
    std::vector<bool> live(shape[1]);
    for (std::size_t first = 0; first < shape[0] && std::ranges::count(live, false) > 0;
         first += most) {
      const std::vector<bool> here =
          live_positions(constant.band(first, std::min(first + most, shape[0])), 1, shape[1]);
      std::transform(live.begin(), live.end(), here.begin(), live.begin(), std::logical_or());
    }
    return indices_of(live);
  }

  Indices integers_of(TensorId constant) {
    const Tensor values = convert(*values_of(constant), DType::kInt64);
    return {values.as<std::int64_t>().begin(), values.as<std::int64_t>().end()};
  }

  // With zero bits for each weight that stands for 0.
  std::shared_ptr<const Tensor> weights_of(TensorId weights, const op::Epilogue& epilogue,
                                           std::size_t axis = 0) {
    if (const auto zeros = epilogue.weight_zero_point) {
      return constant_tensor("", relative_codes(spec(weights), spec(*zeros), axis))
          .constant->dense();
    }
    return values_of(weights);
  }

  // Adds the weights and the bias. Returns the bytes of an element of `rows`, and whether the
  // program may skip those that meet only zeros.
  std::pair<std::size_t, bool> add_product(TensorId rows, TensorId weights,
                                           const op::Epilogue& epilogue) {
    const std::size_t element_bytes = std::min<std::size_t>(size_of(spec(rows).dtype), 2);
    for (const auto& vector : {epilogue.bias, epilogue.scales}) {
      if (vector) {
        need_beside_result(*vector,
                           std::holds_alternative<op::Conv2d>(workload_.layers[layer_].op) ? 2 : 0);
      }
    }
    const auto packed = executable_.packed_bytes.find(layer_);
    if (packed == executable_.packed_bytes.end()) {
      // With packed weights these do not count: outputs that have no tile read none.
      for (const auto& zero_point : {epilogue.input_zero_point, epilogue.weight_zero_point}) {
        if (zero_point) {
          reads_.need_all(*zero_point);
        }
      }
      reads_.need_all(weights, 2);
      return {element_bytes, false};
    }
    reads_.reach(weights, packed->second);
    return {element_bytes, spec(weights).constant && reads_.is_given(rows)};
  }

  void add(const op::Linear& op) {
    const auto [element_bytes, skips] = add_product(op.input, op.weight, op.epilogue);
    const Shape& shape = spec(op.input).shape;
    if (!skips) {
      return reads_.need_all(op.input, element_bytes);
    }
    const Indices live = live_columns(op.weight, op.epilogue);
    reads_.need(op.input, ElementBox(shape).with(shape.size() - 1, live), element_bytes);
  }

  void add(const op::Matmul& op) {
    const auto [element_bytes, skips] = add_product(op.a, op.b, op.epilogue);
    const Shape& shape = spec(op.a).shape;
    reads_.need(op.a,
                skips ? ElementBox(shape).with(
                            shape.size() - 1,
                            live_rows(*weights_of(op.b, op.epilogue, spec(op.b).shape.size() - 1)))
                      : ElementBox(shape),
                element_bytes);
  }

  void add(const op::Conv2d& op) {
    const auto [element_bytes, skips] = add_product(op.input, op.weight, op.epilogue);
    const Shape& image = spec(op.input).shape;
    if (!skips) {
      return reads_.need(op.input, covered_pixels(image, op.window, result_shape()), element_bytes);
    }
    const std::size_t positions = image[1] / op.groups * op.window.size[0] * op.window.size[1];
    const std::vector<bool> live =
        live_positions(*weights_of(op.weight, op.epilogue), op.groups, positions);
    for (const ElementBox& box : covered_pixels(image, op.window, result_shape(), live)) {
      reads_.need(op.input, box, element_bytes);
    }
  }

  void add(const op::Pool& op) {
    reads_.need(op.input, covered_pixels(spec(op.input).shape, op.window, result_shape()));
  }

  // The gather takes 32-bit offsets and indices, and scales unless all are 1.
  void add(const op::SparseReduce& op) {
    const auto matrix = spec(op.matrix).constant->sparse();
    const bool scaled =
        std::ranges::any_of(matrix->values, [](double value) { return value != 1; });
    reads_.reach(op.matrix,
                 4 * (matrix->row_offsets.size() + matrix->values.size() * (scaled ? 2 : 1)));
    reads_.need(op.input, named_rows(spec(op.input).shape, {matrix->column_indices.begin(),
                                                            matrix->column_indices.end()}));
  }

  void add(const op::EmbeddingBag& op) {
    for (const TensorId input : workload_.layers[layer_].inputs) {
      if (input != op.table) {
        reads_.need_all(input);
      }
    }
    need_rows(op.table, op.indices);
  }

  void add(const op::Embedding& op) {
    reads_.need_all(op.indices);
    need_rows(op.table, op.indices);
  }

  // Computed indices name one row at least, and no bound can know which.
  void need_rows(TensorId table, TensorId indices) {
    if (spec(indices).constant) {
      reads_.need(table, named_rows(spec(table).shape, integers_of(indices)));
    } else if (spec(table).constant && element_count(spec(indices).shape) > 0) {
      const std::size_t row = element_count(spec(table).shape) / spec(table).shape[0];
      reads_.reach(table, std::min<std::uint64_t>(bytes_of(moved_type(spec(table).dtype), row),
                                                  stored_bytes_of(spec(table), row)));
    }
  }

  // Whichever experts are chosen, they read the positions at which every one has a weight.
  void add(const op::ExpertLinear& op) {
    if (reads_.is_given(op.input)) {
      const Shape& shape = spec(op.input).shape;
      Indices shared = indices_of(std::vector<bool>(shape.back(), true));
      for (const TensorId expert : op.weights) {
        const Indices live = live_columns(expert, {});
        std::erase_if(shared, [&](std::size_t k) { return !std::ranges::binary_search(live, k); });
      }
      reads_.need(op.input, ElementBox(shape).with(shape.size() - 1, shared), 2);
    }
    reads_.need_all(op.experts);
  }

  // What stays of the cache is needed only by its readers.
  void add(const op::Append& op) { reads_.need_all(op.input); }

  void add(const op::Attention& op) {
    reads_.need_all(op.query, 2);
    const Indices live = live_keys(op, spec(op.query).shape);
    for (const TensorId tensor : {op.key, op.value}) {
      const Shape& shape = spec(tensor).shape;
      reads_.need(tensor, ElementBox(shape).with(shape.size() - 2, live), 2);
    }
  }

  void add(const op::Host& /*op*/) {}

  // A single value can be part of an instruction.
  template <class Other>
  void add(const Other& /*op*/) {
    for (const TensorId input : workload_.layers[layer_].inputs) {
      if (element_count(spec(input).shape) > 1) {
        need_beside_result(input);
      }
    }
  }

  const Workload& workload_;
  const compiler::Executable& executable_;
  ConstantReads reads_;
  std::set<TensorId> hosted_;  // Results that the host may write, whole or in part.
  std::uint32_t layer_ = 0;
  std::size_t scanned_bytes_ = 0;
};

}  // namespace

std::vector<LeastTraffic> least_traffic(const Workload& workload,
                                        const compiler::Executable& executable) {
  const std::set<TensorId> outputs = written_outputs(workload, executable);
  TrafficBound bound(workload, executable);
  std::vector<LeastTraffic> least;
  for (std::uint32_t layer = 0; layer < workload.layers.size(); ++layer) {
    least.push_back(bound.of(layer, outputs.contains(workload.layers[layer].output)));
  }
  return least;
}

}  // namespace lacuna
