#include "software/compiler/kernels/kernels.h"

namespace lacuna::compiler {

// One task, which waits until its operands are in DRAM and is waited for by the result's readers.
void plan(const work::Host& /*host*/, Planner& planner) {
  std::vector<Use> uses;
  std::vector<Placement> tensors;
  const auto share = [&](const Value& value, bool writes) {
    const Shape flat{value.view.elements()};
    const Array whole{value.dtype, value.view.reshaped(flat).value(), value.buffer};
    uses.push_back({planner.tile(whole, {{0}, flat}, Form::kAny), writes, true});
    tensors.push_back({{}, value.dtype, value.shape()});
  };
  for (std::size_t index = 0; index < planner.node().inputs.size(); ++index) {
    share(planner.input(index), false);
  }
  share(planner.output(), true);
  planner.add({Engine::kMove, 0, uses, [tensors](Builder& builder, Places places) {
                 std::vector<Placement> placed = tensors;
                 for (std::size_t index = 0; index < placed.size(); ++index) {
                   placed[index].location = places[index].location();
                 }
                 builder.call_host({placed.begin(), placed.end() - 1}, placed.back());
               }});
}

}  // namespace lacuna::compiler
