#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "models/arch/errors.h"
#include "models/arch/stream.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/reduce_plan.h"
#include "software/graph/quantised.h"

// For each stream: a gather, a reduction, and a copy of its finished rows.
namespace lacuna::compiler {
namespace {

constexpr std::size_t kValueBytes = 4;

template <class Element, class Values>
std::shared_ptr<Tensor> array_of(DType dtype, const Values& values) {
  Tensor tensor = Tensor::zeros(dtype, {values.size()});
  std::ranges::transform(values, tensor.as<Element>().begin(),
                         [](auto value) { return static_cast<Element>(value); });
  return std::make_shared<Tensor>(std::move(tensor));
}

// Its places are those of the source and the offsets, then those of the indices, the scales and the
// finished rows as far as it has any.
struct StreamTask {
  void operator()(Builder& builder, Places places) const {
    constexpr Address kVectorAddress = 0;
    const ReduceParameters& parameters = builder.machine().reduce;
    const PoolPlan pools(parameters);
    const std::size_t turn = builder.count(Engine::kReduce);
    const std::size_t stream_bytes = pools.stream_words * parameters.word_bytes;
    const Region stream{{Space::kPools, pools.first_stream + turn % pools.streams * stream_bytes},
                        stream_bytes};

    Gather placed = gather;
    placed.source = places[0].location();
    placed.source_pitch = std::max(places[0].row_pitch(), gather.stored_bytes());
    placed.offsets = places[1].address;
    placed.stream = stream.start.address;

    // What the host gave stays as it is. Other lines are good for one pass, while it has the cache.
    const bool goes_on = builder.goes_on_with({source, placed.source.address});
    placed.reuses = is_constant ? turn > 0 : goes_on;
    std::vector reads{places[0].region(), places[1].region()};
    if (gather.lookups > 0) {
      placed.indices = places[2].address;
      reads.push_back(places[2].region());
    }
    if (gather.lookups > 0 && gather.scaling == Scaling::kEach) {
      placed.scales = places[3].address;
      reads.push_back(places[3].region());
    }
    builder.emit(Engine::kGather, placed, reads, {stream});

    // The engine alone touches the accumulation vectors, and keeps its own accesses in order.
    const Location results{
        Space::kPools, VectorLayout(parameters).result(kVectorAddress, gather.first_destination)};
    const std::size_t pitch = round_up(gather.vector_bytes, parameters.word_bytes);
    const Reduce reduce{.stream = placed.stream,
                        .vector_address = kVectorAddress,
                        .bitmap = 1U << (turn % parameters.partitions)};
    builder.emit(Engine::kReduce, reduce, {stream}, {{results, finished_rows * pitch}});
    if (finished_rows > 0) {
      builder.copy({results,
                    places.back().location(),
                    gather.vector_bytes,
                    {{{finished_rows, pitch, places.back().row_pitch()}}}});
    }
  }

  Gather gather;
  std::size_t finished_rows = 0;
  TileId source = 0;
  bool is_constant = false;
};

std::optional<Gather::Narrow> narrow_rows(const work::RowSums& sums) {
  if (!sums.narrow) {
    return std::nullopt;
  }
  const Codes& codes = sums.narrow->codes;
  Scale shared;
  if (codes.scales && codes.scales->shared) {
    const Tensor first = sums.narrow->quantised->rows->rows(std::vector<std::size_t>{0});
    shared = Quantised::scale_at(&first.bytes[sums.narrow->columns], 0);
  }
  return {{codes, shared.factor, shared.zero_point}};
}

class RowSumPlan {
 public:
  RowSumPlan(const work::RowSums& sums, Planner& planner)
      : mean_(sums.mean),
        planner_(planner),
        source_(planner.input(work::RowSums::kSource)),
        is_constant_(
            planner.buffer(source_).is_given() &&
            std::ranges::count(planner.graph().buffers, source_.buffer, &Buffer::replaces) == 0),
        word_bytes_(planner.machine().reduce.word_bytes),
        pools_(planner.machine().reduce),
        columns_(sums.narrow ? sums.narrow->columns : source_.shape()[1]),
        row_bytes_(columns_ * kValueBytes),
        pass_columns_(sums.narrow
                          ? sums.narrow->pass_columns
                          : std::min(columns_, pools_.most_slices * word_bytes_ / kValueBytes)),
        slices_(ceil_div(pass_columns_ * kValueBytes, word_bytes_)),
        narrow_(narrow_rows(sums)) {
    planner.has_input(work::RowSums::kIndices) ? read_bags(*sums.structure)
                                               : read_matrix(*sums.structure->sparse());
    constexpr std::size_t kMost = std::numeric_limits<std::int32_t>::max();
    if (source_.shape()[0] > kMost || indices_.shape()[0] > kMost) {
      throw InputError("found {} look-ups into {} vectors, expected at most {} of each",
                       indices_.shape()[0], source_.shape()[0], kMost);
    }
    output_ = planner.output();
    output_.view = *output_.view.reshaped({starts_->size() - 1, columns_});
  }

  // Vectors too wide for one pass take several, each over all rows.
  void run() {
    const StreamLimits limits = choose_limits();
    const auto chunks = cut_into_streams(starts_->as<std::int32_t>(), limits);
    offsets_ = planner_.constant(offsets_by_stream(chunks));
    for (const Part& columns : cut({columns_}, {pass_columns_})) {
      std::size_t first_offset = 0;
      for (const StreamChunk& chunk : chunks) {
        add_stream(chunk, first_offset, columns, limits.ring_rows);
        first_offset += chunk.rows + 1;
      }
    }
  }

 private:
  Array flat(std::size_t index) const {
    Array list = planner_.input(index);
    list.view = *list.view.reshaped({list.view.elements()});
    return list;
  }

  // Each stream has its own. Were one shared with the last stream, it would be copied on chip,
  // behind that stream's results, and no gather could run ahead of the engine.
  std::shared_ptr<Tensor> offsets_by_stream(const std::vector<StreamChunk>& chunks) const {
    std::vector<std::int32_t> offsets;
    for (const StreamChunk& chunk : chunks) {
      const auto own = starts_->as<std::int32_t>().subspan(chunk.first_row, chunk.rows + 1);
      offsets.insert(offsets.end(), own.begin(), own.end());
    }
    return array_of<std::int32_t>(DType::kInt32, offsets);
  }

  void read_bags(Constant& offsets) {
    indices_ = flat(work::RowSums::kIndices);
    if (planner_.has_input(work::RowSums::kScales)) {
      scales_ = flat(work::RowSums::kScales);
    }
    const Tensor starts = convert(*offsets.dense(), DType::kInt32);
    std::vector<std::size_t> all(starts.as<std::int32_t>().begin(),
                                 starts.as<std::int32_t>().end());
    all.push_back(indices_.shape()[0]);
    starts_ = array_of<std::int32_t>(DType::kInt32, all);
  }

  // A matrix of ones, such as a graph's, needs no scales and so has longer lists.
  void read_matrix(const SparseMatrix& matrix) {
    starts_ = array_of<std::int32_t>(DType::kInt32, matrix.row_offsets);
    indices_ = planner_.constant(array_of<std::int32_t>(DType::kInt32, matrix.column_indices));
    if (std::ranges::any_of(matrix.values, [](double value) { return value != 1; })) {
      scales_ = planner_.constant(array_of<float>(DType::kFp32, matrix.values));
    }
  }

  StreamLimits choose_limits() {
    constexpr std::size_t kLists = 4;
    constexpr std::size_t kStreamsInFlight = 4;
    const std::size_t unit = std::max<std::size_t>(planner_.target().word_bytes, 8);
    const std::size_t most_bytes =
        std::max<std::size_t>(planner_.streaming_capacity() / unit / kLists / kStreamsInFlight, 1) *
        unit;
    const std::size_t slice_words = (pools_.stream_words - 1) / slices_;
    const std::size_t ring_rows = pools_.result_words / slices_;
    std::size_t rows = std::min(
        {slice_words, ceil_div(ring_rows, kStreamsInFlight), most_bytes / kValueBytes - 1});

    // Rows that end inside a word are packed on chip, or each would cost DRAM a partial burst.
    packs_ =
        row_bytes_ % word_bytes_ != 0 && row_bytes_ <= std::min(most_bytes, slices_ * word_bytes_);
    rows = planner_.choose("rows", packs_ ? std::min(rows, most_bytes / row_bytes_) : rows,
                           std::min(slice_words, ring_rows));
    const std::size_t lookups = planner_.choose("lookups", most_bytes / kValueBytes, slice_words);
    planner_.count_on(2 * (rows + 2 * lookups) * kValueBytes);
    planner_.mapping().loop_order = "columns, rows";
    return {slice_words, rows, lookups, ring_rows, scales_.has_value(), word_bytes_};
  }

  void add_stream(const StreamChunk& chunk, std::size_t first_offset, const Part& pass,
                  std::size_t ring_rows) {
    const std::size_t column = pass.first[0];
    const std::size_t columns = pass.count[0];
    const auto list = [&](const Array& array, std::size_t first, std::size_t count) {
      return reading(planner_.tile(array, {{first}, {count}}, Form::kPacked));
    };
    const std::size_t bytes = columns * kValueBytes;
    const std::size_t vectors = source_.shape()[0];
    const auto elements = [&](std::size_t count) {
      return narrow_ ? stored_row_bytes(narrow_->codes, count) / size_of(source_.dtype) : count;
    };
    Task task{
        .engine = Engine::kGather,
        .cycles = static_cast<double>(chunk.lookups * elements(columns) * size_of(source_.dtype) +
                                      chunk.rows * bytes) /
                  (planner_.buffer(source_).is_given() ? planner_.target().dram_rate
                                                       : planner_.target().dma_rate),
        .uses{{planner_.tile(source_, {{0, elements(column)}, {vectors, elements(columns)}},
                             Form::kMatrix),
               false, true},
              list(offsets_, first_offset, chunk.rows + 1)},
        .continues = chunk.finished_rows < chunk.rows};
    if (chunk.lookups > 0) {
      task.uses.push_back(list(indices_, chunk.first_lookup, chunk.lookups));
    }
    if (chunk.lookups > 0 && scales_) {
      task.uses.push_back(list(*scales_, chunk.first_lookup, chunk.lookups));
    }
    if (chunk.finished_rows > 0) {
      const Part rows{{chunk.first_row, column}, {chunk.finished_rows, columns}};
      task.uses.push_back({planner_.tile(output_, rows, Form::kMatrix), true, !packs_});
    }
    const std::size_t destination = chunk.first_row % ring_rows * ceil_div(bytes, word_bytes_);
    task.emit = StreamTask{{.source_vectors = vectors,
                            .vector_bytes = bytes,
                            .scaling = scales_ ? Scaling::kEach
                                       : mean_ ? Scaling::kMean
                                               : Scaling::kOne,
                            .rows = chunk.rows,
                            .first_lookup = chunk.first_lookup,
                            .lookups = chunk.lookups,
                            .first_destination = static_cast<std::uint32_t>(destination),
                            .narrow = narrow_},
                           chunk.finished_rows,
                           task.uses[0].tile,
                           is_constant_};
    planner_.add(std::move(task));
  }

  const bool mean_;
  Planner& planner_;
  const Array source_;
  const bool is_constant_;
  const std::size_t word_bytes_;
  const PoolPlan pools_;
  const std::size_t columns_;
  const std::size_t row_bytes_;     // In fp32.
  const std::size_t pass_columns_;  // In each pass but the last, which may have fewer.
  const std::size_t slices_;
  const std::optional<Gather::Narrow> narrow_;
  std::shared_ptr<const Tensor> starts_;  // Where each row's look-ups begin, and their end.
  Array offsets_;
  Array indices_;
  std::optional<Array> scales_;
  Array output_;
  bool packs_ = false;
};

}  // namespace

void plan(const work::RowSums& sums, Planner& planner) { RowSumPlan(sums, planner).run(); }

}  // namespace lacuna::compiler
