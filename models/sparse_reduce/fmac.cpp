#include "models/sparse_reduce/fmac.h"

#include <algorithm>

#include "models/kernel/reset.h"
#include "models/sparse_reduce/arithmetic.h"

namespace lacuna::reduce {

Fmac::Fmac(const sc_core::sc_module_name& name, Context& context,
           const ReduceParameters& parameters, AccumulationBuffer& buffer, Counters& counters)
    : Unit(name, context),
      word_bytes_(parameters.word_bytes),
      add_cycles_(parameters.add_cycles),
      latency_cycles_(parameters.multiply_cycles + add_cycles_),
      buffer_(buffer),
      counters_(counters),
      bypasses_(parameters.pools, {Bytes(word_bytes_)}) {
  restore_on_reset(*this, bypasses_);
}

State Fmac::step() {
  const Work* work = staged.front();
  if (work == nullptr) {
    return kIdle;
  }
  work_for(work->layer);
  for (std::size_t entry = 0; entry < work->entries; ++entry) {
    if (work->forwarded[entry] && !reached(bypasses_[work->pool + entry].usable_from)) {
      return adder_;
    }
  }
  if (!sums.ready()) {
    return fsm4_;
  }
  Sums& result = sums.push(latency_cycles_);
  result.tag = *work;
  if (work->entries > 0) {
    accumulate(*work, result.words);
    consumed->write(*this, consumed->written() + 1);
  }
  staged.pop();
  return kBusy;
}

void Fmac::accumulate(const Work& work, Bytes& words) {
  const std::size_t lanes = word_bytes_ / sizeof(float);
  const ByteView entries = buffer_.entries.read(work.place, work.entries * word_bytes_);
  const ByteView vectors = buffer_.vectors.read(work.place, entries.size());
  words.resize(kRoundWords * word_bytes_);
  for (std::size_t entry = 0; entry < work.entries; ++entry) {
    const std::size_t offset = entry * word_bytes_;
    Bypass& bypass = bypasses_[work.pool + entry];
    bypass.usable_from = now() + add_cycles_;
    if (!context().modes().timing_only) {
      const std::uint8_t* vector = work.forwarded[entry] ? bypass.sum.data() : &vectors[offset];
      multiply_add(bypass.sum.data(), vector, work.scales[entry], &entries[offset], lanes);
      std::ranges::copy(bypass.sum, &words[offset]);
    }
  }
  counters_.fp32_multiplies += work.entries * lanes;
  counters_.fp32_adds += work.entries * lanes;
}

}  // namespace lacuna::reduce
