#include <gmock/gmock.h>

#include <tuple>

#include "models/arch/errors.h"
#include "models/arch/random.h"
#include "testbenches/unit/memory/channel_rig.h"
#include "testbenches/unit/memory/timing_checker.h"

namespace lacuna {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

// Few rows and columns, so that hits, misses and accesses to one line are all common. Now and then
// it pauses, or keeps to a few banks.
std::vector<Arrival> random_arrivals(const DramParameters& part, std::uint64_t seed,
                                     std::size_t count) {
  Random random(seed);
  const auto below = [&](std::size_t bound) {
    return static_cast<std::uint32_t>(random.below(bound));
  };
  const std::size_t all_banks = part.ranks * part.bank_groups * part.banks;
  std::vector<Arrival> arrivals;
  std::size_t banks = all_banks;
  std::size_t rows = 50;
  for (Cycle cycle = 0; arrivals.size() < count; cycle += below(8)) {
    if (below(300) == 0) {
      cycle += below(6000);
      banks = below(2) == 0 ? all_banks : 1 + below(all_banks);
      rows = below(2) == 0 ? 50 : 2;
    }
    arrivals.push_back({{below(part.pseudo_channels), below(banks), below(rows), below(3)},
                        below(3) == 0,
                        cycle,
                        static_cast<std::uint8_t>(1 + below(64 / part.burst_bytes))});
  }
  return arrivals;
}

void expect_sound(const DramParameters& part, std::uint64_t seed, std::size_t count) {
  const auto arrivals = random_arrivals(part, seed, count);
  const CommandLog log = commands_for(part, arrivals);
  EXPECT_THAT(TimingChecker(part).check(log), IsEmpty()) << "seed " << seed;

  std::map<std::array<std::uint32_t, 4>, std::uint32_t> latest_by_line;
  std::vector<std::size_t> served(count);
  for (const auto& command : log) {
    if (command.moves_data()) {
      const std::uint32_t request = command.transfer.request;
      const auto& [place, write, cycle, bursts] = arrivals[request];
      auto& latest = latest_by_line[{place.channel, place.bank, place.row, place.column}];
      ASSERT_GE(request, std::exchange(latest, request)) << "a line's accesses changed their order";
      ASSERT_GE(command.cycle, cycle);
      ASSERT_EQ(std::make_tuple(command.pseudo_channel, command.bank, command.transfer.row,
                                command.kind == dram::kWrite, command.transfer.burst),
                std::make_tuple(place.channel, place.bank, place.row, write, served[request]++));
    }
  }
  for (std::size_t request = 0; request < count; ++request) {
    ASSERT_EQ(served[request], arrivals[request].bursts);
  }
}

const std::array<std::string, 4> kPagePolicies{"open", "open_adaptive", "closed",
                                               "closed_adaptive"};
const std::array<std::string, 3> kRefreshModes{"all_bank", "per_bank", "same_bank"};

TEST(TimingTest, NoPresetBreaksARuleOnRandomTraffic) {
  for (const char* preset : {"ddr4_3200", "hbm2", "lpddr4", "ddr5_4800", "lpddr5_6400", "hbm2e",
                             "hbm3", "hbm2_pc", "lpddr4_x16"}) {
    SCOPED_TRACE(preset);
    expect_sound(machine_with_dram({{"preset", preset}})->dram, 1, 3000);
    for (std::size_t index = 0; index < kPagePolicies.size(); ++index) {
      const DramSettings settings{{"preset", preset},
                                  {"page_policy", kPagePolicies[index]},
                                  {"refresh", kRefreshModes[index % 3]}};
      expect_sound(machine_with_dram(settings)->dram, 2, 700);
    }
  }
}

// With the shortest time between refreshes that the part allows.
std::unique_ptr<Machine> random_dram_part(std::uint64_t seed) {
  Random random(seed, "part");
  DramSettings settings{{"bus_bits", std::to_string(8 << random.below(4))},
                        {"data_rate", std::to_string(1 << random.below(3))},
                        {"burst_bytes", std::to_string(32 << random.below(2))},
                        {"row_bus", std::to_string(random.below(2))},
                        {"page_policy", kPagePolicies[random.below(4)]},
                        {"refresh", kRefreshModes[random.below(3)]}};
  for (const char* key :
       {"pseudo_channels", "ranks", "bank_groups", "banks", "queue_depth", "bank_queue_depth",
        "row_hit_limit", "activate_cycles", "column_cycles", "precharge_cycles"}) {
    settings[key] = std::to_string(1 + random.below(4));
  }
  settings["refresh_banks"] = random.below(2) == 0 ? "1" : settings["bank_groups"];
  for (const char* key :
       {"cl",     "cwl",    "trcd",   "trcd_wr", "trp",    "tras",      "trfc",      "trfc_pb",
        "trrefd", "trrd_s", "trrd_l", "tccd_s",  "tccd_l", "tccd_l_wr", "twtr_s",    "twtr_l",
        "tfaw",   "twr",    "trtp",   "trtw",    "tppd",   "trtrs",     "write_wait"}) {
    settings[key] = std::to_string(random.below(2) == 0 ? random.below(4) : random.below(50));
  }
  settings["trefi"] = "1";
  try {
    return machine_with_dram(settings);
  } catch (const InputError& error) {
    const std::string message = error.what();
    settings["trefi"] = std::to_string(std::stoul(message.substr(message.find("least ") + 6)));
    return machine_with_dram(settings);
  }
}

TEST(TimingTest, NoRandomPartBreaksARule) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    expect_sound(random_dram_part(seed)->dram, seed, 400);
  }
}

// What the checker finds when the controller has `planted` in place of some of `honest`.
std::set<std::string> rules_broken(const DramSettings& honest, DramSettings planted) {
  const auto part = machine_with_dram(honest);
  planted.insert(honest.begin(), honest.end());
  const auto arrivals = random_arrivals(part->dram, 2, 1500);
  return TimingChecker(part->dram).check(commands_for(machine_with_dram(planted)->dram, arrivals));
}

DramSettings one_short(const DramSettings& honest, const std::string& key) {
  const auto machine = machine_with_dram(honest);
  const auto& parameters = machine->dram.parameters();
  const Parameter* found = *std::ranges::find(parameters, "dram." + key, &Parameter::key);
  return {{key, std::to_string(std::stoul(found->text()) - 1)}};
}

// Each timing is set on its own and binds, on one command bus or two, with commands of any length.
const DramSettings kBinding{
    {"tccd_s", "6"},   {"trrd_s", "6"},     {"trfc", "100"}, {"trefi", "4000"}, {"trcd_wr", "15"},
    {"trfc_pb", "60"}, {"tccd_l_wr", "19"}, {"trtw", "14"},  {"tppd", "5"},     {"trrefd", "11"}};

DramSettings binding_with(DramSettings settings) {
  settings.insert(kBinding.begin(), kBinding.end());
  return settings;
}

TEST(TimingTest, TheCheckerFindsEachTimingOneCycleShort) {
  for (const DramSettings& honest : {kBinding, binding_with({{"pseudo_channels", "2"},
                                                             {"row_bus", "true"},
                                                             {"burst_bytes", "32"},
                                                             {"activate_cycles", "3"},
                                                             {"column_cycles", "2"}})}) {
    ASSERT_THAT(rules_broken(honest, {}), IsEmpty());
    for (const char* key :
         {"trcd", "trcd_wr", "trp", "tras", "trfc", "trrd_s", "trrd_l", "tccd_s", "tccd_l",
          "tccd_l_wr", "twtr_s", "twtr_l", "tfaw", "twr", "trtp", "trtw", "tppd", "trtrs"}) {
      EXPECT_THAT(rules_broken(honest, one_short(honest, key)), ElementsAre(key));
    }
    EXPECT_THAT(rules_broken(honest, {{"trefi", "0"}}), ElementsAre("trefi"));
  }
}

TEST(TimingTest, TheCheckerFindsEachRuleOfBankRefreshOneCycleShort) {
  for (const DramSettings& honest :
       {binding_with({{"refresh", "per_bank"}}), binding_with({{"refresh", "same_bank"}}),
        binding_with({{"refresh", "per_bank"}, {"refresh_banks", "2"}})}) {
    ASSERT_THAT(rules_broken(honest, {}), IsEmpty());
    for (const char* key : {"trfc_pb", "trrefd"}) {
      EXPECT_THAT(rules_broken(honest, one_short(honest, key)), ElementsAre(key));
    }
    EXPECT_THAT(rules_broken(honest, one_short(honest, "trrd_s")),
                ElementsAre("activate to refresh", "trrd_s"));
    EXPECT_THAT(rules_broken(honest, {{"trefi", "8000"}}), ElementsAre("trefi"));
  }
}

TEST(TimingTest, TheCheckerFindsARefreshThatLeavesABankOpenOrComesOutOfTurn) {
  const DramSettings pairs = binding_with({{"refresh", "per_bank"}, {"refresh_banks", "2"}});
  const auto broken = rules_broken(pairs, {{"refresh_banks", "1"}});
  EXPECT_THAT(broken, Contains("bank state"));
  EXPECT_THAT(broken, Contains("one refresh a round"));
}

TEST(TimingTest, TheCheckerFindsAnAutomaticPrechargeOneCycleShort) {
  const DramSettings honest = binding_with({{"page_policy", "closed"}});
  ASSERT_THAT(rules_broken(honest, {}), IsEmpty());
  for (const char* key : {"tras", "trtp", "twr", "trp"}) {
    EXPECT_THAT(rules_broken(honest, one_short(honest, key)), Contains("automatic precharge"))
        << key;
  }
}

TEST(TimingTest, TheCheckerFindsEachCommandOrBurstOneCycleShort) {
  for (const char* row_bus : {"false", "true"}) {
    const DramSettings honest{{"preset", "hbm2e"},       {"row_bus", row_bus},
                              {"activate_cycles", "3"},  {"column_cycles", "2"},
                              {"precharge_cycles", "2"}, {"tccd_s", "0"}};
    ASSERT_THAT(rules_broken(honest, {}), IsEmpty());
    for (const char* key : {"activate_cycles", "column_cycles", "precharge_cycles"}) {
      EXPECT_THAT(rules_broken(honest, one_short(honest, key)), Contains("command bus")) << key;
    }
  }
  EXPECT_THAT(rules_broken({{"preset", "hbm3"}, {"tccd_s", "0"}}, {{"data_rate", "8"}}),
              Contains("data bus"));
}

TEST(TimingTest, TheCheckerFindsACommandBusThatThePartLacks) {
  EXPECT_THAT(rules_broken({{"preset", "hbm3"}, {"row_bus", "false"}}, {{"row_bus", "true"}}),
              ElementsAre("command bus"));

  // Two pseudo channels that each behave as if the buses were theirs alone.
  const auto alone = machine_with_dram({{"preset", "hbm3"}, {"pseudo_channels", "1"}});
  CommandLog log;
  for (dram::Command command : commands_for(alone->dram, random_arrivals(alone->dram, 1, 50))) {
    log.push_back(command);
    command.pseudo_channel = 1;
    log.push_back(command);
  }
  EXPECT_THAT(TimingChecker(machine_with_dram({{"preset", "hbm3"}})->dram).check(log),
              ElementsAre("command bus"));
}

TEST(TimingTest, TheCheckerFindsAMissingActivate) {
  const auto part = machine_with_dram({});
  CommandLog log = commands_for(part->dram, {{}});
  log.erase(log.begin());
  EXPECT_THAT(TimingChecker(part->dram).check(log), Contains("access to a closed row"));
}

}  // namespace
}  // namespace lacuna
