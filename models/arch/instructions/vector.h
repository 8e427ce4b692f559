#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <algorithm>
#include "models/arch/numbers.h"
#include "models/arch/quantities.h"

namespace lacuna {

constexpr std::size_t kVectorRegisters = 32;
constexpr std::size_t kVectorOperands = 5;

// What an ALU makes of registers a, b and c. A maximum or minimum is NaN if either side is.
enum class Opcode : std::uint8_t {
  kAdd,
  kSub,
  kMul,
  kDiv,
  kMax,
  kMin,
  kMulAdd,  // a * b + c
  kRsqrt,   // 1 / sqrt(a)
  kAbs,
  kSelect,  // a < 0 ? b : c
  kWhere,   // a != 0 ? b : c
  kLess,    // 1 or 0, like the next two.
  kLessEqual,
  kEqual,
  kRound,  // To a whole number, ties to even.
  kFloor,
  kCeil,
  kTrunc,
  kQuotient,  // trunc(a / b)
  kSqrt,
  kExponent,     // e, where |a| = m 2^e and 3/4 <= m < 3/2. Infinite for 0 and infinity.
  kSignificand,  // m. It is 1 for 0 and infinity, and NaN below 0.

  // a, rounded to a type. They are in the order of kLaneTypes, and need vector.converts.
  kToInt8,
  kToInt32,
  kToBf16,
  kToFp32,
  kToFp16,
  kToUint8,
  kToFp8E4m3,
  kToFp8E5m2
};

// What the lanes can round to, and write.
constexpr std::array kLaneTypes{DType::kInt8, DType::kInt32, DType::kBf16,    DType::kFp32,
                                DType::kFp16, DType::kUint8, DType::kFp8E4m3, DType::kFp8E5m2};

constexpr auto kOpcodeNames = std::to_array<std::string_view>(
    {"add",        "sub",     "mul",      "div",         "max",         "min",
     "mul_add",    "rsqrt",   "abs",      "select",      "where",       "less",
     "less_equal", "equal",   "round",    "floor",       "ceil",        "trunc",
     "quotient",   "sqrt",    "exponent", "significand", "to_int8",     "to_int32",
     "to_bf16",    "to_fp32", "to_fp16",  "to_uint8",    "to_fp8_e4m3", "to_fp8_e5m2"});

constexpr std::string_view name_of(Opcode opcode) {
  return kOpcodeNames[static_cast<std::size_t>(opcode)];
}

constexpr Opcode conversion_to(DType dtype) {
  return static_cast<Opcode>(static_cast<int>(Opcode::kToInt8) +
                             (std::ranges::find(kLaneTypes, dtype) - kLaneTypes.begin()));
}

// What each lane does with each element. The operands arrive in registers 0, 1, ...
struct LaneProgram {
  struct Constant {
    std::uint8_t target = 0;
    double value = 0;
  };
  struct Step {
    Opcode opcode = Opcode::kAdd;
    std::uint8_t target = 0;
    std::array<std::uint8_t, 3> sources{};
  };

  std::uint8_t result() const { return steps.empty() ? 0 : steps.back().target; }

  std::vector<Constant> constants;
  std::vector<Step> steps;
  bool wide = false;  // For integers: values have 53 bits. Otherwise each is rounded to fp32.
};

// Where the rows of an operand or a result are in the scratchpad. Strides are in bytes.
struct VectorAccess {
  Address address = 0;
  DType dtype = DType::kFp32;
  std::array<std::size_t, 3> strides{};
  bool broadcast = false;  // A row is one element, which all lanes get.
  std::array<std::size_t, 2> window_strides{};
};

using Stream = VectorAccess;  // Its name in the first release. Elsewhere, streams are stream.h's.

// Combines the lane program's values over the window, in fp64.
struct Fold {
  enum class Kind : std::uint8_t { kSum, kMax };

  Kind kind = Kind::kSum;
  bool across_row = false;  // Along the row too, which leaves one element of it.
  double divisor = 1;
};

// Runs a lane program over rows of `length` elements. From the inside out, the loops are: the
// window, the row in beats of vector.lanes elements, and the repeats.
struct VectorOperation {
  LaneProgram program;
  std::size_t length = 1;
  std::array<std::size_t, 3> repeats{1, 1, 1};
  std::vector<VectorAccess> operands;
  std::optional<VectorAccess> result;  // Without it, the next one that folds goes on from here.
  std::optional<Fold> fold;
  std::array<std::size_t, 2> window{1, 1};
};

}  // namespace lacuna
