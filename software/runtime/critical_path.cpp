#include "software/runtime/critical_path.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

// Stretches come from the run's end backwards. Without an engine, the time is the sequencer's.
void add_stretch(RunRecord& run, const Stretch& stretch, std::optional<std::size_t> engine) {
  const Cycle cycles = stretch.end - stretch.begin;
  if (cycles == 0) {
    return;
  }
  for (Usage* usage : {&run.usage, &run.layers[stretch.layer].usage}) {
    usage->cycles += cycles;
    (engine ? usage->engines[*engine].critical : usage->sequencer_cycles) += cycles;
  }
  if (!run.critical_path.empty() && run.critical_path.back().layer == stretch.layer) {
    run.critical_path.back().begin = stretch.begin;
  } else {
    run.critical_path.push_back(stretch);
  }
}

}  // namespace

CriticalPath::CriticalPath(const Machine& machine, std::span<const UnitRecord> units) {
  for (const UnitRecord& unit : units) {
    for (const Engine engine : unit.description->engines) {
      Track& track = tracks_[index_of(engine)];
      track.latency_cycles = unit.description->latency_cycles(machine, engine);
      track.feeder = unit.description->feeder;
      if (track.feeder) {
        tracks_[index_of(track.feeder->engine)].fed_engine = index_of(engine);
      }
    }
  }
}

void CriticalPath::issued(Engine engine, const Instruction& instruction, Cycle now) {
  Track& track = tracks_[index_of(engine)];
  Timing timing{.issue = now, .layer = instruction.layer};
  for (std::uint32_t other = 0; other < kEngines; ++other) {
    if (const std::uint32_t tokens = instruction.waits[other]; tokens > 0) {
      timing.last_token = later(timing.last_token, Place{other, tokens - 1});
    }
  }
  if (track.feeder && track.feeder->feeds(instruction.operation)) {
    timing.feed = track.fed.size();
    track.fed.push_back(track.timings.size());
  }
  track.timings.push_back(timing);
}

void CriticalPath::retired(Engine engine, Cycle now) {
  Track& track = tracks_[index_of(engine)];
  track.timings[track.retired++].retire = now;
}

void CriticalPath::close(Cycle now, RunRecord& run) {
  const std::optional<Place> last = last_place();
  for (Track& track : tracks_) {
    for (; track.retired < track.timings.size(); ++track.retired) {
      track.timings[track.retired].retire = now;
    }
  }
  add_active_times(run);
  std::vector<Stretch> path = std::exchange(run.critical_path, {});
  std::optional<Cursor> cursor;
  if (last) {
    cursor = {*last, at(*last).retire};
    add_stretch(run, {at(*last).layer, cursor->cycle, now}, std::nullopt);
  } else if (!run.layers.empty()) {
    add_stretch(run, {0, begin_, now}, std::nullopt);
  }
  while (cursor) {
    cursor = step_back(*cursor, run);
  }
  path.insert(path.end(), run.critical_path.rbegin(), run.critical_path.rend());
  run.critical_path = std::move(path);
  begin_ = now;
  for (Track& track : tracks_) {
    track.timings.clear();
    track.fed.clear();
    track.retired = 0;
  }
}

// The one that retired later.
std::optional<CriticalPath::Place> CriticalPath::later(std::optional<Place> a,
                                                       std::optional<Place> b) const {
  return a && (!b || at(*a).retire >= at(*b).retire) ? a : b;
}

// An instruction that a stop cut short, or else the last to retire.
std::optional<CriticalPath::Place> CriticalPath::last_place() const {
  std::optional<Place> last;
  for (std::uint32_t engine = 0; engine < kEngines; ++engine) {
    const auto retired = static_cast<std::uint32_t>(tracks_[engine].retired);
    if (retired < tracks_[engine].timings.size()) {
      return Place{engine, retired};
    }
    if (retired > 0) {
      last = later(last, Place{engine, retired - 1});
    }
  }
  return last;
}

// A feeder retires when the engine behind it has made room.
CriticalPath::Place CriticalPath::in_fed_engine(const Cursor& cursor) const {
  const auto engine = tracks_[cursor.place.engine].fed_engine;
  if (engine && cursor.place.index < tracks_[*engine].fed.size()) {
    if (const Place fed{*engine, tracks_[*engine].fed[cursor.place.index]};
        at(fed).issue < cursor.cycle) {
      return fed;
    }
  }
  return cursor.place;
}

// Of an instruction and the one that feeds it.
const CriticalPath::Timing& CriticalPath::last_to_issue(const Cursor& cursor) const {
  const Timing& own = at(cursor.place);
  if (const auto& feeder = tracks_[cursor.place.engine].feeder; feeder && own.feed) {
    const std::vector<Timing>& feeds = tracks_[index_of(feeder->engine)].timings;
    if (*own.feed < feeds.size() && feeds[*own.feed].issue > own.issue &&
        feeds[*own.feed].issue < cursor.cycle) {
      return feeds[*own.feed];
    }
  }
  return own;
}

// An instruction that came less than a pipeline's length before the last one's end left a bubble
// in that pipeline, so it was late. But an engine that has only small bubbles sets the pace:
// whatever it waited for so briefly is likely to have been held up by it, as a load is at the
// banks.
std::optional<CriticalPath::Cursor> CriticalPath::step_back(Cursor cursor, RunRecord& run) const {
  cursor.place = in_fed_engine(cursor);
  const auto [engine, index] = cursor.place;
  const LayerTag layer = at(cursor.place).layer;
  const Timing& ready = last_to_issue(cursor);
  const auto previous = index > 0 ? std::optional(Place{engine, index - 1}) : std::nullopt;
  const Cycle small_bubble = (at(cursor.place).retire - ready.issue) / 20;
  if (previous &&
      at(*previous).retire + small_bubble > ready.issue + tracks_[engine].latency_cycles) {
    const Cycle begin = std::min(at(*previous).retire, cursor.cycle);
    add_stretch(run, {layer, begin, cursor.cycle}, engine);
    return Cursor{*previous, begin};
  }
  add_stretch(run, {layer, ready.issue, cursor.cycle}, engine);

  // If no token came just then, it waited for room in its queue, or for the sequencer.
  const bool by_token = ready.last_token && at(*ready.last_token).retire == ready.issue;
  const auto cause = by_token ? ready.last_token : later(ready.last_token, previous);
  const Cycle begin = cause ? std::min(at(*cause).retire, ready.issue) : begin_;
  add_stretch(run, {layer, begin, ready.issue}, std::nullopt);
  return cause ? std::optional(Cursor{*cause, begin}) : std::nullopt;
}

// An instruction is active while it is its engine's oldest.
void CriticalPath::add_active_times(RunRecord& run) const {
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    Cycle free_from = 0;
    for (const Timing& timing : tracks_[engine].timings) {
      for (Usage* usage : {&run.usage, &run.layers[timing.layer].usage}) {
        usage->engines[engine].active += timing.retire - std::max(timing.issue, free_from);
        usage->engines[engine].cold_starts += timing.issue >= free_from;
      }
      free_from = timing.retire;
    }
  }
}

}  // namespace lacuna
