#include "software/simulator/traffic/traffic.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "models/memory/banked_memory.h"
#include "models/memory/dram.h"
#include "software/base/progress.h"
#include "software/base/table.h"
#include "software/base/text_file.h"
#include "software/frontends/trace.h"
#include "software/simulator/driver.h"
#include "software/simulator/traffic/pattern.h"
#include "software/simulator/traffic/player.h"
#include "software/simulator/waveform.h"

namespace lacuna {
namespace {

// The scratchpad's one requester is as wide as all the banks, so that they alone limit the rate.
std::unique_ptr<Component> memory_under_traffic(const Machine& machine, bool scratchpad,
                                                TrafficPlayer& player) {
  Context& context = player.context();
  if (!scratchpad) {
    auto dram = std::make_unique<Dram>("dram", context, machine.dram, machine.memory.ideal);
    context.wiring().connect(player.socket(), dram->socket());
    return dram;
  }
  BankLayout layout = machine.scratchpad.layout();
  const std::size_t words = layout.banks * layout.ports;
  layout.queue_depth *= words;
  auto banks = std::make_unique<BankedMemory>("scratchpad", context, layout, machine.memory.ideal,
                                              priced_at(&EnergyParameters::scratchpad_byte_pj));
  context.wiring().connect(player.socket(), banks->add_requester("traffic", words));
  return banks;
}

// A gap in the trace costs nothing, however many of the driver's slices it spans.
void skip_quiet_time(const Clock& clock) {
  if (sc_core::sc_pending_activity() && sc_core::sc_time_to_pending_activity() > clock.period()) {
    sc_core::sc_start(sc_core::sc_time_to_pending_activity() - clock.period());
  }
}

std::optional<double> peak_of(const Machine& machine, bool scratchpad) {
  if (machine.memory.ideal) {
    return std::nullopt;
  }
  const BankLayout layout = machine.scratchpad.layout();
  return scratchpad ? static_cast<double>(layout.banks * layout.ports * layout.word_bytes) *
                          machine.clock.mhz / 1e3
                    : machine.dram.peak_bytes_per_second() / 1e9;
}

// Each load offers its requests at an even pace.
std::vector<Load> loads_of(Pattern& pattern, const TrafficOptions& traffic,
                           std::optional<double> peak, double cycle_ns, Cycle last_cycle) {
  constexpr double kLeastNs = 20'000;  // Several rounds of refresh.
  constexpr std::uint64_t kLeastRequests = 50'000;
  const PatternOptions& options = traffic.pattern;
  const auto bytes = static_cast<double>(traffic.request_bytes);
  const std::uint64_t requests = options.requests.value_or(
      std::max<std::uint64_t>(kLeastRequests, peak.value_or(0) * kLeastNs / bytes));
  const std::size_t steps = options.steps.value_or(1);
  const auto last = options.steps && !options.gb_per_second ? peak : options.gb_per_second;
  if (options.steps && !last) {
    throw InputError("--steps needs --load, since an ideal memory has no peak");
  }
  std::vector<Load> loads(steps);
  double cycles = 0;
  for (std::size_t step = 0; step < steps; ++step) {
    double pace = 0;
    if (last) {
      loads[step].gb_per_second =
          *last * static_cast<double>(step + 1) / static_cast<double>(steps);
      pace = bytes / *loads[step].gb_per_second / cycle_ns;
    }
    cycles += pace * static_cast<double>(requests);
    loads[step].next = [&pattern, pace, requests,
                        made = std::uint64_t{0}]() mutable -> std::optional<Access> {
      if (made == requests) {
        return std::nullopt;
      }
      Access access = pattern.next();
      access.cycle = static_cast<Cycle>(pace * static_cast<double>(made++));
      return access;
    };
  }
  if (cycles > static_cast<double>(last_cycle) / 2) {
    throw InputError("{} requests at so low a --load would outlast simulated time", requests);
  }
  return loads;
}

void describe_trace(const TraceReader& trace, TrafficRecord& record) {
  record.from_trace = true;
  record.description = "a trace without requests";
  record.folded_requests = trace.folded();
  if (const auto form = trace.form()) {
    record.kind = name_of(*form).key;
    record.description = fmt::format("a trace in {}", name_of(*form).title);
  }
  if (trace.folded() > 0) {
    record.description +=
        fmt::format(", with {} of its addresses folded", with_commas(trace.folded()));
  }
}

RunRecord play_loads(const Machine& machine, const TrafficOptions& options, Context& context,
                     std::vector<Load> loads) {
  const Stopwatch stopwatch;
  Clock& clock = context.clock();
  TrafficPlayer player("traffic", context, std::move(loads));
  const auto memory = memory_under_traffic(machine, options.to_scratchpad, player);
  Driver driver("driver", context, player.finished());
  Waveform waveform(context, options.waveform);

  catch_interrupts();
  const Driver::Ending ending = driver.run(std::nullopt, [&] {
    if (!player.done()) {
      skip_quiet_time(clock);
    }
  });
  waveform.close();

  const Cycle cycles = std::max<Cycle>(clock.now(), 1) - 1;
  return {.status = ending.status,
          .message = ending.message,
          .cycles = cycles,
          .seconds = clock.duration(cycles).to_seconds(),
          .host = {.total = stopwatch.seconds(), .simulate = stopwatch.seconds()},
          .components = {memory->statistics()},
          .traffic = TrafficRecord{.peak_gb_per_second = peak_of(machine, options.to_scratchpad),
                                   .steps = player.steps()}};
}

}  // namespace

RunRecord run_traffic(const Machine& machine, const TrafficOptions& options) {
  const bool core_clock = options.to_scratchpad || machine.memory.ideal;
  const double mhz = core_clock ? machine.clock.mhz() : machine.dram.clock_mhz();
  Context context(mhz, {.check_protocol = options.check_protocol});
  const Cycle last_cycle = INT64_MAX / context.clock().period().value();
  const Address memory_bytes =
      options.to_scratchpad ? machine.scratchpad.layout().bytes : machine.dram.capacity_bytes();

  if (options.trace) {
    TraceReader trace(*options.trace, {.memory_bytes = memory_bytes,
                                       .last_cycle = last_cycle,
                                       .request_bytes = options.request_bytes,
                                       .cycles_per_tick = mhz / options.trace_mhz.value_or(mhz),
                                       .fold = options.fold});
    RunRecord record = play_loads(machine, options, context, {{[&] { return trace.next(); }}});
    record.workload = unpacked_name(*options.trace).stem().string();
    describe_trace(trace, *record.traffic);
    return record;
  }
  Pattern pattern(options.pattern, options.request_bytes, memory_bytes);
  RunRecord record = play_loads(
      machine, options, context,
      loads_of(pattern, options, peak_of(machine, options.to_scratchpad), 1e3 / mhz, last_cycle));
  record.workload = kPatternNames[static_cast<std::size_t>(options.pattern.kind)];
  record.seed = options.pattern.seed;
  record.traffic->kind = record.workload;
  record.traffic->description = pattern.description();
  return record;
}

}  // namespace lacuna
