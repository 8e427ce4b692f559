#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <limits>

#include "software/compiler/kernels/formula.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/lane_tasks.h"
#include "software/compiler/kernels/product/instructions.h"

// A chunk of queries meets one block of keys after another. Each row keeps its largest score so
// far, and the sum of the powers and that of the values under it; both shrink as it grows.
namespace lacuna::compiler {
namespace {

using work::Attention;

// What keeps a query from some keys of a block.
enum class Hidden : std::uint8_t { kNothing, kByMask, kByPosition };

// Of a block's scores, and then of the mask, or of the positions of its queries and its keys.
struct ScorePrograms {
  ScorePrograms(Hidden hidden, std::size_t window) {
    constexpr double kUnseen = -std::numeric_limits<double>::infinity();
    const std::size_t operands = 1 + static_cast<std::size_t>(hidden);
    const auto seen = [&](Formula& f) {
      if (hidden != Hidden::kByPosition) {
        return hidden == Hidden::kByMask ? f[0] + f[1] : f[0];
      }
      const Term age = f[1] - f[2];
      const Term past = if_negative(age, kUnseen, f[0]);
      return window == 0 ? past : if_negative(age - static_cast<double>(window), past, kUnseen);
    };
    Formula plain(operands);
    seen(plain);
    score = plain.program();
    Formula less_largest(operands + 1);
    seen(less_largest) - less_largest[operands];
    difference = less_largest.program();
  }

  SharedProgram score;
  SharedProgram difference;
};

struct AttentionPrograms {
  explicit AttentionPrograms(const Attention& attention)
      : scores{{{Hidden::kNothing, 0},
                {Hidden::kByMask, 0},
                {Hidden::kByPosition, attention.window}}} {
    const auto make = [](std::size_t operands, const auto& write) {
      Formula formula(operands);
      write(formula);
      return formula.program();
    };
    // A block of nothing but minus infinity must not leave that as the largest.
    constexpr double kLowest = std::numeric_limits<float>::lowest();
    first_largest = make(1, [](Formula& f) { maximum(f[0], kLowest); });
    shrink_and_add = make(3, [](Formula& f) { mul_add(f[0], f[1], f[2]); });
    quotient = attention.scale == 1 ? one_step_program(Opcode::kDiv)
                                    : make(2, [&](Formula& f) { f[0] / f[1] * attention.scale; });
  }

  std::array<ScorePrograms, 3> scores;  // By Hidden.
  SharedProgram copy = copying_program();
  SharedProgram exact_copy = std::make_shared<LaneProgram>(LaneProgram{.wide = true});
  SharedProgram subtract = one_step_program(Opcode::kSub);
  SharedProgram larger = one_step_program(Opcode::kMax);
  SharedProgram first_largest;
  SharedProgram shrink_and_add;
  SharedProgram quotient;
};

// The rows of the scores are [heads, group, queries]. The heads of a group share keys and values.
Shape rows_of_scores(const Attention& attention, const Planner& planner) {
  Shape rows(planner.output().shape().begin(), planner.output().shape().end() - 1);
  const std::size_t group =
      attention.fused ? 1 : rows.end()[-2] / planner.input(Attention::kKeys).shape().end()[-3];
  if (!attention.fused) {
    rows.end()[-2] /= group;
  }
  rows.insert(rows.end() - 1, group);
  return rows;
}

class AttentionPlan {
 public:
  AttentionPlan(const Attention& attention, Planner& planner)
      : attention_(attention),
        planner_(planner),
        programs_(attention),
        space_(rows_of_scores(attention, planner)),
        depth_(planner.input(Attention::kQueries).shape().back()),
        width_(planner.output().shape().back()),
        queries_(by_rows(planner.input(Attention::kQueries), depth_)),
        keys_(by_heads(Attention::kKeys, attention.fused.has_value())),
        values_(by_heads(Attention::kValues, true)),
        output_(by_rows(planner.output(), width_)) {}

  void run() {
    Skew skew(planner_, choose_block());
    for (const Part& rows : cut(space_, chunk_)) {
      Running running;
      const Interval seen{seen_by(rows.first.back()).first, seen_by(last_query(rows)).end};
      for (std::size_t first = seen.first; first < seen.end;) {
        const std::size_t end = std::min(seen.end, round_up(first + 1, block_));
        skew.add(stages_of(rows, {first, end}, seen, running));
        first = end;
      }
    }
    skew.flush();
  }

 private:
  struct Running {
    TileId largest = kNone;
    TileId sums = kNone;
    TileId values = kNone;
  };

  static std::size_t last_query(const Part& rows) {
    return rows.first.back() + rows.count.back() - 1;
  }

  Interval seen_by(std::size_t query) const {
    const std::size_t end = attention_.length - (attention_.causal ? space_.back() - 1 - query : 0);
    return {attention_.window == 0 ? 0 : end - std::min(end, attention_.window), end};
  }

  // As [heads, group, queries, columns].
  Array by_rows(Array array, std::size_t columns) const {
    Shape shape = planner_.output().shape();
    shape.back() = columns;
    Shape grouped = space_;
    grouped.push_back(columns);
    array.view = *array.view.broadcast(shape).reshaped(grouped);
    return array;
  }

  // As the weights of a product: [heads, outputs, positions].
  Array by_heads(std::size_t index, bool turned) const {
    Array array = planner_.input(index);
    Shape shape(space_.begin(), space_.end() - 2);
    shape.insert(shape.end(), array.shape().end() - 2, array.shape().end());
    Axes order = row_major(shape.size());
    std::swap(order.end()[-2], order.end()[turned ? -1 : -2]);
    array.view = array.view.broadcast(shape).permuted(order);
    return array;
  }

  // The last keys that a chunk of causal queries meets are half hidden, so it has few of each head.
  std::size_t most_queries() const {
    constexpr std::size_t kChunks = 8;
    const std::size_t seen = seen_by(space_.back() - 1).size();
    const std::size_t few =
        std::max<std::size_t>({planner_.machine().mac.outputs, 32, std::bit_floor(seen / kChunks)});
    return attention_.causal ? std::min(space_.back(), few) : space_.back();
  }

  // The array, the lanes and the fitting unit overlap only between blocks.
  bool is_too_coarse(std::size_t rows, std::size_t keys) const {
    constexpr std::size_t kFewestBlocks = 8;
    constexpr std::size_t kFewestBeats = 64;
    const std::size_t scores = element_count(space_) * attention_.length;
    return !attention_.fused && rows >= 2 * space_.end()[-2] &&
           rows * keys >
               std::max(scores / kFewestBlocks, kFewestBeats * planner_.machine().vector.lanes);
  }

  // More rows read the keys and values less often, and more keys rescale the sums less often.
  bool choose_block() {
    const Machine& machine = planner_.machine();
    const std::size_t key_bytes = 4 * depth_ + 4 * width_ +
                                  widened_bytes(keys_, queries_.dtype) * depth_ +
                                  widened_bytes(values_, DType::kBf16) * width_;
    const auto bytes = [&](std::size_t rows, std::size_t keys) {
      return rows * keys * 26 + rows * (2 * depth_ + 16 * width_) + keys * key_bytes;
    };
    const std::size_t group = space_.end()[-2];
    const std::size_t queries = std::min(group * most_queries(), machine.mac.accumulator_rows());
    const std::size_t room = planner_.capacity() * 5 / 8;
    const std::size_t fewest = std::min<std::size_t>(machine.mac.outputs, attention_.length);
    std::size_t rows = queries;
    std::size_t keys =
        std::min(attention_.length,
                 std::bit_floor(std::max(4 * width_, 32 * tile_elements(planner_, 1) / queries)));
    while ((bytes(rows, keys) > room || is_too_coarse(rows, keys)) && (rows > 1 || keys > fewest)) {
      if (keys > fewest && (keys >= rows || rows <= group)) {
        keys = std::max(fewest, keys / 2);
      } else {
        rows = ceil_div(rows, 2);
        keys = rows == 1 ? fewest : keys;
      }
    }
    rows = planner_.choose("rows", rows, queries);
    block_ = planner_.choose("keys", keys, attention_.length);
    chunk_.assign(space_.size() - 2, 1);
    chunk_.insert(chunk_.end(), {std::min(group, rows), std::max<std::size_t>(rows / group, 1)});
    planner_.count_on(bytes(rows, block_));
    planner_.mapping().loop_order = "heads, rows, keys";
    planner_.mapping().stays = "rows";
    return bytes(rows, block_) <= room;
  }

  // The decompression unit widens keys and values of 8 bits, if it can. The lanes convert others.
  // `rows` is the type that they are multiplied in.
  bool needs_the_lanes(const Array& stored, DType rows) const {
    return stored.dtype != rows &&
           (planner_.machine().decompress.widen_lanes == 0 || !widens_to(rows, {stored.dtype}));
  }

  // What two blocks take, for each element, before they are converted for the array.
  std::size_t widened_bytes(const Array& stored, DType rows) const {
    return !needs_the_lanes(stored, rows) ? 0 : 2 * size_of(stored.dtype);
  }

  // rows x weights, a group of outputs at a time. For each row, the operator as it was written also
  // has `skipped` multiplications.
  Task product(TileId rows, TileId weights, TileId result, double scale,
               std::size_t skipped = 0) const {
    const Machine& machine = planner_.machine();
    const std::size_t lanes = machine.mac.outputs;
    const Box& shape = planner_.box(weights);
    const std::size_t tiles = ceil_div(shape.length(), machine.mac.inputs);
    const auto emit = [=](Builder& builder, Places places) {
      const std::size_t count = places[0].rows();
      const std::size_t positions = places[1].length();
      for (std::size_t group = 0; group * lanes < places[1].rows(); ++group) {
        const Interval outputs = nth_part(group, lanes, places[1].rows());
        emit_plain_weights(builder, places[1], outputs, {0, positions}, places[0].dtype);
        emit_multiply(
            builder,
            {.dtype = places[0].dtype,
             .tiles = tiles,
             .rows = count,
             .activations = places[0].address,
             .row_pitch = places[0].row_pitch(),
             .end_position = positions,
             .dense_macs = count * (outputs.size() * positions + (group == 0 ? skipped : 0)),
             .output = OutputStage{.address = places[2].address + outputs.first * sizeof(float),
                                   .row_pitch = places[2].row_pitch(),
                                   .outputs = outputs.size(),
                                   .dtype = DType::kFp32,
                                   .scale = scale}});
      }
    };
    const std::size_t cycles =
        ceil_div(shape.rows(), lanes) * tiles *
        tile_cycles(machine, planner_.box(rows).dtype, planner_.box(rows).rows());
    return {Engine::kMac,
            static_cast<double>(cycles),
            {reading(rows), reading(weights), writing(result)},
            emit};
  }

  // The tiles that a block's scores need beside them.
  std::vector<TileId> hiding(const Part& rows, Interval keys) {
    if (planner_.has_input(Attention::kMask)) {
      return {planner_.tile(by_rows(planner_.input(Attention::kMask), attention_.length),
                            rows.with(keys.first, keys.size()), Form::kRows)};
    }
    const Interval first = seen_by(rows.first.back());
    if (first.contains(keys) && seen_by(last_query(rows)).contains(keys)) {
      return {};
    }
    const Array row = planner_.counting(attention_.length);
    const Array column{row.dtype, Strided::packed({attention_.length, 1}), row.buffer};
    return {planner_.tile(column, {{first.end - 1, 0}, {rows.count.back(), 1}}, Form::kRows),
            planner_.tile(row, {{keys.first}, {keys.size()}}, Form::kRows)};
  }

  // A block of keys or values as the array takes it.
  TileId in_type(DType rows, const Array& stored, const Part& part, Skew::Stage& stage) {
    if (!needs_the_lanes(stored, rows)) {
      return planner_.tile(stored, part, Form::kMatrix);
    }
    const TileId converted = planner_.temporary(rows, part.count);
    stage.push_back(vector_task(planner_,
                                is_integer(stored.dtype) ? programs_.exact_copy : programs_.copy,
                                {planner_.tile(stored, part, Form::kRows)}, converted));
    return converted;
  }

  // `seen` are all the keys that these rows meet.
  std::vector<Skew::Stage> stages_of(const Part& rows, Interval keys, Interval seen,
                                     Running& running) {
    const Part head{{rows.first.begin(), rows.first.end() - 2},
                    {rows.count.begin(), rows.count.end() - 2}};
    const auto& fused = attention_.fused;
    const std::uint32_t softmax_layer = fused ? fused->softmax_layer : planner_.node().layer;
    const std::uint32_t last_layer = fused ? fused->last_layer : planner_.node().layer;
    const auto fresh = [&](std::size_t columns, DType dtype = DType::kFp32) {
      const TileId tile = planner_.temporary(dtype, rows.with(0, columns).count);
      if (!fused) {
        planner_.hold_on_chip(tile);
      }
      return tile;
    };
    std::vector<Skew::Stage> stages(4);
    const auto compute = [&](std::size_t stage, const SharedProgram& program,
                             const std::vector<TileId>& operands, TileId result,
                             std::optional<Fold> fold = std::nullopt) {
      stages[stage].push_back(vector_task(planner_, program, operands, result, fold));
      stages[stage].back().layer = softmax_layer;
      return result;
    };
    const auto exponential = [&](std::size_t stage, TileId of) {
      const TileId powers = fresh(planner_.box(of).length());
      stages[stage].push_back(exponential_task(planner_, of, powers));
      stages[stage].back().layer = softmax_layer;
      return powers;
    };

    std::vector scores{
        fused ? planner_.tile(by_rows(planner_.graph().values[fused->scores], attention_.length),
                              rows.with(keys.first, keys.size()), Form::kMatrix)
              : fresh(keys.size())};
    const TileId queries = planner_.tile(queries_, rows.with(0, depth_), Form::kMatrix);
    const TileId met = in_type(queries_.dtype, keys_,
                               head.with(keys.first, keys.size()).with(0, depth_), stages[0]);
    const std::size_t unseen = keys.end == seen.end ? attention_.length - seen.size() : 0;
    stages[0].push_back(
        product(queries, met, scores[0], attention_.score_scale, unseen * (depth_ + width_)));
    std::ranges::copy(hiding(rows, keys), std::back_inserter(scores));
    const ScorePrograms& masked = programs_.scores[scores.size() - 1];
    const Running last = running;
    const bool first = last.largest == kNone;
    const TileId top = compute(1, masked.score, scores, fresh(1), Fold{Fold::Kind::kMax, true});
    running.largest = first ? compute(1, programs_.first_largest, {top}, fresh(1))
                            : compute(1, programs_.larger, {top, last.largest}, fresh(1));
    const TileId shrink =
        first ? kNone
              : exponential(
                    1, compute(1, programs_.subtract, {last.largest, running.largest}, fresh(1)));
    scores.push_back(running.largest);
    const TileId powers = exponential(1, compute(1, masked.difference, scores, fresh(keys.size())));

    const TileId rounded = compute(2, programs_.copy, {powers}, fresh(keys.size(), DType::kBf16));
    running.sums = compute(2, programs_.copy, {powers}, fresh(1), Fold{Fold::Kind::kSum, true});
    running.values = fresh(width_);
    const TileId values = in_type(DType::kBf16, values_,
                                  head.with(0, width_).with(keys.first, keys.size()), stages[2]);
    stages[2].push_back(product(rounded, values, running.values, 1));
    stages[2].back().layer = last_layer;
    if (!first) {
      running.sums =
          compute(3, programs_.shrink_and_add, {last.sums, shrink, running.sums}, fresh(1));
      running.values = compute(3, programs_.shrink_and_add, {last.values, shrink, running.values},
                               fresh(width_));
    }
    if (keys.end == seen.end) {
      compute(3, programs_.quotient, {running.values, running.sums},
              planner_.tile(output_, rows.with(0, width_), Form::kRows));
      stages[3].back().layer = last_layer;
    }
    return stages;
  }

  const Attention& attention_;
  Planner& planner_;
  const AttentionPrograms programs_;
  const Shape space_;
  const std::size_t depth_;  // Of a query.
  const std::size_t width_;  // Of a value.
  const Array queries_;
  const Array keys_;
  const Array values_;
  const Array output_;
  Shape chunk_;
  std::size_t block_ = 1;
};

}  // namespace

void plan(const Attention& attention, Planner& planner) { AttentionPlan(attention, planner).run(); }

}  // namespace lacuna::compiler
