#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "models/arch/quantities.h"

// One line of a memory trace, in the forms of other simulators.
namespace lacuna {

constexpr std::size_t kLongestTraceRequest = 65536;

struct Access {
  Address address = 0;
  bool write = false;
  Cycle cycle = 0;        // The earliest.
  std::size_t bytes = 0;  // 0 if the line does not say.
};

enum class TraceForm : std::uint8_t { kDramsim3, kDramsys, kLoadStore, kReadWrite };

struct TraceFormName {
  std::string_view key;  // In stats.json.
  std::string_view title;
  std::string_view example;
};
const TraceFormName& name_of(TraceForm form);

// The form that a line comes nearest to.
TraceForm trace_form_of(std::string_view line);

// Nothing for an empty line or a comment. Throws an InputError, which does not name the line.
std::optional<Access> parse_trace_line(std::string_view line, TraceForm form);

// Such as `address,command,cycle`.
bool is_trace_header(std::string_view line);

// Where a table has its address, command and cycle, if it has other columns or another order.
struct TraceColumns {
  // Nothing if the lines under that header can be read as they are.
  static std::optional<TraceColumns> of(std::string_view header);

  // A row, as a line in DRAMsim3's form. Throws an InputError.
  std::string line_of(std::string_view row) const;

  char separator = ',';
  std::size_t width = 0;
  std::array<std::size_t, 3> places{};
  std::vector<std::string> ignored;
};

// Whether it begins as a request does, however it goes on.
bool resembles_request(std::string_view line);

}  // namespace lacuna
