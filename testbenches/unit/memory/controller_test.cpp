#include <gmock/gmock.h>

#include <set>
#include <tuple>

#include "models/arch/errors.h"
#include "testbenches/unit/memory/channel_rig.h"

namespace lacuna {
namespace {

using testing::ElementsAre;

// "activate 0, read 22, read+ 30", where + is an automatic precharge.
std::string commands_as_text(const DramSettings& settings, const std::vector<Arrival>& arrivals) {
  constexpr std::array kNames{"read", "write", "activate", "precharge", "refresh"};
  std::string text;
  for (const auto& command : commands_for(machine_with_dram(settings)->dram, arrivals)) {
    text += std::string(text.empty() ? "" : ", ") + kNames[command.kind] +
            (command.closes ? "+ " : " ") + std::to_string(command.cycle);
  }
  return text;
}

std::vector<std::uint32_t> order_of_service(const DramSettings& settings,
                                            const std::vector<Arrival>& arrivals) {
  std::vector<std::uint32_t> order;
  for (const auto& command : commands_for(machine_with_dram(settings)->dram, arrivals)) {
    if (command.moves_data()) {
      order.push_back(command.transfer.request);
    }
  }
  return order;
}

TEST(ControllerTest, ARowHitPassesAnOlderMissIfTheBankQueueShowsIt) {
  const std::vector<Arrival> arrivals{{{.row = 1}}, {{.row = 2}}, {{.row = 1, .column = 1}}};
  EXPECT_THAT(order_of_service({}, arrivals), ElementsAre(0, 2, 1));
  EXPECT_THAT(order_of_service({{"bank_queue_depth", "1"}}, arrivals), ElementsAre(0, 1, 2));
}

// The hit has to wait for the bus until after the row could close.
TEST(ControllerTest, AWaitingHitKeepsItsRowOpenOnlyUpToTheLimit) {
  const std::vector<Arrival> arrivals{{{.row = 1}}, {{.row = 2}}, {{.row = 1, .column = 1}}};
  EXPECT_THAT(order_of_service({{"tccd_l", "60"}}, arrivals), ElementsAre(0, 2, 1));
  EXPECT_THAT(order_of_service({{"tccd_l", "60"}, {"row_hit_limit", "1"}}, arrivals),
              ElementsAre(0, 1, 2));
}

TEST(ControllerTest, WritesWaitForReadsUntilTheirQueueIsFullOrTheyAreOld) {
  std::vector<Arrival> arrivals;
  for (std::uint32_t index = 0; index < 30; ++index) {
    arrivals.push_back({{.column = index}, index == 1 || index == 2});
  }
  const auto place_of_first_write = [&](DramSettings settings) {
    settings["bank_queue_depth"] = "1";
    const auto order = order_of_service(settings, arrivals);
    return std::ranges::find(order, 1) - order.begin();
  };
  EXPECT_EQ(place_of_first_write({}), 28);
  EXPECT_EQ(place_of_first_write({{"queue_depth", "2"}}), 1);
  // Reads go in 22, 30, ..., 102, and one more has entered the bank's queue by then.
  EXPECT_EQ(place_of_first_write({{"write_wait", "100"}}), 12);
}

// Two hits and a miss on the default part, where tRAS is 52 and tRP 22.
TEST(ControllerTest, ThePagePolicyDecidesWhichAccessClosesItsRow) {
  const auto under = [](const char* policy) {
    return commands_as_text({{"page_policy", policy}}, {{}, {{.column = 1}}, {{.row = 1}}});
  };
  EXPECT_EQ(under("open"), "activate 0, read 22, read 30, precharge 52, activate 74, read 96");
  EXPECT_EQ(under("open_adaptive"), "activate 0, read 22, read+ 30, activate 74, read 96");
  EXPECT_EQ(under("closed_adaptive"), "activate 0, read 22, read+ 30, activate 74, read+ 96");
  EXPECT_EQ(under("closed"),
            "activate 0, read+ 22, activate 74, read+ 96, activate 148, read+ 170");
}

TEST(ControllerTest, BothBurstsOfALineShareAnActivateEvenOnClosedPages) {
  EXPECT_EQ(commands_as_text({{"preset", "hbm3"}, {"page_policy", "closed"}}, {{.bursts = 2}}),
            "activate 0, read 32, read+ 36");
}

// An activate holds the row bus for two cycles, and tRRD_S is 4 within a pseudo channel.
TEST(ControllerTest, PseudoChannelsShareTheRowBusButNotTheirWindows) {
  std::vector<Arrival> arrivals;
  for (std::uint32_t index = 0; index < 10; ++index) {
    arrivals.push_back({{.channel = index % 2, .bank = index / 2 * 4}});
  }
  EXPECT_THAT(commands_as_text({{"preset", "hbm3"}}, arrivals),
              testing::StartsWith("activate 0, activate 2, activate 4, activate 6, activate 8, "
                                  "activate 10, activate 12, activate 14, activate 24, "
                                  "activate 26, read 32, read 34"));
}

TEST(ControllerTest, ARowBusLetsAnActivateGoBesideARead) {
  const std::vector<Arrival> arrivals{{}, {{.bank = 4}, false, 22}};
  EXPECT_EQ(commands_as_text({}, arrivals), "activate 0, activate 22, read 23, read 44");
  EXPECT_EQ(commands_as_text({{"row_bus", "true"}}, arrivals),
            "activate 0, activate 22, read 22, read 44");
}

// The first of the eight pairs is due in 3124 / 8. Bank 0 has work, so banks 1 and 9 go first.
TEST(ControllerTest, APerBankRefreshTakesIdleBanksAndHoldsOnlyThose) {
  const std::vector<Arrival> arrivals{
      {{.bank = 0}, false, 380}, {{.bank = 9}, false, 391}, {{.bank = 2}, false, 400}};
  EXPECT_EQ(commands_as_text({{"preset", "lpddr5_6400"}}, arrivals),
            "activate 380, refresh 390, read 396, activate 400, read 416, activate 501, read 517");
}

TEST(AddressMapTest, FieldsLieInTheOrderOfTheMapping) {
  const auto machine = machine_with_dram({{"mapping", "RoChRaBaBgCo"}, {"channels", "2"}});
  const dram::Place place =
      dram::AddressMap(machine->dram).locate(9 << 13 | 1 << 12 | 1 << 11 | 2 << 9 | 3 << 7 | 5);
  EXPECT_EQ(std::tie(place.row, place.channel, place.column), std::make_tuple(9, 1, 5));
  EXPECT_EQ(place.bank, 1 * 16 + 3 * 4 + 2);
}

TEST(AddressMapTest, OddCountsGiveEachLineAPlaceOfItsOwn) {
  const auto machine = machine_with_dram({{"channels", "3"},
                                          {"banks", "5"},
                                          {"rows", "7"},
                                          {"row_bytes", "192"},
                                          {"bank_groups", "2"}});
  const dram::AddressMap map(machine->dram);
  std::set<std::tuple<int, int, int, int>> places;
  for (std::uint64_t line = 0; line < machine->dram.capacity_bytes() / 64; ++line) {
    const dram::Place place = map.locate(line);
    ASSERT_EQ(place.channel, line % 3);
    places.emplace(place.channel, place.bank, place.row, place.column);
  }
  EXPECT_EQ(places.size(), 3 * 20 * 7 * 3);
  EXPECT_EQ(*places.rbegin(), std::make_tuple(2, 19, 6, 2));
}

TEST(AddressMapTest, HashesAndInterleavingGiveEachLineAPlaceOfItsOwn) {
  for (const char* count : {"2", "3"}) {
    const auto machine = machine_with_dram({{"preset", "hbm3"},
                                            {"channels", count},
                                            {"ranks", "2"},
                                            {"banks", count},
                                            {"bank_groups", "2"},
                                            {"rows", "32"}});
    const dram::AddressMap map(machine->dram);
    std::set<std::tuple<int, int, int, int>> places;
    const std::uint64_t lines = machine->dram.capacity_bytes() / 64;
    for (std::uint64_t line = 0; line < lines; ++line) {
      const dram::Place place = map.locate(line);
      ASSERT_EQ(place.column - line % 4, map.locate(line / 4 * 4).column);
      places.emplace(place.channel, place.bank, place.row, place.column);
    }
    EXPECT_EQ(places.size(), lines);
    const int most = std::stoi(count);
    EXPECT_EQ(*places.rbegin(), std::make_tuple(2 * most - 1, 4 * most - 1, 31, 15));
  }
}

TEST(DramParametersTest, EachPresetHasThePeakAndTheSizeOfItsPart) {
  for (const auto& [preset, gb_per_second, gib] :
       std::vector<std::tuple<std::string, double, std::size_t>>{{"ddr5_4800", 38.46, 16},
                                                                 {"lpddr5_6400", 25.6, 4},
                                                                 {"hbm2e", 409.6, 16},
                                                                 {"hbm3", 819.2, 16},
                                                                 {"hbm2_pc", 256, 8},
                                                                 {"lpddr4_x16", 12.8, 2}}) {
    const auto machine = machine_with_dram({{"preset", preset}});
    EXPECT_NEAR(machine->dram.peak_bytes_per_second() / 1e9, gb_per_second, 0.01) << preset;
    EXPECT_EQ(machine->dram.capacity_bytes(), gib << 30) << preset;
  }
}

TEST(DramParametersTest, WritesFollowReadsUnlessThePartHasFiguresForThem) {
  const auto plain = machine_with_dram({{"trcd", "30"}, {"tccd_l", "9"}});
  EXPECT_EQ(plain->dram.trcd_wr(), 30);
  EXPECT_EQ(plain->dram.tccd_l_wr(), 9);
  EXPECT_EQ(machine_with_dram({{"preset", "ddr5_4800"}, {"tccd_l", "9"}})->dram.tccd_l_wr(), 48);
}

TEST(DramParametersTest, APresetFillsInWhatWasNotSet) {
  const auto machine = machine_with_dram({{"cl", "17"}, {"preset", "hbm2"}});
  EXPECT_EQ(machine->dram.cl(), 17);
  EXPECT_EQ(machine->dram.trcd(), 14);
  EXPECT_DOUBLE_EQ(machine->dram.peak_bytes_per_second(), 256e9);
  EXPECT_DOUBLE_EQ(machine_with_dram({{"preset", "lpddr4"}})->dram.peak_bytes_per_second(), 12.8e9);
  EXPECT_EQ(machine_with_dram({})->dram.capacity_bytes(), std::size_t{16} << 30);
}

TEST(DramParametersTest, PseudoChannelsCannotOutgrowTheInstructionsAddresses) {
  DramSettings largest{{"channels", "64"}, {"ranks", "16"},     {"bank_groups", "16"},
                       {"banks", "16"},    {"rows", "1048576"}, {"row_bytes", "65536"}};
  EXPECT_EQ(machine_with_dram(largest)->dram.capacity_bytes(), std::size_t{1} << 54);
  largest["pseudo_channels"] = "2";
  EXPECT_THROW(machine_with_dram(largest), InputError);
}

TEST(DramParametersTest, APartThatCannotWorkIsRefusedByName) {
  for (const DramSettings::value_type& setting :
       std::vector<DramSettings::value_type>{{"mapping", "rorabacobg"},
                                             {"mapping", "rorobacobgch"},
                                             {"mapping", "xxrabacobgch"},
                                             {"bus_bits", "72"},
                                             {"row_bytes", "100"},
                                             {"burst_bytes", "48"},
                                             {"data_rate", "3"},
                                             {"interleave_bytes", "96"},
                                             {"refresh_banks", "3"},
                                             {"trefi", "600"}}) {
    EXPECT_THAT([&] { machine_with_dram({setting}); },
                testing::ThrowsMessage<InputError>(testing::StartsWith("dram." + setting.first)));
  }
}

}  // namespace
}  // namespace lacuna
