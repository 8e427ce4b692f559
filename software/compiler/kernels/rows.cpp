#include <algorithm>
#include <bit>

#include "software/compiler/kernels/formula.h"
#include "software/compiler/kernels/iteration.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/lane_tasks.h"

// Softmax and layer norm, which pass over each row several times.
namespace lacuna::compiler {
namespace {

// Tiles of several whole rows if at all possible, or else the pieces of one row.
class RowWalk {
 public:
  // For each element, one task needs `least_bytes` and all that are in flight `most_bytes`.
  RowWalk(Planner& planner, std::size_t least_bytes, std::size_t most_bytes)
      : planner_(planner), walk_{{planner.input(0), planner.output()}} {
    constexpr std::size_t kSmallPages = 6;
    walk_.arrange(row_major(planner.output().view.rank()), 1);
    const std::size_t length = walk_.shape().back();
    const std::size_t elements = tile_elements(planner, most_bytes);
    const bool whole = 2 * (length * least_bytes + kSmallPages * planner.target().word_bytes) <=
                       planner.capacity();
    const Shape space(walk_.shape().begin(), walk_.shape().end() - 1);
    piece_ = planner.choose("columns", whole ? length : elements, length);
    const std::size_t rows = planner.choose("rows", std::bit_floor(elements / length),
                                            piece_ == length ? element_count(space) : 1);
    Shape tile = tile_shape(space, rows, Box::kAxes - 1);
    if (rows < space.back()) {
      tile.back() = rows;
    }
    rows_ = cut(space, tile);
    const std::size_t tile_size = element_count(tile) * piece_;
    overlaps_ = (tile_size * most_bytes + 2 * kSmallPages * planner.target().word_bytes) <=
                planner.capacity() / 2;
    planner.count_on(tile_size * (overlaps_ && rows_.size() > 1 ? most_bytes : least_bytes));
    planner.mapping().loop_order = whole ? "rows" : "rows, passes, columns";
  }

  const std::vector<Part>& rows() const { return rows_; }
  bool overlaps() const { return overlaps_ && piece_ == walk_.shape().back(); }

  std::vector<Part> pieces(const Part& rows) const {
    std::vector<Part> list;
    for (const Part& piece : cut({walk_.shape().back()}, {piece_})) {
      list.push_back(rows.with(piece.first[0], piece.count[0]));
    }
    return list;
  }

  TileId input(const Part& piece) { return planner_.tile(walk_.arrays[0], piece, Form::kRows); }
  TileId output(const Part& piece) { return planner_.tile(walk_.arrays[1], piece, Form::kRows); }
  TileId per_row(const Part& rows) {
    return planner_.temporary(DType::kFp32, rows.with(0, 1).count);
  }

  // The fold of a row ends with its last piece.
  Task fold(const SharedProgram& program, const std::vector<TileId>& operands, const Part& piece,
            TileId result, Fold::Kind kind, double divisor = 1) const {
    const bool last = piece.first.back() + piece.count.back() == walk_.shape().back();
    return vector_task(planner_, program, operands, last ? std::optional(result) : std::nullopt,
                       Fold{kind, true, divisor});
  }

 private:
  Planner& planner_;
  Iteration walk_;
  std::size_t piece_ = 0;
  std::vector<Part> rows_;
  bool overlaps_ = false;
};

// Of x and, if it is centred, the mean.
SharedProgram squared_deviation_program(bool centred) {
  Formula formula(centred ? 2 : 1);
  const Term deviation = centred ? formula[0] - formula[1] : formula[0];
  step(Opcode::kMul, deviation, deviation);
  return formula.program();
}

SharedProgram inverse_deviation_program(double epsilon) {
  Formula formula(1);
  rsqrt(formula[0] + epsilon);
  return formula.program();
}

// Of the same, the inverse deviation, and whichever of weight and bias there are.
SharedProgram normalising_program(bool centred, bool weight, bool bias) {
  const std::size_t next = centred ? 3 : 2;
  Formula formula(next + (weight ? 1 : 0) + (bias ? 1 : 0));
  const Term normal = (centred ? formula[0] - formula[1] : formula[0]) * formula[next - 1];
  if (weight && bias) {
    mul_add(normal, formula[next], formula[next + 1]);
  } else if (weight || bias) {
    step(weight ? Opcode::kMul : Opcode::kAdd, normal, formula[next]);
  }
  return formula.program();
}

}  // namespace

// The row's maximum, the differences from it, their exponentials, their sum and the quotients.
void plan(const work::Softmax& /*softmax*/, Planner& planner) {
  RowWalk walk(planner, 8, 36);
  const SharedProgram copy = copying_program();
  const SharedProgram subtract = one_step_program(Opcode::kSub);
  const SharedProgram divide = one_step_program(Opcode::kDiv);
  Skew skew(planner, walk.overlaps());
  for (const Part& rows : walk.rows()) {
    const TileId maxima = walk.per_row(rows);
    const TileId sums = walk.per_row(rows);
    const std::vector<Part> pieces = walk.pieces(rows);
    std::vector<Skew::Stage> stages(4);
    for (const Part& piece : pieces) {
      const TileId x = walk.input(piece);
      const TileId differences = planner.temporary(DType::kFp32, piece.count);
      const TileId powers = planner.temporary(DType::kFp32, piece.count);
      stages[0].push_back(walk.fold(copy, {x}, piece, maxima, Fold::Kind::kMax));
      stages[1].push_back(vector_task(planner, subtract, {x, maxima}, differences));
      stages[1].push_back(exponential_task(planner, differences, powers));
      // A piece is summed while it is still on chip, as soon as the next keeps the lanes busy.
      std::ranges::move(stages[2], std::back_inserter(stages[1]));
      stages[2] = {walk.fold(copy, {powers}, piece, sums, Fold::Kind::kSum)};
      stages[3].push_back(vector_task(planner, divide, {powers, sums}, walk.output(piece)));
    }
    for (Task& task : stages[1]) {
      task.continues = pieces.size() > 1;
    }
    skew.add(std::move(stages));
  }
  skew.flush();
}

// Three passes. The variance is taken about the mean, so that a large mean does not cancel it.
// Without the mean there are two.
void plan(const work::LayerNorm& norm, Planner& planner) {
  using work::LayerNorm;
  RowWalk walk(planner, 16, 32);
  const SharedProgram copy = copying_program();
  const SharedProgram square = squared_deviation_program(norm.centred);
  const SharedProgram invert = inverse_deviation_program(norm.epsilon);
  const SharedProgram normalise = normalising_program(
      norm.centred, planner.has_input(LayerNorm::kWeight), planner.has_input(LayerNorm::kBias));
  const auto length = static_cast<double>(planner.output().shape().back());
  Skew skew(planner, walk.overlaps());
  for (const Part& rows : walk.rows()) {
    const TileId means = norm.centred ? walk.per_row(rows) : kNone;
    const TileId variances = walk.per_row(rows);
    const TileId scales = walk.per_row(rows);
    std::vector<Skew::Stage> stages(4);
    stages[2].push_back(vector_task(planner, invert, {variances}, scales));
    for (const Part& piece : walk.pieces(rows)) {
      const TileId x = walk.input(piece);
      std::vector operands{x};
      if (norm.centred) {
        stages[0].push_back(walk.fold(copy, {x}, piece, means, Fold::Kind::kSum, length));
        operands.push_back(means);
      }
      stages[1].push_back(walk.fold(square, operands, piece, variances, Fold::Kind::kSum, length));
      operands.push_back(scales);
      for (const std::size_t index : {LayerNorm::kWeight, LayerNorm::kBias}) {
        if (planner.has_input(index)) {
          operands.push_back(planner.tile(
              planner.input(index), {{piece.first.back()}, {piece.count.back()}}, Form::kRows));
        }
      }
      stages[3].push_back(vector_task(planner, normalise, operands, walk.output(piece)));
    }
    skew.add(std::move(stages));
  }
  skew.flush();
}

}  // namespace lacuna::compiler
