#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "software/base/tensor.h"
#include "software/graph/operators.h"

namespace lacuna {

// Positions on the first of at least two axes, ascending and distinct.
using RowList = std::span<const std::size_t>;

// The values of a tensor that is known before the run. They are read or seeded on first use, so
// that a dry run never pays for them, and kept until release(). Any thread may ask.
class Constant {
 public:
  virtual ~Constant() = default;

  virtual std::shared_ptr<const Tensor> dense() = 0;

  // The non-zeros of a matrix. One that is stored sparse is never expanded for this.
  virtual std::shared_ptr<const SparseMatrix> sparse() = 0;

  // Some rows, one after another. The others are not made, unless these depend on them.
  virtual Tensor rows(RowList rows);
  Tensor band(std::size_t first, std::size_t end);  // The rows between.

  // Whether going through it band by band spares memory, and takes no longer than dense() does.
  virtual bool streams() const { return false; }
  virtual bool is_held() const { return false; }

  virtual void release() = 0;

  double making_seconds = 0;  // Of the host, so far.
};

// How a tensor whose values are known before the run gets into DRAM.
enum class Role : std::uint8_t {
  kWeight,  // The host converts, turns and packs it as the hardware wants it.
  kInput,   // It arrives in its own type and order, and no program may depend on its values.
  kState    // The same, but it outlasts the run, which may update it in place.
};

struct Quantised;

struct TensorSpec {
  bool is_weight() const { return constant && role == Role::kWeight; }

  std::string name;
  DType dtype = DType::kFp32;
  Shape shape;
  std::shared_ptr<Constant> constant;  // Null for a tensor that a layer computes.
  Role role = Role::kWeight;
  std::optional<TensorId> update;  // Of state: the result that takes its place.
  bool watched = false;  // The host has to see this result's real values, to settle IntegerDoubts.
  std::shared_ptr<const Quantised> quantised = nullptr;  // If it is stored as codes and scales.
};

// An operand of integers that a layer takes in a type which does not hold them all.
struct Rounding {
  TensorId operand = 0;
  DType dtype = DType::kFp32;
};

// What only a run's real values can show to be exact.
struct IntegerDoubts {
  std::vector<Rounding> operands;
  bool result = false;
};

struct Layer {
  std::string name;
  std::string op_name;  // As a workload file spells it.
  Operator op;
  std::vector<TensorId> inputs;  // Every tensor that `op` names.
  TensorId output = 0;           // Its type is its own moved_type().
  std::uint64_t dense_macs = 0;
  IntegerDoubts doubts;
};

// Values from outside the model, which an output should come near.
struct Expectation {
  TensorId output = 0;
  TensorSpec values;
  double tolerance = 0;
};

struct Expectations {
  std::vector<Expectation> outputs;
  std::map<std::string, std::uint32_t> input_checksums;  // Of the inputs that gave those values.
  bool pruned_since = false;
  bool weights_changed = false;  // By --sparsity or --dtype.
};

struct Generation;

struct Workload {
  // For each tensor, how often a layer takes it as an input.
  std::vector<std::size_t> uses() const {
    std::vector<std::size_t> counts(tensors.size());
    for (const Layer& layer : layers) {
      for (const TensorId tensor : layer.inputs) {
        ++counts[tensor];
      }
    }
    return counts;
  }

  // What a tensor holds when the run ends: its update, if it has one.
  TensorId final_value(TensorId tensor) const { return tensors[tensor].update.value_or(tensor); }

  std::string name;
  std::vector<std::pair<std::string, std::string>> parameters;  // That made it, with their values.
  std::vector<TensorSpec> tensors;
  std::vector<Layer> layers;  // Each after those that compute its inputs.
  std::vector<TensorId> outputs;
  Expectations expected;
  std::vector<std::string> notes;                // What a reader of its results has to know.
  std::shared_ptr<const Generation> generation;  // Of a language model.
};

}  // namespace lacuna
