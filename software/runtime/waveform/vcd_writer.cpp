#include "software/runtime/waveform/vcd_writer.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>
#include <string>
#include <utility>

namespace lacuna {
namespace {

constexpr std::size_t kVcdBufferBytes = 1 << 16;
constexpr std::size_t kVcdBytesOfAChange = 128;  // At most, with the line of its time.

constexpr auto kDigitPairs = [] {
  std::array<std::array<char, 2>, 100> pairs{};
  for (std::size_t value = 0; value < pairs.size(); ++value) {
    pairs[value] = {static_cast<char>('0' + value / 10), static_cast<char>('0' + value % 10)};
  }
  return pairs;
}();

// Without '$' and '#', so that no code can be taken for a keyword or a time.
std::string identifier_code(std::size_t number) {
  constexpr std::size_t kLetters = '~' - '%' + 1;
  std::string code;
  for (++number; number > 0; number = (number - 1) / kLetters) {
    code += static_cast<char>('%' + (number - 1) % kLetters);
  }
  return code;
}

std::string vcd_legend(const Signal& signal) {
  std::string text = "$comment " + signal.path();
  for (std::size_t value = 0; value < signal.labels.size(); ++value) {
    text += fmt::format(" {}", signal.legend_of(value));
  }
  return text + " $end\n";
}

// It has no date, so that the same run gives the same bytes.
std::string vcd_header(std::span<const Signal> signals) {
  std::string text = fmt::format("$version {} $end\n$timescale 1 ps $end\n", kWaveformVersion);
  for (const Signal& signal : signals) {
    text += signal.labels.empty() ? "" : vcd_legend(signal);
  }
  const auto enter = [&](const std::string& scope) {
    text += fmt::format("$scope module {} $end\n", scope);
  };
  const auto declare = [&](std::size_t index) {
    text += fmt::format("$var wire {} {} {} $end\n", signals[index].bits, identifier_code(index),
                        signals[index].name_and_range());
  };
  walk_scopes(signals, {enter, declare, [&] { text += "$upscope $end\n"; }});
  return text + "$enddefinitions $end\n";
}

}  // namespace

// A reader extends a vector with zeros on the left.
inline char* VcdWriter::Variable::put(char* text, std::uint64_t value) const {
  if (is_vector) {
    *text = 'b';
    text = put_binary(text + 1, value, static_cast<int>(std::bit_width(value | 1)));
  } else {
    *text++ = static_cast<char>('0' + value);
  }
  std::memcpy(text, tail.data(), tail.size());
  return text + tail_size;
}

inline char* VcdWriter::TimeLine::put(char* text, std::uint64_t time_ps) {
  constexpr std::uint64_t kBelowHead = 1'000'000;
  if (time_ps < kBelowHead) {
    return fmt::format_to(text, "#{}\n", time_ps);
  }
  if (time_ps / kBelowHead != head_value_) {
    head_value_ = time_ps / kBelowHead;
    head_size_ = fmt::format_to(head_.data(), "#{}", head_value_) - head_.data();
  }
  const auto rest = static_cast<std::uint32_t>(time_ps % kBelowHead);
  std::memcpy(text, head_.data(), head_.size());
  text += head_size_;
  std::memcpy(text, kDigitPairs[rest / 10'000].data(), 2);
  std::memcpy(text + 2, kDigitPairs[rest / 100 % 100].data(), 2);
  std::memcpy(text + 4, kDigitPairs[rest % 100].data(), 2);
  text[6] = '\n';
  return text + 7;
}

VcdWriter::VcdWriter(std::filesystem::path file, std::span<const Signal> signals)
    : file_(std::move(file)), variables_(signals.size()), text_(kVcdBufferBytes) {
  for (std::size_t index = 0; index < signals.size(); ++index) {
    Variable& variable = variables_[index];
    variable.is_vector = signals[index].bits > 1;
    const std::string tail =
        fmt::format("{}{}\n", variable.is_vector ? " " : "", identifier_code(index));
    variable.tail_size = tail.copy(variable.tail.data(), variable.tail.size());
  }
  file_ << vcd_header(signals);
  file_.check();
}

void VcdWriter::start(std::uint64_t time_ps, std::span<const std::uint64_t> values) {
  time_ps_ = time_ps;
  file_ << fmt::format("#{}\n$dumpvars\n", time_ps);
  for (std::size_t index = 0; index < variables_.size(); ++index) {
    file_.write(text_.data(), variables_[index].put(text_.data(), values[index]) - text_.data());
  }
  file_ << "$end\n";
  file_.check();
}

void VcdWriter::write(std::span<const ValueChange> changes) {
  const Variable* const variables = variables_.data();
  const char* const full = text_.data() + text_.size() - kVcdBytesOfAChange;
  char* text = text_.data();
  std::uint64_t time_ps = time_ps_;
  for (const ValueChange& change : changes) {
    if (change.time_ps != time_ps) {
      time_ps = change.time_ps;
      text = time_line_.put(text, time_ps);
    }
    text = variables[change.signal].put(text, change.value);
    if (text > full) {
      text = flush(text);
    }
  }
  time_ps_ = time_ps;
  flush(text);
}

void VcdWriter::finish(std::uint64_t time_ps) {
  if (time_ps != time_ps_) {
    flush(time_line_.put(text_.data(), time_ps));
  }
}

char* VcdWriter::flush(const char* end) {
  file_.write(text_.data(), end - text_.data());
  file_.check();
  return text_.data();
}

}  // namespace lacuna
