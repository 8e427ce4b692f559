#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <tlm>
#include <vector>

namespace lacuna {

// An ignorable extension: a number of the initiator's, by which a target may sort its statistics.
struct RequestTag final : tlm::tlm_extension<RequestTag> {
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  static std::uint32_t of(const tlm::tlm_generic_payload& payload) {
    const auto* tag = payload.get_extension<RequestTag>();
    return tag != nullptr ? tag->value : kNone;
  }

  tlm::tlm_extension_base* clone() const override { return new RequestTag(*this); }
  void copy_from(const tlm::tlm_extension_base& other) override {
    value = static_cast<const RequestTag&>(other).value;
  }

  std::uint32_t value = kNone;
};

// A generic payload with a data buffer and a tag of its own.
class Payload final : public tlm::tlm_generic_payload {
 public:
  static constexpr std::uint64_t kUnanswered = ~std::uint64_t{0};

  explicit Payload(tlm::tlm_mm_interface* manager = nullptr) : tlm_generic_payload(manager) {
    set_extension(&tag);
  }
  ~Payload() override { clear_extension(&tag); }

  // Sets every attribute anew, whatever the last transaction left in them.
  void prepare(tlm::tlm_command command, std::uint64_t address, std::size_t bytes) {
    if (buffer_.size() < bytes) [[unlikely]] {
      grow(bytes);
    }
    set_command(command);
    set_address(address);
    set_data_ptr(buffer_.data());
    set_data_length(bytes);
    set_streaming_width(bytes);
    set_byte_enable_ptr(nullptr);
    set_byte_enable_length(0);
    set_dmi_allowed(false);
    set_response_status(tlm::TLM_INCOMPLETE_RESPONSE);
    answered_from = kUnanswered;
  }

  // Gives each byte an enable, which is off.
  std::span<std::uint8_t> disable_bytes() {
    enables_.assign(get_data_length(), TLM_BYTE_DISABLED);
    set_byte_enable_ptr(enables_.data());
    set_byte_enable_length(enables_.size());
    return enables_;
  }

  std::span<std::uint8_t> data() { return {buffer_.data(), get_data_length()}; }
  std::span<const std::uint8_t> data() const { return {buffer_.data(), get_data_length()}; }

  std::uint64_t answered_from = kUnanswered;  // The initiator's first cycle to see the response.
  RequestTag tag;

 private:
  [[gnu::noinline]] void grow(std::size_t bytes) { buffer_.resize(bytes); }

  std::vector<std::uint8_t> buffer_;
  std::vector<std::uint8_t> enables_;
};

// Hands a payload out again only after its last release.
class PayloadPool final : public tlm::tlm_mm_interface {
 public:
  // The caller holds one reference.
  [[gnu::noinline]] Payload& acquire() {
    if (unused_.empty()) {
      unused_.push_back(&payloads_.emplace_back(this));
    }
    Payload& payload = *unused_.back();
    unused_.pop_back();
    payload.acquire();
    return payload;
  }

  void free(tlm::tlm_generic_payload* payload) override {
    payload->reset();
    unused_.push_back(static_cast<Payload*>(payload));
  }

 private:
  std::deque<Payload> payloads_;
  std::vector<Payload*> unused_;
};

}  // namespace lacuna
