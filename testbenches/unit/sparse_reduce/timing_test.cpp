#include "testbenches/unit/sparse_reduce/engine_rig.h"

namespace lacuna {
namespace {

// The stream of docs/design/sparse-reduce.md: rows of 2 and 3 entries, from pool 4 at depth 128.
class SmallStream : public ReduceTest {
 protected:
  void write_stream() {
    move_to_word(128 * 8 + 4);
    add_rows(1, 2);
    add_rows(1, 3);
    end_stream();
  }

  // For each "part.probe", its values in cycles `first` to `last`.
  std::map<std::string, std::string> watch(const std::vector<std::string>& names, Cycle first,
                                           Cycle last) {
    std::map<std::string, std::string> traces;
    for (Cycle cycle = 0; cycle <= last && rig->step(); ++cycle) {
      for (std::size_t index = 0; cycle >= first && index < names.size(); ++index) {
        const std::string& name = names[index];
        traces[name] +=
            (cycle > first ? " " : "") + probe(part(name.substr(0, 4)), name.substr(5)).text();
      }
    }
    return traces;
  }
};

TEST_F(SmallStream, Fsm1WalksThePoolsAndStepsTheDepthAtTheWrap) {
  build();
  write_stream();
  auto trace = watch({"fsm1.phase", "fsm1.pool", "fsm1.depth"}, 1, 10);
  EXPECT_EQ(trace["fsm1.phase"],
            "decode request request request request request request request stop idle");
  EXPECT_EQ(trace["fsm1.pool"], "0 4 6 0 2 4 6 0 0 0");
  EXPECT_EQ(trace["fsm1.depth"], "0 128 128 129 129 129 129 130 130 130");
}

TEST_F(SmallStream, Fsm2PredictsEachHeaderAndDiscardsTheOverRead) {
  build();
  write_stream();
  auto trace = watch({"fsm2.phase", "fsm2.header_slot", "fsm2.header_rounds"}, 5, 13);
  EXPECT_EQ(trace["fsm2.phase"], "header header entries stop stop discard discard discard idle");
  EXPECT_EQ(trace["fsm2.header_slot"], "1 1 1 0 0 0 0 0 0");
  EXPECT_EQ(trace["fsm2.header_rounds"], "1 2 1 1 1 1 1 1 1");
  EXPECT_EQ(count("discarded_words"), 6);
}

TEST_F(SmallStream, EachSumGoesBackToThePoolOfItsEntry) {
  build();
  write_stream();
  auto trace = watch({"fsm3.phase", "fsm4.phase", "fsm4.pool"}, 8, 18);
  EXPECT_EQ(trace["fsm3.phase"], "stage stage stage stage pass idle idle idle idle idle idle");
  EXPECT_EQ(trace["fsm4.phase"], "wait wait wait wait wait wait write write write write pass");
  EXPECT_EQ(trace["fsm4.pool"], "0 0 0 0 0 0 5 6 0 2 2");
}

TEST_F(SmallStream, TakesThirtySixCyclesAndCountsEveryWord) {
  build();
  write_stream();
  EXPECT_EQ(run_and_check(), 36);
  EXPECT_EQ(count("rounds"), 7);
  EXPECT_EQ(count("headers"), 3);
  EXPECT_EQ(count("entries"), 5);
  EXPECT_EQ(count("hazards"), 0);
  EXPECT_EQ(count("drained_rows"), 2);
  EXPECT_EQ(count("buffer_bytes"), 2 * 5 * 64);
  EXPECT_EQ(count("fp32_multiplies"), 5 * 16);
  EXPECT_EQ(count("fp32_adds"), (5 + 2 * 7) * 16);
  EXPECT_EQ(counter(rig->pools, "read_bytes"), (14 + 5 + 2 * 8) * 64);
  EXPECT_EQ(counter(rig->pools, "write_bytes"), (5 + 2 * 8 + 2) * 64);
}

struct Delay {
  const char* key;
  const char* value;
  Cycle cycles;
};

void PrintTo(const Delay& delay, std::ostream* out) { *out << delay.key; }

class SmallStreamWith : public SmallStream, public testing::WithParamInterface<Delay> {};

TEST_P(SmallStreamWith, TakesTheCyclesCountedByHand) {
  build({{GetParam().key, GetParam().value}});
  write_stream();
  EXPECT_EQ(run_and_check(), GetParam().cycles);
}

// The path has one multiply, 1 + 3 adds and five trips to the pools. At one word a cycle, the drain
// reads its two rows in 16 cycles instead of 4. A single place is used every 5 cycles.
INSTANTIATE_TEST_SUITE_P(, SmallStreamWith,
                         testing::Values(Delay{"multiply_cycles", "7", 36 + 5},
                                         Delay{"add_cycles", "4", 36 + 4},
                                         Delay{"latency_cycles", "3", 36 + 2 * 5},
                                         Delay{"drain_words", "1", 36 + 12},
                                         Delay{"partition_rounds", "1", 36 + 3 * 4}));

TEST_F(ReduceTest, ASinglePlaceHoldsFsm2Back) {
  build({{"partition_rounds", "1"}});
  add_rows(1, 20);
  end_stream();
  run_and_check();
  EXPECT_EQ(stalled(part("fsm2"), "buffer"), 10 * 4);  // Four cycles for each round but the first.
  EXPECT_EQ(stalled(part("drain"), "pipeline"), 3 * 3 - 1);
}

TEST_F(ReduceTest, OneRequestInFlightReadsARoundEveryOtherCycle) {
  build({{"requests", "1"}});
  add_rows(1, 398);
  end_stream();
  EXPECT_GE(run_and_check(), 400);
  EXPECT_GE(stalled(part("fsm1"), "pools"), 200);
}

TEST_F(ReduceTest, AnEndInSlotZeroDiscardsSlotOneToo) {
  build();
  add_rows(1, 1);
  end_stream();
  add_rows(1, 20);
  rig->run();
  EXPECT_EQ(count("entries"), 1);
  EXPECT_EQ(count("discarded_words"), 7);
}

TEST_F(ReduceTest, EmptyRowsZeroEntriesAndEmptyStreamsAreData) {
  build();
  rig->pools.storage().write(VectorLayout(machine.reduce).result(0, 0), Bytes(3 * 64, 0xFF));
  add_rows(2, 0);
  add_list({.entries = 5, .row = 2}, true);
  end_stream();
  end_stream();
  add_list({.entries = 14, .row = 2, .last = true, .scale_each = true});
  end_stream();
  run_and_check();
  EXPECT_EQ(count("headers"), 4 + 3);
  EXPECT_EQ(count("entries"), 19);
}

TEST_F(ReduceTest, TheBitmapAndTheTwoAddressesPickThePlaces) {
  build();
  add_rows(1, 5);
  end_stream(0b10, 7, 16 * 512);
  run_and_check(16 * 512);
  EXPECT_EQ(probe(part("fsm3"), "place").value(), 8 + 1);  // After places 7 and 0.
}

// Its first round is requested 9 cycles after the first instruction's: 7 rounds, stop and decode.
TEST_F(SmallStream, AnotherPartitionLetsTheNextInstructionStartDuringTheDrain) {
  build();
  write_stream();
  add_rows(1, 6);
  end_stream(0b10);
  EXPECT_EQ(run_and_check(), 36 + 9);
  EXPECT_EQ(stalled(part("fsm1"), "partition"), 0);
}

TEST_F(SmallStream, TheSamePartitionHoldsItBack) {
  build();
  write_stream();
  add_rows(1, 6);
  end_stream(0b01);
  EXPECT_EQ(run_and_check(), 36 + 34);
  EXPECT_EQ(stalled(part("fsm1"), "partition"), 25);
}

// Behind four slow additions, the empty streams are finished together with the first.
TEST_F(SmallStream, InstructionsRetireOneACycle) {
  build({{"partitions", "3"}, {"add_cycles", "13"}});
  write_stream();
  end_stream(0b010);
  end_stream(0b100);
  EXPECT_EQ(run_and_check(), 36 + 4 * 10 + 2);
}

// One row of 80 entries returns to each pool every 4 cycles, and a sum is pending for 12.
TEST_F(ReduceTest, EveryReturnToAPoolIsAHazardThatForwardingHides) {
  build();
  add_rows(1, 80);
  end_stream();
  EXPECT_EQ(run_and_check(), 36 + 37);
  EXPECT_EQ(count("hazards"), 80 - 8);
  EXPECT_EQ(count("hazard_cycles"), 0);
}

// Only the first round of each of the 10 later laps waits; the others follow in its shadow.
// The first of those rounds finds pool 0 unused, and the last has one entry.
TEST_F(ReduceTest, WithoutForwardingEachLapWaitsForItsFirstSum) {
  build({{"forwarding", "false"}});
  add_rows(1, 80);
  end_stream();
  EXPECT_EQ(run_and_check(), 36 + 37 + 10 * 8);
  EXPECT_EQ(count("hazards"), 1 + 8 * 2 + 1);
  EXPECT_EQ(count("hazard_cycles"), 10 * 8);
  EXPECT_EQ(stalled(part("fsm2"), "hazard"), 10 * 8);
}

TEST_F(ReduceTest, OnlyThePoolsNewestSumIsForwarded) {
  build();
  add_list({.entries = 1, .row = 0});
  add_list({.entries = 13, .row = 1, .last = true});
  add_list({.entries = 1, .row = 0, .last = true});
  end_stream();
  run_and_check();
  EXPECT_EQ(count("hazard_cycles"), 12 - 8);
}

}  // namespace
}  // namespace lacuna
