#include "models/memory/banked_memory.h"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

namespace lacuna {

// It stands between its socket and the memory, to note which sockets need a look.
struct BankedMemory::Requester final : PortOwner {
  Requester(BankedMemory& memory, const std::string& name, std::size_t words)
      : memory(memory),
        index(memory.requesters_.size()),
        bit(std::uint64_t{1} << index),
        width_bytes(words * memory.layout_.word_bytes),
        target(name.c_str(), *this, memory.storage_,
               memory.ideal_ ? SIZE_MAX : memory.layout_.queue_depth,
               memory.response_delay_ + memory.clock().duration(2)) {}

  Cycle current_cycle() override { return memory.current_cycle(); }
  sc_core::sc_time lead() const override { return memory.lead(); }
  void wake_at(Cycle cycle) override { memory.wake_at(cycle); }
  Cycle notice(const sc_core::sc_time& delay) override {
    memory.active_ |= bit;
    return memory.notice(delay);
  }

  BankedMemory& memory;
  const std::size_t index;
  const std::uint64_t bit;
  const std::size_t width_bytes;
  std::size_t granted_bytes = 0;  // Of its oldest request.
  Address last_word = 0;          // In which the one before began.
  std::size_t last_bank = SIZE_MAX;
  Target target;
  std::vector<Hold> holds;
};

// Of one cycle.
struct BankedMemory::Grants {
  std::size_t words = 0;
  std::uint64_t banks = 0;
  std::size_t refusals = 0;  // Of requesters that met a taken bank.
  std::size_t first_refused = 0;
  std::uint64_t conflict_banks = 0;
};

BankedMemory::BankedMemory(const sc_core::sc_module_name& name, Context& context,
                           const BankLayout& layout, bool ideal, Price byte_price)
    : Unit(name, context),
      layout_(layout),
      ideal_(ideal),
      byte_price_(byte_price),
      response_cycles_(ideal ? 0 : layout.latency_cycles - 1),
      response_delay_(clock().duration(response_cycles_)),
      bank_bits_(static_cast<int>(std::min<std::size_t>(layout.banks, 64))),
      storage_(layout.bytes),
      crossbar_(layout) {
  for (std::size_t bank = 0; bank < layout.banks; ++bank) {
    conflicts_by_bank_.add(std::to_string(bank));
  }
  context.on_reset([this] {
    begin_clearing();
    for (const auto& requester : requesters_) {
      requester->last_bank = SIZE_MAX;
    }
  });
}

BankedMemory::~BankedMemory() = default;

tlm::tlm_target_socket<>& BankedMemory::add_requester(const std::string& name, std::size_t words) {
  if (requesters_.size() == 64) {
    throw std::length_error("a banked memory has at most 64 requesters");
  }
  std::string socket_name = path() + "_" + name;
  std::ranges::replace(socket_name, '.', '_');
  requesters_.push_back(std::make_unique<Requester>(*this, socket_name, words));
  requesters_.back()->holds = context().modes().holds_on(name);
  conflicts_by_requester_.add(name);
  loser_probe_.add_label(name);
  return requesters_.back()->target.socket;
}

void BankedMemory::attach(MemoryPort& port) {
  context().wiring().connect(port.socket(), add_requester(port.name(), port.words()));
}

// Nothing reads it meanwhile, so the bytes all go at once.
void BankedMemory::begin_clearing() {
  storage_ = Storage(layout_.bytes);
  first_in_line_ = 0;
  clearing_from_ = clock().now() + 1;
  clear_from_ = clearing_from_ + ceil_div(layout_.bytes, layout_.banks * layout_.word_bytes);
}

State BankedMemory::clear() {
  if (!reached(clearing_from_)) {
    return kIdle;
  }
  const std::size_t row_bytes = layout_.banks * layout_.word_bytes;
  write_bytes_.add(std::min(row_bytes, layout_.bytes - (now() - clearing_from_) * row_bytes),
                   kNoLayer);
  return kBusy;
}

void BankedMemory::refuse(const Requester& requester, std::size_t bank, LayerTag layer) {
  bank_conflicts_.add(1, layer);
  ++conflicts_by_bank_[bank];
  conflicts_by_requester_.count(requester.index, layer);
}

// Whether the last of the request's words has now been granted.
[[gnu::always_inline]] inline bool BankedMemory::grant(Requester& requester,
                                                       const tlm::tlm_generic_payload& payload,
                                                       std::size_t& budget_bytes, Grants& grants) {
  const std::size_t word_bytes = layout_.word_bytes;
  const Address first = payload.get_address();
  const Address end = first + payload.get_data_length();
  Address address = first + std::exchange(requester.granted_bytes, 0);
  do {
    const Address word = address & ~Address{word_bytes - 1};
    const std::size_t bytes = std::min(end, word + word_bytes) - address;
    if (bytes > budget_bytes) {
      break;
    }
    const std::size_t bank = crossbar_.bank_of(address);
    if (!crossbar_.claim(bank, payload.is_write(), now())) {
      refuse(requester, bank, RequestTag::of(payload));
      grants.first_refused = grants.refusals++ == 0 ? requester.index : grants.first_refused;
      grants.conflict_banks |= std::uint64_t{1} << (bank % 64);
      break;
    }
    if (address == first) {
      const bool moved = std::exchange(requester.last_word, word) != word;
      if (std::exchange(requester.last_bank, bank) == bank && moved) {
        same_bank_requests_.add(1, RequestTag::of(payload));
      }
    }
    budget_bytes -= bytes;
    address += bytes;
    ++grants.words;
    grants.banks |= std::uint64_t{1} << (bank % 64);
  } while (address < end);
  if (address < end) {
    requester.granted_bytes = address - first;
  }
  return address == end;
}

[[gnu::always_inline]] inline void BankedMemory::carry_out(tlm::tlm_generic_payload& payload,
                                                           Cycle seen_from) {
  storage_.transfer(payload);
  if (payload.get_command() != tlm::TLM_IGNORE_COMMAND) {
    (payload.is_write() ? write_latency_ : read_latency_)
        .record(now() + response_cycles_ - (seen_from - 1));
    (payload.is_write() ? write_bytes_ : read_bytes_)
        .add(payload.get_data_length(), RequestTag::of(payload));
  }
}

[[gnu::always_inline]] inline bool BankedMemory::serve(Requester& requester, Grants& grants) {
  if (!requester.holds.empty() && is_held(requester.holds, now())) [[unlikely]] {
    stay_awake();
    return false;
  }
  std::size_t budget_bytes = requester.width_bytes;
  bool asked = false;
  while (const Target::Request* request = requester.target.front(now())) {
    asked = true;
    tlm::tlm_generic_payload& payload = *request->payload;
    const tlm::tlm_response_status status = storage_.check(payload);
    if (status == tlm::TLM_OK_RESPONSE) [[likely]] {
      if (!ideal_ && !grant(requester, payload, budget_bytes, grants)) {
        break;
      }
      carry_out(payload, request->seen_from);
    }
    payload.set_response_status(status);
    requester.target.pop(now());
    requester.target.respond(payload, lead() + response_delay_);
    budget_bytes &= ~(layout_.word_bytes - 1);  // Two requests cannot share a word of the port.
  }
  if (requester.target.quiet()) {
    active_ &= ~requester.bit;
  }
  return asked;
}

// Round robin puts the first requester that was refused at the head of the next cycle's line.
State BankedMemory::step() {
  if (now() < clear_from_) [[unlikely]] {
    return clear();
  }
  Grants grants;
  bool served = false;
  const std::size_t first = first_in_line_;
  for (std::uint64_t line = std::rotr(active_, first); line != 0; line &= line - 1) {
    served |= serve(*requesters_[(first + std::countr_zero(line)) % 64], grants);
  }
  if (grants.refusals > 0 && layout_.arbitration == Arbitration::kRoundRobin) {
    first_in_line_ = grants.first_refused;
  }
  granted_probe_.set(grants.words);
  refused_probe_.set(grants.refusals);
  granted_banks_probe_.set(grants.banks);
  conflict_banks_probe_.set(grants.conflict_banks);
  loser_probe_.set(grants.refusals > 0 ? grants.first_refused + 1 : 0);
  return served ? kBusy : kIdle;
}

}  // namespace lacuna
