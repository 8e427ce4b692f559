#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "software/compiler/box.h"
#include "software/compiler/builder.h"

// The graph below its nodes: tasks, the tiles that they read and write, and where those lie.
namespace lacuna::compiler {

using BufferId = std::size_t;
using TileId = std::size_t;
using TaskId = std::size_t;

constexpr std::size_t kNone = ~std::size_t{0};

// Bytes that values are views of. They have a home in DRAM, which takes space only if it is used.
struct Buffer {
  // Whether it is in DRAM before the run.
  bool is_given() const { return contents != nullptr; }

  std::size_t bytes = 0;
  std::uint32_t layer = 0;                         // That first needs it.
  std::function<std::vector<Segment>()> contents;  // With addresses from 0.
  BufferId replaces = kNone;                       // State, whose place in DRAM it takes.
  BufferId copy_of = kNone;   // Given too, with the same bytes at the same place in DRAM.
  bool is_result = false;     // It has to be in DRAM after the run.
  bool is_temporary = false;  // Of one node.
  bool is_patch = false;      // What is not written stays as in `replaces`.
  bool is_held = false;       // It leaves the scratchpad only where nothing else can.
  bool is_cache = false;      // It is written in DRAM, and read from there.
  bool is_shared = false;     // With the host, so that only its bytes in DRAM count.

  // From the plan pass.
  bool is_carried = false;  // Several stages use it, so it lives in DRAM.
  bool is_awaited = false;  // One of them is yet to come.

  // From the page pass. A buffer that is neither forwarded nor in bands lives in DRAM.
  bool forwarded = false;  // It is read in the very tiles in which it is written.
  bool streams = false;    // It is large, and its first pages can go before its last ones come.
  Interval bands;

  // From the allocate pass.
  std::size_t spilled_bytes = 0;
  bool is_placed = false;
  Address address = 0;
};

// A range of a buffer that lies in the scratchpad in one piece, or not at all.
struct Band {
  BufferId buffer = 0;
  Interval bytes;
};

// Elements of a buffer that a task works on. If they do not lie in one band in the form that it
// needs, they get a page of their own, at `pitch`.
struct DataTile {
  std::size_t page_bytes() const { return box.rows() * pitch; }

  BufferId buffer = 0;
  Box box;
  Form form = Form::kAny;
  std::size_t pitch = 0;

  // From the page pass.
  Interval bands;
  TileId overlapped = kNone;  // An earlier tile, from whose page its first bytes can be copied.
};

struct Use {
  TileId tile = 0;
  bool writes = false;
  bool by_dma = false;  // It may then stay in DRAM.
};

inline Use reading(TileId tile) { return {tile}; }
inline Use writing(TileId tile) { return {tile, true}; }

using Places = std::span<const PlacedBox>;  // Of a task's uses.

// The work on one tile: a few instructions, of which the last completes what it writes.
struct Task {
  Engine engine = Engine::kVector;
  double cycles = 0;  // An estimate, which only orders and places things.
  std::vector<Use> uses;
  std::function<void(Builder&, Places)> emit;
  bool continues = false;  // It leaves sums in its engine for the next task of its node.
  std::optional<std::uint32_t> layer;  // To which it is booked; by default its node's.
  std::vector<TaskId> after;
  std::optional<Guard> guard;  // Its count lies at that offset in one more use, the last.
};

// Addresses in DRAM count from the start of the buffer.
struct Transfer {
  BufferId buffer = 0;
  PlacedBox from;
  PlacedBox to;
};

// A task in its turn, with the transfers that the allocation needs around it.
struct Step {
  TaskId task = 0;
  std::vector<Transfer> before;
  std::vector<PlacedBox> places;
  std::vector<Transfer> after;
  std::vector<Region> released;  // Computed bytes that are free from here on.
};

}  // namespace lacuna::compiler
