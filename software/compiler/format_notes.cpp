#include "software/compiler/format_notes.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "models/arch/array_formats.h"
#include "software/base/text.h"
#include "software/compiler/kernels/product/stored_codes.h"
#include "software/compiler/passes/passes.h"
#include "software/graph/quantised.h"

namespace lacuna::compiler {
namespace {

using work::Product;

DType stored_type_of(const TensorSpec& tensor) {
  return tensor.quantised ? tensor.quantised->codes.dtype : tensor.dtype;
}

class FormatNotes {
 public:
  FormatNotes(const Workload& workload, const Graph& graph, const Machine& machine)
      : workload_(workload), graph_(graph), machine_(machine) {}

  void add(const Node& node) {
    layer_ = node.layer;
    const Layer& layer = workload_.layers[layer_];
    if (const auto* experts = node.as<work::Experts>()) {
      const auto& op = std::get<op::ExpertLinear>(layer.op);
      const std::size_t each = node.inputs.size() / experts->products.size();
      for (std::size_t expert = 0; expert < experts->products.size(); ++expert) {
        add_product(experts->products[expert], node.inputs[expert * each + Product::kWeights],
                    op.input, op.weights[expert]);
      }
      return;
    }
    const auto* product = node.as<Product>();
    if (product != nullptr) {
      add_product(*product, node.inputs[Product::kWeights], layer.inputs[0], layer.inputs[1]);
      if (const DType result = workload_.tensors[layer.output].dtype;
          graph_.values[node.output].dtype != result) {
        note("the array cannot write {}, so the vector unit converts its results", name_of(result));
      }
    }
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
      if (node.inputs[index] != kNone && !(product != nullptr && index == Product::kWeights)) {
        add_operand(graph_.values[node.inputs[index]],
                    node.is<work::RowSums>() && index == work::RowSums::kSource);
      }
    }
  }

  std::vector<std::string> sentences() const {
    std::vector<std::string> all;
    for (const auto& [text, layers] : notes_) {
      const std::size_t others = layers.size() - 1;
      all.push_back(fmt::format(
          "in layer {}{}, {}", excerpt(workload_.layers[*layers.begin()].name),
          others > 0 ? fmt::format(" and {} other{}", others, others > 1 ? "s" : "") : "", text));
    }
    return all;
  }

 private:
  template <class... Args>
  void note(fmt::format_string<Args...> format, Args&&... args) {
    const std::string text = fmt::format(format, std::forward<Args>(args)...);
    const auto known = std::ranges::find(notes_, text, &Note::first);
    (known != notes_.end() ? *known : notes_.emplace_back(text, Note::second_type()))
        .second.insert(layer_);
  }

  void add_product(const Product& product, ValueId stored, TensorId rows_id, TensorId weights_id) {
    const TensorSpec& rows = workload_.tensors[rows_id];
    const TensorSpec& weights = workload_.tensors[weights_id];
    const Value& value = graph_.values[stored];
    const std::string_view own = name_of(stored_type_of(weights));
    const std::string_view multiplied = name_of(product.dtype);
    if (stored_codes(product, value, machine_)) {
      note("the array multiplies {}, so the decompression unit widens the {} weights", multiplied,
           own);
    } else if (bits_of(stored_type_of(weights)) < bits_of(product.dtype)) {
      note("the {} weights are {} {}, as {}", own,
           value.is_weight() ? "stored in" : "converted by the vector unit to", multiplied,
           value.quantised ? *reason_to_widen(product, value, machine_)
                           : "decompress.widen_lanes is 0");
    }
    if (product.dtype == DType::kBf16 &&
        (rows.dtype == DType::kFp16 || weights.dtype == DType::kFp16)) {
      note("fp16 is rounded to bf16, as {}", rate_of(machine_.mac, DType::kFp16) == 0
                                                 ? "mac.fp16_rate is 0"
                                                 : "the other operand needs that");
    }
    if (bits_of(rows.dtype) == 8 && bits_of(product.dtype) == 16) {
      note("the {} activations are widened to {}", name_of(rows.dtype), multiplied);
    }
  }

  void add_operand(const Value& value, bool is_table) {
    const auto& inputs = workload_.layers[layer_].inputs;
    const auto tensor = std::ranges::find_if(inputs, [&](TensorId input) {
      return value.constant && workload_.tensors[input].constant == value.constant;
    });
    if (tensor == inputs.end() || (is_table && !(value.quantised && value.quantised->by_columns))) {
      return;
    }
    if (const DType own = stored_type_of(workload_.tensors[*tensor]);
        value.quantised || bits_of(own) < 8) {
      note(
          "an operand of {} is stored in {}, as only the weights of products and the rows of "
          "tables have 4 bits or scales",
          name_of(own), name_of(value.dtype));
    }
  }

  using Note = std::pair<std::string, std::set<std::size_t>>;  // With the layers that it is about.

  const Workload& workload_;
  const Graph& graph_;
  const Machine& machine_;
  std::size_t layer_ = 0;
  std::vector<Note> notes_;
};

}  // namespace

std::vector<std::string> format_notes(const Workload& workload, const Machine& machine) {
  const Graph graph = translate(workload, machine, false);
  FormatNotes notes(workload, graph, machine);
  for (const Node& node : graph.nodes) {
    notes.add(node);
  }
  return notes.sentences();
}

}  // namespace lacuna::compiler
