#include "models/memory/dram.h"

#include <algorithm>
#include <bit>
#include <string>

#include "models/memory/dram/channel.h"
#include "models/memory/dram/signals.h"
#include "models/memory/dram/stride_watch.h"
#include "tlm/payload.h"

namespace lacuna {

// A channel, or one of its pseudo channels.
struct Dram::DataBus {
  DataBus(Dram& owner, const DramParameters& parameters, std::size_t index)
      : index(index),
        channel(index / parameters.pseudo_channels),
        pseudo_channel(index % parameters.pseudo_channels),
        controller(owner.channels_[channel]->controller(pseudo_channel)),
        signals(owner, parameters, index) {}

  std::size_t index;
  std::size_t channel;
  std::size_t pseudo_channel;
  const dram::Controller& controller;
  bool writing = false;
  std::array<dram::StrideWatch, 2> watches;  // Of reads and of writes.
  dram::Signals signals;
};

Dram::Dram(const sc_core::sc_module_name& name, Context& context, const DramParameters& parameters,
           bool ideal)
    : Component(name, context, ideal ? nullptr : &context.add_clock(parameters.clock_mhz())),
      Clocked(clock()),
      ideal_(ideal),
      burst_cycles_(parameters.burst_cycles()),
      burst_shift_(std::countr_zero(parameters.burst_bytes())),
      line_shift_(std::countr_zero(kDramLineBytes) - burst_shift_),
      pseudo_channels_(parameters.pseudo_channels),
      burst_price_{&EnergyParameters::dram_byte_pj, static_cast<double>(parameters.burst_bytes)},
      read_cycles_(parameters.answer_cycles(false)),
      write_cycles_(parameters.answer_cycles(true)),
      map_(parameters),
      storage_(parameters.capacity_bytes()),
      target_("port", *this, storage_,
              ideal ? SIZE_MAX : parameters.queue_depth * parameters.data_buses(),
              clock().duration(ideal ? 1 : 1 + parameters.closed_read_cycles())),
      idle_buses_(parameters.data_buses()) {
  for (std::size_t index = 0; index < parameters.channels; ++index) {
    channels_.push_back(std::make_unique<dram::Channel>(parameters));
  }
  for (std::size_t index = 0; index < parameters.data_buses(); ++index) {
    buses_.push_back(std::make_unique<DataBus>(*this, parameters, index));
    bursts_by_channel_.add(std::to_string(index));
  }
}

Dram::~Dram() = default;

void Dram::run() {
  work_for(kNoLayer);  // Only what it does for a request is a layer's.
  if (context().modes().never_sleep) {
    stay_awake();
  }
  admit();
  bool made_room = false;
  for (std::uint64_t left = active_channels_; left != 0; left &= left - 1) {
    if (const std::size_t index = std::countr_zero(left); channels_[index]->next_cycle() <= now()) {
      made_room |= issue(index);
    }
  }
  if (made_room) {
    admit();
  }
  enter(plan_next_step(), now());
}

// A line whose controller is full holds up everything behind it.
void Dram::admit() {
  while (const Target::Request* arrived = target_.front(now())) {
    if (!push_lines()) {
      return;
    }
    open(*arrived);
  }
  push_lines();
}

// The bytes move here, in order of arrival, so that no reordering further on can change them.
void Dram::open(const Target::Request& arrived) {
  tlm::tlm_generic_payload& payload = *arrived.payload;
  const Cycle arrival = arrived.seen_from - 1;
  target_.pop(now());
  storage_.execute(payload);
  if (!payload.is_response_ok() || payload.get_command() == tlm::TLM_IGNORE_COMMAND) {
    target_.respond(payload, lead());
    return;
  }
  const Address end = payload.get_address() + payload.get_data_length();
  const std::uint64_t first_line = payload.get_address() / kDramLineBytes;
  const std::uint64_t end_line = ceil_div(end, kDramLineBytes);
  for (std::uint64_t line = first_line; on_access && line < end_line; ++line) {
    on_access(line * kDramLineBytes, payload.is_write(), arrival);
  }
  if (on_request) {
    on_request(payload.get_address(), payload.get_data_length(), RequestTag::of(payload));
  }

  if (free_slots_.empty()) {
    free_slots_.push_back(requests_.size());
    requests_.emplace_back();
  }
  entering_ = free_slots_.back();
  free_slots_.pop_back();
  requests_[entering_] = {&payload, arrival, end_line - first_line, RequestTag::of(payload)};
  entering_write_ = payload.is_write();
  next_burst_ = payload.get_address() >> burst_shift_;
  end_burst_ = ((end - 1) >> burst_shift_) + 1;
  next_place_ = map_.locate(first_line);
  if (ideal_) {
    serve_at_once();
  }
}

void Dram::serve_at_once() {
  (entering_write_ ? write_bursts_ : read_bursts_)
      .add(end_burst_ - next_burst_, requests_[entering_].layer);
  for (; next_burst_ < end_burst_; ++next_burst_) {
    ++bursts_by_channel_[map_.locate(next_burst_ >> line_shift_).channel];
  }
  busy_until_ = now() + 1;
  finish(entering_, 0);
}

// Whether all of the entering request is in the controllers.
bool Dram::push_lines() {
  while (next_burst_ < end_burst_) {
    DataBus& bus = *buses_[next_place_.channel];
    if (!bus.controller.has_room(entering_write_)) {
      return false;
    }
    push_line(bus);
  }
  return true;
}

void Dram::push_line(DataBus& bus) {
  constexpr std::size_t kLongQueue = 8;
  dram::Channel& channel = *channels_[bus.channel];
  if (channel.idle()) {
    refresh_until_now(channel);
    active_channels_ |= std::uint64_t{1} << bus.channel;
  }
  const std::uint64_t line = next_burst_ >> line_shift_;
  const std::uint64_t end = std::min(end_burst_, (line + 1) << line_shift_);
  const dram::Transfer transfer{
      .row = next_place_.row,
      .request = entering_,
      .line = static_cast<std::uint16_t>(next_place_.column),
      .burst = static_cast<std::uint8_t>(next_burst_ - (line << line_shift_)),
      .bursts = static_cast<std::uint8_t>(end - next_burst_),
      .write = entering_write_};
  if (idle_buses_ > 0 && bus.controller.pending() >= kLongQueue) {
    lopsided_bursts_.add(transfer.bursts, requests_[entering_].layer);
  }
  if (bus.watches[transfer.write].returns_to_bank(next_place_)) {
    same_bank_bursts_.add(transfer.bursts, requests_[entering_].layer);
  }
  idle_buses_ -= bus.controller.pending() == 0;
  channel.push(bus.pseudo_channel, next_place_.bank, transfer, now());
  bus.signals.show(bus.controller);
  next_burst_ = end;
  if (next_burst_ < end_burst_) {
    map_.advance(next_place_, line + 1);
  }
}

// An idle channel is left alone, and catches up with its refreshes when the next line comes.
void Dram::refresh_until_now(dram::Channel& channel) {
  while (channel.next_cycle() < now()) {
    if (const std::uint64_t skipped = channel.skip_refreshes(now()); skipped > 0) {
      refreshes_ += skipped;
    } else {
      ++(channel.issue().kind == dram::kRefresh ? refreshes_ : precharges_);
    }
  }
}

// The channel's commands of this cycle. Returns whether a line has left a controller.
bool Dram::issue(std::size_t index) {
  dram::Channel& channel = *channels_[index];
  bool made_room = false;
  do {
    const dram::Command command = channel.issue();
    DataBus& bus = *buses_[index * pseudo_channels_ + command.pseudo_channel];
    bus.signals.show(command);
    count(command, bus);
    if (command.ends_transfer()) {
      made_room = true;
      idle_buses_ += bus.controller.pending() == 0;
      bus.signals.show(bus.controller);
      if (--requests_[command.transfer.request].lines_left == 0) {
        finish(command.transfer.request, command.transfer.write ? write_cycles_ : read_cycles_);
      }
      if (channel.idle()) {
        active_channels_ &= ~(std::uint64_t{1} << index);
        break;
      }
    }
  } while (channel.has_free_bus(now()) && channel.next_cycle() <= now());
  return made_room;
}

void Dram::count(const dram::Command& command, DataBus& bus) {
  if (command.kind == dram::kRefresh || command.kind == dram::kPrecharge) {
    ++(command.kind == dram::kRefresh ? refreshes_ : precharges_);
    return;
  }
  const LayerTag layer = requests_[command.transfer.request].layer;
  if (command.kind == dram::kActivate) {
    activates_.add(1, layer);
    return;
  }
  const bool write = command.transfer.write;
  (write ? write_bursts_ : read_bursts_).add(1, layer);
  ++bursts_by_channel_[bus.index];
  if (command.row_hit) {
    row_hits_.add(1, layer);
  }
  if (command.closes) {
    ++precharges_;
  }
  if (bus.writing != write) {
    bus.writing = write;
    turnarounds_.add(1, layer);
  }
  busy_until_ = now() + burst_cycles_;
}

void Dram::finish(std::uint32_t slot, Cycle delay) {
  const Request& request = requests_[slot];
  const bool write = request.payload->is_write();
  (write ? write_bytes_ : read_bytes_).add(enabled_bytes(*request.payload), request.layer);
  (write ? write_latency_ : read_latency_).record(now() + delay - request.arrival);
  free_slots_.push_back(slot);
  target_.respond(*request.payload, lead() + clock().duration(delay));
}

// It is busy for the length of a burst from each read or write command, on any channel.
State Dram::plan_next_step() {
  const dram::Channel* soonest = nullptr;
  Cycle next = kNever;
  for (std::uint64_t left = active_channels_; left != 0; left &= left - 1) {
    dram::Channel& channel = *channels_[std::countr_zero(left)];
    if (channel.next_cycle() < next) {
      soonest = &channel;
      next = channel.next_cycle();
    }
  }
  wake_at(std::max(next, now() + 1));
  if (!reached(busy_until_)) {
    return kBusy;
  }
  return soonest == nullptr ? kIdle : waits_[static_cast<std::size_t>(soonest->wait())];
}

}  // namespace lacuna
