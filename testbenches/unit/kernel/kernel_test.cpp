#include <gmock/gmock.h>

#include <utility>
#include <vector>

#include "models/kernel/channel.h"
#include "models/kernel/latch.h"
#include "models/kernel/pipeline.h"
#include "testbenches/unit/support/rig.h"
#include "testbenches/unit/support/scripted_unit.h"

namespace lacuna {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TwoParts final : public Component {
 public:
  TwoParts(const sc_core::sc_module_name& name, Context& context)
      : Component(name, context), first("first", context), second("second", context) {}

  ScriptedUnit first;
  ScriptedUnit second;
};

// The parameter says which of the two units is stepped first.
class KernelTest : public testing::TestWithParam<bool> {
 protected:
  void run(Cycle cycles) { sc_core::sc_start(context.clock().duration(cycles)); }

  // The cycles in which four items come out of a channel.
  std::vector<Cycle> pass_through(std::size_t depth) {
    Input<int> input(consumer, "items", depth);
    Output<int> output(producer);
    output.bind(input);
    int sent = 0;
    std::vector<Cycle> arrivals;
    producer.script = [&] {
      if (sent < 4 && output.ready()) {
        output.push() = sent++;
      }
      return kIdle;
    };
    consumer.script = [&] {
      if (const int* item = input.front()) {
        EXPECT_EQ(*item, arrivals.size());
        arrivals.push_back(consumer.now());
        input.pop();
      }
      return kIdle;
    };
    run(20);
    return arrivals;
  }

  Context context{1000};
  ScriptedUnit a{"a", context};
  ScriptedUnit b{"b", context};
  ScriptedUnit& producer = GetParam() ? a : b;
  ScriptedUnit& consumer = GetParam() ? b : a;
};

INSTANTIATE_TEST_SUITE_P(EitherOrder, KernelTest, testing::Bool());

TEST_P(KernelTest, AChannelOfDepthTwoPassesAnItemACycle) {
  EXPECT_THAT(pass_through(2), ElementsAre(1, 2, 3, 4));
}

TEST_P(KernelTest, AFreedSlotIsSeenACycleLater) {
  EXPECT_THAT(pass_through(1), ElementsAre(1, 3, 5, 7));
}

TEST_P(KernelTest, ALatchIsReadFromTheNextCycleOn) {
  Latch<Cycle> latch;
  latch.bind_reader(consumer);
  std::vector<Cycle> seen;
  producer.script = [&] {
    latch.write(producer, producer.now() + 10);
    return kBusy;
  };
  consumer.script = [&] {
    seen.push_back(latch.read());
    return kBusy;
  };
  run(3);
  EXPECT_THAT(seen, ElementsAre(0, 10, 11));
}

TEST_P(KernelTest, AUnitSleepsThroughAPipelineAndItsStatesAddUp) {
  Pipeline<int> pipeline(producer, 100);
  const State waiting = producer.stall("pipeline", "Waits for the pipeline");
  producer.script = [&] {
    if (producer.now() == 0) {
      pipeline.push();
      return kBusy;
    }
    return pipeline.front() == nullptr ? waiting : kIdle;
  };
  run(150);
  EXPECT_THAT(producer.steps, ElementsAre(0, 1, 100));
  EXPECT_EQ(producer.statistics().busy, 1);
  EXPECT_EQ(stalled(producer, "pipeline"), 99);
  EXPECT_EQ(producer.statistics().idle, 50);
}

TEST_P(KernelTest, AWholeIsBusyWhenAnyPartIsAndOtherwiseStalledLikeOne) {
  TwoParts whole("whole", context);
  ScriptedUnit& worker = GetParam() ? whole.first : whole.second;
  ScriptedUnit& waiter = GetParam() ? whole.second : whole.first;
  const State memory = waiter.stall("memory", "Waits for memory");
  worker.script = [&] { return worker.now() < 3 ? kBusy : kIdle; };
  waiter.script = [&] { return waiter.reached(5) ? kIdle : memory; };
  run(10);
  EXPECT_EQ(whole.statistics().busy, 3);
  EXPECT_EQ(stalled(whole, "memory"), 2);
  EXPECT_EQ(whole.statistics().idle, 5);
}

TEST_P(KernelTest, OfTwoFaultsInOneCycleTheFirstByNameIsReported) {
  producer.script = consumer.script = []() -> State { throw HardwareFault("broken"); };
  run(5);
  EXPECT_EQ(context.fault(), "a: broken");
  EXPECT_THAT(producer.steps, ElementsAre(0));
}

TEST_P(KernelTest, TheWaitReportGivesTheCauseAndTheProbes) {
  Probe row(producer, "row", 8, "The row at work");
  const State credit = producer.stall("credit", "Waits for a credit");
  producer.script = [&] {
    row.set(7);
    return credit;
  };
  run(5);
  EXPECT_THAT(context.describe_waits(), HasSubstr("credit since cycle 0. Waits for a credit"));
  EXPECT_THAT(context.describe_waits(), HasSubstr("row = 7"));
}

}  // namespace
}  // namespace lacuna
