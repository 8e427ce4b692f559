#include "software/compiler/estimate.h"

#include <algorithm>
#include <cmath>

#include "software/base/tensor.h"

namespace lacuna {
namespace {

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

  void operator()(const Pick& pick) {
    const std::size_t rows = pick.way == Pick::Way::kLookUp ? pick.count : pick.rows;
    move(pick.source, rows, pick.row_bytes, false);
    move(pick.target, rows, pick.row_bytes, true);
  }

  void operator()(const Gather& gather) {
    const auto words = static_cast<double>(
        gather.lookups * ceil_div(gather.vector_bytes, machine_.reduce.word_bytes));
    cycles_ += words;
    work_.gathered_words += words;
    access_dram(gather.source, gather.lookups, gather.stored_bytes());
  }

  void operator()(const Decompress& d) {
    const std::size_t bytes = d.plain ? d.plain->outputs *
                                            (d.plain->end_position - d.plain->first_position) *
                                            size_of(d.stored().dtype)
                                      : d.bytes;
    work_.weight_bytes += static_cast<double>(bytes);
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
    const std::size_t burst_bytes = machine_.dram.burst_bytes;
    const double straddled = bytes % burst_bytes == 0 ? 0 : 0.5;
    const double bursts =
        static_cast<double>(runs) * (static_cast<double>(ceil_div(bytes, burst_bytes)) + straddled);
    work_.dram_bursts += bursts;
    work_.dram_cycles +=
        std::max((bursts + static_cast<double>(runs) / 2) * static_cast<double>(burst_bytes) /
                     machine_.dram_bytes_per_cycle() / kShareOfPeak,
                 transfer_cycles(runs, bytes) * (kLatencyNs + machine_.dram.latency_ns) *
                     machine_.clock.mhz / 1000 / static_cast<double>(machine_.dma.requests()));
  }

  const Machine& machine_;
  RoughWork& work_;
  double& cycles_;
};

}  // namespace

void RoughWork::add(Engine engine, const Instruction& instruction, const Machine& machine) {
  ++instructions;
  std::visit(WorkMeter(machine, index_of(engine), *this), instruction.operation);
}

double RoughWork::longest() const { return std::max(std::ranges::max(cycles), dram_cycles); }

void Forecast::add(const Program& program, const Machine& machine) {
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    for (const Instruction& instruction : program[engine]) {
      layers.resize(std::max<std::size_t>(layers.size(), instruction.layer + 1));
      for (RoughWork* work : {&whole, &layers[instruction.layer]}) {
        work->add(static_cast<Engine>(engine), instruction, machine);
      }
    }
  }
}

// The truth lies between layers that overlap fully and layers that take turns.
double Forecast::cycles() const {
  double in_turns = 0;
  for (const RoughWork& layer : layers) {
    in_turns += layer.longest();
  }
  return std::sqrt(in_turns * whole.longest());
}

}  // namespace lacuna
