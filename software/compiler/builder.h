#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "models/arch/machine.h"
#include "models/arch/program.h"
#include "software/compiler/executable.h"
#include "software/compiler/placement.h"
#include "software/compiler/scoreboard.h"

namespace lacuna::compiler {

// The DMA's channel that joins two memories.
Engine channel_between(const Location& source, const Location& target);

// Assembles a program. Instructions are emitted as if each ran to its end before the next began;
// the builder derives the tokens that keep that meaning while the engines overlap.
class Builder {
 public:
  explicit Builder(const Machine& machine) : machine_(machine) {}

  const Machine& machine() const { return machine_; }
  void book_to(std::uint32_t layer) { layer_ = layer; }
  void guard_with(std::optional<Guard> guard) { guard_ = guard; }

  // The regions have to cover all that the operation touches in DRAM, the scratchpad and the pools.
  void emit(Engine engine, const Operation& operation, const std::vector<Region>& reads,
            const std::vector<Region>& writes);

  // On whichever of the DMA's channels joins the two memories. An empty copy emits nothing.
  void copy(Copy copy);
  void rearrange(const Rearrange& matrix);

  // The copy of one byte, which rings for the host once the operands are in DRAM.
  void call_host(std::vector<Placement> operands, const Placement& result);
  std::vector<HostCall> take_host_calls() { return std::move(host_calls_); }

  // Nothing overwrites the region before the instructions that wrote it have retired, so that the
  // testbench can still look at it then.
  void seal(const Region& region) { scoreboard_.seal(region); }

  std::size_t count(Engine engine) const { return program_[index_of(engine)].size(); }

  // The engine of the last instruction, and its number there.
  std::pair<Engine, std::size_t> last() const { return {last_engine_, count(last_engine_) - 1}; }

  // Whether the last gather had this source too: a tile, and where that lies.
  bool goes_on_with(std::pair<std::size_t, Address> source) {
    return std::exchange(gathered_, source) == source;
  }

  Program finish() { return std::move(program_); }

 private:
  const Machine& machine_;
  Program program_;
  std::vector<HostCall> host_calls_;
  Scoreboard scoreboard_;
  std::uint32_t layer_ = 0;
  std::optional<Guard> guard_;
  Engine last_engine_ = Engine::kLoad;
  std::optional<std::pair<std::size_t, Address>> gathered_;
};

}  // namespace lacuna::compiler
