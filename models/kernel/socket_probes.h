#pragma once

#include <cstdint>
#include <string>

#include "models/kernel/probe.h"
#include "models/kernel/unit.h"
#include "tlm/initiator.h"
#include "tlm/payload.h"

namespace lacuna {

// What passes a memory port, as its unit sees it. The values are kept only if somebody may come to
// listen, and reach the probes only while somebody does.
class SocketProbes final : private ProbeSource {
 public:
  SocketProbes(Unit& owner, const std::string& port);

  // An interconnect may have changed the address in the payload.
  void sent(const Payload& payload, Address address, const Initiator& initiator) {
    if (kept_) [[unlikely]] {
      keep_request(payload, address, initiator.free_from() != Payload::kUnanswered);
    }
  }

  void taken(const Payload& payload) {
    if (kept_) [[unlikely]] {
      keep_response(payload);
    }
  }

 private:
  void keep_request(const Payload& payload, Address address, bool accepted);
  void keep_response(const Payload& payload);
  void passed(const Payload& payload, bool carries_data);
  void listen(bool listened_to) override;
  void show();

  bool kept_ = false;
  Unit& owner_;
  struct {
    Cycle sent_in = kNever;
    Cycle taken_in = kNever;
    Address address = 0;
    std::uint64_t data = 0;
    std::uint32_t bytes = 0;
    bool write = false;
    bool accepted = false;
    bool listened_to = false;
  } last_;
  Probe phase_;
  Probe write_;
  Probe address_;
  Probe bytes_;
  Probe response_;
  Probe data_;
};

}  // namespace lacuna
