#include "software/runtime/deferred_image.h"

#include <gmock/gmock.h>

#include <thread>

#include "models/arch/errors.h"
#include "software/base/progress.h"

namespace lacuna {
namespace {

using testing::Each;
using testing::ElementsAre;

// Segments of 100 bytes, 128 apart. Each is filled with its number plus one.
class DeferredSegments : public testing::Test {
 protected:
  DeferredImage image_of(std::size_t count, std::size_t most_bytes) {
    made.resize(count);
    std::vector<compiler::Segment> segments;
    for (std::size_t index = count; index-- > 0;) {
      segments.push_back({128 * index, nullptr, 100, [this, index] {
                            ++made[index];
                            return Bytes(bytes, index + 1);
                          }});
    }
    return {segments, most_bytes};
  }

  static Bytes read(DeferredImage& image, Address address, std::size_t count) {
    Bytes found(count, 0xFF);
    image.read(address, found);
    return found;
  }

  std::vector<int> made;
  std::size_t bytes = 100;
};

TEST_F(DeferredSegments, OnlyWhatIsReadIsMadeAndGapsAreZeros) {
  DeferredImage image = image_of(3, 1 << 20);
  EXPECT_THAT(read(image, 98, 4), ElementsAre(1, 1, 0, 0));
  EXPECT_THAT(read(image, 354, 4), ElementsAre(3, 3, 0, 0));
  EXPECT_THAT(read(image, 254, 3), ElementsAre(0, 0, 3));
  EXPECT_THAT(read(image, 9999, 2), ElementsAre(0, 0));
  EXPECT_THAT(made, ElementsAre(1, 0, 1));
}

TEST_F(DeferredSegments, OnePassHoldsLittleAndManyPassesMakeAllTwiceAtMost) {
  DeferredImage image = image_of(100, 12'800);
  const Bytes first = read(image, 0, 12'800);
  EXPECT_EQ(image.held_bytes(), 800);
  for (int pass = 0; pass < 15; ++pass) {
    EXPECT_EQ(read(image, 0, 12'800), first);
  }
  EXPECT_THAT(made, Each(testing::Le(2)));
}

TEST_F(DeferredSegments, WhatDoesNotFitIsMadeAgain) {
  DeferredImage image = image_of(100, 6400);
  const Bytes first = read(image, 0, 12'800);
  for (int pass = 0; pass < 3; ++pass) {
    EXPECT_EQ(read(image, 0, 12'800), first);
    EXPECT_LE(image.held_bytes(), 6400);
  }
  EXPECT_EQ(made[0], 4);
}

TEST_F(DeferredSegments, OneOfAnotherSizeIsAnError) {
  DeferredImage image = image_of(1, 0);
  bytes = 99;
  EXPECT_THROW(read(image, 0, 1), InputError);
}

TEST(DeferredImage, TheNextIsMadeByAnotherThreadAndItsErrorWaitsForItsReader) {
  std::vector<std::thread::id> makers(5);
  std::vector<compiler::Segment> segments;
  for (std::size_t index = 0; index < makers.size(); ++index) {
    segments.push_back({index, nullptr, 1, [&makers, index] {
                          makers[index] = std::this_thread::get_id();
                          return index == 3 ? throw InputError("lost") : Bytes(1, index);
                        }});
  }
  DeferredImage image(segments, 1 << 20);
  Bytes found(3);
  image.read(0, found);
  EXPECT_THAT(found, ElementsAre(0, 1, 2));
  EXPECT_NE(makers[2], std::this_thread::get_id());
  image.read(4, found);
  EXPECT_THAT(found, ElementsAre(4, 0, 0));
  EXPECT_THROW(image.read(3, found), InputError);
}

TEST(TimeLeft, FollowsThePaceSoFar) {
  EXPECT_EQ(time_left(0.25, 10), ", about 30 seconds left");
  EXPECT_EQ(time_left(0.1, 30), ", about 4.5 minutes left");
  EXPECT_EQ(time_left(0.01, 120), ", about 3.3 hours left");
  EXPECT_EQ(time_left(0, 100), "");
  EXPECT_EQ(time_left(0.5, 1), "");
}

}  // namespace
}  // namespace lacuna
