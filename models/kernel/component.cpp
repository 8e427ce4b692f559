#include "models/kernel/component.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace lacuna {

Probe::Probe(Component& owner, std::string name, int bits, std::string description)
    : bits_(bits), name_(std::move(name)), description_(std::move(description)) {
  owner.add(*this);
}

Probe::Probe(Component& owner, std::string name, std::vector<std::string> labels,
             std::string description)
    : Probe(owner, std::move(name), 1, std::move(description)) {
  labels_ = std::move(labels);
}

int Probe::bits() const {
  return labels_.size() > 2 ? static_cast<int>(std::bit_width(labels_.size() - 1)) : bits_;
}

std::string Probe::text() const {
  return value_ < labels_.size() ? labels_[value_] : std::to_string(value_);
}

Component::Component(const sc_core::sc_module_name& name, Context& context, Clock* clock)
    : sc_module(name),
      context_(context),
      books_(context.books()),
      clock_(clock != nullptr ? *clock : context.clock()),
      whole_(dynamic_cast<Component*>(get_parent_object())),
      path_(whole_ != nullptr ? whole_->path() + "." + basename() : basename()) {
  context.add(*this);
  for (Account& account : accounts_) {
    account.entry = books_.add({this, account.total.cause, kUnpriced});
  }
  if (whole_ != nullptr) {
    whole_->parts_.push_back(this);
  }
}

State Component::stall(const std::string& cause, const std::string& description) {
  const auto known = std::ranges::find_if(
      accounts_, [&](const Account& account) { return account.total.cause == cause; });
  const State state{static_cast<std::size_t>(known - accounts_.begin())};
  if (known == accounts_.end()) {
    const State in_whole = whole_ != nullptr ? whole_->stall(cause, description) : state;
    accounts_.push_back(
        {{cause, description}, in_whole, books_.add({this, "stalls." + cause, kUnpriced})});
    state_probe_.add_label(cause);
  }
  return state;
}

void Component::add(MemoryPort& port) {
  memory_ports_.push_back(&port);
  if (whole_ != nullptr) {
    whole_->add(port);
  }
}

void Component::add(InstructionPort& port) {
  instruction_ports_.push_back(&port);
  if (whole_ != nullptr) {
    whole_->add(port);
  }
}

const UnitDescription* Component::description() const {
  return whole_ != nullptr ? whole_->description() : nullptr;
}

void Component::book_state(Cycle now) {
  Account& account = accounts_[static_cast<std::size_t>(state_)];
  const Cycle cycles = now - std::exchange(booked_until_, now);
  account.total.cycles += cycles;
  books_.page(state_layer_)[account.entry] += cycles;
}

void Component::change_state(State state, Cycle now) {
  book_state(now);
  if (state != state_) {
    state_since_ = now;
  }
  state_ = state;
  state_layer_ = layer_;
  busy_probe_.set(state == kBusy);
  state_probe_.set(state);
  if (whole_ != nullptr) {
    whole_->follow_parts(now);
  }
}

void Component::follow_parts(Cycle now) {
  State state = kIdle;
  for (const Component* part : parts_) {
    if (state == kIdle || (state != kBusy && part->state_ == kBusy)) {
      state = part->account().in_whole;
      layer_ = part->state_layer_;
    }
  }
  enter(state, now);
}

ComponentStatistics Component::statistics() const {
  books_.settle();
  std::vector<StallCycles> totals;
  totals.reserve(accounts_.size());
  for (const Account& account : accounts_) {
    totals.push_back(account.total);
  }
  totals[static_cast<std::size_t>(state_)].cycles += clock_.now() - booked_until_;

  ComponentStatistics result{.name = path_,
                             .busy = totals[static_cast<std::size_t>(kBusy)].cycles,
                             .idle = totals[static_cast<std::size_t>(kIdle)].cycles,
                             .stalls = {totals.begin() + 2, totals.end()},
                             .description = description()};
  for (const Statistic* statistic : statistics_) {
    result.counters.push_back(statistic->report());
  }
  return result;
}

ComponentStatistics Component::sample(std::span<const std::string_view> counters) const {
  books_.settle();
  ComponentStatistics result{.name = path_,
                             .busy = accounts_[static_cast<std::size_t>(kBusy)].total.cycles +
                                     (state_ == kBusy ? clock_.now() - booked_until_ : 0)};
  for (const Statistic* statistic : statistics_) {
    if (std::ranges::find(counters, statistic->name()) != counters.end()) {
      result.counters.push_back(statistic->report());
    }
  }
  return result;
}

std::string Component::describe_wait() const {
  if (state_ == kIdle) {
    return "";
  }
  std::string text = fmt::format("  {}: {} since cycle {}. {}\n", path_, account().total.cause,
                                 state_since_, account().total.description);
  for (const Probe* probe : probes_) {
    if (probe->value() != 0 && probe != &state_probe_) {
      text += fmt::format("    {} = {}\n", probe->name(), probe->text());
    }
  }
  return text;
}

}  // namespace lacuna
