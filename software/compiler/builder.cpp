#include "software/compiler/builder.h"

#include <algorithm>
#include <utility>

namespace lacuna::compiler {
namespace {

// Drops loops of one turn, and folds those that are contiguous on both sides into the run.
void simplify(Copy& copy) {
  const auto loops = std::exchange(copy.loops, {});
  std::size_t kept = 0;
  for (const Loop& loop : loops) {
    if (kept == 0 && loop.source_stride == copy.run_bytes && loop.target_stride == copy.run_bytes) {
      copy.run_bytes *= loop.count;
    } else if (loop.count != 1) {
      copy.loops[kept++] = loop;
    }
  }
}

}  // namespace

Engine channel_between(const Location& source, const Location& target) {
  if ((source.space == Space::kDram) == (target.space == Space::kDram)) {
    return Engine::kMove;
  }
  return source.space == Space::kDram ? Engine::kLoad : Engine::kStore;
}

void Builder::emit(Engine engine, const Operation& operation, const std::vector<Region>& reads,
                   const std::vector<Region>& writes) {
  auto& stream = program_[index_of(engine)];
  Instruction& instruction = stream.emplace_back(Instruction{operation, {}, layer_, guard_});
  Tokens self{};
  self[index_of(engine)] = stream.size();
  last_engine_ = engine;
  if (guard_) {
    scoreboard_.read(in_scratchpad(guard_->count, sizeof(std::uint32_t)), self, instruction.waits);
  }
  for (const Region& region : reads) {
    scoreboard_.read(region, self, instruction.waits);
  }
  for (const Region& region : writes) {
    scoreboard_.write(region, self, instruction.waits);
  }
}

void Builder::copy(Copy copy) {
  simplify(copy);
  Region source{copy.source, copy.run_bytes};
  Region target{copy.target, copy.run_bytes};
  for (const Loop& loop : copy.loops) {
    if (loop.count == 0 || copy.run_bytes == 0) {
      return;
    }
    source.bytes += (loop.count - 1) * loop.source_stride;
    target.bytes += (loop.count - 1) * loop.target_stride;
  }
  emit(channel_between(copy.source, copy.target), copy, {source}, {target});
}

void Builder::call_host(std::vector<Placement> operands, const Placement& result) {
  std::vector<Region> reads;
  reads.reserve(operands.size());
  for (const Placement& operand : operands) {
    reads.push_back({operand.location, operand.bytes()});
  }
  host_calls_.push_back({count(Engine::kMove), layer_, std::move(operands), result});
  emit(Engine::kMove, Copy{reads.front().start, result.location, 1}, reads,
       {{result.location, result.bytes()}});
}

void Builder::rearrange(const Rearrange& m) {
  if (m.rows == 0 || m.columns == 0 || m.batch.count == 0) {
    return;
  }
  const auto extent = [&](std::size_t lines, std::size_t length, std::size_t pitch,
                          std::size_t stride) {
    return (m.batch.count - 1) * stride + (lines - 1) * pitch + length * m.element_bytes;
  };
  std::vector<Region> reads{
      {m.source, extent(m.rows, m.columns, m.source_pitch, m.batch.source_stride)}};
  if (m.order) {
    reads.push_back(in_scratchpad(*m.order, 2 * m.columns));
  }
  const Region target{m.target,
                      extent(m.transposed ? m.columns : m.rows, m.transposed ? m.rows : m.columns,
                             m.target_pitch, m.batch.target_stride)};
  emit(channel_between(m.source, m.target), m, reads, {target});
}

}  // namespace lacuna::compiler
