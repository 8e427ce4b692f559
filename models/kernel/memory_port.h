#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <tlm>
#include <utility>

#include "models/arch/instructions/dma.h"
#include "models/arch/quantities.h"
#include "models/kernel/socket_probes.h"
#include "models/kernel/unit.h"
#include "tlm/initiator.h"
#include "tlm/payload.h"
#include "tlm/ring.h"

namespace lacuna {

// A unit's way into a memory: up to `requests` TLM transactions in flight, whose answers it gets in
// the order of asking, however the memory orders them.
class MemoryPort {
 public:
  // With a socket of its own, for an on-chip memory. The crossbar gives it `words` a cycle.
  MemoryPort(Unit& owner, const std::string& name, Space space, std::size_t words,
             std::size_t requests);

  // On a socket that it shares with other ports of the same unit.
  MemoryPort(Unit& owner, const std::string& name, Initiator& shared, std::size_t requests);

  // "mac.activations"
  const std::string& name() const { return name_; }
  Space space() const { return space_; }
  std::size_t words() const { return words_; }
  std::size_t requests() const { return requests_; }
  tlm::tlm_initiator_socket<>& socket() { return initiator_.socket; }

  std::size_t in_flight() const { return window_.size(); }

  // The cycle from which all its requests are answered, or kNever while that is not known.
  Cycle answered_from() const;

  // Whether a request can be sent now. There may be several in a cycle.
  bool ready() { return window_.size() < requests_ && owner_.reached(initiator_.free_from()); }

  // The memory counts a request for the layer that the unit works for, unless another is given.
  void read(Address address, std::size_t bytes) { read(address, bytes, owner_.layer()); }
  void read(Address address, std::size_t bytes, LayerTag layer) {
    send(prepare(tlm::TLM_READ_COMMAND, address, bytes, layer));
  }

  // `fill` puts the data into the ByteSpan that it is given.
  template <class Filler>
  void write(Address address, std::size_t bytes, Filler fill) {
    write(address, bytes, fill, owner_.layer());
  }

  template <class Filler>
  void write(Address address, std::size_t bytes, Filler fill, LayerTag layer) {
    Payload& payload = prepare(tlm::TLM_WRITE_COMMAND, address, bytes, layer);
    fill(payload.data());
    send(payload);
  }

  void write(Address address, ByteView data) { write(address, data, owner_.layer()); }
  void write(Address address, ByteView data, LayerTag layer) {
    write(
        address, data.size(), [&](ByteSpan to) { std::copy_n(data.data(), to.size(), to.data()); },
        layer);
  }

  // The answer to the oldest request, or to a later one, once it is here: the data of a read, or
  // the acknowledgement of a write. An error response is a HardwareFault.
  [[gnu::always_inline]] const Payload* answer(std::size_t index = 0) {
    if (index >= window_.size() || !owner_.reached(window_[index]->answered_from)) {
      return nullptr;
    }
    if (!window_[index]->is_response_ok()) [[unlikely]] {
      fail(*window_[index]);
    }
    return window_[index];
  }

  // Is done with the oldest answer.
  [[gnu::always_inline]] void pop() {
    socket_probes_.taken(*window_.front());
    vacate_oldest();
    in_flight_probe_.set(window_.size());
    owner_.stay_awake();
  }

 private:
  friend class MemoryTap;

  struct Connection {
    Space space = Space::kDram;
    std::size_t words = 0;
    Initiator* shared = nullptr;
  };

  MemoryPort(Unit& owner, const std::string& name, const Connection& connection,
             std::size_t requests);

  [[gnu::always_inline]] Payload& prepare(tlm::tlm_command command, Address address,
                                          std::size_t bytes, LayerTag layer) {
    Payload*& slot = window_.push();
    if (slot == nullptr) [[unlikely]] {
      slot = &pool_.acquire();
    }
    Payload& payload = *slot;
    payload.prepare(command, address, bytes);
    payload.tag.value = layer;
    return payload;
  }

  [[gnu::always_inline]] void send(Payload& payload) {
    ++sent_;
    in_flight_probe_.set(window_.size());
    owner_.stay_awake();
    const Address address = payload.get_address();
    initiator_.send(payload, owner_.lead());
    socket_probes_.sent(payload, address, initiator_);
  }

  // An on-chip memory leaves nothing in a payload and keeps no reference, so there it stays in its
  // slot for the next request.
  void vacate_oldest() {
    if (space_ == Space::kDram) {
      std::exchange(window_.front(), nullptr)->release();
    }
    window_.pop();
  }

  [[noreturn]] void fail(const Payload& payload) const;

  Unit& owner_;
  std::string name_;
  Space space_;
  std::size_t words_;
  std::size_t requests_;
  std::optional<Initiator> own_initiator_;
  Initiator& initiator_;
  PayloadPool pool_;
  Ring<Payload*> window_;
  std::size_t sent_ = 0;
  Probe in_flight_probe_;
  SocketProbes socket_probes_;
};

}  // namespace lacuna
