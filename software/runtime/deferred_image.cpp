#include "software/runtime/deferred_image.h"

#include <algorithm>
#include <utility>

#include "models/arch/errors.h"
#include "software/base/progress.h"

namespace lacuna {

DeferredImage::DeferredImage(std::vector<compiler::Segment> segments, std::size_t most_bytes)
    : passing_{most_bytes / kPassingShare}, returning_{most_bytes - passing_.most_bytes} {
  std::ranges::sort(segments, {}, &compiler::Segment::address);
  for (compiler::Segment& segment : segments) {
    entries_.push_back({std::move(segment)});
  }
}

void DeferredImage::read(Address address, ByteSpan bytes) {
  const auto end_of = [](const Entry& entry) {
    return entry.segment.address + entry.segment.deferred_bytes;
  };
  while (!bytes.empty()) {
    if (last_ == entries_.size() || address < entries_[last_].segment.address ||
        address >= end_of(entries_[last_])) {
      last_ = std::ranges::upper_bound(entries_, address, {}, end_of) - entries_.begin();
    }
    const Address first = last_ < entries_.size() ? entries_[last_].segment.address : ~Address{0};
    const std::size_t count = std::min<Address>(
        bytes.size(), (address < first ? first : end_of(entries_[last_])) - address);
    if (address < first) {
      std::fill_n(bytes.begin(), count, 0);
    } else {
      std::copy_n(&values_of(entries_[last_])[address - first], count, bytes.begin());
    }
    address += count;
    bytes = bytes.subspan(count);
  }
}

const Bytes& DeferredImage::values_of(Entry& entry) {
  constexpr std::size_t kFewestReturning = 4;  // Products that take turns each have their own.
  if (!entry.values.empty()) {
    return entry.values;
  }
  const Stopwatch stopwatch;
  Shelf& shelf = entry.was_made ? returning_ : passing_;
  const std::size_t bytes = entry.segment.deferred_bytes;
  while (shelf.bytes + bytes > shelf.most_bytes &&
         shelf.entries.size() >= (entry.was_made ? kFewestReturning : 1)) {
    shelf.bytes -= std::exchange(shelf.entries.front()->values, Bytes()).size();
    shelf.entries.pop_front();
  }
  Bytes values = make(entry);
  if (values.size() != bytes) {
    throw InputError("weights have changed since the run began: {} bytes are now {}", bytes,
                     values.size());
  }
  entry.values = std::move(values);
  entry.was_made = true;
  shelf.entries.push_back(&entry);
  shelf.bytes += bytes;
  making_seconds_ += stopwatch.seconds();
  return entry.values;
}

// Only one is made at a time. What was made ahead in vain is dropped, and so is its error.
Bytes DeferredImage::make(const Entry& entry) {
  const bool is_in_order = std::exchange(expected_, &entry + 1) == &entry;
  std::future<Bytes> ahead = std::move(ahead_);
  if (ahead.valid()) {
    ahead.wait();
  }
  Bytes values = is_in_order && ahead.valid() ? ahead.get() : entry.segment.make();
  if (is_in_order && &entry != &entries_.back() && expected_->values.empty() &&
      expected_->segment.deferred_bytes <= passing_.most_bytes) {
    ahead_ = worker_.start([&next = expected_->segment] { return next.make(); });
  }
  return values;
}

}  // namespace lacuna
