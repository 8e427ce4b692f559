#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "models/arch/machine.h"
#include "models/arch/program.h"
#include "software/runtime/run_record.h"

namespace lacuna {

// The chain of instructions that a run's end had to wait for, from the cycles in which they issued
// and retired. Each waited either for the one before it on its engine, or for its last token. An
// engine and its feeder count as one pipeline, under the name of the fed engine.
class CriticalPath {
 public:
  CriticalPath(const Machine& machine, std::span<const UnitRecord> units);

  void issued(Engine engine, const Instruction& instruction, Cycle now);
  void retired(Engine engine, Cycle now);

  // Gives the run and its layers their cycles and their engines' times. What is still under way
  // ends in `now`. What issues later is the next stage of the program.
  void close(Cycle now, RunRecord& run);

 private:
  struct Place {
    std::uint32_t engine = 0;
    std::uint32_t index = 0;
  };

  struct Timing {
    Cycle issue = 0;
    Cycle retire = 0;
    LayerTag layer = 0;
    std::optional<Place> last_token;
    std::optional<std::uint32_t> feed;  // Its number among its engine's that are fed.
  };

  struct Track {
    std::vector<Timing> timings;
    std::size_t retired = 0;
    Cycle latency_cycles = 0;
    std::optional<Feeder> feeder;
    std::optional<std::uint32_t> fed_engine;
    std::vector<std::uint32_t> fed;  // The indices of those that are fed.
  };

  // The path runs back through an instruction, from a cycle in which it was under way.
  struct Cursor {
    Place place;
    Cycle cycle = 0;
  };

  const Timing& at(Place place) const { return tracks_[place.engine].timings[place.index]; }
  std::optional<Place> later(std::optional<Place> a, std::optional<Place> b) const;
  std::optional<Place> last_place() const;
  Place in_fed_engine(const Cursor& cursor) const;
  const Timing& last_to_issue(const Cursor& cursor) const;
  std::optional<Cursor> step_back(Cursor cursor, RunRecord& run) const;
  void add_active_times(RunRecord& run) const;

  std::array<Track, kEngines> tracks_;
  Cycle begin_ = 0;  // Of this stage.
};

}  // namespace lacuna
