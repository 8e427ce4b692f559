#include <array>

#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

using HeightAndWidth = std::array<std::size_t, 2>;

HeightAndWidth read_height_and_width(const Yaml& field, std::int64_t least) {
  const std::vector<Yaml> items = field.items();
  if (items.empty() || items.size() > 2) {
    field.reject("a number or [height, width]");
  }
  return {static_cast<std::size_t>(items.front().whole(least, limits::kWindow)),
          static_cast<std::size_t>(items.back().whole(least, limits::kWindow))};
}

op::Window read_window(const Yaml& entry, HeightAndWidth size, HeightAndWidth default_stride) {
  op::Window window{size, default_stride};
  if (const auto stride = entry.find("stride")) {
    window.stride = read_height_and_width(*stride, 1);
  }
  if (const auto dilation = entry.find("dilation")) {
    window.dilation = read_height_and_width(*dilation, 1);
  }
  const auto padding = entry.find("padding");
  const std::string word = padding && !padding->is_list() ? lower_case(padding->text()) : "";
  if (word == "same") {
    if (window.stride != op::Window{}.stride) {
      padding->fail("'same' needs a stride of 1");
    }
    for (std::size_t axis = 0; axis < 2; ++axis) {
      window.padding_before[axis] = (window.reach(axis) - 1) / 2;
      window.padding_after[axis] = window.reach(axis) / 2;
    }
  } else if (padding && word != "valid") {
    const std::vector<Yaml> sides = padding->items();
    if (sides.size() != 1 && sides.size() != 2 && sides.size() != 4) {
      padding->reject("a number, [height, width] or [top, left, bottom, right]");
    }
    for (std::size_t axis = 0; axis < 2; ++axis) {
      window.padding_before[axis] = sides[axis % sides.size()].whole(0, limits::kWindow);
      window.padding_after[axis] = sides[(axis + 2) % sides.size()].whole(0, limits::kWindow);
    }
  }
  return window;
}

// With `ceil_mode` a last, partial window counts, unless it would start past the input.
std::size_t window_positions(const Operand& input, const op::Window& window, std::size_t axis,
                             bool ceil_mode) {
  const std::size_t stride = window.stride[axis];
  const std::size_t end = window.padding_before[axis] + input.shape[2 + axis];
  const std::size_t room = end + window.padding_after[axis] + (ceil_mode ? stride - 1 : 0);
  if (room < window.reach(axis)) {
    input.reject(fmt::format("room, with its padding, for a window that spans {} x {}",
                             window.reach(0), window.reach(1)));
  }
  const std::size_t last = (room - window.reach(axis)) / stride;
  return ceil_mode && last * stride >= end ? last : last + 1;
}

Shape window_result(const Operand& input, const op::Window& window, std::size_t channels,
                    bool ceil_mode) {
  return {input.shape[0], channels, window_positions(input, window, 0, ceil_mode),
          window_positions(input, window, 1, ceil_mode)};
}

Operand read_image(OperatorReader& reader) {
  Operand input = reader.operand("input");
  if (input.shape.size() != 4) {
    input.reject("the shape [batch, channels, height, width]");
  }
  return input;
}

Inferred read_conv2d(OperatorReader& reader) {
  const Operand input = read_image(reader);
  const Operand weight = reader.operand("weight");
  const auto groups_field = reader.entry().find("groups");
  const std::size_t groups = groups_field ? groups_field->whole(1, limits::kElements) : 1;
  if (input.shape[1] % groups != 0) {
    input.reject(fmt::format("channels that divide into {} groups", groups));
  }
  const std::size_t channels = input.shape[1] / groups;
  const Shape& filters = weight.shape;
  if (filters.size() != 4 || filters[1] != channels) {
    weight.reject(fmt::format("the shape [N, {}, R, S], because {} and groups is {}", channels,
                              input.description(), groups));
  }
  if (filters[0] % groups != 0) {
    weight.reject(fmt::format("filters that divide into {} groups", groups));
  }
  const op::Window window = read_window(reader.entry(), {filters[2], filters[3]}, {1, 1});
  const op::Epilogue epilogue = read_epilogue(reader, input, weight, filters[0]);
  const bool is_padded = window.padding_before != op::Window{}.padding_before ||
                         window.padding_after != op::Window{}.padding_after;
  if (is_padded && epilogue.input_zero_point &&
      !reader.spec(*epilogue.input_zero_point).is_weight()) {
    reader.entry()
        .at("input_zero_point")
        .fail(
            "the padding is filled with it, so it has to be a constant; pad the input with "
            "'concat' instead");
  }
  return {op::Conv2d{input.id, weight.id, window, groups, epilogue},
          product_type(reader, input, weight), window_result(input, window, filters[0], false),
          channels * filters[2] * filters[3]};
}

template <bool kAverage>
Inferred read_pool(OperatorReader& reader) {
  const Operand input = read_image(reader);
  const HeightAndWidth kernel = read_height_and_width(reader.entry().at("kernel"), 1);
  const op::Window window = read_window(reader.entry(), kernel, kernel);
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const std::size_t reach = window.reach(axis);
    if (window.padding_before[axis] >= reach || window.padding_after[axis] >= reach) {
      reader.entry().at("padding").reject(
          fmt::format("less than the {} that the window spans", reach));
    }
  }
  return {op::Pool{input.id, window, kAverage, reader.flag("count_padding", true)},
          kAverage ? DType::kFp32 : moved_type(input.dtype),
          window_result(input, window, input.shape[1], reader.flag("ceil_mode", false))};
}

}  // namespace

std::span<const OperatorKind> window_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"conv2d", "input weight bias? scales? input_zero_point? weight_zero_point?",
       "stride:wholes padding:wholes|word dilation:wholes groups:whole scale:real relu:flag "
       "dtype:word output_zero_point:whole",
       read_conv2d},
      {"maxpool", "input",
       "kernel:wholes! stride:wholes padding:wholes|word dilation:wholes ceil_mode:flag",
       read_pool<false>},
      {"avgpool", "input",
       "kernel:wholes! stride:wholes padding:wholes|word dilation:wholes ceil_mode:flag "
       "count_padding:flag",
       read_pool<true>},
  });
  return kKinds;
}

}  // namespace lacuna
