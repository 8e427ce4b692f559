#include "software/frontends/yaml_workload.h"

#include <algorithm>
#include <set>

#include "models/arch/words.h"
#include "software/frontends/declared_fields.h"
#include "software/frontends/expansion/expand.h"
#include "software/frontends/expected.h"
#include "software/frontends/operators/reader.h"
#include "software/frontends/tensor_entry.h"
#include "software/graph/exact_integers.h"
#include "software/graph/integer_products.h"

namespace lacuna {
namespace {

constexpr int kWorkloadVersion = 1;

class GraphReader {
 public:
  Workload read(const Yaml& root, const LoadOptions& options, bool exact_integers) {
    const WeightOptions weights(root, options);
    if (const auto tensors = root.find("tensors")) {
      for (TensorSpec& tensor : read_tensor_entries(*tensors, options.seed, exact_integers, weights,
                                                    ZeroPointOperands(root))) {
        define(std::move(tensor), *tensors);
      }
    }
    first_computed_ = workload_.tensors.size();
    std::ranges::for_each(root.items_under("ops"), [&](const Yaml& entry) { declare(entry); });
    std::ranges::for_each(nodes_, [&](Node& node) { link(node); });
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      add_after_its_producers(node);
    }
    if (const auto tensors = root.find("tensors")) {
      read_updates(*tensors);
    }
    read_outputs(root);
    return std::move(workload_);
  }

 private:
  // Node i computes tensor first_computed_ + i.
  struct Node {
    enum class State : std::uint8_t { kWaiting, kOnPath, kAdded };

    Yaml entry;
    const OperatorKind* kind;
    std::vector<std::size_t> producers;  // Those not yet visited, the next one last.
    State state = State::kWaiting;
    bool used = false;
  };

  void define(TensorSpec tensor, const Yaml& where) {
    const std::string& name = tensor.name;
    if (name.empty()) {
      where.fail("a tensor's name cannot be empty");
    }
    if (!names_.emplace(name, workload_.tensors.size()).second) {
      const bool is_state = workload_.tensors[names_.at(name)].role == Role::kState;
      where.fail(
          "the tensor {} is already defined{}", excerpt(name),
          is_state ? "; name the result otherwise, and give the state 'update: THAT_NAME'" : "");
    }
    workload_.tensors.push_back(std::move(tensor));
  }

  TensorId look_up(const Yaml& field) const {
    const auto found = names_.find(field.text());
    if (found == names_.end()) {
      std::vector<std::string> known(workload_.tensors.size());
      std::ranges::transform(workload_.tensors, known.begin(), &TensorSpec::name);
      field.fail("unknown tensor {}; {}", excerpt(field.text()), suggestion(field.text(), known));
    }
    return found->second;
  }

  void declare(const Yaml& entry) {
    const OperatorKind& kind = find_operator_kind(entry);
    entry.allow_keys(
        declared_names(fmt::format("op name output {} {}", kind.operands, kind.settings)));
    define({entry.at("output").text()}, entry.at("output"));
    nodes_.push_back({entry, &kind});
  }

  void link(Node& node) {
    for (const std::string& key : declared_names(node.kind->operands)) {
      for (const Yaml& name : node.entry.items_under(key)) {
        if ((node.kind->takes_numbers || key.ends_with("zero_point")) && name.is_number()) {
          if (names_.contains(name.text())) {
            name.fail("{} is both a number and a tensor's name; put a name in quotes", name.text());
          }
        } else if (const TensorId tensor = look_up(name); tensor >= first_computed_) {
          node.producers.push_back(tensor - first_computed_);
          nodes_[tensor - first_computed_].used = true;
        }
      }
    }
    std::ranges::sort(node.producers, std::greater{});
  }

  // Depth first, without recursion: a chain may be as long as the file.
  void add_after_its_producers(std::size_t first) {
    for (std::vector path{first}; !path.empty();) {
      Node& node = nodes_[path.back()];
      if (node.producers.empty()) {
        if (std::exchange(node.state, Node::State::kAdded) != Node::State::kAdded) {
          add_layer(node.entry, *node.kind, first_computed_ + path.back(), names_, workload_);
        }
        path.pop_back();
        continue;
      }
      node.state = Node::State::kOnPath;
      path.push_back(node.producers.back());
      node.producers.pop_back();
      if (nodes_[path.back()].state == Node::State::kOnPath) {
        refuse_cycle({std::ranges::find(path, path.back()), path.end()});
      }
    }
  }

  [[noreturn]] void refuse_cycle(std::span<const std::size_t> cycle) const {
    constexpr std::size_t kLongestChain = 12;
    std::string chain;
    for (const std::size_t node : cycle.first(std::min(cycle.size(), kLongestChain))) {
      chain += (chain.empty() ? "" : " needs ") +
               excerpt(workload_.tensors[first_computed_ + node].name);
    }
    nodes_[cycle[0]].entry.fail("the operators form a cycle: {}{}", chain,
                                cycle.size() > kLongestChain ? ", and so on" : "");
  }

  void read_updates(const Yaml& tensors) {
    for (const auto& [name, entry] : tensors.entries()) {
      const auto field = entry.find("update");
      if (!field) {
        continue;
      }
      TensorSpec& state = workload_.tensors[names_.at(name)];
      const TensorSpec& next = workload_.tensors[*(state.update = look_up(*field))];
      if (state.role != Role::kState) {
        field->fail("only a tensor with 'role: state' is updated");
      }
      if (next.constant || next.dtype != state.dtype || next.shape != state.shape) {
        field->fail("{} is {}{} {}, expected an operator's result that is {} {} too",
                    excerpt(next.name), next.constant ? "a given " : "", name_of(next.dtype),
                    describe(next.shape), name_of(state.dtype), describe(state.shape));
      }
    }
  }

  void read_outputs(const Yaml& root) {
    if (const auto outputs = root.find("outputs")) {
      std::set<TensorId> seen;
      for (const Yaml& name : outputs->items()) {
        if (seen.insert(look_up(name)).second) {
          workload_.outputs.push_back(look_up(name));
        }
      }
    } else {
      for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (!nodes_[node].used) {
          workload_.outputs.push_back(first_computed_ + node);
        }
      }
    }
    if (workload_.layers.empty() && workload_.outputs.empty()) {
      root.fail("there is nothing to run: expected a workload with 'ops' or 'outputs'");
    }
  }

  Workload workload_;
  TensorNames names_;
  std::vector<Node> nodes_;
  TensorId first_computed_ = 0;
};

}  // namespace

Workload read_graph(const Yaml& document, const std::string& default_name,
                    const LoadOptions& options) {
  document.check_version(kWorkloadVersion);
  document.allow_keys(
      "version name notes parameters tensors ops outputs expected expected_inputs exact_integers");
  ExpandedWorkload expanded = expand_workload(document, options.parameters);
  const Yaml& root = expanded.root;
  const auto exact = root.find("exact_integers");
  const bool exact_integers = !exact || exact->flag();
  Workload workload = GraphReader().read(root, options, exact_integers);
  const auto name = root.find("name");
  workload.name = name ? name->text() : default_name;
  if (const auto notes = root.find("notes")) {
    for (const Yaml& note : notes->items()) {
      workload.notes.push_back(note.text());
    }
  }
  workload.parameters = std::move(expanded.parameters);
  workload.expected = read_expectations(root, workload);
  workload.expected.weights_changed = options.dtype || options.sparsity;
  multiply_codes_as_integers(workload);
  if (exact_integers) {
    find_integer_doubts(workload);
  }
  return workload;
}

void add_layer(const Yaml& entry, const OperatorKind& kind, TensorId output,
               const TensorNames& names, Workload& workload) {
  OperatorReader reader(entry, workload, names);
  Inferred result = kind.read(reader);
  const std::uint64_t macs = located(entry.place(), [&] {
    return count_dense_macs(result.counted.value_or(result.shape), result.macs_per_element);
  });
  workload.tensors[output].dtype = result.dtype;
  workload.tensors[output].shape = result.shape;
  workload.layers.push_back({.name = entry.find("name").value_or(entry.at("output")).text(),
                             .op_name = std::string(kind.name),
                             .op = std::move(result.op),
                             .inputs = reader.inputs(),
                             .output = output,
                             .dense_macs = macs});
}

std::uint64_t count_dense_macs(const Shape& result, std::size_t macs_per_element) {
  check_shape(result);
  std::uint64_t macs = 0;
  if (__builtin_mul_overflow(element_count(result), macs_per_element, &macs)) {
    throw InputError("the layer is too large: the limit is 2^64 multiply-accumulates");
  }
  return macs;
}

}  // namespace lacuna
