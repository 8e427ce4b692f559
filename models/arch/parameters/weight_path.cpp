#include "models/arch/parameters/weight_path.h"

#include <bit>

#include <algorithm>
#include "models/arch/errors.h"

namespace lacuna {

void MacParameters::resolve() {
  const bool is_power = std::has_single_bit(max_merge());
  merge_counts.set_default(is_power ? MergeCounts::kPowers : MergeCounts::kAny);
  if (!is_power && merge_counts == MergeCounts::kPowers) {
    throw InputError("{}: found {}, expected 1, 2, 4 or 8, as {} is powers", max_merge.key(),
                     max_merge(), merge_counts.key());
  }
  for (const Count* rate : {&fp16_rate, &fp8_rate}) {
    if (*rate > 0 && bf16_rate == 0) {
      throw InputError("{}: found {}, expected 0, as {} is 0 and the array has no float adders",
                       rate->key(), (*rate)(), bf16_rate.key());
    }
  }
}

// The sum that a neighbour hands back takes an adder of its own.
Cycle MacParameters::chain_cycles() const {
  return float_adders == FloatAdders::kChain ? inputs + (borrowing ? 1 : 0) : 1;
}

// A product is rounded, and then passes an adder for each input or for each level and one more.
Cycle MacParameters::float_sum_cycles() const {
  return kIntegerSumCycles + (borrowing ? 1 : 0) +
         (float_adders == FloatAdders::kChain ? inputs - 1 : std::bit_width(inputs - 1));
}

Cycle MacParameters::output_cycles() const { return latency_cycles + (residual_words > 0 ? 2 : 0); }

void DecompressParameters::resolve(const MacParameters& mac, std::size_t word_bytes) {
  n.set_default(mac.inputs);
  if (mac.inputs % n != 0) {
    throw InputError("{}: found {}, expected a divisor of {} ({}), as a lane holds whole sets",
                     n.key(), n(), mac.inputs.key(), mac.inputs());
  }
  widen_lanes.set_default(std::min(ceil_div(words * word_bytes, mac.inputs), mac.outputs()));

  // Enough for one block in groups of 16 wherever it begins, and up to 8 for merged ones in 32s.
  const std::size_t merged = std::min<std::size_t>(ceil_div(mac.max_merge * mac.inputs, 32), 8);
  scale_rows.set_default(std::max(merged, ceil_div(mac.inputs, 16) + 1));
}

}  // namespace lacuna
