#include "software/frontends/trace.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "models/arch/errors.h"
#include "models/arch/words.h"
#include "software/base/text.h"

namespace lacuna {

TraceReader::TraceReader(std::filesystem::path path, const TraceTarget& target)
    : path_(std::move(path)),
      target_(target),
      text_(located(path_.string(), [&] { return std::make_unique<TextFile>(path_); })) {
  if (lower_case(unpacked_name(path_).extension().string()) == ".rstl") {
    throw InputError("{}: found DRAMSys's relative times, expected the absolute ones of a .stl",
                     path_.string());
  }
  located(path_.string(), [&] { text_->sgetc(); });
}

std::optional<Access> TraceReader::next() {
  while (const auto line = next_line()) {
    const auto place = [&] { return fmt::format("{}: line {}", path_.string(), line_number_); };
    try {
      if (const auto access = located(
              place, [&] { return columns_ ? parse(columns_->line_of(*line)) : parse(*line); })) {
        return access;
      }
    } catch (const InputError&) {
      if (form_ || !skip_to_header(line)) {
        throw;
      }
    }
  }
  if (!form_) {
    spdlog::warn("{}: found no request", path_.string());
  }
  return std::nullopt;
}

// Only a header below it shows that a line is a title, and not a request with a slip in it.
bool TraceReader::skip_to_header(std::optional<std::string_view> line) {
  constexpr std::size_t kTitleLines = 5;
  for (std::size_t skipped = 0; line && skipped <= kTitleLines; ++skipped, line = next_line()) {
    if (is_trace_header(*line)) {
      take_header(*line);
      return true;
    }
    if (resembles_request(*line)) {
      break;
    }
  }
  return false;
}

void TraceReader::take_header(std::string_view line) {
  columns_ = TraceColumns::of(line);
  for (const std::string& heading : columns_ ? columns_->ignored : std::vector<std::string>()) {
    spdlog::warn("{}: the column {} is ignored", path_.string(), excerpt(heading));
  }
}

// It ends with LF, CRLF or CR.
std::optional<std::string_view> TraceReader::next_line() {
  constexpr int kEnd = TextFile::traits_type::eof();
  std::size_t length = 0;
  const int last = located(
      [&] { return path_.string(); },
      [&] {
        int letter = text_->sbumpc();
        letter = after_return_ && letter == '\n' ? text_->sbumpc() : letter;
        for (; letter != kEnd && letter != '\n' && letter != '\r'; letter = text_->sbumpc()) {
          if (length + 1 == line_.size()) {
            throw InputError(
                "line {}: found no line feed in {} bytes, expected a request on each line",
                line_number_ + 1, line_.size());
          }
          line_[length++] = static_cast<char>(letter);
        }
        return letter;
      });
  after_return_ = last == '\r';
  if (last == kEnd && length == 0) {
    return std::nullopt;
  }
  ++line_number_;
  const std::string_view line(line_.data(), length);
  return line.substr(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::optional<Access> TraceReader::parse(std::string_view line) {
  const TraceForm form = form_ ? *form_ : trace_form_of(line);
  std::optional<Access> access = parse_trace_line(line, form);
  if (!access) {
    return access;
  }
  form_ = form;
  place(*access);
  const double cycle = std::ceil(static_cast<double>(access->cycle) * target_.cycles_per_tick);
  if (cycle >= static_cast<double>(target_.last_cycle)) {
    throw InputError("found the cycle {}, expected one below {:.0f}, where simulated time ends",
                     access->cycle,
                     static_cast<double>(target_.last_cycle) / target_.cycles_per_tick);
  }
  if (target_.cycles_per_tick != 1) {
    access->cycle = static_cast<Cycle>(cycle);
  }
  return access;
}

// A folded request that would straddle the memory's end is moved down to it.
void TraceReader::place(Access& access) {
  const Address given = access.address;
  if (access.bytes == 0) {
    access.bytes = target_.request_bytes;
    access.address -= given % access.bytes;
  }
  const Address end = target_.memory_bytes;
  if (access.bytes > end) {
    throw InputError("found a request of {} bytes, expected at most the memory's {}", access.bytes,
                     end);
  }
  if (access.address <= end - access.bytes) {
    return;
  }
  if (!target_.fold) {
    throw InputError(
        "found {} bytes at the address {:#x}, expected them below {:#x}, where the memory ends; "
        "--fold takes addresses modulo its size",
        access.bytes, given, end);
  }
  access.address = std::min(access.address % end, end - access.bytes);
  ++folded_;
}

void TraceWriter::write(const Access& access) {
  std::array<char, 64> line{};
  const char* end = fmt::format_to(line.data(), FMT_COMPILE("0x{:X} {} {}\n"), access.address,
                                   access.write ? "WRITE" : "READ", access.cycle);
  file_.write(line.data(), end - line.data());
}

}  // namespace lacuna
