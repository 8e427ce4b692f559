#include "software/frontends/trace_line.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <string>

#include "models/arch/errors.h"
#include "models/arch/words.h"
#include "software/base/text.h"
#include "software/frontends/formats/csv.h"

namespace lacuna {
namespace {

struct TraceWord {
  std::string_view word;
  bool write = false;
};

// Beside the plain two, those of DRAMSim2's traces. DRAMsim3 takes P_LOCK_WR as a read.
constexpr auto kDramsim3Words = std::to_array<TraceWord>({{"read"},
                                                          {"write", true},
                                                          {"p_mem_rd"},
                                                          {"p_mem_wr", true},
                                                          {"p_fetch"},
                                                          {"ifetch"},
                                                          {"p_lock_rd"},
                                                          {"p_lock_wr"},
                                                          {"boff", true}});
constexpr auto kDramsysWords = std::span(kDramsim3Words).first<2>();
constexpr auto kLoadStoreWords = std::to_array<TraceWord>({{"ld"}, {"st", true}});
constexpr auto kReadWriteWords = std::to_array<TraceWord>({{"r"}, {"w", true}});
constexpr auto kOperationHeadings =
    std::to_array<std::string_view>({"op", "command", "cmd", "type", "rw", "r/w", "access"});

const TraceWord* find_trace_word(std::string_view field, std::span<const TraceWord> words) {
  const std::string lower = lower_case(field);
  const auto found = std::ranges::find(words, lower, &TraceWord::word);
  return found != words.end() ? &*found : nullptr;
}

bool names_address(std::string_view heading) { return heading.find("addr") != heading.npos; }

bool names_operation(std::string_view heading) {
  return std::ranges::any_of(kOperationHeadings,
                             [&](std::string_view word) { return heading.starts_with(word); });
}

bool names_cycle(std::string_view heading) {
  return heading.starts_with("cycle") || heading.starts_with("time");
}

bool has_hex_prefix(std::string_view field) {
  return field.starts_with("0x") || field.starts_with("0X");
}

// The fields of a line, from the left.
class TraceFields {
 public:
  explicit TraceFields(std::string_view line, TraceForm form = TraceForm::kDramsim3)
      : rest_(line.substr(0, line.find('#'))), form_(form) {}

  std::string_view peek() const { return TraceFields(*this).take(); }

  // A colon ends a field, and belongs to it.
  std::string_view take() {
    const auto first = std::ranges::find_if_not(rest_, separates);
    auto last = std::find_if(first, rest_.end(), [](char c) { return separates(c) || c == ':'; });
    last += last != rest_.end() && *last == ':';
    rest_ = {last, rest_.end()};
    return {first, last};
  }

  std::uint64_t number(std::string_view field, int base, std::string_view expected) const {
    const char* first = field.data() + (base == 16 && has_hex_prefix(field) ? 2 : 0);
    const char* last = field.data() + field.size();
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(first, last, value, base);
    if (error != std::errc{} || end != last) {
      reject(field, expected);
    }
    return value;
  }

  Address hex_address() { return number(take(), 16, "a hexadecimal address of up to 64 bits"); }

  // A spreadsheet may write 120.0 or 1.2E+02. But 1.000 has two readings.
  Cycle cycle(std::string_view field) const {
    if (const std::size_t point = field.find_first_of(".eE"); point != std::string_view::npos) {
      const bool may_be_thousands = field[point] == '.' && field.size() - point == 4;
      if (const std::int64_t whole = parse_whole(field).value_or(-1);
          whole >= 0 && !may_be_thousands) {
        return whole;
      }
    }
    return number(field, 10, "a cycle: a whole number from 0");
  }

  bool is_write(std::span<const TraceWord> words, std::string_view expected) {
    const std::string_view field = take();
    const TraceWord* word = find_trace_word(field, words);
    if (word == nullptr) {
      reject(field, expected);
    }
    return word->write;
  }

  void end(std::string_view expected) {
    if (const std::string_view extra = take(); !extra.empty()) {
      reject(extra, expected);
    }
  }

  [[noreturn]] void reject(std::string_view field, std::string_view expected) const {
    throw InputError("found {}, expected {}, as in `{}` ({})",
                     field.empty() ? "the end of the line" : excerpt(field), expected,
                     name_of(form_).example, name_of(form_).title);
  }

 private:
  static bool separates(char c) {
    return c <= ';' && (c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"');
  }

  std::string_view rest_;
  TraceForm form_;
};

Access dramsim3_access(TraceFields& fields) {
  Access access{.address = fields.hex_address()};
  access.write = fields.is_write(kDramsim3Words,
                                 "READ or WRITE, or P_MEM_RD, P_MEM_WR, P_FETCH, IFETCH, "
                                 "P_LOCK_RD, P_LOCK_WR or BOFF");
  access.cycle = fields.cycle(fields.take());
  fields.end("the end of the line after three fields");
  return access;
}

Access dramsys_access(TraceFields& fields) {
  std::string_view field = fields.take();
  if (field.ends_with(':')) {
    field.remove_suffix(1);
  } else if (fields.take() != ":") {
    fields.reject(field, "a cycle and a colon");
  }
  Access access{.cycle = fields.cycle(field)};
  if (field = fields.peek(); field.starts_with('(') && field.ends_with(')')) {
    constexpr std::string_view kExpected = "a length from 1 to 65536 bytes";
    access.bytes = fields.number(fields.take().substr(1, field.size() - 2), 10, kExpected);
    if (access.bytes == 0 || access.bytes > kLongestTraceRequest) {
      fields.reject(field, kExpected);
    }
  }
  access.write = fields.is_write(kDramsysWords, "read or write");
  access.address = fields.hex_address();
  if (has_hex_prefix(fields.peek())) {
    fields.take();
  }
  fields.end("hexadecimal data or the end of the line");
  return access;
}

Access load_store_access(TraceFields& fields) {
  Access access{.write = fields.is_write(kLoadStoreWords, "LD or ST")};
  const std::string_view address = fields.take();
  access.address = fields.number(address, has_hex_prefix(address) ? 16 : 10,
                                 "an address of up to 64 bits, decimal or with 0x");
  fields.end("the end of the line after two fields");
  return access;
}

Access read_write_access(TraceFields& fields) {
  Access access{.address = fields.hex_address()};
  access.write = fields.is_write(kReadWriteWords, "R or W");
  fields.end("the end of the line after two fields");
  return access;
}

}  // namespace

const TraceFormName& name_of(TraceForm form) {
  static constexpr std::array<TraceFormName, 4> kNames{{
      {"dramsim3", "DRAMsim3's form", "0x1F40 READ 120"},
      {"dramsys", "DRAMSys's .stl form", "120: read 0x1F40"},
      {"ramulator_ld_st", "Ramulator's LD/ST form", "LD 0x1F40"},
      {"ramulator_r_w", "Ramulator's R/W form", "0x1F40 R"},
  }};
  return kNames[static_cast<std::size_t>(form)];
}

TraceForm trace_form_of(std::string_view line) {
  TraceFields fields(line);
  const std::string_view first = fields.take();
  const std::string_view second = fields.take();
  if (first.ends_with(':') || second == ":") {
    return TraceForm::kDramsys;
  }
  if (find_trace_word(first, kLoadStoreWords) != nullptr) {
    return TraceForm::kLoadStore;
  }
  return find_trace_word(second, kReadWriteWords) != nullptr ? TraceForm::kReadWrite
                                                             : TraceForm::kDramsim3;
}

std::optional<Access> parse_trace_line(std::string_view line, TraceForm form) {
  if (line.find('\0') != std::string_view::npos) {
    throw InputError("found a zero byte, expected UTF-8 text (not UTF-16)");
  }
  TraceFields fields(line, form);
  if (fields.peek().empty()) {
    return std::nullopt;
  }
  constexpr std::array kParsers{dramsim3_access, dramsys_access, load_store_access,
                                read_write_access};
  return kParsers[static_cast<std::size_t>(form)](fields);
}

// With the cycle first, no colon and no columns to go by, its lines would be misread as DRAMsim3's.
bool is_trace_header(std::string_view line) {
  const std::string text = lower_case(line);
  TraceFields fields(text);
  bool has_address = false;
  bool has_another = false;
  for (std::string_view field = fields.take(); !field.empty(); field = fields.take()) {
    if (names_cycle(field) && !has_address && !field.ends_with(':') && !TraceColumns::of(line)) {
      return false;
    }
    has_address |= names_address(field);
    has_another |= names_cycle(field) || names_operation(field);
  }
  return has_address && has_another && !resembles_request(line);
}

std::optional<TraceColumns> TraceColumns::of(std::string_view header) {
  const std::string text = lower_case(header.substr(0, header.find('#')));
  const std::size_t mark = text.find_first_of(",;\t");
  TraceColumns columns{mark == std::string::npos ? ' ' : text[mark]};
  std::vector<std::string> headings = split_cells(text, columns.separator);
  columns.width = headings.size();
  const std::array kinds{names_address, names_operation, names_cycle};
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const auto found = std::ranges::find_if(headings, kinds[kind]);
    if (found == headings.end() || found->ends_with(':')) {
      return std::nullopt;
    }
    columns.places[kind] = found - headings.begin();
    found->clear();
  }
  std::erase(headings, "");
  // Between blanks, a further word may be part of a heading.
  const bool is_usual = headings.empty() && columns.places == std::array<std::size_t, 3>{0, 1, 2};
  if (is_usual || (columns.separator == ' ' && !headings.empty())) {
    return std::nullopt;
  }
  columns.ignored = std::move(headings);
  return columns;
}

std::string TraceColumns::line_of(std::string_view row) const {
  std::vector<std::string> cells = split_cells(row.substr(0, row.find('#')), separator);
  while (!cells.empty() && cells.back().empty()) {
    cells.pop_back();
  }
  if (cells.size() > width) {
    throw InputError("found {} cells, expected the {} of the header", cells.size(), width);
  }
  cells.resize(width);
  const std::string& address = cells[places[0]];
  if (!address.empty() && !has_hex_prefix(address)) {
    throw InputError("found the address {}, expected 0x in front, since a table's may be decimal",
                     excerpt(address));
  }
  return address + ' ' + cells[places[1]] + ' ' + cells[places[2]];
}

bool resembles_request(std::string_view line) {
  const std::string_view first = TraceFields(line).take();
  const TraceForm form = trace_form_of(line);
  return has_hex_prefix(first) || form == TraceForm::kLoadStore ||
         (form == TraceForm::kDramsys && first.front() >= '0' && first.front() <= '9');
}

}  // namespace lacuna
