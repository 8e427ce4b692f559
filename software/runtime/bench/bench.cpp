#include "software/runtime/bench/bench.h"

#include <cctype>

#include "models/arch/encoding/program_image.h"
#include "models/arch/words.h"
#include "software/base/shipped.h"
#include "software/frontends/config.h"
#include "software/runtime/bench/instructions.h"

namespace lacuna::bench {
namespace {

constexpr int kBenchVersion = 1;

// "5", "5 to 9", or as --trace-cycles has it.
CycleRange read_cycles(const std::string& text, const Yaml& place) {
  std::string range = lower_case(text);
  if (const std::size_t to = range.find("to"); to != std::string::npos) {
    range.replace(to, 2, ":");
  }
  const std::size_t colon = range.find(':');
  const auto cycle = [&](std::string_view part, Cycle otherwise) {
    const std::int64_t number = parse_whole(trim(part)).value_or(-1);
    if (number < 0 && !(trim(part).empty() && colon != std::string::npos)) {
      place.fail("found {}, expected a cycle, or cycles as in '5 to 9'", excerpt(text));
    }
    return number < 0 ? otherwise : static_cast<Cycle>(number);
  };
  const CycleRange cycles{cycle(range.substr(0, colon), 0), cycle(range.substr(colon + 1), kNever)};
  if (cycles.first > cycles.last) {
    place.fail("the cycles {} end before they begin", excerpt(text));
  }
  return cycles;
}

Hold read_hold(const Yaml& entry) {
  entry.allow_keys("hold cycles every for chance seed");
  Hold hold{.path = lower_case(trim(entry.at("hold").text()))};
  if (const auto cycles = entry.find("cycles")) {
    const CycleRange range = read_cycles(cycles->text(), *cycles);
    hold.first = range.first;
    hold.last = range.last;
  }
  if (entry.find("every") || entry.find("for")) {
    const std::int64_t period = entry.at("every").whole(1, INT64_MAX);
    hold.period = period;
    hold.length = entry.at("for").whole(1, period);
  }
  if (const auto chance = entry.find("chance")) {
    hold.chance = chance->finite();
    if (hold.chance < 0 || hold.chance > 1) {
      chance->reject("a number from 0 to 1");
    }
  }
  if (const auto seed = entry.find("seed")) {
    hold.seed = seed->whole(0, INT64_MAX);
  }
  return hold;
}

ExpectedMemory read_expected_memory(const Yaml& entry, const Contents& contents) {
  entry.allow_keys("at space dtype values tolerance");
  ExpectedMemory memory{contents.location(entry.at("at"), entry.find("space")),
                        read_values(entry.at("values"), read_dtype(entry.at("dtype")))};
  contents.expect_room(memory.location, memory.values.bytes.size(), entry);
  if (const auto tolerance = entry.find("tolerance")) {
    memory.tolerance = tolerance->finite();
    if (memory.tolerance < 0) {
      tolerance->reject("0 or more");
    }
  }
  return memory;
}

ExpectedTile read_expected_tile(const Yaml& entry) {
  entry.allow_keys("mode first_block weights");
  ExpectedTile tile;
  if (const auto mode = entry.find("mode")) {
    const std::vector<std::string> words(kTileModeNames.begin(), kTileModeNames.end());
    tile.mode = static_cast<TileMode>(mode->choice(words));
  }
  if (const auto block = entry.find("first_block")) {
    tile.first_block = block->whole(0, UINT32_MAX);
  }
  if (const auto weights = entry.find("weights")) {
    tile.weights = read_matrix(*weights, DType::kFp64);
  }
  return tile;
}

std::string read_signal_value(const Yaml& value, const Contents& contents) {
  const std::string text = lower_case(trim(value.text()));
  const bool is_label = !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0;
  return is_label ? text : std::to_string(contents.count(value));
}

Expectations read_expectations(const Yaml& expect, const Contents& contents) {
  expect.allow_keys("cycles fault memory counters signals tiles");
  Expectations expected;
  if (const auto cycles = expect.find("cycles")) {
    expected.cycles = {contents.count(*cycles), *cycles};
  }
  if (const auto fault = expect.find("fault")) {
    expected.fault = {fault->text(), *fault};
  }
  for (const Yaml& entry : expect.items_under("memory")) {
    expected.memory.push_back({read_expected_memory(entry, contents), entry});
  }
  for (const auto& [name, count] : expect.entries_under("counters")) {
    expected.counts.push_back({{lower_case(name), contents.count(count)}, count});
  }
  for (const auto& [name, history] : expect.entries_under("signals")) {
    for (const auto& [cycles, value] : history.entries()) {
      expected.signals.push_back(
          {{lower_case(name), read_cycles(cycles, value), read_signal_value(value, contents)},
           value});
    }
  }
  if (const auto tiles = expect.find("tiles")) {
    expected.tiles = {{}, *tiles};
    for (const Yaml& entry : tiles->items()) {
      expected.tiles->value.push_back({read_expected_tile(entry), entry});
    }
  }
  return expected;
}

}  // namespace

Bench::Bench(const std::filesystem::path& file, std::span<const std::string> settings) {
  const Yaml root = Yaml::read(file);
  root.check_version(kBenchVersion);
  root.allow_keys(
      "version unit config parameters memory instructions back_pressure max_cycles expect");
  const auto units = split_words("decompress mac reduce fit vector dma sequencer");
  unit = units[root.at("unit").choice(units)];

  if (const auto config = root.find("config")) {
    configure(machine, own_or_shipped(config->text(), "hardware", file.parent_path()), {});
  }
  if (const auto parameters = root.find("parameters")) {
    set_parameters(machine, *parameters, file);
  }
  located(file.string(), [&] { configure(machine, std::nullopt, settings); });

  Contents contents(machine);
  for (const auto& [name, entry] : root.entries_under("memory")) {
    memory.push_back(contents.add(name, entry));
  }
  for (const Yaml& entry : root.at("instructions").items()) {
    add_instruction(entry, contents, program);
  }
  if (machine.sequencer.fetch) {  // First, so that a block can spoil it.
    const Address address = round_up(contents.end_of(Space::kDram), kFetchLineBytes);
    const ProgramImage image(encode(program), address);
    contents.expect_room({Space::kDram, address}, image.streams.size(), root.at("instructions"));
    memory.insert(memory.begin(),
                  {{{Space::kDram, 0}, image.directory}, {{Space::kDram, address}, image.streams}});
  }
  for (const Yaml& entry : root.items_under("back_pressure")) {
    holds.push_back({read_hold(entry), entry.at("hold")});
  }
  if (const auto limit = root.find("max_cycles")) {
    max_cycles = limit->whole(1, std::int64_t{1} << 40);
  }
  if (const auto expect = root.find("expect")) {
    expected = read_expectations(*expect, contents);
  }
  if (expected.tiles && unit != "decompress") {
    expected.tiles->place.fail("only a bench of the unit 'decompress' sees its tiles");
  }
}

}  // namespace lacuna::bench
