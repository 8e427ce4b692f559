#include "software/simulator/traffic/player.h"

#include <algorithm>
#include <utility>

#include "software/base/table.h"

namespace lacuna {

TrafficPlayer::TrafficPlayer(const sc_core::sc_module_name& name, Context& context,
                             std::vector<Load> loads)
    : Unit(name, context), loads_(std::move(loads)), next_(loads_.front().next()) {}

State TrafficPlayer::step() {
  take_answers();
  if (!next_ && port_.in_flight() == 0 && steps_.size() < loads_.size()) {
    end_load();
  }
  const bool sent = send();
  if (steps_.size() == loads_.size() && !std::exchange(done_, true)) {
    context().timekeeper().notify(finished_);
  }
  if (sent) {
    return kBusy;
  }
  return port_.in_flight() > 0 ? target_ : kIdle;
}

// An answer is seen from the cycle after it.
void TrafficPlayer::take_answers() {
  while (const Payload* answer = port_.answer()) {
    const Cycle latency = answer->answered_from - 1 - sent_in_.front();
    Answers& answers = answers_[answer->is_write()];
    answers.latencies.record(latency);
    ++answers.count;
    answers.cycles += static_cast<double>(latency);
    sent_in_.pop();
    port_.pop();
  }
}

bool TrafficPlayer::send() {
  bool sent = false;
  for (; next_ && reached(load_began_ + next_->cycle) && port_.ready(); read_next()) {
    if (next_->write) {
      port_.write(next_->address, next_->bytes, [](ByteSpan data) { std::ranges::fill(data, 0); });
    } else {
      port_.read(next_->address, next_->bytes);
    }
    sent_in_.push() = now();
    bytes_ += next_->bytes;
    sent = true;
  }
  return sent;
}

void TrafficPlayer::end_load() {
  const double cycle_ns = clock().period().to_seconds() * 1e9;
  const auto ns = [cycle_ns](Cycle cycles) { return cycle_ns * static_cast<double>(cycles); };
  const Answers& timed = answers_[answers_[0].count > 0 ? 0 : 1];
  steps_.push_back(
      {.offered_gb_per_second = loads_[steps_.size()].gb_per_second,
       .requests = answers_[0].count + answers_[1].count,
       .gb_per_second = bytes_ > 0 ? static_cast<double>(bytes_) / ns(now() - 1 - load_began_) : 0,
       .mean_latency_ns = cycle_ns * ratio(timed.cycles, static_cast<double>(timed.count)),
       .p50_latency_ns = ns(timed.latencies.percentile(50)),
       .p99_latency_ns = ns(timed.latencies.percentile(99))});
  load_began_ = now();
  bytes_ = 0;
  answers_ = {};
  if (steps_.size() < loads_.size()) {
    read_next();
  }
}

}  // namespace lacuna
