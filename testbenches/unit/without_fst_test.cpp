// This program has a copy of the FST writer as it is built without GTKWave's library.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "models/arch/errors.h"
#include "software/simulator/fst_writer.h"

namespace lacuna {
namespace {

TEST(WithoutFstTest, TheRefusalSaysWhatToInstall) {
  const auto refused = testing::ThrowsMessage<InputError>(testing::HasSubstr("verilator"));
  EXPECT_THAT([] { expect_fst_library(); }, refused);
  EXPECT_THAT([] { open_fst("waves.fst", {}); }, refused);
}

}  // namespace
}  // namespace lacuna
