#include "models/kernel/socket_probes.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace lacuna {
namespace {

std::uint64_t first_word(const Payload& payload) {
  std::uint64_t word = 0;
  if (payload.get_data_length() >= sizeof word) [[likely]] {
    std::memcpy(&word, payload.get_data_ptr(), sizeof word);
  } else {
    std::ranges::copy(payload.data(), reinterpret_cast<std::uint8_t*>(&word));
  }
  return word;
}

}  // namespace

SocketProbes::SocketProbes(Unit& owner, const std::string& port)
    : owner_(owner),
      phase_(owner, port + "_phase", std::vector<std::string>{"none", "BEGIN_REQ", "END_REQ"},
             "Of the request sent in this cycle: END_REQ if the memory took it at once"),
      write_(owner, port + "_write", 1, "The last request is a write"),
      address_(owner, port + "_address", 64, "Address of the last request"),
      bytes_(owner, port + "_bytes", 32, "Length of the last request"),
      response_(owner, port + "_response", 1, "The unit takes a response in this cycle"),
      data_(owner, port + "_data", 64, "First 8 bytes of the last write sent or read taken") {
  for (Probe* probe : {&phase_, &write_, &address_, &bytes_, &response_, &data_}) {
    probe->set_source(*this);
  }
  phase_.make_pulse();
  response_.make_pulse();
}

void SocketProbes::keep_request(const Payload& payload, Address address, bool accepted) {
  last_.sent_in = owner_.now();
  last_.address = address;
  last_.bytes = payload.get_data_length();
  last_.write = payload.is_write();
  last_.accepted = accepted;
  passed(payload, payload.is_write());
}

void SocketProbes::keep_response(const Payload& payload) {
  last_.taken_in = owner_.now();
  passed(payload, payload.is_read());
}

void SocketProbes::passed(const Payload& payload, bool carries_data) {
  if (carries_data) {
    last_.data = first_word(payload);
  }
  if (last_.listened_to) {
    show();
  }
}

void SocketProbes::listen(bool listened_to) {
  kept_ = true;
  last_.listened_to = listened_to;
  if (listened_to) {
    show();
  }
}

void SocketProbes::show() {
  const Cycle now = owner_.current_cycle();
  phase_.set(last_.sent_in == now ? 1 + static_cast<int>(last_.accepted) : 0);
  write_.set(last_.write);
  address_.set(last_.address);
  bytes_.set(last_.bytes);
  response_.set(last_.taken_in == now);
  data_.set(last_.data);
}

}  // namespace lacuna
