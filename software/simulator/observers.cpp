#include "software/simulator/observers.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <utility>

namespace lacuna {
namespace {

// In the order of their fault codes, which no test mode changes.
std::vector<UnitRecord> units_of(const Context& context) {
  std::vector<UnitRecord> units;
  for (const Component* component : context.components()) {
    if (component->description() != nullptr && component->path().find('.') == std::string::npos) {
      units.push_back({component->path(), component->description()});
    }
  }
  std::ranges::stable_sort(units, {},
                           [](const UnitRecord& unit) { return unit.description->fault_code; });
  return units;
}

// A guess from below, for the length of the history's slices.
Cycle expected_cycles(const Program& program, const TrafficFloors& floors, const Machine& machine) {
  Cycle rows = 0;
  for (const Instruction& instruction : program[index_of(Engine::kMac)]) {
    if (const auto* multiply = std::get_if<Multiply>(&instruction.operation)) {
      rows += multiply->tiles * multiply->rows;
    }
  }
  LeastTraffic least;
  for (const LeastTraffic& layer : floors.least()) {
    least += layer;
  }
  return std::max<Cycle>(rows, static_cast<double>(least.bytes()) / dram_bytes_per_cycle(machine));
}

Tally::Heading tally_heading(const Books::Heading& heading) {
  const std::string key = heading.component->path() + "." + heading.name;
  const std::string unit = key.substr(0, key.find('.'));
  const UnitDescription* description = heading.component->description();
  return {.unit = unit,
          .kind = description != nullptr ? std::string(description->kind) : unit,
          .name = key.substr(unit.size() + 1),
          .price = heading.price};
}

}  // namespace

Observers::Observers(const Subject& subject, Platform& platform, Driver& driver, RunRecord& record)
    : platform_(platform),
      context_(platform.context),
      driver_(driver),
      record_(record),
      critical_path_(subject.machine, units_of(context_)),
      floors_(subject.workload, subject.executable, subject.machine) {
  const SimulationOptions& options = subject.options;
  record.units = units_of(context_);
  context_.books().open(record.layers.size());
  record.history =
      History(std::min(expected_cycles(subject.executable.program, floors_, subject.machine),
                       options.max_cycles.value_or(kNever)),
              subject.machine.dram.burst_bytes);
  driver.end_slice_by(record.history.next_cycle());
  if (const auto& file = options.timeline) {
    timeline_.emplace(*file, record, subject.machine.clock.mhz);
  }
  if (const auto& file = options.dram_trace) {
    platform.dram.on_access = [&trace = dram_trace_.emplace(*file)](Address address, bool write,
                                                                    Cycle cycle) {
      trace.write({address, write, cycle});
    };
  }
}

void Observers::issued(Engine engine, const Instruction& instruction, Cycle now) {
  critical_path_.issued(engine, instruction, now);
  if (timeline_) {
    timeline_->issued(engine, instruction, now);
  }
}

void Observers::retired(Engine engine, const Instruction& instruction, Cycle now) {
  note_routes(instruction);
  critical_path_.retired(engine, now);
  if (timeline_) {
    timeline_->retired(engine, now);
  }
}

// The DMA counts the routes to each expert.
void Observers::note_routes(const Instruction& instruction) {
  const auto* pick = std::get_if<Pick>(&instruction.operation);
  if (pick != nullptr && pick->way == Pick::Way::kCount) {
    std::array<std::uint8_t, sizeof(std::uint32_t)> count{};
    platform_.read(pick->target, count);
    if (std::ranges::max(count) > 0) {
      floors_.route(instruction.layer, pick->key);
    }
  }
}

void Observers::between_slices() {
  const Cycle now = context_.clock().now();
  if (now >= record_.history.next_cycle()) {
    record_.history.sample(now, record_.units, reader());
  }
  driver_.end_slice_by(record_.history.next_cycle());
}

void Observers::close() {
  const Cycle now = context_.clock().now();
  record_.history.sample(now, record_.units, reader());
  critical_path_.close(now, record_);
  read_books();
  floors_.add_to(record_);
  if (timeline_) {
    timeline_->close(now);
  }
  if (dram_trace_) {
    dram_trace_->flush();
  }
}

// Work that no instruction claimed is the run's alone, so the layers need not add up to it.
void Observers::read_books() {
  for (Component* component : context_.components()) {
    component->book_state(component->clock().now());
  }
  Books& books = context_.books();
  books.settle();
  std::vector<Tally::Heading> all;
  std::ranges::transform(books.headings(), std::back_inserter(all), tally_heading);
  const auto headings = std::make_shared<const Tally::Headings>(std::move(all));
  record_.usage.counts = Tally(headings, books.page(kNoLayer));
  for (LayerTag layer = 0; layer < record_.layers.size(); ++layer) {
    record_.layers[layer].usage.counts = Tally(headings, books.page(layer));
    record_.usage.counts += record_.layers[layer].usage.counts;
  }
}

StatisticsReader Observers::reader() const {
  return [this, known = std::map<const Component*, ComponentStatistics>()](
             std::string_view name) mutable -> const ComponentStatistics& {
    const Component* component = *std::ranges::find(context_.components(), name, &Component::path);
    const auto [entry, fresh] = known.try_emplace(component);
    if (fresh) {
      entry->second = component->sample(History::kCounters);
    }
    return entry->second;
  };
}

}  // namespace lacuna
