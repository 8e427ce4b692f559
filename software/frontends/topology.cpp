#include "software/frontends/topology.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "software/frontends/dtype_names.h"
#include "software/frontends/formats/topology_table.h"
#include "software/frontends/yaml_workload.h"
#include "software/graph/quantise.h"
#include "software/graph/seeded.h"

namespace lacuna {
namespace {

struct TopologyShapes {
  Shape input;
  Shape weight;
  Shape result;
  op::Window window;
  std::size_t groups = 1;
};

TopologyShapes topology_product(const TopologyRow& row) {
  const std::size_t rows = row.batch * row.rows;
  return {{rows, row.channels}, {row.filters, row.channels}, {rows, row.filters}};
}

// SCALE-Sim counts a last window that reaches past the image. A row that gives its padding has no
// more than that, as in PyTorch.
TopologyShapes topology_convolution(const TopologyRow& row) {
  TopologyShapes shapes{{row.batch, row.channels, row.image[0], row.image[1]},
                        {row.filters, row.channels / row.groups, row.filter[0], row.filter[1]},
                        {row.batch, row.filters},
                        {row.filter, row.stride},
                        row.groups};
  shapes.window.dilation = row.dilation;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const std::size_t padding = row.padding ? (*row.padding)[axis] : 0;
    const std::size_t reach = (row.filter[axis] - 1) * row.dilation[axis] + 1;
    if (reach > row.image[axis] + padding) {
      throw InputError("found a filter of {} x {}, expected one within the IFMAP of {} x {}",
                       row.filter[0], row.filter[1], row.image[0], row.image[1]);
    }
    const std::size_t travel = row.image[axis] + padding - reach;
    const std::size_t overhang = row.padding ? 0 : round_up(travel, row.stride[axis]) - travel;
    shapes.window.padding_before[axis] = padding / 2;
    shapes.window.padding_after[axis] = padding - padding / 2 + overhang;
    shapes.result.push_back((travel + overhang) / row.stride[axis] + 1);
  }
  return shapes;
}

DType topology_dtype(const std::string& text, std::string_view what) {
  return located(
      what, [&] { return parse_weight_dtype(text == "8" || text == "4" ? "int" + text : text); });
}

// Integers meet activations of int8, microscaled weights those of bf16, and others their own type.
DType activation_dtype(DType weights) {
  return is_integer(weights) ? DType::kInt8 : is_microscaled(weights) ? DType::kBf16 : weights;
}

// The power of two that brings sums of so many int8 products to a standard deviation of about 32.
double int8_result_scale(double products, DType weights) {
  const double product_deviation = 128 * (static_cast<double>(highest_integer(weights)) + 1) / 3;
  const double deviation = product_deviation * std::sqrt(std::max(1.0, products));
  return std::ldexp(1.0, std::ilogb(44 / deviation));
}

class TopologyBuilder {
 public:
  explicit TopologyBuilder(const LoadOptions& options) : seed_(options.seed) {
    if (options.dtype) {
      dtype_ = topology_dtype(*options.dtype, "--dtype");
    }
    if (options.sparsity) {
      sparsity_ = located("--sparsity", [&] { return Sparsity::parse(*options.sparsity); });
    }
  }

  void add(const TopologyRow& row) {
    const TopologyShapes shapes =
        row.is_convolution ? topology_convolution(row) : topology_product(row);
    const Sparsity sparsity = sparsity_.value_or(row.sparsity);
    const DType dtype = dtype_ ? *dtype_
                               : topology_dtype(row.dtype.empty() ? "int8" : row.dtype,
                                                "Precision (which --dtype overrides)");
    const std::string name =
        row.name.empty() ? fmt::format("layer{}", workload.layers.size() + 1) : row.name;
    check_shape(shapes.input);
    check_shape(shapes.weight);
    const std::size_t depth = element_count(std::span(shapes.weight).subspan(1));
    const std::uint64_t macs = count_dense_macs(shapes.result, depth);

    const TensorId result = workload.tensors.size();
    workload.tensors.push_back({unique_name(name), activation_dtype(dtype), shapes.result});
    workload.outputs.push_back(result);
    const TensorId input = add_operand(result, "input", shapes.input, activation_dtype(dtype), {});
    const TensorId weight = add_operand(result, "weight", shapes.weight, dtype, sparsity);

    op::Epilogue epilogue;
    if (is_integer(dtype)) {
      const double density = sparsity.takes_channels() ? 1 : sparsity.density();
      epilogue.scale = int8_result_scale(static_cast<double>(depth) * density, dtype);
    }
    Layer layer{.name = name,
                .op_name = "linear",
                .op = op::Linear{input, weight, epilogue},
                .inputs = {input, weight},
                .output = result,
                .dense_macs = macs};
    if (row.is_convolution) {
      layer.op_name = "conv2d";
      layer.op = op::Conv2d{input, weight, shapes.window, shapes.groups, epilogue};
    }
    workload.layers.push_back(std::move(layer));
  }

  Workload workload;

 private:
  std::string unique_name(const std::string& name) {
    std::string unique = name;
    while (!uses_.emplace(unique, 1).second) {
      unique = fmt::format("{}_{}", name, ++uses_[name]);
    }
    return unique;
  }

  TensorId add_operand(TensorId result, std::string_view role, const Shape& shape, DType dtype,
                       const Sparsity& sparsity) {
    const std::string name = unique_name(fmt::format("{}.{}", workload.tensors[result].name, role));
    const bool has_scales = is_microscaled(dtype);
    Source values =
        seeded({Random(seed_, name), has_scales ? DType::kFp32 : dtype}, shape, sparsity);
    workload.tensors.push_back(has_scales ? stored_weight(name, std::move(values), dtype)
                                          : constant_tensor(name, std::move(values)));
    return workload.tensors.size() - 1;
  }

  std::uint64_t seed_;
  std::optional<DType> dtype_;
  std::optional<Sparsity> sparsity_;
  std::map<std::string, std::size_t> uses_;
};

}  // namespace

Workload read_topology(Lines lines, const LoadOptions& options) {
  TopologyBuilder builder(options);
  for_each_topology_row(std::move(lines), [&](const TopologyRow& row) { builder.add(row); });
  return std::move(builder.workload);
}

}  // namespace lacuna
