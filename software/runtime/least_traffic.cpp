#include "software/runtime/least_traffic.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>
#include <variant>

#include "software/graph/quantised.h"
#include "software/graph/weight_memory.h"
#include "software/graph/zero_points.h"
#include "software/runtime/host_layers.h"
#include "software/runtime/needed_elements.h"
#include "software/runtime/written_outputs.h"

namespace lacuna {
namespace {

constexpr std::size_t kWidestElementBytes = 4;  // The host narrows what is wider.

// Of so many elements in the tensor's own format, with their share of its scales.
std::uint64_t stored_bytes_of(const TensorSpec& tensor, std::size_t elements) {
  if (!tensor.quantised) {
    return bytes_of(tensor.dtype, elements);
  }
  const Quantised& quantised = *tensor.quantised;
  const std::size_t scales = quantised.codes.scales->shared ? 0 : elements / quantised.group();
  return bytes_of(quantised.codes.dtype, elements) + scales_bytes(quantised.codes, scales);
}

// Follows what each layer needs back to the constants. An operator that only moves elements need
// not run at all, so it needs no more than its users do.
class TrafficBound {
 public:
  TrafficBound(const Workload& workload, const compiler::Executable& executable)
      : workload_(workload), executable_(executable) {
    for (const Layer& layer : workload.layers) {
      if ((only_moves(layer.op) || std::holds_alternative<op::Append>(layer.op)) &&
          std::ranges::any_of(layer.inputs, [&](TensorId input) { return is_given(input); })) {
        views_[layer.output] = &layer;
      }
    }
  }

  LeastTraffic of(std::uint32_t index, bool is_output) {
    layer_ = index;
    fresh_bytes_ = 0;
    const Layer& layer = workload_.layers[index];
    if (!only_moves(layer.op)) {
      std::visit([&](const auto& op) { add(op); }, layer.op);
    } else if (is_output) {
      need_all(layer.output);
    }
    while (!open_.empty()) {
      const Need need = std::move(open_.back());
      open_.pop_back();
      follow(need);
    }
    const TensorSpec& result = spec(layer.output);
    return {fresh_bytes_, is_output && !runs_on_host(layer)
                              ? element_count(result.shape) * size_of(result.dtype)
                              : 0};
  }

 private:
  struct Need {
    TensorId tensor = 0;
    ElementBox box;
    std::size_t element_bytes = 0;  // At most.
  };

  // What is known to be read of one constant. Parts that were named in different shapes cannot be
  // joined, so the largest counts.
  struct Reads {
    std::map<TensorId, ElementSet> by_shape;
    std::size_t element_bytes = sizeof(double);
    std::uint64_t bytes = 0;
  };

  const TensorSpec& spec(TensorId tensor) const { return workload_.tensors[tensor]; }
  const Shape& result_shape() const { return spec(workload_.layers[layer_].output).shape; }
  bool is_weight(TensorId tensor) const { return spec(tensor).role == Role::kWeight; }
  bool is_given(TensorId tensor) const { return spec(tensor).constant || views_.contains(tensor); }

  void need(TensorId tensor, ElementBox box, std::size_t element_bytes = kWidestElementBytes) {
    if (is_given(tensor) && box.size() > 0 &&
        (!box.is_whole() || wholes_.emplace(tensor, element_bytes).second)) {
      open_.push_back({tensor, std::move(box), element_bytes});
    }
  }

  void need_all(TensorId tensor, std::size_t element_bytes = kWidestElementBytes) {
    need(tensor, ElementBox(spec(tensor).shape), element_bytes);
  }

  // An operand that is broadcast to the result. Of dead channels nothing is read.
  void need_beside_result(TensorId tensor, std::size_t axes_behind = 0) {
    const Shape& shape = spec(tensor).shape;
    const auto channels = executable_.live_channels.find(layer_);
    const std::size_t behind = channels == executable_.live_channels.end()
                                   ? 0
                                   : result_shape().size() - channels->second.axis - axes_behind;
    if (behind == 0 || behind > shape.size() || shape[shape.size() - behind] == 1) {
      return need_all(tensor);
    }
    need(tensor, ElementBox(shape).with(shape.size() - behind, channels->second.live));
  }

  void reach(TensorId constant, std::uint64_t bytes) {
    std::uint64_t& known = reads_[constant].bytes;
    fresh_bytes_ += std::max(bytes, known) - known;
    known = std::max(bytes, known);
  }

  void read(TensorId constant, const Need& need) {
    Reads& reads = reads_[constant];
    ElementSet& elements = reads.by_shape[need.tensor];
    elements.add(need.box);
    const std::size_t own_bytes = size_of(spec(constant).dtype);
    const std::size_t element_bytes =
        is_weight(constant) ? std::min(need.element_bytes, own_bytes) : own_bytes;
    reads.element_bytes = std::min(reads.element_bytes, element_bytes);
    reach(constant,
          std::min(std::max(elements.size() * reads.element_bytes, need.box.size() * element_bytes),
                   stored_bytes_of(spec(constant), elements.size())));
  }

  void follow(const Need& wanted) {
    if (spec(wanted.tensor).constant) {
      return read(wanted.tensor, wanted);
    }
    const Layer& view = *views_.at(wanted.tensor);
    if (const auto* concat = std::get_if<op::Concat>(&view.op)) {
      return follow(*concat, wanted);
    }
    if (const auto* append = std::get_if<op::Append>(&view.op)) {
      return follow(*append, wanted);
    }
    const TensorId input = view.inputs.front();
    if (std::holds_alternative<op::Reshape>(view.op) && !wanted.box.is_whole()) {
      return follow_part_of_reshape(input, wanted);
    }
    const auto* transpose = std::get_if<op::Transpose>(&view.op);
    const auto* slice = std::get_if<op::Slice>(&view.op);
    ElementBox box(spec(input).shape);
    for (std::size_t axis = 0; axis < spec(wanted.tensor).shape.size(); ++axis) {
      if (transpose != nullptr && !wanted.box.is_whole(axis)) {
        box = box.with(transpose->axes[axis], wanted.box.along(axis));
      } else if (slice != nullptr && (!wanted.box.is_whole(axis) ||
                                      spec(wanted.tensor).shape[axis] != spec(input).shape[axis])) {
        Indices indices = wanted.box.along(axis);
        for (std::size_t& index : indices) {
          index = slice->first[axis] + index * slice->step[axis];
        }
        box = box.with(axis, std::move(indices));
      }
    }
    need(input, std::move(box), wanted.element_bytes);
  }

  void follow(const op::Concat& concat, const Need& wanted) {
    const Indices all = wanted.box.along(concat.axis);
    std::size_t first = 0;
    for (const TensorId input : concat.inputs) {
      const Shape& shape = spec(input).shape;
      Indices own(std::ranges::lower_bound(all, first),
                  std::ranges::lower_bound(all, first + shape[concat.axis]));
      for (std::size_t& index : own) {
        index -= first;
      }
      ElementBox box = ElementBox(shape).with(concat.axis, std::move(own));
      for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (axis != concat.axis && !wanted.box.is_whole(axis)) {
          box = box.with(axis, wanted.box.along(axis));
        }
      }
      need(input, std::move(box), wanted.element_bytes);
      first += shape[concat.axis];
    }
  }

  // Through a whole chain of appends at once, as a cache may have thousands.
  void follow(const op::Append& last, const Need& wanted) {
    const std::size_t axis = spec(last.cache).shape.size() - 2;
    Indices old = wanted.box.along(axis);
    TensorId cache = last.cache;
    for (const op::Append* append = &last; append != nullptr;) {
      const std::size_t end = append->position + spec(append->input).shape[axis];
      old.erase(std::ranges::lower_bound(old, append->position),
                std::ranges::lower_bound(old, end));
      cache = append->cache;
      const auto earlier = views_.find(cache);
      append = earlier == views_.end() ? nullptr : std::get_if<op::Append>(&earlier->second->op);
    }
    need(cache, wanted.box.with(axis, std::move(old)), wanted.element_bytes);
  }

  // A part of a reshape is no box of its input, but it has as many elements of it.
  void follow_part_of_reshape(TensorId input, const Need& wanted) {
    while (!spec(input).constant && views_.at(input)->inputs.size() == 1) {
      input = views_.at(input)->inputs.front();
    }
    if (spec(input).constant) {
      read(input, wanted);
    }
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
          need_all(*zero_point);
        }
      }
      need_all(weights, 2);
      return {element_bytes, false};
    }
    reach(weights, packed->second);
    return {element_bytes, spec(weights).constant && is_given(rows)};
  }

  void add(const op::Linear& op) {
    const auto [element_bytes, skips] = add_product(op.input, op.weight, op.epilogue);
    const Shape& shape = spec(op.input).shape;
    if (!skips) {
      return need_all(op.input, element_bytes);
    }
    const Indices live = live_columns(op.weight, op.epilogue);
    need(op.input, ElementBox(shape).with(shape.size() - 1, live), element_bytes);
  }

  void add(const op::Matmul& op) {
    const auto [element_bytes, skips] = add_product(op.a, op.b, op.epilogue);
    const Shape& shape = spec(op.a).shape;
    need(op.a,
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
      return need(op.input, covered_pixels(image, op.window, result_shape()), element_bytes);
    }
    const std::size_t positions = image[1] / op.groups * op.window.size[0] * op.window.size[1];
    const std::vector<bool> live =
        live_positions(*weights_of(op.weight, op.epilogue), op.groups, positions);
    for (const ElementBox& box : covered_pixels(image, op.window, result_shape(), live)) {
      need(op.input, box, element_bytes);
    }
  }

  void add(const op::Pool& op) {
    need(op.input, covered_pixels(spec(op.input).shape, op.window, result_shape()));
  }

  // The gather takes 32-bit offsets and indices, and scales unless all are 1.
  void add(const op::SparseReduce& op) {
    const auto matrix = spec(op.matrix).constant->sparse();
    const bool scaled =
        std::ranges::any_of(matrix->values, [](double value) { return value != 1; });
    reach(op.matrix, 4 * (matrix->row_offsets.size() + matrix->values.size() * (scaled ? 2 : 1)));
    need(op.input, named_rows(spec(op.input).shape,
                              {matrix->column_indices.begin(), matrix->column_indices.end()}));
  }

  void add(const op::EmbeddingBag& op) {
    for (const TensorId input : workload_.layers[layer_].inputs) {
      if (input != op.table) {
        need_all(input);
      }
    }
    need_rows(op.table, op.indices);
  }

  void add(const op::Embedding& op) {
    need_all(op.indices);
    need_rows(op.table, op.indices);
  }

  // Computed indices name one row at least, and no bound can know which.
  void need_rows(TensorId table, TensorId indices) {
    if (spec(indices).constant) {
      need(table, named_rows(spec(table).shape, integers_of(indices)));
    } else if (spec(table).constant && element_count(spec(indices).shape) > 0) {
      const std::size_t row = element_count(spec(table).shape) / spec(table).shape[0];
      reach(table, std::min<std::uint64_t>(bytes_of(moved_type(spec(table).dtype), row),
                                           stored_bytes_of(spec(table), row)));
    }
  }

  // The compiler counts the fewest bytes that the experts of one row can have. Whichever they are,
  // they read the positions at which every expert has a weight.
  void add(const op::ExpertLinear& op) {
    if (is_given(op.input)) {
      const Shape& shape = spec(op.input).shape;
      Indices shared = indices_of(std::vector<bool>(shape.back(), true));
      for (const TensorId expert : op.weights) {
        const Indices live = live_columns(expert, {});
        std::erase_if(shared, [&](std::size_t k) { return !std::ranges::binary_search(live, k); });
      }
      need(op.input, ElementBox(shape).with(shape.size() - 1, shared), 2);
    }
    need_all(op.experts);
    reach(op.weights.front(), executable_.packed_bytes.at(layer_));
  }

  // What stays of the cache is needed only by its readers.
  void add(const op::Append& op) { need_all(op.input); }

  void add(const op::Attention& op) {
    need_all(op.query, 2);
    const std::size_t seen = spec(op.query).shape.end()[-2] - 1 + op.window;
    Indices live(op.window > 0 ? std::min(seen, op.length) : op.length);
    std::iota(live.begin(), live.end(), op.length - live.size());
    for (const TensorId tensor : {op.key, op.value}) {
      const Shape& shape = spec(tensor).shape;
      need(tensor, ElementBox(shape).with(shape.size() - 2, live), 2);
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
  std::map<TensorId, const Layer*> views_;  // Results that hold elements of constants.
  std::set<std::pair<TensorId, std::size_t>> wholes_;
  std::map<TensorId, Reads> reads_;
  std::vector<Need> open_;
  std::uint32_t layer_ = 0;
  std::uint64_t fresh_bytes_ = 0;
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
