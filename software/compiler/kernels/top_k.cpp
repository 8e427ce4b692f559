#include <algorithm>
#include <limits>
#include <map>

#include "software/compiler/kernels/formula.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/lane_tasks.h"

// Each place takes two passes over a row. The first finds the best value that comes after the last
// place's, and the second the first position that has it. The lanes compute with 53 bits, in which
// every value, infinity and NaN has a finite rank.
namespace lacuna::compiler {
namespace {

class TopKPlan {
 public:
  TopKPlan(const work::TopK& top, Planner& planner)
      : top_(top), planner_(planner), input_(planner.input(0)), output_(planner.output()) {
    Shape shape = input_.shape();
    shape.back() = top.k;
    output_.view = *output_.view.reshaped(shape);
    const std::size_t length = input_.shape().back();
    elements_ =
        planner.choose("elements", tile_elements(planner, kBytesInFlight), input_.view.elements());
    pieces_ = cut({length}, {std::min(length, std::max(elements_, long_piece()))});
    positions_ = planner.counting(pieces_[0].count[0]);
    planner.count_on(std::max(elements_, pieces_[0].count[0]) * kBytesInFlight);
    planner.mapping().loop_order = "rows, places, passes, columns";
  }

  void run() {
    const Shape space(input_.shape().begin(), input_.shape().end() - 1);
    const Shape tile = tile_shape(space, elements_ / input_.shape().back(), Box::kAxes - 1);
    for (const Part& rows : cut(space, tile)) {
      Place last;
      for (std::size_t place = 0; place < top_.k; ++place) {
        last = next_place(rows, last, top_.indices || place + 1 < top_.k);
        planner_.add(vector_task(planner_, copy_, {top_.indices ? last.index : last.value},
                                 planner_.tile(output_, rows.with(place, 1), Form::kRows)));
      }
    }
  }

 private:
  static constexpr std::size_t kBytesInFlight = 16;
  static constexpr double kBeyond = 0x1p200;  // All that is finite in fp32.
  static constexpr double kNothing = -std::numeric_limits<double>::infinity();

  struct Place {
    TileId value = kNone;
    TileId index = kNone;
  };

  // Each piece costs instructions, and a row is fetched only once if it fits.
  std::size_t long_piece() const { return std::min<std::size_t>(planner_.capacity() / 64, 4096); }

  double sign() const { return top_.largest ? 1 : -1; }

  Term rank_of(Term value) const {
    const Term negative_if_number = -1 - magnitude(value);
    const Term number = minimum(maximum(top_.largest ? value : 0 - value, -kBeyond), kBeyond);
    return if_negative(negative_if_number, number, 2 * kBeyond);
  }

  // `term`, for the elements that come after the last place. Its operands are the last two.
  Term if_unplaced(Formula& f, std::size_t last, Term rank, Term position, Term term) const {
    const Term lead = rank - rank_of(f[last]);
    const Term if_equal = if_negative(f[last + 1] - position, term, kNothing);
    return if_negative(lead, term, if_negative(0 - lead, kNothing, if_equal));
  }

  // Of x, and after the first place of its positions in the piece and of the last place.
  SharedProgram value_program(bool is_first, std::size_t offset) const {
    Formula f(is_first ? 1 : 4, true);
    const Term value = f[0] * sign();
    if (!is_first) {
      const Term position = f[1] + static_cast<double>(offset);
      if_unplaced(f, 2, rank_of(f[0]), position, value);
    }
    return f.program();
  }

  // Of x, its positions, the value, and the last place. The first position is the largest negated.
  SharedProgram index_program(bool is_first, std::size_t offset) const {
    Formula f(is_first ? 3 : 5, true);
    const Term position = f[1] + static_cast<double>(offset);
    const Term rank = rank_of(f[0]);
    const Term lead = rank - rank_of(f[2]);
    const Term negated = if_negative(lead, kNothing, 0 - position);
    if (!is_first) {
      if_unplaced(f, 3, rank, position, negated);
    }
    return f.program();
  }

  Place next_place(const Part& rows, const Place& last, bool needs_index) {
    const bool is_first = last.value == kNone;
    const auto pass = [&](DType dtype, TileId value) {
      const TileId result = planner_.temporary(dtype, rows.with(0, 1).count);
      const bool of_index = value != kNone;
      for (const Part& piece : pieces_) {
        std::vector operands{
            planner_.tile(input_, rows.with(piece.first[0], piece.count[0]), Form::kRows),
            is_first && !of_index ? kNone
                                  : planner_.tile(positions_, {{0}, piece.count}, Form::kRows),
            value, last.value, last.index};
        std::erase(operands, kNone);
        SharedProgram& program = programs_[{of_index, is_first, piece.first[0]}];
        if (!program) {
          program = of_index ? index_program(is_first, piece.first[0])
                             : value_program(is_first, piece.first[0]);
        }
        planner_.add(vector_task(planner_, program, operands,
                                 &piece == &pieces_.back() ? std::optional(result) : std::nullopt,
                                 Fold{Fold::Kind::kMax, true, of_index ? -1 : sign()}));
      }
      return result;
    };
    const TileId value = pass(is_integer(input_.dtype) ? DType::kInt32 : DType::kFp32, kNone);
    return {value, needs_index ? pass(DType::kInt32, value) : kNone};
  }

  const work::TopK& top_;
  Planner& planner_;
  const Array input_;
  Array output_;
  Array positions_;
  std::size_t elements_ = 0;
  std::vector<Part> pieces_;
  const SharedProgram copy_ = std::make_shared<LaneProgram>(LaneProgram{.wide = true});
  std::map<std::tuple<bool, bool, std::size_t>, SharedProgram> programs_;
};

}  // namespace

void plan(const work::TopK& top, Planner& planner) { TopKPlan(top, planner).run(); }

}  // namespace lacuna::compiler
