#pragma once

#include <cstddef>
#include <deque>
#include <future>
#include <vector>

#include "software/base/worker.h"
#include "software/compiler/executable.h"

namespace lacuna {

// The deferred segments of a DRAM image. Each is made when it is read, and dropped soon after. One
// that had to be made a second time is likely to be read yet again, and stays longer. While they
// are read in order, another thread makes the next.
class DeferredImage {
 public:
  // Those that were made once get one part in so many.
  static constexpr std::size_t kPassingShare = 16;

  // It holds about `most_bytes`, or a few segments if those are more.
  DeferredImage(std::vector<compiler::Segment> segments, std::size_t most_bytes);

  // Bytes outside the segments are zeros. Throws what making a segment throws.
  void read(Address address, ByteSpan bytes);

  std::size_t held_bytes() const { return passing_.bytes + returning_.bytes; }
  double making_seconds() const { return making_seconds_; }  // Or waiting for that.

 private:
  struct Entry {
    compiler::Segment segment;
    Bytes values{};
    bool was_made = false;
  };

  // The oldest go first.
  struct Shelf {
    std::size_t most_bytes = 0;
    std::size_t bytes = 0;
    std::deque<Entry*> entries{};
  };

  const Bytes& values_of(Entry& entry);
  Bytes make(const Entry& entry);

  std::vector<Entry> entries_;  // By address.
  std::size_t last_ = 0;        // That was read.
  Shelf passing_;
  Shelf returning_;
  double making_seconds_ = 0;
  const Entry* expected_ = nullptr;  // The one after that which was made last.
  std::future<Bytes> ahead_;         // Its values, if they are being made.
  Worker worker_;
};

}  // namespace lacuna
