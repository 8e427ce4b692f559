#include "software/simulator/lockstep/net_history.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "software/runtime/waveform/recorder.h"
#include "software/runtime/waveform/vcd_writer.h"

namespace lacuna {
namespace {

void append_words(std::vector<std::uint64_t>& words, const Bytes& bytes) {
  const std::size_t first = words.size();
  words.resize(first + ceil_div(bytes.size(), sizeof(std::uint64_t)));
  std::memcpy(&words[first], bytes.data(), bytes.size());
}

// A wide net is cut into signals of 64 bits, each named for its lowest.
std::vector<Signal> signals_of(const Twin& twin) {
  std::vector<Signal> signals{{"", "cycle", 64}, {"", "mismatch", 1}};
  for (const char* side : {"model.", "rtl."}) {
    for (const Net& net : twin.nets()) {
      for (std::size_t first = 0, bits = net.model.bits(); first < bits; first += 64) {
        signals.push_back({side + twin.unit().path(),
                           bits > 64 ? fmt::format("{}_{}", net.name, first) : net.name,
                           static_cast<int>(std::min<std::size_t>(bits - first, 64)), net.labels});
      }
    }
  }
  return signals;
}

}  // namespace

void NetHistory::record() {
  std::vector<std::uint64_t>& words = words_[cycles_++ % kCycles];
  words.clear();
  for (const Net& net : twin_.nets()) {
    append_words(words, net.rtl);
  }
}

// Where the model has no value, its side shows the RTL's.
void NetHistory::write(const std::filesystem::path& file, std::uint64_t period_ps) const {
  std::vector<std::uint64_t> last_of_model;
  for (const Net& net : twin_.nets()) {
    Bytes bytes = net.rtl;
    net.model.impose(bytes);
    append_words(last_of_model, bytes);
  }
  const std::vector<Signal> signals = signals_of(twin_);
  Recorder recorder(std::make_unique<VcdWriter>(file, signals), signals);
  const Cycle first = cycles_ - std::min(cycles_, kCycles);
  recorder.start(first * period_ps);
  for (Cycle cycle = first; cycle < cycles_; ++cycle) {
    const bool last = cycle + 1 == cycles_;
    const std::vector<std::uint64_t>& rtl = words_[cycle % kCycles];
    std::vector<std::uint64_t> values{cycle, last ? 1U : 0U};
    for (const auto* side : {last ? &last_of_model : &rtl, &rtl}) {
      values.insert(values.end(), side->begin(), side->end());
    }
    for (std::size_t signal = 0; signal < values.size(); ++signal) {
      recorder.set(cycle * period_ps, signal, values[signal]);
    }
  }
  recorder.finish(cycles_ * period_ps);
}

}  // namespace lacuna
