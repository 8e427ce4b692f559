#include "software/runtime/result_copies.h"

#include <algorithm>
#include <utility>

#include "software/compiler/move.h"

namespace lacuna {
namespace {

// Dead channels are in no memory. They get the constants that the compiler took them for, which the
// reference then checks like the rest.
Tensor with_dead_channels(const Tensor& live, const compiler::Channels& channels) {
  Shape shape = live.shape;
  const std::size_t count = shape[channels.axis] = channels.constants.size();
  const std::size_t inner = element_count(std::span(shape).subspan(channels.axis + 1));
  const std::size_t outer = element_count(shape) / count / inner;
  const Tensor constants =
      convert(Tensor::of(DType::kFp64, {count}, channels.constants), live.dtype);
  Tensor all = compiler::gathered(constants.bytes, {{outer, count, inner}, {0, 1, 0}}, live.dtype);
  all.shape = shape;
  const std::size_t run = inner * size_of(live.dtype);
  auto next = live.bytes.begin();
  for (std::size_t turn = 0; turn < outer; ++turn) {
    for (const std::size_t channel : channels.live) {
      std::copy_n(std::exchange(next, next + run), run, &all.bytes[(turn * count + channel) * run]);
    }
  }
  return all;
}

}  // namespace

ResultCopies::ResultCopies(const compiler::Visibility& visibility, const std::vector<bool>& wanted,
                           Reader read, Receiver receive)
    : visibility_(visibility), read_(std::move(read)), receive_(std::move(receive)) {
  for (std::size_t layer = 0; layer < wanted.size(); ++layer) {
    if (wanted[layer] && visibility.results[layer]) {
      const compiler::BufferId buffer = visibility.results[layer]->buffer;
      copies_[buffer].layers.push_back(layer);
      copies_[buffer].snapshots_left = visibility.buffers.at(buffer).snapshots;
    }
  }
}

void ResultCopies::begin() {
  for (auto& [buffer, copy] : copies_) {
    if (const compiler::Visibility::Copy& seen = visibility_.buffers.at(buffer); seen.given_at) {
      copy.bytes.resize(seen.bytes);
      read_({Space::kDram, *seen.given_at}, copy.bytes);
    }
    if (copy.snapshots_left == 0) {
      deliver(std::exchange(copy, {}));
    }
  }
}

void ResultCopies::retired(Engine engine) {
  const std::vector<compiler::Snapshot>& snapshots = visibility_.snapshots[index_of(engine)];
  const std::size_t instruction = retired_[index_of(engine)]++;
  for (std::size_t& next = next_snapshot_[index_of(engine)];
       next < snapshots.size() && snapshots[next].instruction == instruction; ++next) {
    take(snapshots[next]);
  }
}

void ResultCopies::take(const compiler::Snapshot& snapshot) {
  const auto entry = copies_.find(snapshot.buffer);
  if (entry == copies_.end()) {
    return;
  }
  Copy& copy = entry->second;
  copy.bytes.resize(visibility_.buffers.at(snapshot.buffer).bytes);
  const compiler::Box& from = snapshot.from;
  if (from.has(compiler::Form::kMatrix)) {
    staged_.resize(from.bytes());
    const std::size_t run = from.has(compiler::Form::kPacked) ? from.bytes() : from.row_bytes();
    for (std::size_t row = 0; row * run < staged_.size(); ++row) {
      read_(snapshot.from.location() + row * from.row_pitch(),
            ByteSpan(staged_).subspan(row * run, run));
    }
    copy_elements(staged_.data(), from.laid_at(0, from.row_bytes()), copy.bytes.data(),
                  snapshot.to);
  } else {
    staged_.resize(from.range().size());
    read_(snapshot.from.location(), staged_);
    copy_elements(staged_.data(), {0, from.dtype, from.axes}, copy.bytes.data(), snapshot.to);
  }
  if (--copy.snapshots_left == 0) {
    deliver(std::move(copy));
    copies_.erase(entry);
  }
}

// The last result takes the bytes themselves, if it lies in them as it is.
void ResultCopies::deliver(Copy copy) {
  for (const std::size_t layer : copy.layers) {
    const auto& result = *visibility_.results[layer];
    const bool takes_all = layer == copy.layers.back() && result.view.is_packed() &&
                           result.bytes() == copy.bytes.size();
    Tensor values = takes_all ? Tensor{result.dtype, result.shape(), std::exchange(copy.bytes, {})}
                              : compiler::gathered(copy.bytes, result.view, result.dtype);
    receive_(layer,
             result.channels ? with_dead_channels(values, *result.channels) : std::move(values));
  }
}

}  // namespace lacuna
