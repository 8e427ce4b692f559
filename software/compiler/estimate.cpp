#include "software/compiler/estimate.h"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "software/graph/tables.h"

namespace lacuna {
namespace {

constexpr double kLongSeconds = 60;
constexpr double kLargeBytes = 4e9;

// What instructions ask of the machine. These are estimates: no result comes from them.
struct RoughWork {
  double longest() const { return std::max(std::ranges::max(cycles), dram_cycles); }

  std::array<double, kEngines> cycles{};
  double dram_cycles = 0;
  double dram_bursts = 0;
  double stored_bytes = 0;
  double multiplications = 0;
  double elements = 0;  // Through the fitting and vector units, times their steps.
  double gathered_words = 0;
};

// Adds the work of the instructions of one engine.
class WorkMeter {
 public:
  WorkMeter(const Machine& machine, std::size_t engine, RoughWork& work)
      : machine_(machine), work_(work), cycles_(work.cycles[engine]) {}

  void operator()(const Copy& copy) {
    std::size_t runs = 1;
    for (const Loop& loop : copy.loops) {
      runs *= loop.count;
    }
    move(copy.source, runs, copy.run_bytes, false);
    move(copy.target, runs, copy.run_bytes, true);
  }

  void operator()(const Rearrange& m) {
    move(m.source, m.batch.count * m.rows, m.columns * m.element_bytes, false);
    move(m.target, m.batch.count * (m.transposed ? m.columns : m.rows),
         (m.transposed ? m.rows : m.columns) * m.element_bytes, true);
    cycles_ += transfer_cycles(m.batch.count * m.rows, m.columns * m.element_bytes);
  }

  void operator()(const Windows& w) {
    const bool whole_lines = w.channel_bytes == w.pixel_bytes && w.dilation[1] == 1;
    const std::size_t run =
        std::max<std::size_t>(1, w.channel_bytes * (whole_lines ? w.size[1] : 1));
    const std::size_t bytes = w.end_byte - w.first_byte;
    cycles_ += transfer_cycles(w.rows * ceil_div(bytes, run), std::min(run, bytes));
  }

  void operator()(const Gather& gather) {
    const auto words = static_cast<double>(
        gather.lookups * ceil_div(gather.vector_bytes, machine_.reduce.word_bytes));
    cycles_ += words;
    work_.gathered_words += words;
    access_dram(gather.source, gather.lookups, gather.vector_bytes);
  }

  void operator()(const Decompress& d) {
    const std::size_t bytes = d.plain ? d.plain->outputs *
                                            (d.plain->end_position - d.plain->first_position) *
                                            size_of(d.dtype)
                                      : d.bytes;
    cycles_ += static_cast<double>(
        ceil_div(bytes, machine_.decompress.words * machine_.scratchpad.word_bytes));
  }

  void operator()(const Multiply& multiply) {
    const std::size_t word_bytes = machine_.scratchpad.word_bytes;
    const std::size_t reads =
        ceil_div((multiply.end_position - multiply.first_position) * size_of(multiply.dtype),
                 machine_.mac.activation_words * word_bytes);
    const std::size_t writes =
        multiply.output
            ? ceil_div(multiply.output->outputs * size_of(multiply.output->written_dtype()),
                       machine_.mac.output_words * word_bytes)
            : 0;
    cycles_ += static_cast<double>(
        multiply.rows * std::max({multiply.tiles, multiply.tiles > 0 ? reads : 0, writes}));
    work_.multiplications += static_cast<double>(multiply.dense_macs * size_of(multiply.dtype));
  }

  void operator()(const Reduce&) {}  // It keeps up with the gather.

  void operator()(const Fit& fit) {
    cycles_ += static_cast<double>(ceil_div(fit.count, machine_.fit.lanes()));
    work_.elements += static_cast<double>(fit.count * (machine_.fit.degree + 1));
  }

  void operator()(const VectorOperation& op) {
    const std::size_t rows = element_count(op.repeats) * element_count(op.window);
    const std::size_t steps = std::max<std::size_t>(1, op.program.steps.size());
    const std::size_t beat_cycles = std::max(ceil_div(steps, machine_.vector.alus()),
                                             ceil_div(op.operands.size(), machine_.vector.reads()));
    cycles_ +=
        static_cast<double>(rows * ceil_div(op.length, machine_.vector.lanes()) * beat_cycles);
    work_.elements += static_cast<double>(rows * op.length * steps);
  }

 private:
  double transfer_cycles(std::size_t runs, std::size_t bytes) const {
    return static_cast<double>(
        runs * ceil_div(bytes, machine_.dma.words * machine_.scratchpad.word_bytes));
  }

  void move(const Location& side, std::size_t runs, std::size_t bytes, bool written) {
    access_dram(side, runs, bytes);
    if (written) {
      cycles_ += transfer_cycles(runs, bytes);
      work_.stored_bytes += side.space == Space::kDram ? static_cast<double>(runs * bytes) : 0;
    }
  }

  // Streams come near DRAM's peak. Short runs open more rows, and those in flight are few.
  void access_dram(const Location& side, std::size_t runs, std::size_t bytes) {
    constexpr double kShareOfPeak = 0.85;
    constexpr double kLatencyNs = 80;
    if (side.space != Space::kDram || machine_.memory.ideal) {
      return;
    }
    const double straddled = bytes % kBurstBytes == 0 ? 0 : 0.5;
    const double bursts =
        static_cast<double>(runs) * (static_cast<double>(ceil_div(bytes, kBurstBytes)) + straddled);
    work_.dram_bursts += bursts;
    work_.dram_cycles += std::max((bursts + static_cast<double>(runs) / 2) * kBurstBytes /
                                      machine_.dram_bytes_per_cycle() / kShareOfPeak,
                                  transfer_cycles(runs, bytes) * kLatencyNs * machine_.clock.mhz /
                                      1000 / static_cast<double>(machine_.dma.requests()));
  }

  const Machine& machine_;
  RoughWork& work_;
  double& cycles_;
};

// What the host holds of a tensor.
double host_bytes(const Workload& workload, TensorId tensor) {
  const TensorSpec& spec = workload.tensors[tensor];
  const auto rows = rows_looked_up(workload, tensor);
  return static_cast<double>((rows ? rows->size() * spec.shape[1] : element_count(spec.shape)) *
                             size_of(spec.dtype));
}

// Of all its tensors but a sparse matrix, which is small beside its shape.
std::map<TensorId, double> held_by(const Workload& workload, const Layer& layer) {
  const auto* reduce = std::get_if<op::SparseReduce>(&layer.op);
  std::map<TensorId, double> held;
  for (const TensorId tensor : layer.inputs) {
    if (reduce == nullptr || tensor != reduce->matrix) {
      held[tensor] = host_bytes(workload, tensor);
    }
  }
  held[layer.output] = host_bytes(workload, layer.output);
  return held;
}

// The modelled DRAM, with one layer's tensors for the check.
double running_bytes(const Workload& workload, const compiler::Executable& executable,
                     double stored_bytes) {
  constexpr double kPageBytes = 4096;
  double dram = stored_bytes;
  for (const compiler::Segment& segment : executable.image) {
    dram += std::max(kPageBytes, static_cast<double>(segment.bytes()));
  }
  double checked = 0;
  for (const Layer& layer : workload.layers) {
    double bytes = 0;
    for (const auto& tensor : held_by(workload, layer)) {
      bytes += tensor.second;
    }
    checked = std::max(checked, bytes);
  }
  return std::min(dram, static_cast<double>(executable.dram_bytes)) + checked;
}

// To simulate and to check. docs/performance.md says how near these prices come.
double host_seconds(const RoughWork& work) {
  return 2e-7 * std::accumulate(work.cycles.begin(), work.cycles.end(), 0.0) +
         1e-6 * work.dram_bursts + 2.5e-10 * work.multiplications + 1e-8 * work.elements +
         8e-7 * work.gathered_words;
}

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

std::string rough_duration(double seconds) {
  return seconds < kLongSeconds ? fmt::format("{:.2g} seconds", seconds)
                                : fmt::format("{:.1f} minutes", seconds / 60);
}

}  // namespace

void warn_if_very_large(const Workload& workload) {
  std::map<TensorId, double> tensors;
  for (const Layer& layer : workload.layers) {
    tensors.merge(held_by(workload, layer));
  }
  double bytes = 0;
  for (const auto& tensor : tensors) {
    bytes += workload.tensors[tensor.first].constant ? tensor.second : 0;
  }
  if (bytes > kLargeBytes) {
    spdlog::warn("the workload's constants are {:.1f} GB before they are packed", bytes / 1e9);
  }
}

void warn_if_very_long(const Workload& workload, const compiler::Executable& executable,
                       const Machine& machine, bool always) {
  RoughWork whole;
  std::map<std::size_t, RoughWork> layers;
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    for (const Instruction& instruction : executable.program[engine]) {
      std::visit(WorkMeter(machine, engine, whole), instruction.operation);
      std::visit(WorkMeter(machine, engine, layers[instruction.layer]), instruction.operation);
    }
  }
  // The truth lies between layers that overlap fully and layers that take turns.
  double in_turns = 0;
  for (const auto& layer : layers) {
    in_turns += layer.second.longest();
  }
  const double cycles = std::sqrt(in_turns * whole.longest());
  rusage so_far{};
  getrusage(RUSAGE_SELF, &so_far);
  const double seconds =
      seconds_of(so_far.ru_utime) + seconds_of(so_far.ru_stime) + host_seconds(whole);
  const double compiling = static_cast<double>(so_far.ru_maxrss) * 1024;
  // About half of what compiling took stays: the instructions, and constants for the check.
  const double bytes =
      std::max(compiling, compiling / 2 + running_bytes(workload, executable, whole.stored_bytes));
  const bool is_long = seconds > kLongSeconds || bytes > kLargeBytes;
  if (is_long || always) {
    spdlog::log(is_long ? spdlog::level::warn : spdlog::level::info,
                "{}an estimated {:g} million cycles, {} and {:.3g} GB of memory{}",
                is_long ? "this is a long run: " : "",
                std::stod(fmt::format("{:.2g}", cycles / 1e6)), rough_duration(seconds),
                bytes / 1e9, is_long ? ". Ctrl-C or --max-cycles keeps the statistics so far" : "");
  }
}

}  // namespace lacuna
