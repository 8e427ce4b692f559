#include "testbenches/unit/reference/bench.h"

#include <fmt/format.h>

#include <utility>

#include "models/arch/number_codes.h"

namespace lacuna::reference {
namespace {

struct HeldConstant : Constant {
  std::shared_ptr<const Tensor> dense() override { return tensor; }
  std::shared_ptr<const SparseMatrix> sparse() override { return matrix; }
  void release() override {}

  std::shared_ptr<const Tensor> tensor;
  std::shared_ptr<const SparseMatrix> matrix;
};

void put_value(Tensor& tensor, std::size_t i, double value) {
  std::uint8_t* bytes = tensor.bytes.data();
  switch (tensor.dtype) {
    case kInt8:
      return store<std::int8_t>(bytes, i, value);
    case kInt32:
      return store<std::int32_t>(bytes, i, value);
    case kInt64:
      return store<std::int64_t>(bytes, i, value);
    case kBf16:
      return store(bytes, i, to_bf16(value));
    case kFp16:  // Given as bits.
      return store<std::uint16_t>(bytes, i, value);
    case kFp32:
      return store<float>(bytes, i, value);
    default:
      return store_number(tensor.dtype, bytes, i, value);
  }
}

std::string position_of(std::size_t index, Shape shape) {
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    index /= std::exchange(shape[axis], index % shape[axis]);
  }
  return fmt::format("[{}]", fmt::join(shape, ", "));
}

}  // namespace

TensorId Bench::computed(DType dtype, const Shape& shape, const Values& values) {
  Tensor tensor{dtype, shape, Bytes(values.size() * size_of(dtype))};
  for (std::size_t i = 0; i < values.size(); ++i) {
    put_value(tensor, i, values[i]);
  }
  values_.push_back(std::make_shared<Tensor>(std::move(tensor)));
  workload_.tensors.push_back({"y", dtype, shape});
  return values_.size() - 1;
}

TensorId Bench::constant(DType dtype, const Shape& shape, const Values& values) {
  const TensorId id = computed(dtype, shape, values);
  auto held = std::make_shared<HeldConstant>();
  held->tensor = std::move(values_[id]);
  workload_.tensors[id].constant = held;
  return id;
}

TensorId Bench::sparse(const SparseMatrix& matrix) {
  const TensorId id = computed(kFp32, {matrix.rows, matrix.columns}, {});
  auto held = std::make_shared<HeldConstant>();
  held->matrix = std::make_shared<SparseMatrix>(matrix);
  workload_.tensors[id].constant = held;
  return id;
}

std::string Bench::verdict(const Operator& op, DType dtype, const Shape& shape,
                           const Values& result) {
  const Layer layer{
      .name = "one", .op_name = "op", .op = op, .output = computed(dtype, shape, result)};
  const Computed lookup = [&](TensorId id) { return values_[id]; };
  return check(workload_, std::array{&layer}, lookup, {exp_error}).value_or("");
}

void Bench::expect_only(const Operator& op, DType dtype, const Shape& shape, const Values& result,
                        double slip) {
  EXPECT_EQ(verdict(op, dtype, shape, result), "");
  const std::size_t step = result.size() / 16 + 1;
  for (std::size_t end = result.size(); end > 0; end -= std::min(step, end)) {
    Values planted = result;
    double& value = planted[end - 1];
    value = std::isfinite(value) ? value - std::copysign(slip, value) : 0;
    EXPECT_THAT(verdict(op, dtype, shape, planted),
                testing::HasSubstr(position_of(end - 1, shape)));
  }
}

Values Bench::random_integers(std::size_t count, int low, int high) {
  Values values(count);
  for (double& value : values) {
    value = low + static_cast<int>(random_() % (high - low + 1));
  }
  return values;
}

}  // namespace lacuna::reference
