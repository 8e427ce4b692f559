#include <array>

#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

void expect_constant(const Operand& operand) {
  if (!operand.constant) {
    operand.field.fail("{} is computed, expected a tensor under 'tensors'", excerpt(operand.name));
  }
}

Inferred read_sparse_reduce(OperatorReader& reader) {
  const Operand matrix = reader.operand("matrix");
  const Operand input = reader.operand("input");
  expect_constant(matrix);
  if (matrix.shape.size() != 2) {
    matrix.reject("the shape [R, C]");
  }
  if (input.shape.size() != 2 || input.shape[0] != matrix.shape[1]) {
    input.reject(
        fmt::format("the shape [{}, D], because {}", matrix.shape[1], matrix.description()));
  }
  return {op::SparseReduce{matrix.id, input.id}, DType::kFp32, {matrix.shape[0], input.shape[1]}};
}

void expect_indices(const Operand& operand) {
  if (!is_integer(operand.dtype) && element_count(operand.shape) != 0) {
    operand.reject("integers");
  }
  if (element_count(operand.shape) > limits::kLookUps) {
    operand.reject(fmt::format("at most {} elements", limits::kLookUps));
  }
}

Tensor index_values(const Operand& operand) {
  expect_constant(operand);
  expect_indices(operand);
  Tensor values = convert(*operand.constant->dense(), DType::kInt64);
  operand.constant->release();
  return values;
}

void check_bag_offsets(const Operand& offsets, std::size_t indices, bool includes_last) {
  const Tensor tensor = index_values(offsets);
  const std::span<const std::int64_t> values = tensor.as<std::int64_t>();
  const auto reject = [&](std::size_t i, const std::string& expected) {
    offsets.field.fail("found offset {} at position {} of {}, expected {}", values[i], i,
                       excerpt(offsets.name), expected);
  };
  if (values[0] != 0) {
    reject(0, "the first offset to be 0");
  }
  for (std::size_t i = 1; i < values.size(); ++i) {
    if (values[i] < values[i - 1]) {
      reject(i, fmt::format("at least {}: offsets must not decrease", values[i - 1]));
    }
    if (std::cmp_greater(values[i], indices)) {
      reject(i, fmt::format("at most {}, the number of indices", indices));
    }
  }
  if (includes_last && std::cmp_not_equal(values.back(), indices)) {
    reject(values.size() - 1, fmt::format("{}, the number of indices", indices));
  }
}

// The first `count` elements of a constant, along one axis.
Source leading_elements(const Operand& operand, std::size_t count) {
  return {operand.dtype, {count}, [constant = operand.constant, count] {
            Tensor tensor = *constant->dense();
            constant->release();
            tensor.shape = {count};
            tensor.bytes.resize(count * size_of(tensor.dtype));
            return tensor;
          }};
}

Operand even_offsets(OperatorReader& reader, const Operand& indices, std::size_t bag_size) {
  std::vector<std::int64_t> starts(element_count(indices.shape) / bag_size);
  for (std::size_t bag = 0; bag < starts.size(); ++bag) {
    starts[bag] = static_cast<std::int64_t>(bag * bag_size);
  }
  return reader.add_constant(indices.field, "offsets",
                             source_of(Tensor::of(DType::kInt64, {starts.size()}, starts)));
}

Operand read_bag_offsets(OperatorReader& reader, const Operand& indices) {
  const auto field = reader.entry().find("offsets");
  const std::size_t look_ups = element_count(indices.shape);
  if (const auto size = reader.entry().find("bag_size")) {
    const std::size_t bag_size = size->whole(1, limits::kLookUps);
    if (field) {
      field->fail("expected no offsets beside 'bag_size'");
    }
    if (look_ups == 0 || look_ups % bag_size != 0) {
      indices.reject(fmt::format("whole bags of {}, and at least one", bag_size));
    }
    return even_offsets(reader, indices, bag_size);
  }
  if (indices.shape.size() != 1 && (indices.shape.size() != 2 || look_ups == 0)) {
    indices.reject("the shape [look-ups], or [bags, look-ups] with at least one of each");
  }
  if (indices.shape.size() == 2) {
    if (field) {
      field->fail("expected no offsets: {}, so each of its rows is a bag", indices.description());
    }
    return even_offsets(reader, indices, indices.shape[1]);
  }
  Operand offsets = reader.operand("offsets");
  const bool includes_last = reader.flag("include_last_offset", false);
  if (offsets.shape.size() != 1 || (includes_last && offsets.shape[0] == 1)) {
    offsets.reject(includes_last ? "the shape [bags + 1]" : "the shape [bags]");
  }
  check_bag_offsets(offsets, indices.shape[0], includes_last);
  if (includes_last) {
    return reader.replace(offsets, "offsets", leading_elements(offsets, offsets.shape[0] - 1));
  }
  return offsets;
}

// An input stays itself, so that it can be given anew.
TensorId flat_operand(OperatorReader& reader, const Operand& operand, std::string_view role) {
  if (operand.shape.size() == 1 || !operand.is_weight()) {
    return operand.id;
  }
  return reader.replace(operand, role, leading_elements(operand, element_count(operand.shape))).id;
}

Inferred read_embedding_bag(OperatorReader& reader) {
  const Operand table = reader.operand("table");
  if (table.shape.size() != 2) {
    table.reject("the shape [rows, width]");
  }
  const Operand indices = reader.operand_or_empty(reader.entry().at("indices"));
  check_indices(indices, table.shape[0], table.description());
  const Operand offsets = read_bag_offsets(reader, indices);
  op::EmbeddingBag bag{table.id, flat_operand(reader, indices, "indices"), offsets.id};

  const auto mode = reader.entry().find("mode");
  const auto weights_field = reader.entry().find("weights");
  if (mode && lower_case(mode->text()) == "max") {
    mode->fail("the reduce engine only adds, so 'max' is not supported; expected sum or mean");
  }
  bag.mean = mode ? mode->choice(split_words("sum mean")) == 1 : !weights_field;
  if (weights_field) {
    const Operand weights = reader.operand_or_empty(*weights_field);
    if (weights.shape != indices.shape) {
      weights.reject(fmt::format("the shape of the indices, {}", describe(indices.shape)));
    }
    if (bag.mean) {
      mode->reject("sum, the only mode that takes weights");
    }
    bag.weights = flat_operand(reader, weights, "weights");
  }
  return {bag, DType::kFp32, {offsets.shape[0], table.shape[1]}};
}

}  // namespace

void check_indices(const Operand& indices, std::size_t rows, const std::string& reason) {
  if (!indices.constant) {
    return expect_indices(indices);
  }
  const Tensor tensor = index_values(indices);
  const std::span<const std::int64_t> values = tensor.as<std::int64_t>();
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] < 0 || std::cmp_greater_equal(values[i], rows)) {
      indices.field.fail(
          "index {} at position {} of {} is out of range: expected 0 to {}, because {}", values[i],
          i, excerpt(indices.name), rows - 1, reason);
    }
  }
}

std::span<const OperatorKind> reduce_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"sparse_reduce", "matrix input", "", read_sparse_reduce},
      {"embedding_bag", "table indices offsets? weights?",
       "mode:word include_last_offset:flag bag_size:whole", read_embedding_bag},
  });
  return kKinds;
}

}  // namespace lacuna
