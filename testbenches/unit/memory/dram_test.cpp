#include "models/memory/dram.h"

#include <gmock/gmock.h>

#include <tuple>

#include "models/arch/random.h"
#include "testbenches/unit/support/rig.h"
#include "testbenches/unit/tlm/scripted_initiator.h"

namespace lacuna {
namespace {

constexpr Address kNextRow = 1 << 18;  // Of the same bank, on the default part.

// A DRAM and its initiator, with a context of their own.
struct DramBench final : sc_core::sc_module {
  DramBench(const sc_core::sc_module_name& name, const Machine& machine, const TestModes& modes,
            Ending ending)
      : sc_module(name),
        context(machine.clock.mhz, modes),
        dram("dram", context, machine.dram, machine.memory.ideal),
        host("host", dram.clock().period(), ending) {
    context.wiring().connect(host.socket, dram.socket());
  }

  Context context;
  Dram dram;
  ScriptedInitiator host;
};

class DramTest : public testing::Test {
 protected:
  DramBench& build(const TestModes& modes = {.check_protocol = true},
                   Ending ending = Ending::kCompleted) {
    machine.resolve();
    return benches.emplace_back(sc_core::sc_gen_unique_name("bench"), machine, modes, ending);
  }

  Machine machine;
  std::deque<DramBench> benches;
};

TEST_F(DramTest, LoneReadsTakeTheirDataSheetTimes) {
  DramBench& bench = build();
  const auto& closed = bench.host.read(0);
  const auto& hit = bench.host.read(256, 64, 1000);
  const auto& miss = bench.host.read(kNextRow, 64, 2000);
  sc_core::sc_start();
  EXPECT_EQ(closed.answered, 1 + 22 + 22 + 4);
  EXPECT_EQ(hit.answered, 1000 + 27);
  EXPECT_EQ(miss.answered, 2000 + 71);
  EXPECT_EQ(counter(bench.dram, "row_hits"), 1);
  EXPECT_EQ(counter(bench.dram, "activates"), 2);
  EXPECT_EQ(counter(bench.dram, "precharges"), 1);
  EXPECT_EQ(counter(bench.dram, "read_latency_cycles", "min"), 27);
  EXPECT_EQ(counter(bench.dram, "read_latency_cycles", "p50"), 49);
  EXPECT_EQ(counter(bench.dram, "read_latency_cycles", "max"), 71);
  EXPECT_EQ(bench.dram.statistics().busy, 3 * 4);
  EXPECT_EQ(stalled(bench.dram, "row"), 3 * 22);
  EXPECT_EQ(probe(bench.dram, "ch0_command").text(), "read");
  EXPECT_EQ(probe(bench.dram, "ch0_row").value(), 1);
}

// Activate in 1, write in 23, its data until 43, and the read tWTR_L after that.
TEST_F(DramTest, AReadWaitsForTheWriteOfItsLine) {
  DramBench& bench = build();
  const auto& write = bench.host.write(4, {1, 2});
  const auto& read = bench.host.read(3, 4);
  sc_core::sc_start();
  EXPECT_EQ(write.answered, 43);
  EXPECT_EQ(read.answered, 55 + 26);
  EXPECT_THAT(read.data, testing::ElementsAre(0, 1, 2, 0));
  EXPECT_EQ(counter(bench.dram, "turnarounds"), 2);
  EXPECT_EQ(counter(bench.dram, "write_bytes"), 2);
  EXPECT_EQ(counter(bench.dram, "write_bursts"), 1);
  EXPECT_EQ(counter(bench.dram, "write_latency_cycles", "p99"), 43);
  EXPECT_EQ(stalled(bench.dram, "bus"), 55 - 27);
}

TEST_F(DramTest, AnUnalignedRequestTakesEveryBurstThatItTouches) {
  machine.dram.channels.set(3);
  DramBench& bench = build();
  std::vector<std::tuple<Address, bool, Cycle>> accesses;
  bench.dram.on_access = [&](Address address, bool write, Cycle cycle) {
    accesses.emplace_back(address, write, cycle);
  };
  const auto& read = bench.host.read(63, 66, 5);
  bench.host.write(192, {1}, 100);
  sc_core::sc_start();
  EXPECT_EQ(read.answered, 5 + 49);
  EXPECT_EQ(accesses,
            (decltype(accesses){{0, false, 5}, {64, false, 5}, {128, false, 5}, {192, true, 100}}));
  EXPECT_EQ(counter(bench.dram, "read_bytes"), 66);
  EXPECT_EQ(counter(bench.dram, "read_bursts"), 3);
  EXPECT_EQ(counter(bench.dram, "bursts_by_channel", "0"), 2);
  EXPECT_EQ(counter(bench.dram, "bursts_by_channel", "2"), 1);
}

// The activate takes cycles 1 and 2, the read comes tRCD = 31 later, and 20 ns are 32 cycles.
TEST_F(DramTest, Hbm3MovesHalfLinesAndAddsTheControllersLatency) {
  machine.dram.preset.set(DramPreset::kHbm3);
  machine.dram.trefi.set(0);
  DramBench& bench = build();
  const auto& half = bench.host.read(32, 32);
  const auto& whole = bench.host.read(0, 64, 1000);
  const auto& straddling = bench.host.write(63, {1, 2}, 2000);
  sc_core::sc_start();
  EXPECT_EQ(half.answered, 2 + 31 + 20 + 2 + 32);
  EXPECT_EQ(whole.answered, 1001 + 4 + 20 + 2 + 32);
  EXPECT_EQ(straddling.answered, 2001 + 4 + 10 + 2 + 32);
  EXPECT_EQ(counter(bench.dram, "read_bursts"), 3);
  EXPECT_EQ(counter(bench.dram, "write_bursts"), 2);
  EXPECT_EQ(counter(bench.dram, "activates"), 1);
  EXPECT_EQ(probe(bench.dram, "ch0_row_bus_command").text(), "activate");
  EXPECT_EQ(probe(bench.dram, "ch0_command").text(), "write");
  EXPECT_EQ(probe(bench.dram, "ch0_column").value(), 2);
}

TEST_F(DramTest, AClosedPageMakesEveryLoneReadAlike) {
  machine.dram.page_policy.set(PagePolicy::kClosed);
  DramBench& bench = build();
  bench.host.read(0);
  bench.host.read(256, 64, 1000);
  bench.host.read(kNextRow, 64, 2000);
  sc_core::sc_start();
  EXPECT_EQ(counter(bench.dram, "read_latency_cycles", "min"), 49);
  EXPECT_EQ(counter(bench.dram, "read_latency_cycles", "max"), 49);
  EXPECT_EQ(counter(bench.dram, "precharges"), 3);
  EXPECT_EQ(probe(bench.dram, "ch0_command").text(), "read_and_close");
}

// Both pseudo channels of the channel refresh each of their 32 banks once in 6240 cycles.
TEST_F(DramTest, IdlePseudoChannelsKeepCountOfTheirBanksRefreshes) {
  constexpr Cycle kRounds = 1'000'000'000;
  machine.dram.preset.set(DramPreset::kHbm3);
  DramBench& bench = build();
  bench.host.read(0);
  bench.host.read(8192 * 2 + 512, 32, kRounds * 6240 + 20);
  sc_core::sc_start();
  EXPECT_EQ(counter(bench.dram, "bursts_by_channel", "0"), 3);
  EXPECT_EQ(counter(bench.dram, "refreshes"), 2 * 32 * kRounds);
}

// 512 bursts on the four rows of one bank in each group, which is more than the controller holds.
TEST_F(DramTest, ALongRequestStreamsAtTheRateOfTheBus) {
  DramBench& bench = build();
  const auto& read = bench.host.read(0, 512 * 64);
  sc_core::sc_start();
  EXPECT_EQ(read.answered, 49 + 511 * 4);
}

// Rank 0 is due in 6240: its open row closes, it refreshes in 6262, and is back 560 later.
TEST_F(DramTest, ARefreshClosesTheRowsAndHoldsTheRank) {
  DramBench& bench = build();
  bench.host.read(0);
  const auto& held = bench.host.read(0, 64, 6299);
  const auto& other_rank = bench.host.read(kNextRow / 2, 64, 6299);
  sc_core::sc_start();
  EXPECT_EQ(other_rank.answered, 6299 + 49);
  EXPECT_EQ(held.answered, 6822 + 48);
  EXPECT_EQ(counter(bench.dram, "refreshes"), 1);
  EXPECT_EQ(stalled(bench.dram, "refresh"), 6822 - (6322 + 4));
}

TEST_F(DramTest, IdleTimeCostsNothingAndKeepsThePhaseOfRefresh) {
  constexpr Cycle kRounds = 100'000'000'000;
  DramBench& bench = build();
  bench.host.read(0);
  const auto& held = bench.host.read(0, 64, kRounds * 12480 + 6299);
  sc_core::sc_start();
  EXPECT_EQ(held.answered, kRounds * 12480 + 6800 + 48);
  EXPECT_EQ(counter(bench.dram, "refreshes"), 2 * kRounds + 1);
  EXPECT_LT(sc_core::sc_delta_count(), 30);
}

TEST_F(DramTest, IdealMemoryAnswersEverythingInTheNextCoreCycle) {
  machine.memory.ideal.set(true);
  DramBench& bench = build();
  for (Address row = 0; row < 200; ++row) {
    bench.host.read(row * kNextRow, 4096, 7);
  }
  sc_core::sc_start();
  EXPECT_EQ(bench.dram.clock().period(), bench.context.clock().period());
  EXPECT_EQ(bench.host.last_answer(), 8);
  EXPECT_EQ(counter(bench.dram, "read_bursts"), 200 * 64);
}

TEST_F(DramTest, ItEndsAtItsCapacity) {
  DramBench& bench = build();
  const Address end = machine.dram.capacity_bytes();
  const auto& beyond = bench.host.write(end - 1, {1, 2});
  bench.host.write(end - 1, {9});
  const auto& last = bench.host.read(end - 2, 2);
  sc_core::sc_start();
  EXPECT_EQ(beyond.status, tlm::TLM_ADDRESS_ERROR_RESPONSE);
  EXPECT_THAT(last.data, testing::ElementsAre(0, 9));
  EXPECT_EQ(counter(bench.dram, "write_bytes"), 1);
}

class DramPresetTest : public DramTest, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Parts, DramPresetTest, testing::Values("ddr4_3200", "ddr5_4800", "hbm3"));

TEST_P(DramPresetTest, RandomTrafficReadsWhatWasWrittenWhetherOrNotItSleeps) {
  machine.set("dram.preset", GetParam());
  machine.dram.channels.set(3);
  machine.dram.row_bytes.set(128);
  machine.dram.queue_depth.set(3);
  machine.dram.trefi.set(machine.dram.preset == DramPreset::kDdr4 ? 1000 : 3000);
  build();
  build({.check_protocol = true, .never_sleep = true});
  build({.check_protocol = true}, Ending::kLater);

  Random random(3);
  Bytes model(1 << 16);
  std::vector<Bytes> expected;
  for (Cycle cycle = 0; expected.size() < 1500; cycle += random.below(100) == 0 ? 5000 : 0) {
    const std::size_t bytes = 1 + random.below(300);
    const auto first = model.begin() + random.below(model.size() - bytes);
    const bool write = random.below(2) == 0;
    if (write) {
      std::generate_n(first, bytes, [&] { return random.next(); });
    }
    expected.emplace_back(first, first + bytes);
    for (DramBench& bench : benches) {
      write ? bench.host.write(first - model.begin(), expected.back(), cycle)
            : bench.host.read(first - model.begin(), bytes, cycle);
    }
  }
  sc_core::sc_start(150'000 * benches[0].dram.clock().period());

  for (std::size_t index = 0; index < expected.size(); ++index) {
    for (const DramBench& bench : benches) {
      ASSERT_EQ(bench.host.items[index].status, tlm::TLM_OK_RESPONSE) << index;
      ASSERT_EQ(bench.host.items[index].data, expected[index]) << index;
    }
    ASSERT_EQ(benches[0].host.items[index].answered, benches[1].host.items[index].answered);
  }
  for (const char* cause : {"row", "bus", "refresh"}) {
    EXPECT_EQ(stalled(benches[0].dram, cause), stalled(benches[1].dram, cause));
  }
}

}  // namespace
}  // namespace lacuna
