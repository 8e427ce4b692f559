#include "software/runtime/constant_reads.h"

#include <algorithm>
#include <variant>

#include "software/graph/quantised.h"
#include "software/runtime/written_outputs.h"

namespace lacuna {

std::uint64_t stored_bytes_of(const TensorSpec& tensor, std::size_t elements) {
  if (!tensor.quantised) {
    return bytes_of(tensor.dtype, elements);
  }
  const Quantised& quantised = *tensor.quantised;
  const std::size_t scales = quantised.codes.scales->shared ? 0 : elements / quantised.group();
  return bytes_of(quantised.codes.dtype, elements) + scales_bytes(quantised.codes, scales);
}

ConstantReads::ConstantReads(const Workload& workload) : workload_(workload) {
  for (const Layer& layer : workload.layers) {
    if ((needs_no_arithmetic(workload, layer) || std::holds_alternative<op::Append>(layer.op)) &&
        std::ranges::any_of(layer.inputs, [&](TensorId input) { return is_given(input); })) {
      views_[layer.output] = &layer;
    }
  }
}

void ConstantReads::need(TensorId tensor, ElementBox box, std::size_t element_bytes) {
  if (is_given(tensor) && box.size() > 0 &&
      (!box.is_whole() || wholes_.emplace(tensor, element_bytes).second)) {
    open_.push_back({tensor, std::move(box), element_bytes});
  }
}

std::uint64_t ConstantReads::take_fresh_bytes() {
  while (!open_.empty()) {
    const Need need = std::move(open_.back());
    open_.pop_back();
    follow(need);
  }
  return std::exchange(fresh_bytes_, 0);
}

void ConstantReads::reach(TensorId constant, std::uint64_t bytes) {
  std::uint64_t& known = reads_[constant].bytes;
  fresh_bytes_ += std::max(bytes, known) - known;
  known = std::max(bytes, known);
}

void ConstantReads::read(TensorId constant, const Need& need) {
  Reads& reads = reads_[constant];
  ElementSet& elements = reads.by_shape[need.tensor];
  elements.add(need.box);
  const std::size_t own_bytes = size_of(spec(constant).dtype);
  const std::size_t element_bytes =
      spec(constant).role == Role::kWeight ? std::min(need.element_bytes, own_bytes) : own_bytes;
  reads.element_bytes = std::min(reads.element_bytes, element_bytes);
  reach(constant,
        std::min(std::max(elements.size() * reads.element_bytes, need.box.size() * element_bytes),
                 stored_bytes_of(spec(constant), elements.size())));
}

void ConstantReads::follow(const Need& wanted) {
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
  if (std::holds_alternative<op::Convert>(view.op)) {
    return need(input, wanted.box, wanted.element_bytes);
  }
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

void ConstantReads::follow(const op::Concat& concat, const Need& wanted) {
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
void ConstantReads::follow(const op::Append& last, const Need& wanted) {
  const std::size_t axis = spec(last.cache).shape.size() - 2;
  Indices old = wanted.box.along(axis);
  TensorId cache = last.cache;
  for (const op::Append* append = &last; append != nullptr;) {
    const std::size_t end = append->position + spec(append->input).shape[axis];
    old.erase(std::ranges::lower_bound(old, append->position), std::ranges::lower_bound(old, end));
    cache = append->cache;
    const auto earlier = views_.find(cache);
    append = earlier == views_.end() ? nullptr : std::get_if<op::Append>(&earlier->second->op);
  }
  need(cache, wanted.box.with(axis, std::move(old)), wanted.element_bytes);
}

// A part of a reshape is no box of its input, but it has as many elements of it.
void ConstantReads::follow_part_of_reshape(TensorId input, const Need& wanted) {
  while (!spec(input).constant && views_.at(input)->inputs.size() == 1) {
    input = views_.at(input)->inputs.front();
  }
  if (spec(input).constant) {
    read(input, wanted);
  }
}

}  // namespace lacuna
