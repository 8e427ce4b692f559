#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <span>
#include <tlm>
#include <vector>

#include "tlm/request_shape.h"

namespace lacuna {

// The bytes of a memory, without its timing. They start as zeros and take host memory only once
// something else is written.
class Storage {
 public:
  explicit Storage(std::uint64_t bytes) : bytes_(bytes) {}

  // Gives the bytes that have not been written, in place of zeros. It is asked at every read of
  // them, so they take no memory here. Set it before the first write.
  std::function<void(std::uint64_t address, std::span<std::uint8_t> data)> unwritten;

  bool holds(std::uint64_t address, std::size_t bytes) const {
    return address <= bytes_ && bytes <= bytes_ - address;
  }

  // The status that execute() would give.
  tlm::tlm_response_status check(const tlm::tlm_generic_payload& payload) const {
    if (const auto status = check_shape(payload); status != tlm::TLM_OK_RESPONSE) {
      return status;
    }
    return holds(payload.get_address(), payload.get_data_length())
               ? tlm::TLM_OK_RESPONSE
               : tlm::TLM_ADDRESS_ERROR_RESPONSE;
  }

  // Moves the payload's data, if it can, and sets its response status.
  void execute(tlm::tlm_generic_payload& payload) {
    payload.set_response_status(check(payload));
    if (payload.is_response_ok()) {
      transfer(payload);
    }
  }

  // Moves the data of a payload that has passed check().
  [[gnu::always_inline]] void transfer(const tlm::tlm_generic_payload& payload) {
    const std::size_t bytes = payload.get_data_length();
    std::uint8_t* const held = within_one_page(payload.get_address(), bytes);
    if (payload.get_byte_enable_ptr() != nullptr) [[unlikely]] {
      move_enabled(payload);
    } else if (held != nullptr && payload.is_read()) [[likely]] {
      std::memcpy(payload.get_data_ptr(), held, bytes);
    } else if (held != nullptr && payload.is_write()) [[likely]] {
      std::memcpy(held, payload.get_data_ptr(), bytes);
    } else {
      move(payload, 0, bytes);
    }
  }

  // Has the host fetch a request's bytes into its cache. GCC drops a loop, or a call, that does
  // nothing else.
  [[gnu::always_inline]] void prefetch(const tlm::tlm_generic_payload& payload) {
    const std::size_t bytes = payload.get_data_length();
    if (const std::uint8_t* held = within_one_page(payload.get_address(), bytes)) {
      __builtin_prefetch(held);
      __builtin_prefetch(held + bytes / 4);
      __builtin_prefetch(held + bytes / 2);
      __builtin_prefetch(held + bytes - 1);
    }
  }

  // As debug transport does: moves what lies inside the memory, and returns its length.
  std::size_t debug(tlm::tlm_generic_payload& payload);

  void read(std::uint64_t address, std::span<std::uint8_t> data) const;
  void write(std::uint64_t address, std::span<const std::uint8_t> data);

 private:
  static constexpr std::size_t kPageBytes = 1 << 12;
  using Page = std::array<std::uint8_t, kPageBytes>;

  // Null unless they all lie in one page that exists.
  std::uint8_t* within_one_page(std::uint64_t address, std::size_t bytes) {
    const std::size_t page = address / kPageBytes;
    const std::size_t offset = address % kPageBytes;
    return page < pages_.size() && pages_[page] && offset + bytes <= kPageBytes
               ? pages_[page]->data() + offset
               : nullptr;
  }

  void move(const tlm::tlm_generic_payload& payload, std::size_t first, std::size_t bytes);
  void move_enabled(const tlm::tlm_generic_payload& payload);

  std::uint64_t bytes_;
  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace lacuna
