#include "models/sparse_reduce/drain.h"

#include <algorithm>
#include <bit>

#include "models/kernel/reset.h"
#include "models/sparse_reduce/arithmetic.h"

namespace lacuna::reduce {

Drain::Drain(const sc_core::sc_module_name& name, Context& context,
             const ReduceParameters& parameters, Counters& counters)
    : Unit(name, context),
      pools_(parameters.pools),
      word_bytes_(parameters.word_bytes),
      counters_(counters),
      reads_(*this, "reads", Space::kPools, parameters.drain_words, parameters.requests),
      results_(*this, "results", Space::kPools, 1, parameters.requests),
      clears_(*this, "clears", Space::kPools, parameters.drain_words, parameters.requests),
      tree_(*this, parameters.add_cycles * std::bit_width(pools_ - 1)),
      uncleared_(most_uncleared_rows(parameters)) {
  restore_on_reset(*this, reading_, uncleared_, rows_taken_, rows_written_, stream_ends_);
}

State Drain::step() {
  acknowledge();
  const bool wrote = write_result();
  const bool added = add_and_clear();
  if (take_row() || added || wrote) {
    return kBusy;
  }
  if (!tree_.empty() && tree_.front() == nullptr) {
    return tree_wait_;
  }
  return std::min(rows_written_, cleared->written()) < rows_taken_ ? pools_wait_ : kIdle;
}

void Drain::acknowledge() {
  if (clears_.answer() != nullptr) {
    clears_.pop();
    cleared->write(*this, cleared->written() + 1);
    uncleared_.complete(cleared->written());
  }
  if (results_.answer() != nullptr) {
    results_.pop();
    ++rows_written_;
  }
  const std::uint64_t done = std::min(rows_written_, cleared->written());
  if (!stream_ends_.empty() && stream_ends_.front() <= done) {
    stream_ends_.pop();
    finished->write(*this, finished->written() + 1);
    stay_awake();
  }
}

bool Drain::write_result() {
  const WithWords<FinishedRow>* total = tree_.front();
  if (total == nullptr || !results_.ready()) {
    return false;
  }
  work_for(total->tag.layer);
  results_.write(total->tag.result, ByteView(total->words).first(word_bytes_));
  tree_.pop();
  ++counters_.drained_rows;
  return true;
}

bool Drain::add_and_clear() {
  const Payload* answer = reads_.answer();
  if (answer == nullptr || !tree_.ready() || !clears_.ready()) {
    return false;
  }
  const std::size_t lanes = word_bytes_ / sizeof(float);
  WithWords<FinishedRow>& total = tree_.push();
  total.tag = reading_.front();
  work_for(total.tag.layer);
  total.words.assign(answer->data().begin(), answer->data().end());
  if (!context().modes().timing_only) {
    add_tree(total.words.data(), pools_, lanes);
  }
  counters_.fp32_adds += (pools_ - 1) * lanes;
  clears_.write(reading_.front().partial_sums, pools_ * word_bytes_,
                [](ByteSpan words) { std::ranges::fill(words, 0); });
  reads_.pop();
  reading_.pop();
  return true;
}

// An empty row has no entry for FSM2 to hold back, so it can get here before its depth is clear.
bool Drain::take_row() {
  const FinishedRow* row = rows.front();
  if (row == nullptr) {
    return false;
  }
  if (row->ends_stream) {
    stream_ends_.push() = rows_taken_;
  } else if (reads_.ready() && uncleared_.find(row->partial_sums) == PendingWrites::Match::kNone) {
    reads_.read(row->partial_sums, pools_ * word_bytes_, row->layer);
    reading_.push() = *row;
    uncleared_.add(row->partial_sums, ++rows_taken_);
  } else {
    return false;
  }
  work_for(row->layer);
  rows.pop();
  return true;
}

}  // namespace lacuna::reduce
