#include "software/runtime/rereads.h"

#include <algorithm>
#include <map>

#include "software/graph/generation.h"

namespace lacuna {

void add_rereads(std::span<LeastTraffic> least, const Workload& workload, const Machine& machine) {
  if (!workload.generation) {
    return;
  }
  const auto chip_bytes = static_cast<double>((machine.scratchpad.kib + machine.reduce.kib) << 10);
  std::map<std::pair<std::optional<std::size_t>, std::string_view>, double> first_reads;
  double pass_bytes = 0;
  for (std::size_t layer = 0; layer < least.size(); ++layer) {
    const Generation::Place& place = workload.generation->places[layer];
    if (place.content == Content::kActivations || workload.layers[layer].op_name == "embedding") {
      continue;
    }
    double& bytes = first_reads[{place.block, place.step}];
    if (place.pass == 0) {
      bytes = static_cast<double>(least[layer].read_bytes);
      pass_bytes += bytes;
    } else if (pass_bytes > chip_bytes) {
      least[layer].read_bytes =
          std::max<std::uint64_t>(least[layer].read_bytes, bytes * (1 - chip_bytes / pass_bytes));
    }
  }
}

}  // namespace lacuna
