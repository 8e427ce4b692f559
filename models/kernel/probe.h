#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace lacuna {

class Component;
class Probe;

class ProbeSink {
 public:
  // `channel` is the number that the sink gave the probe.
  virtual void changed(std::size_t channel, std::uint64_t value) = 0;
  virtual void pulsed(std::size_t channel, std::uint64_t value) = 0;

 protected:
  ~ProbeSink() = default;
};

// Keeps the values of probes that it sets only while somebody listens.
class ProbeSource {
 public:
  virtual void listen(bool listened_to) = 0;

 protected:
  ~ProbeSource() = default;
};

// A value that the waveform and the deadlock report show. The last value set in a cycle counts.
// Untraced, setting it is one store.
class Probe {
 public:
  Probe(Component& owner, std::string name, int bits, std::string description);

  // For an enumeration, with the name of each value.
  Probe(Component& owner, std::string name, std::vector<std::string> labels,
        std::string description);

  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;

  template <class T>
  void set(T value) {
    const auto next = static_cast<std::uint64_t>(value);
    if (sink_ != nullptr) [[unlikely]] {
      if (next != value_ || (pulse_ && next != 0)) {
        report(next);
      }
    }
    value_ = next;
  }

  // Tells the sink of `value`, whether it is new or not.
  void report(std::uint64_t value) const {
    if (pulse_ && value != 0) {
      sink_->pulsed(channel_, value);
    } else {
      sink_->changed(channel_, value);
    }
  }

  std::uint64_t value() const { return value_; }
  const std::string& name() const { return name_; }
  const std::string& description() const { return description_; }
  const std::vector<std::string>& labels() const { return labels_; }
  int bits() const;
  std::string text() const;

  void add_label(std::string label) { labels_.push_back(std::move(label)); }

  void set_source(ProbeSource& source) { source_ = &source; }

  // A pulse shows as 0 in each cycle that does not set it.
  void make_pulse() { pulse_ = true; }
  bool is_pulse() const { return pulse_; }

  // Before the run, call it without a sink for a probe that will get one later.
  void report_to(ProbeSink* sink, std::size_t channel) {
    sink_ = sink;
    channel_ = channel;
    if (source_ != nullptr) {
      source_->listen(sink != nullptr);
    }
  }

 private:
  std::uint64_t value_ = 0;
  ProbeSink* sink_ = nullptr;
  std::size_t channel_ = 0;
  ProbeSource* source_ = nullptr;
  bool pulse_ = false;
  int bits_;
  std::string name_;
  std::string description_;
  std::vector<std::string> labels_;
};

}  // namespace lacuna
