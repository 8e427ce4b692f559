#include <algorithm>

#include "software/compiler/kernels/activations.h"
#include "software/compiler/kernels/iteration.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/lane_program.h"

namespace lacuna::compiler {
namespace {

class MapPlan {
 public:
  MapPlan(const work::Map& map, Planner& planner)
      : map_(map),
        planner_(planner),
        result_(program_of(planner.node(), planner.graph(), planner.machine())),
        recipe_(map.function ? recipe_of(*map.function) : Recipe{}) {
    for (std::size_t index = 0; index < planner.node().inputs.size(); ++index) {
      const Value& input = planner.input(index);
      walk_.arrays.push_back(
          {input.dtype, input.view.broadcast(planner.output().shape()), input.buffer});
    }
    walk_.arrays.push_back(planner.output());
    for (const Array& array : walk_.arrays) {
      bytes_each_ += size_of(array.dtype);
    }
    if (recipe_.before != nullptr) {
      Formula formula(1);
      recipe_.before(formula[0]);
      before_ = formula.program();
    } else if (takes_power(map.function) && planner.input(0).dtype > DType::kFp32) {
      before_ = copying_program();  // The fitting unit reads only the first four types.
    }
    bytes_each_ += (takes_power(map.function) ? sizeof(float) : 0) + (before_ ? sizeof(float) : 0);
  }

  void run() {
    std::vector<Part> parts = follow_a_producer();
    planner_.mapping().loop_order = parts.empty() ? "elements" : "as its input is written";
    if (parts.empty()) {
      parts = cut_evenly();
    }
    const std::size_t tile_bytes = element_count(parts.front().count) * bytes_each_;
    const std::size_t in_flight = std::min<std::size_t>(parts.size(), 2);
    planner_.count_on(tile_bytes * in_flight);
    Skew skew(planner_, planner_.rounded(tile_bytes) * 4 <= planner_.capacity());
    for (const Part& part : parts) {
      skew.add(stages_of(part));
    }
    skew.flush();
    planner_.offer({walk_.arrays.back().view, std::move(parts)});
  }

 private:
  // Tiles that are read as they were written go from one engine to the next, and are never joined.
  std::vector<Part> follow_a_producer() {
    for (std::size_t index = 0; index + 1 < walk_.arrays.size(); ++index) {
      auto pattern = planner_.take_pattern(walk_.arrays[index]);
      if (!pattern || pattern->view.elements() != planner_.output().view.elements() ||
          element_count(pattern->parts.front().count) * bytes_each_ > planner_.capacity() / 2) {
        continue;
      }
      const Axes order = walk_.arrays[index].view.order();
      Iteration followed = walk_;
      const bool fits = std::ranges::all_of(followed.arrays, [&](Array& array) {
        const auto view = array.view.permuted(order).reshaped(pattern->view.shape);
        array.view = view.value_or(array.view);
        return view.has_value();
      });
      if (fits && followed.arrays[index].view == pattern->view) {
        walk_ = std::move(followed);
        return std::move(pattern->parts);
      }
    }
    return {};
  }

  std::vector<Part> cut_evenly() {
    constexpr std::size_t kRunBytes = 128;
    walk_.arrange(planner_.output().view.order());
    const std::size_t most = planner_.choose("elements", tile_elements(planner_, 2 * bytes_each_),
                                             planner_.output().view.elements());
    if (walk_.bring_runs_together()) {
      return cut(walk_.shape(),
                 square_tile(walk_.shape(), kRunBytes / size_of(planner_.input(0).dtype), most));
    }
    Shape tile = tile_shape(walk_.shape(), most);
    tile.back() = std::min(most, walk_.shape().back());  // In whole beats.
    return cut(walk_.shape(), tile);
  }

  std::vector<Skew::Stage> stages_of(const Part& part) {
    const auto tile = [&](std::size_t index, Form form) {
      return planner_.tile(walk_.arrays[index], part, form);
    };
    const std::size_t output = walk_.arrays.size() - 1;
    std::vector<Skew::Stage> stages;
    std::vector<TileId> operands;
    if (takes_power(map_.function)) {
      Skew::Stage& stage = stages.emplace_back();
      TileId argument = tile(0, before_ ? Form::kRows : Form::kPacked);
      if (before_) {
        const TileId x = std::exchange(argument, planner_.temporary(DType::kFp32, part.count));
        stage.push_back(vector_task(planner_, before_, {x}, argument));
      }
      const bool is_all = result_.program->steps.empty() && planner_.output().dtype == DType::kFp32;
      operands.push_back(is_all ? tile(output, Form::kPacked)
                                : planner_.temporary(DType::kFp32, part.count));
      stage.push_back(exponential_task(planner_, argument, operands[0], recipe_.exponent));
      if (is_all) {
        return stages;
      }
    }
    for (const std::size_t index : result_.inputs) {
      operands.push_back(tile(index, Form::kRows));
    }
    stages.push_back({vector_task(planner_, result_.program, operands, tile(output, Form::kRows))});
    return stages;
  }

  const work::Map& map_;
  Planner& planner_;
  const MapProgram result_;
  const Recipe recipe_;
  SharedProgram before_;
  Iteration walk_;  // The inputs, then the result.
  std::size_t bytes_each_ = 0;
};

}  // namespace

void plan(const work::Map& map, Planner& planner) { MapPlan(map, planner).run(); }

}  // namespace lacuna::compiler
