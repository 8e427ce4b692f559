#include "software/simulator/driver.h"

#include <gmock/gmock.h>

#include <stdexcept>

#include "models/arch/errors.h"
#include "models/sequencer/sequencer.h"
#include "software/simulator/platform.h"
#include "testbenches/unit/support/rig.h"

namespace lacuna {
namespace {

using testing::HasSubstr;

class DriverTest : public testing::Test {
 protected:
  void load_and_store(std::uint32_t loads_awaited, const TestModes& modes = {}) {
    machine.memory.ideal.set(true);
    machine.resolve();
    platform.emplace(machine, modes);
    Program program;
    const Location chip{Space::kScratchpad, 0};
    program[index_of(Engine::kLoad)].push_back({Copy{{}, chip, 64}});
    program[index_of(Engine::kStore)].push_back({Copy{chip, {}, 64}, {loads_awaited}});
    platform->accelerator.sequencer().start(program);
    driver.emplace("driver", platform->context, platform->accelerator.sequencer().finished());
  }

  Driver::Ending run(std::optional<Cycle> max_cycles = {}) {
    return driver->run(max_cycles, [] {});
  }

  Machine machine;
  std::optional<Platform> platform;
  std::optional<Driver> driver;
};

TEST_F(DriverTest, WorkThatTakesExactlyTheLimitFinishes) {
  load_and_store(1);
  EXPECT_EQ(run(12).status, Status::kOk);
  EXPECT_EQ(platform->context.clock().now(), 12);
  EXPECT_EQ(counter(platform->accelerator.sequencer(), "instructions"), 2);
  EXPECT_EQ(stalled(platform->accelerator.sequencer(), "engines"), 10);
}

TEST_F(DriverTest, OneCycleLessIsTheCycleLimit) {
  load_and_store(1);
  EXPECT_EQ(run(11).status, Status::kCycleLimit);
  EXPECT_EQ(platform->context.clock().now(), 11);
}

TEST_F(DriverTest, ATokenThatNeverComesIsADeadlockThatSaysWhoWaits) {
  load_and_store(2);
  const Driver::Ending ending = run();
  EXPECT_EQ(ending.status, Status::kDeadlock);
  EXPECT_THAT(ending.message, HasSubstr("dma: dependency"));
  EXPECT_THAT(ending.message, HasSubstr("store instruction 0 needs 2 tokens from load, and has 1"));
}

TEST_F(DriverTest, ADeadlockEndsARunWhoseUnitsNeverSleep) {
  load_and_store(2, {.never_sleep = true});
  EXPECT_EQ(run().status, Status::kDeadlock);
}

TEST_F(DriverTest, BadInputThatAProcessMeetsIsThrownAsItIs) {
  load_and_store(1);
  platform->dram.storage().unwritten = [](Address, ByteSpan) { throw InputError("a bad file"); };
  EXPECT_THROW(run(), InputError);
}

TEST_F(DriverTest, AnyOtherExceptionOfAProcessIsAFault) {
  load_and_store(1);
  driver->carries_on = []() -> bool { throw std::logic_error("a bug"); };
  const Driver::Ending ending = run();
  EXPECT_EQ(ending.status, Status::kFault);
  EXPECT_EQ(ending.message, "a bug");
}

}  // namespace
}  // namespace lacuna
