#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "models/arch/codes.h"
#include "models/arch/instructions/vector.h"
#include "software/graph/workload.h"

// What a node of the compiler's graph does. Each names the places of its inputs.
namespace lacuna::compiler::work {

// linear, matmul or conv2d, with all that the array's output stage does to it.
struct Product {
  enum Input : std::uint8_t { kRows, kWeights, kBias, kResidual, kScales, kRowZero, kWeightZeros };
  enum class Kind : std::uint8_t { kLinear, kMatmul, kConvolution };

  // The second half of the output stage. It starts from the value in `dtype`.
  struct Finish {
    DType dtype = DType::kFp32;
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
  };

  Kind kind = Kind::kLinear;
  op::Window window;
  std::size_t groups = 1;
  double scale = 1;
  bool relu = false;
  std::optional<Finish> finish;

  // As the user wrote it, dead work included.
  std::size_t dense_outputs = 0;
  std::size_t dense_positions = 0;

  DType dtype = DType::kBf16;  // Of the tiles, as the array multiplies them.
  int zero_point = 0;          // Of the result.
};

// A formula of each element of inputs that broadcast: one lane program, or with a function that
// takes one, an exponential between two.
struct Map {
  struct Term {
    enum class Kind : std::uint8_t { kInput, kFunction, kStep, kNumber };
    bool operator==(const Term&) const = default;

    Kind kind = Kind::kInput;
    std::size_t index = 0;
    double number = 0;
  };
  struct Step {
    std::optional<Opcode> opcode;  // Without one, it only converts `a`.
    Term a;
    Term b;
    DType dtype = DType::kFp32;   // To which its value is rounded.
    bool integers = false;        // Computed exactly, and not in fp32.
    bool saturates = false;       // At int32, before it is rounded.
    Term c{Term::Kind::kNumber};  // Only kWhere has a third term.
  };

  static Term input(std::size_t index) { return {Term::Kind::kInput, index}; }
  static Term number(double value) { return {Term::Kind::kNumber, 0, value}; }

  std::optional<op::Function> function;  // Of input 0.
  std::vector<Step> steps;               // The last gives the result.
};

struct Softmax {};

// The host computes it. Its operands and its result lie whole in DRAM.
struct Host {};

struct LayerNorm {
  enum Input : std::uint8_t { kValues, kWeight, kBias };

  double epsilon = 0;
  bool centred = true;
};

using Pool = op::Pool;

// Sums of looked-up rows: an embedding bag, or a sparse matrix times the source.
struct RowSums {
  enum Input : std::uint8_t { kSource, kIndices, kScales };

  // Of a source that is not fp32.
  struct Narrow {
    Codes codes;
    std::size_t columns = 0;
    std::size_t pass_columns = 0;
    std::shared_ptr<const Quantised> quantised = nullptr;
  };

  std::shared_ptr<Constant> structure;  // The bag's offsets, or without indices the matrix.
  bool mean = false;
  std::optional<Narrow> narrow = std::nullopt;
};

// softmax(queries x keys x score_scale + mask) x values x scale, in blocks of keys.
struct Attention {
  enum Input : std::uint8_t { kQueries, kKeys, kValues, kMask };

  // The layers that it was fused from. Their keys are [..., D, S], and their heads broadcast.
  struct Fused {
    std::size_t scores = 0;  // A value, whose blocks pass through the scratchpad one by one.
    std::uint32_t softmax_layer = 0;
    std::uint32_t last_layer = 0;
  };

  double score_scale = 1;
  double scale = 1;
  std::size_t length = 0;  // Of the live keys.
  std::optional<Fused> fused;
  bool causal = false;
  std::size_t window = 0;
};

using Rope = op::Rope;
using TopK = op::TopK;

// Writes rows into a cache where that lies in DRAM.
struct Append {
  enum Input : std::uint8_t { kCache, kRows };

  std::size_t position = 0;
  double scale = 1;
};

// A product for each expert, over the rows that are routed to it. The node has the inputs of one
// product after another, and last the routes.
struct Experts {
  std::vector<Product> products;
};

// The DMA fetches the rows that the indices name.
struct LookUp {
  enum Input : std::uint8_t { kTable, kIndices };
};

// The DMA copies input i to position firsts[i] of the axis. With one input it is a plain copy.
struct Concat {
  std::size_t axis = 0;
  std::vector<std::size_t> firsts{0};
};

// The layout pass turns these into strides.
struct Reshape {};
using Transpose = op::Transpose;
using Slice = op::Slice;

}  // namespace lacuna::compiler::work

namespace lacuna::compiler {

using Work =
    std::variant<work::Host, work::Product, work::Map, work::Softmax, work::LayerNorm, work::Pool,
                 work::RowSums, work::Attention, work::Concat, work::Reshape, work::Transpose,
                 work::Slice, work::Rope, work::TopK, work::Append, work::LookUp, work::Experts>;

}  // namespace lacuna::compiler
