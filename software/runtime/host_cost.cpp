#include "software/runtime/host_cost.h"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <numeric>

#include "software/base/progress.h"
#include "software/runtime/deferred_image.h"

namespace lacuna {
namespace {

constexpr double kLongSeconds = 60;
constexpr double kLargeBytes = 4e9;

// Prices in seconds of processor time.
constexpr double kEngineCycle = 1.7e-7;
constexpr double kDramBurst = 1.5e-7;
constexpr double kWeightByte = 6e-10;
constexpr double kMultiplication = 2e-11;
constexpr double kLaneStep = 2e-9;
constexpr double kGatheredWord = 3e-7;
constexpr double kInstruction = 2e-6;
constexpr double kCheckedMultiplication = 3e-11;
constexpr double kCheckedInputByte = 4e-10;
constexpr double kCheckedResult = 1e-8;

rusage usage_so_far() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage;
}

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

// How much of the image is deferred, and what a byte of it takes to make. That depends on the
// source, the pruning and the format, so some segments are timed.
struct DeferredCost {
  explicit DeferredCost(const std::vector<compiler::Segment>& image) {
    constexpr double kSamples = 64;
    for (const compiler::Segment& segment : image) {
      bytes += static_cast<double>(segment.deferred_bytes);
    }
    double passed = 0;
    double sampled = 0;
    const std::clock_t start = std::clock();
    for (const compiler::Segment& segment : image) {
      passed += static_cast<double>(segment.deferred_bytes);
      if (segment.make && passed >= bytes / kSamples && sampled <= bytes / kSamples) {
        sampled += static_cast<double>(segment.make().size());
        passed = 0;
      }
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    seconds_per_byte = sampled > 0 ? seconds / sampled : 0;
  }

  double bytes = 0;
  double seconds_per_byte = 0;
};

// The most that the check holds at once: the results that later layers take.
double checked_bytes(const Workload& workload, const compiler::Visibility& visibility) {
  std::vector<std::size_t> uses_left = workload.uses();
  std::vector<double> held(workload.tensors.size());
  double results = 0;
  double most = 0;
  for (std::size_t index = 0; index < workload.layers.size(); ++index) {
    const Layer& layer = workload.layers[index];
    const auto& result = visibility.results[index];
    held[layer.output] = result ? static_cast<double>(result->bytes()) : 0;
    results += held[layer.output];
    most = std::max(most, results);
    for (const TensorId input : layer.inputs) {
      results -= --uses_left[input] == 0 ? held[input] : 0;
    }
    results -= uses_left[layer.output] == 0 ? held[layer.output] : 0;
  }
  return most;
}

}  // namespace

HostCost::HostCost(const Workload& workload, const compiler::Compiled& compiled,
                   const WeightMemory& memory, bool checks)
    : whole_(compiled.forecast.whole), cycles_(compiled.forecast.cycles()) {
  constexpr double kPageBytes = 4096;
  const compiler::Executable& executable = compiled.executable;
  const DeferredCost deferred(executable.image);
  const bool all_stay = deferred.bytes <= static_cast<double>(memory.image_bytes());
  const double made_bytes =
      std::min(all_stay ? 2 * deferred.bytes : whole_.weight_bytes, whole_.weight_bytes);
  per_weight_byte_ =
      kWeightByte + deferred.seconds_per_byte * made_bytes / std::max(1.0, whole_.weight_bytes);
  per_instruction_ =
      kInstruction + compiled.forecast.seconds_compiling_again /
                         static_cast<double>(std::max<std::size_t>(1, whole_.instructions));

  for (std::size_t index = 0; index < workload.layers.size(); ++index) {
    const Layer& layer = workload.layers[index];
    const auto packed = executable.packed_bytes.find(index);
    const double weights =
        packed == executable.packed_bytes.end() ? 0 : static_cast<double>(packed->second);
    const double seconds =
        kCheckedMultiplication * static_cast<double>(layer.dense_macs) +
        (kCheckedInputByte + (all_stay ? 0 : deferred.seconds_per_byte / 2)) * weights +
        kCheckedResult * static_cast<double>(element_count(workload.tensors[layer.output].shape));
    checking_.push_back(checking_.back() + (checks ? seconds : 0));
  }

  double image = 0;
  for (const compiler::Segment& segment : executable.image) {
    image += segment.values ? std::max(kPageBytes, static_cast<double>(segment.bytes())) : 0;
  }
  const double written =
      std::min(whole_.stored_bytes,
               std::max(0.0, static_cast<double>(executable.dram_bytes) - image - deferred.bytes));
  const auto room = static_cast<double>(memory.image_bytes());
  const double passing = std::min(deferred.bytes, room / DeferredImage::kPassingShare);
  // Weights that come round stay, for the check too. So do parts that outlast their first stay.
  const double returning =
      whole_.weight_bytes > 1.5 * deferred.bytes ? std::min(deferred.bytes, room) : 0;
  double large = 0;
  for (const compiler::Segment& segment : executable.image) {
    const auto bytes = static_cast<double>(segment.deferred_bytes);
    large += bytes > passing / 3 ? bytes : 0;
  }
  // The check reads a state too, when it has been written to.
  double states = 0;
  for (const TensorSpec& tensor : workload.tensors) {
    const bool is_read_twice = checks && tensor.update && deferred.bytes > 0;
    states += is_read_twice ? element_count(tensor.shape) * size_of(tensor.dtype) : 0;
  }
  const double running = image + written + passing +
                         std::max(returning, std::min(large + states, room)) +
                         static_cast<double>(compiled.mapping.scratchpad_bytes) +
                         (checks ? returning + checked_bytes(workload, compiled.visibility) : 0);
  // About half of what compiling took stays, unless it has to be done again.
  const double compiling = static_cast<double>(usage_so_far().ru_maxrss) * 1024;
  peak_bytes_ = std::max(compiling, (compiled.stages > 1 ? compiling : compiling / 2) + running);
}

double HostCost::simulating(const RoughWork& work) const {
  return kEngineCycle * std::accumulate(work.cycles.begin(), work.cycles.end(), 0.0) +
         kDramBurst * work.dram_bursts + per_weight_byte_ * work.weight_bytes +
         kMultiplication * work.multiplications + kLaneStep * work.elements +
         kGatheredWord * work.gathered_words +
         per_instruction_ * static_cast<double>(work.instructions);
}

void warn_if_very_large(const Workload& workload) {
  if (const double bytes = constant_bytes(workload); bytes > kLargeBytes) {
    spdlog::warn("the workload's constants are {:.1f} GB before they are packed", bytes / 1e9);
  }
}

void warn_if_very_long(const HostCost& cost, bool always) {
  const rusage so_far = usage_so_far();
  const double seconds = seconds_of(so_far.ru_utime) + seconds_of(so_far.ru_stime) + cost.seconds();
  const bool is_long = seconds > kLongSeconds || cost.peak_bytes() > kLargeBytes;
  if (is_long || always) {
    spdlog::log(is_long ? spdlog::level::warn : spdlog::level::info,
                "{}an estimated {:g} million cycles, {} and {:.3g} GB of memory{}",
                is_long ? "this is a long run: " : "",
                std::stod(fmt::format("{:.2g}", cost.cycles() / 1e6)), rough_duration(seconds),
                cost.peak_bytes() / 1e9,
                is_long ? ". Ctrl-C or --max-cycles keeps the statistics so far" : "");
  }
}

}  // namespace lacuna
