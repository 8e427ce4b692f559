#include "models/kernel/timekeeper.h"

#include <gmock/gmock.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "models/kernel/memory_port.h"
#include "models/memory/banked_memory.h"
#include "testbenches/unit/support/scripted_unit.h"

namespace lacuna {
namespace {

using testing::ElementsAre;
using testing::Pair;

// Notes the kernel's time, and how many steps the unit has had, whenever its event comes.
class Onlooker final : public sc_core::sc_module {
 public:
  Onlooker(const sc_core::sc_module_name& name, const ScriptedUnit& unit)
      : sc_module(name), unit_(unit) {
    SC_METHOD(look);
    sensitive << event;
    dont_initialize();
  }

  sc_core::sc_event event;
  std::vector<std::pair<std::uint64_t, std::size_t>> seen;

 private:
  using SC_CURRENT_USER_MODULE = Onlooker;

  void look() { seen.emplace_back(sc_core::sc_time_stamp().value(), unit_.steps.size()); }

  const ScriptedUnit& unit_;
};

class Reader final : public ScriptedUnit {
 public:
  Reader(const sc_core::sc_module_name& name, Context& context) : ScriptedUnit(name, context) {}

  MemoryPort port{*this, "port", Space::kScratchpad, 1, 8};
};

// The parameter says whether the model may run ahead of the kernel. A cycle is 1,000 ps.
class TimekeeperTest : public testing::TestWithParam<bool> {
 protected:
  void run(Cycle cycles) {
    const sc_core::sc_time length = context.clock().duration(cycles);
    context.timekeeper().run_ahead_until(GetParam() ? length.value() : 0);
    sc_core::sc_start(length);
  }

  Context context{1000, {.check_protocol = true}};
  ScriptedUnit unit{"unit", context};
  Onlooker onlooker{"onlooker", unit};
};

INSTANTIATE_TEST_SUITE_P(AheadOrNot, TimekeeperTest, testing::Bool());

TEST_P(TimekeeperTest, ItLeadsTheKernelOnlyWithLeaveAndNeverPassesItsHorizon) {
  bool led = false;
  unit.script = [&] {
    led |= unit.lead() != sc_core::SC_ZERO_TIME;
    EXPECT_EQ((sc_core::sc_time_stamp() + unit.lead()).value(), unit.now() * 1000);
    return kBusy;
  };
  run(100);
  EXPECT_EQ(unit.steps.size(), 100);
  EXPECT_EQ(led, GetParam());
}

TEST_P(TimekeeperTest, AnotherProcessSeesTheModelAtItsOwnTime) {
  unit.script = [] { return kBusy; };
  onlooker.event.notify(40'500, sc_core::SC_PS);
  run(100);
  EXPECT_THAT(onlooker.seen, ElementsAre(Pair(40'500, 41)));
}

TEST_P(TimekeeperTest, AnEventOfTheModelComesBeforeItsNextStep) {
  unit.script = [&] {
    if (unit.now() == 30) {
      context.timekeeper().notify(onlooker.event);
    }
    return kBusy;
  };
  run(100);
  EXPECT_THAT(onlooker.seen, ElementsAre(Pair(30'000, 31)));
}

TEST_P(TimekeeperTest, TheKernelCatchesUpWithAModelThatHasFallenAsleep) {
  unit.script = [&] { return unit.now() < 50 ? kBusy : kIdle; };
  context.timekeeper().run_ahead_until(GetParam() ? Timekeeper::kNoTime : 0);
  sc_core::sc_start();
  EXPECT_EQ(sc_core::sc_time_stamp().value(), 50'000);
}

TEST_P(TimekeeperTest, TwoClocksTakeTheirEdgesInTheOrderOfTime) {
  ScriptedUnit slow("slow", context, &context.add_clock(400));
  std::vector<std::uint64_t> times;
  unit.script = slow.script = [&] {
    times.push_back(context.timekeeper().now());
    return kBusy;
  };
  run(6);
  EXPECT_THAT(times, ElementsAre(0, 0, 1000, 2000, 2500, 3000, 4000, 5000, 5000));
}

// With one place in the crossbar's queue, the memory also has to withhold END_REQ.
TEST_P(TimekeeperTest, TransactionsTakeTheSameCyclesAndKeepTheProtocol) {
  Reader reader("reader", context);
  MemoryPort& port = reader.port;
  BankedMemory memory("memory", context, {.bytes = 4096, .latency_cycles = 3, .queue_depth = 1},
                      false);
  memory.attach(port);
  std::size_t sent = 0;
  std::vector<Cycle> answers;
  reader.script = [&] {
    for (; port.answer() != nullptr; port.pop()) {
      answers.push_back(reader.now());
    }
    for (; reader.reached(10) && sent < 4 && port.ready(); ++sent) {
      port.read(128 * sent, 128);
    }
    return kIdle;
  };
  run(100);
  EXPECT_THAT(answers, ElementsAre(15, 17, 19, 21));
}

}  // namespace
}  // namespace lacuna
