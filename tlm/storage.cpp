#include "tlm/storage.h"

#include <algorithm>
#include <functional>

namespace lacuna {

std::size_t Storage::debug(tlm::tlm_generic_payload& payload) {
  const std::uint64_t room = bytes_ - std::min<std::uint64_t>(payload.get_address(), bytes_);
  const std::size_t bytes = std::min<std::uint64_t>(payload.get_data_length(), room);
  move(payload, 0, bytes);
  return bytes;
}

void Storage::move(const tlm::tlm_generic_payload& payload, std::size_t first, std::size_t bytes) {
  if (payload.is_read()) {
    read(payload.get_address() + first, {payload.get_data_ptr() + first, bytes});
  } else if (payload.is_write()) {
    write(payload.get_address() + first, {payload.get_data_ptr() + first, bytes});
  }
}

void Storage::move_enabled(const tlm::tlm_generic_payload& payload) {
  std::size_t first = 0;
  for (std::size_t end = 0; end <= payload.get_data_length(); ++end) {
    if (end == payload.get_data_length() || !is_enabled(payload, end)) {
      move(payload, first, end - first);
      first = end + 1;
    }
  }
}

void Storage::read(std::uint64_t address, std::span<std::uint8_t> data) const {
  while (!data.empty()) {
    const std::size_t page = address / kPageBytes;
    const std::size_t offset = address % kPageBytes;
    const std::size_t bytes = std::min(data.size(), kPageBytes - offset);
    if (page < pages_.size() && pages_[page]) {
      std::copy_n(pages_[page]->begin() + offset, bytes, data.begin());
    } else if (unwritten) {
      unwritten(address, data.first(bytes));
    } else {
      std::fill_n(data.begin(), bytes, 0);
    }
    address += bytes;
    data = data.subspan(bytes);
  }
}

void Storage::write(std::uint64_t address, std::span<const std::uint8_t> data) {
  while (!data.empty()) {
    const std::size_t page = address / kPageBytes;
    const std::size_t offset = address % kPageBytes;
    const std::size_t bytes = std::min(data.size(), kPageBytes - offset);
    const bool present = page < pages_.size() && pages_[page];
    if (present || unwritten || std::ranges::any_of(data.first(bytes), std::identity())) {
      if (!present) {
        pages_.resize(std::max(pages_.size(), page + 1));
        pages_[page] = std::make_unique<Page>();
        if (unwritten && bytes < kPageBytes) {
          unwritten(address - offset, *pages_[page]);
        }
      }
      std::copy_n(data.begin(), bytes, pages_[page]->begin() + offset);
    }
    address += bytes;
    data = data.subspan(bytes);
  }
}

}  // namespace lacuna
