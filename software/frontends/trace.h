#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "models/arch/quantities.h"
#include "software/base/output_file.h"
#include "software/base/text_file.h"
#include "software/frontends/trace_line.h"

// Files with a line for each request to a memory.
namespace lacuna {

// How a trace's lines become requests to one memory.
struct TraceTarget {
  Address memory_bytes = 0;
  Cycle last_cycle = 0;            // Of the memory's clock.
  std::size_t request_bytes = 64;  // A line without a length stands for such an aligned block.
  double cycles_per_tick = 1;      // The memory's cycles in one of the trace's.
  bool fold = false;               // Addresses count modulo the memory's size.
};

// Holds one line at a time, so a trace may have any length and may come from a pipe. Its first
// request decides its form.
class TraceReader {
 public:
  TraceReader(std::filesystem::path path, const TraceTarget& target);

  // A request inside the memory, with its length; nothing at the end of the file. Throws an
  // InputError that names the file and the line.
  std::optional<Access> next();

  std::optional<TraceForm> form() const { return form_; }
  std::uint64_t folded() const { return folded_; }

 private:
  std::optional<std::string_view> next_line();
  bool skip_to_header(std::optional<std::string_view> line);
  void take_header(std::string_view line);
  std::optional<Access> parse(std::string_view line);
  void place(Access& access);

  std::filesystem::path path_;
  TraceTarget target_;
  std::unique_ptr<TextFile> text_;
  std::array<char, 4096> line_{};
  std::size_t line_number_ = 0;
  bool after_return_ = false;
  std::optional<TraceColumns> columns_;
  std::optional<TraceForm> form_;
  std::uint64_t folded_ = 0;
};

// In DRAMsim3's form. The constructor and flush() throw an InputError if the file cannot be
// written.
class TraceWriter {
 public:
  explicit TraceWriter(std::filesystem::path path) : file_(std::move(path)) {}

  void write(const Access& access);

  // Reports a failure of any write before it.
  void flush() { file_.check(); }

 private:
  OutputFile file_;
};

}  // namespace lacuna
