#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "models/arch/hold.h"
#include "models/arch/machine.h"
#include "models/arch/program.h"
#include "models/arch/tile.h"
#include "software/base/tensor.h"
#include "software/base/yaml.h"
#include "software/runtime/bench/contents.h"
#include "software/runtime/waveform/selection.h"

namespace lacuna::bench {

// Something that a bench says, and the place where it does.
template <class T>
struct Stated {
  T value;
  Yaml place;
};

struct ExpectedMemory {
  Location location;
  Tensor values;
  double tolerance = 0;  // Relative.
};

struct ExpectedCount {
  std::string name;
  std::uint64_t count = 0;
};

struct ExpectedSignal {
  std::string name;
  CycleRange cycles;
  std::string text;  // A label, or a number in decimal.
};

struct ExpectedTile {
  std::optional<TileMode> mode;
  std::optional<std::size_t> first_block;
  std::optional<Tensor> weights;  // fp64 [lanes, positions], from its corner. The rest is zero.
};

struct Expectations {
  std::optional<Stated<Cycle>> cycles;
  std::optional<Stated<std::string>> fault;
  std::vector<Stated<ExpectedMemory>> memory;
  std::vector<Stated<ExpectedCount>> counts;
  std::vector<Stated<ExpectedSignal>> signals;
  std::optional<Stated<std::vector<Stated<ExpectedTile>>>> tiles;
};

// A testbench for one unit, as docs/reference/bench-files.md describes its file.
struct Bench {
  // Each KEY=VALUE of `settings` overrides the file's parameters. Throws an InputError.
  Bench(const std::filesystem::path& file, std::span<const std::string> settings);

  std::string unit;
  Machine machine;
  std::vector<Block> memory;
  Program program;
  std::vector<Stated<Hold>> holds;
  Cycle max_cycles = 1'000'000;
  Expectations expected;
};

}  // namespace lacuna::bench
