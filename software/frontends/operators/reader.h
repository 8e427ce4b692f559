#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "software/base/yaml.h"
#include "software/graph/source.h"
#include "software/graph/workload.h"

namespace lacuna {

using TensorNames = std::map<std::string, TensorId, std::less<>>;

// An operator with the type and shape of its result.
struct Inferred {
  Operator op;
  DType dtype;
  Shape shape;
  std::size_t macs_per_element = 0;  // On the MAC array, were every weight non-zero.
  std::optional<Shape> counted;      // Whose elements those are, if not the result's.
};

// A tensor as one field of an operator names it.
struct Operand : TensorSpec {
  // Throws an InputError: "'x' is int8 [3, 4], expected ...".
  [[noreturn]] void reject(std::string_view expected) const;
  std::string description() const;

  TensorId id;
  Yaml field;
};

// The fields of one entry under `ops`, once the tensors that it names have their shapes.
class OperatorReader {
 public:
  OperatorReader(Yaml entry, Workload& workload, const TensorNames& names)
      : entry_(std::move(entry)), workload_(workload), names_(names) {}

  const Yaml& entry() const { return entry_; }
  const TensorSpec& spec(TensorId tensor) const { return workload_.tensors[tensor]; }
  const std::vector<TensorId>& inputs() const { return inputs_; }

  Operand operand(std::string_view key) { return operand(entry_.at(key)); }
  Operand operand(const Yaml& field);  // Refuses an empty tensor.
  Operand operand_or_empty(const Yaml& field);

  // A tensor of shape [length], if the field is there.
  std::optional<TensorId> optional_vector(std::string_view key, std::size_t length);

  // An input that the file implies without naming it. replace() drops the one that it stands for.
  Operand add_constant(const Yaml& field, std::string_view role, Source source);
  Operand replace(const Operand& operand, std::string_view role, Source source);

  bool flag(std::string_view key, bool otherwise) const;
  double real(std::string_view key, double otherwise) const;
  std::size_t axis(std::size_t rank) const;       // The field `axis`, or 0.
  DType result_type(DType otherwise) const;       // The field `dtype`.
  void expect_last_axis(std::size_t rank) const;  // If the field `axis` is there.

 private:
  Yaml entry_;
  Workload& workload_;
  const TensorNames& names_;
  std::vector<TensorId> inputs_;
};

// software/frontends/declared_fields.h has the notation. Python's methods are generated from it.
struct OperatorKind {
  std::string_view name;
  std::string_view operands;  // The fields that name tensors,
  std::string_view settings;  // and the others beside `op`, `name` and `output`.
  Inferred (*read)(OperatorReader&);
  bool takes_numbers = false;  // Whether an operand may be a plain number.
};

// Every operator.
const std::vector<OperatorKind>& operator_kinds();
const OperatorKind& find_operator_kind(const Yaml& entry);  // By its field `op`.

// One for each file of this folder.
std::span<const OperatorKind> host_operators();
std::span<const OperatorKind> product_operators();
std::span<const OperatorKind> window_operators();
std::span<const OperatorKind> reduce_operators();
std::span<const OperatorKind> elementwise_operators();
std::span<const OperatorKind> layout_operators();
std::span<const OperatorKind> attention_operators();
std::span<const OperatorKind> selection_operators();

// A negative axis counts from the end.
std::size_t read_axis(const Yaml& field, std::size_t rank);

// As in NumPy. Nothing if the shapes disagree.
std::optional<Shape> broadcast(std::span<const std::size_t> a, std::span<const std::size_t> b);

// Integers that name one of `rows`. Those of a constant are checked here, and others in the run.
void check_indices(const Operand& indices, std::size_t rows, const std::string& reason);

// What linear, matmul and conv2d share.
op::Epilogue read_epilogue(OperatorReader& reader, const Operand& input, const Operand& weight,
                           std::size_t outputs);
DType product_type(const OperatorReader& reader, const Operand& a, const Operand& b);

}  // namespace lacuna
