#include <gmock/gmock.h>
#include <cmath>

#include "software/analysis/energy.h"
#include "software/analysis/html/scale.h"
#include "software/base/table.h"
#include "software/runtime/history.h"

namespace lacuna {
namespace {

using testing::ElementsAre;

TEST(History, StaysBoundedAndKeepsEqualSlices) {
  History history;
  const std::vector<UnitRecord> units{{"mac"}};
  ComponentStatistics component;
  for (const char* name :
       {"read_bursts", "write_bursts", "read_bytes", "write_bytes", "conflicts_by_bank"}) {
    component.counters.push_back({name});
  }
  const StatisticsReader read = [&](std::string_view) -> const ComponentStatistics& {
    return component;
  };
  std::size_t taken = 0;
  for (; history.next_cycle() < 1'000'000'000; ++taken) {
    component.busy = history.next_cycle() / 2;
    history.sample(history.next_cycle(), units, read);
    ASSERT_LE(history.samples().size(), 256);
  }
  EXPECT_LT(taken, 2000);
  EXPECT_GE(history.samples().size(), 128);
  for (std::size_t index = 1; index < history.samples().size(); ++index) {
    EXPECT_EQ(history.samples()[index].cycle, index * history.slice_cycles());
    EXPECT_EQ(history.samples()[index].busy[0], index * history.slice_cycles() / 2);
  }
}

Tally two_arrays() {
  const Price add{&EnergyParameters::fp32_add_pj, 2};
  const std::vector<Tally::Heading> headings{{"left", "mac", "adds", add},
                                             {"right", "mac", "adds", add},
                                             {"right", "mac", "tiles", kUnpriced}};
  return {std::make_shared<Tally::Headings>(headings), std::vector<std::uint64_t>{1, 10, 0}};
}

TEST(Tally, KnowsUnitsByNameAndByKindAndRefusesOtherNames) {
  const Tally tally = two_arrays();
  EXPECT_EQ(tally["mac.adds"], 11);
  EXPECT_EQ(tally.of("right", "adds"), 10);
  EXPECT_EQ(tally["mac.tiles"], 0);
  EXPECT_THROW(tally["mac.tile"], std::logic_error);
  EXPECT_THROW(tally.of("left", "tiles"), std::logic_error);
  EXPECT_THROW(tally.sum_of("left", "stalls."), std::logic_error);
}

TEST(Causes, ConflictsAreAStridesWhereRequestsKeepToABank) {
  const Machine machine;
  const auto remedy = [&](std::uint64_t same_bank_requests) {
    const std::vector<Tally::Heading> headings{
        {"scratchpad", "scratchpad", "same_bank_requests", kUnpriced},
        {"scratchpad", "scratchpad", "bank_conflicts", kUnpriced}};
    const Tally counts(std::make_shared<Tally::Headings>(headings),
                       std::vector<std::uint64_t>{same_bank_requests, 900});
    return bank_cause({.machine = machine, .counts = counts}, 500).remedy.key;
  };
  EXPECT_EQ(remedy(300), "scratchpad.mapping");
  EXPECT_EQ(remedy(30), "scratchpad.ports");
}

TEST(Energy, HasAPartForWhateverDeclaresAPrice) {
  Machine machine;
  machine.set("energy.fp32_add_pj", "3");
  machine.set("clock.mhz", "500");
  machine.resolve();
  const Energy energy = EnergyMeter(machine)({.cycles = 10, .counts = two_arrays()});
  EXPECT_THAT(energy.parts,
              ElementsAre("left", "right", "leakage", "dram_background", "dram_refresh"));
  EXPECT_THAT(
      energy.parts_pj,
      ElementsAre(6, 60, testing::DoubleEq(20 * cost::Chip(machine).leakage_mw), 2 * 499 * 20,
                  testing::DoubleNear(2 * 671e3 * 20 / (12480 * 0.63), 1e-6)));
}

// The source has 14 pJ for 8 bytes of 1 MB at 7 nm, and 100 pJ at 45 nm. CACTI knows nothing of it.
TEST(Energy, MemoriesCostAboutWhatTheSourceSays) {
  Machine machine;
  machine.set("scratchpad.kib", "1024");
  machine.set("technology.node", "45");
  machine.resolve();
  const EnergyParameters& costs = machine.energy;
  EXPECT_NEAR(std::log2(costs.scratchpad_byte_pj * 8 / 100), 0, 1);
  machine.set("technology.node", "7");
  machine.set("dram.preset", "hbm2");
  machine.resolve();
  EXPECT_NEAR(std::log2(costs.scratchpad_byte_pj * 8 / 14), 0, 1);
  EXPECT_EQ(costs.dram_byte_pj * 8, 350);
  EXPECT_EQ(joules(999.7), "1 nJ");
}

std::vector<std::string> tick_texts(const html::Axis& axis, double least, double most) {
  std::vector<std::string> texts;
  for (const html::Scale::Tick& tick : html::Scale(axis, least, most, 0, 100).ticks()) {
    texts.push_back(tick.text);
  }
  return texts;
}

TEST(Scale, TicksAreRoundNumbers) {
  EXPECT_THAT(tick_texts({}, 0, 78'073), ElementsAre("0", "20k", "40k", "60k"));
  EXPECT_THAT(tick_texts({"", true}, 0.3, 2000), ElementsAre("1", "10", "100", "1k"));
  EXPECT_THAT(tick_texts({"", true}, 20, 20), ElementsAre("20"));
  EXPECT_THAT(tick_texts({"", false, {"half", "full"}}, 0, 1), ElementsAre("half", "full"));
}

TEST(Text, IsShortenedBetweenLettersAndEscaped) {
  EXPECT_EQ(shortened("encoder.11.query", 8), "enco\u2026uery");
  EXPECT_EQ(shortened("\u00e9\u00e9\u00e9\u00e9\u00e9", 6), "\u00e9\u2026\u00e9\u00e9");
  EXPECT_EQ(html::escape("<a b=\"&\">\xff"), "&#60;a b=&#34;&#38;&#34;&#62;\ufffd");
}

}  // namespace
}  // namespace lacuna
