#include "software/runtime/waveform/gtkwave.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "software/base/result_folder.h"

namespace lacuna {
namespace {

// gtkwave's flags of a trace.
constexpr unsigned kTraceHex = 0x2;
constexpr unsigned kTraceDecimal = 0x4;
constexpr unsigned kTraceBinary = 0x8;
constexpr unsigned kTraceRightJustified = 0x20;
constexpr unsigned kTraceBlank = 0x200;
constexpr unsigned kTraceSigned = 0x400;
constexpr unsigned kTraceHidden = 0x1000;
constexpr unsigned kTraceTranslated = 0x2000;
constexpr unsigned kTraceClosed = 0x400000;
constexpr unsigned kTraceGroupBegin = 0x800000;
constexpr unsigned kTraceGroupEnd = 0x1000000;

constexpr std::string_view kLayoutHeading = "[*] Lacuna layout 1";
constexpr std::size_t kSignalsOnAScreen = 40;

std::filesystem::path beside_dump(std::filesystem::path dump, const char* extension) {
  const bool usual = dump.extension() == ".vcd" || dump.extension() == ".fst";
  return usual ? dump.replace_extension(extension) : dump += extension;
}

std::string line_of_dump(const std::filesystem::path& name) {
  return fmt::format("[dumpfile] \"/{}\"", name.string());
}

unsigned trace_format(const Signal& signal) {
  if (!signal.labels.empty()) {
    return kTraceDecimal | kTraceTranslated;
  }
  const auto is = [&](std::string_view kind) {
    return signal.name.find(kind) != std::string::npos;
  };
  if (signal.bits == 1 || is("banks")) {
    return kTraceBinary;
  }
  if (signal.name == "key") {
    return kTraceSigned;
  }
  return is("mask") || is("address") || is("data") || is("x1") ? kTraceHex : kTraceDecimal;
}

// gtkwave reads a line as a value and its name, and a name that begins with ?colour? as coloured.
std::string translation(const Signal& signal) {
  std::string text;
  for (std::size_t value = 0; value < signal.labels.size(); ++value) {
    const std::string& label = signal.labels[value];
    text += fmt::format("{} ", value);
    if (signal.name == "state" && value > 0) {
      text += value == 1 ? "?DarkGreen?" : "?DarkRed?";
    } else if (label.starts_with('?')) {
      text += "?Black?";
    }
    for (const unsigned char letter : label) {
      text += letter < ' ' ? ' ' : static_cast<char>(letter);
    }
    text += '\n';
  }
  return text;
}

class GtkwaveLayout {
 public:
  GtkwaveLayout(ResultFolder& folder, std::filesystem::path labels)
      : folder_(folder), labels_(std::move(labels)) {}

  const std::string& text() const { return text_; }

  void add(const Signal& signal, const std::string& caption) {
    text_ += fmt::format("@{:x}\n", trace_format(signal) | kTraceRightJustified);
    if (!signal.labels.empty()) {
      text_ += translate_line(signal);
    }
    text_ += fmt::format("+{{{}}} {}.{}{}\n", caption, kTopScope, signal.path(),
                         signal.bits > 1 ? fmt::format("[{}:0]", signal.bits - 1) : "");
  }

  void mark_group(const std::string& name, unsigned flags) {
    text_ += fmt::format("@{:x}\n-{}\n", flags | kTraceBlank, name);
  }

 private:
  // Signals with the same labels share a file.
  std::string translate_line(const Signal& signal) {
    const std::string names = translation(signal);
    const std::filesystem::path file = labels_ / (signal.path() + ".txt");
    const auto [known, is_new] =
        lines_.try_emplace(names, fmt::format("^{} /{}\n", lines_.size() + 1, file.string()));
    if (is_new) {
      folder_.add(file, [&](std::ostream& out) { out << names; });
    }
    return known->second;
  }

  ResultFolder& folder_;
  std::filesystem::path labels_;
  std::map<std::string, std::string> lines_;
  std::string text_;
};

// Where the signals do not fit a screen, the states come first and the groups are closed.
void lay_out_traces(GtkwaveLayout& layout, std::span<const Signal> signals) {
  const bool crowded = signals.size() > kSignalsOnAScreen;
  for (const Signal& signal : signals) {
    if (signal.scope.empty() || (crowded && signal.name == "state")) {
      std::string caption = signal.scope.empty() ? signal.name : signal.scope;
      std::ranges::replace(caption, '.', '/');  // gtkwave shows only what follows the last dot.
      layout.add(signal, caption);
    }
  }
  const unsigned closed = crowded ? kTraceClosed : 0;
  for (auto next = signals.begin(); next != signals.end();) {
    const std::string& scope = next->scope;
    const auto end = std::find_if(next, signals.end(),
                                  [&](const Signal& signal) { return signal.scope != scope; });
    if (!scope.empty()) {
      layout.mark_group(scope, kTraceGroupBegin | closed);
      std::for_each(next, end, [&](const Signal& signal) { layout.add(signal, signal.name); });
      layout.mark_group(scope, kTraceGroupEnd | closed | (crowded ? kTraceHidden : 0));
    }
    next = end;
  }
}

}  // namespace

std::filesystem::path save_file_of(const std::filesystem::path& dump) {
  return beside_dump(dump, ".gtkw");
}

std::vector<std::filesystem::path> files_of_waveform(const std::filesystem::path& dump) {
  const std::filesystem::path name = dump.filename();
  std::ifstream layout(save_file_of(dump));
  std::string line;
  if (!std::getline(layout, line) || line != kLayoutHeading || !std::getline(layout, line) ||
      line != line_of_dump(name)) {
    return {};
  }
  std::set<std::filesystem::path> files{name, save_file_of(name)};
  while (std::getline(layout, line)) {
    const std::filesystem::path labels = line.substr(line.find('/') + 1);
    if (line.starts_with('^') && labels.parent_path() == beside_dump(name, ".labels")) {
      files.insert(labels);
    }
  }
  return {files.begin(), files.end()};
}

// gtkwave finds each file from where it lay relative to [savefile], so any root will do.
void write_gtkwave_files(const std::filesystem::path& dump, std::span<const Signal> signals,
                         std::uint64_t period_ps) {
  ResultFolder folder(dump.has_parent_path() ? dump.parent_path() : ".");
  const std::filesystem::path name = dump.filename();
  GtkwaveLayout layout(folder, beside_dump(name, ".labels"));
  lay_out_traces(layout, signals);
  folder.add(save_file_of(name), [&](std::ostream& out) {
    out << fmt::format(
        "{}\n{}\n[savefile] \"/{}\"\n[size] 1400 900\n"
        "*{:.6f} -1\n[signals_width] 260\n[sst_expanded] 0\n{}",
        kLayoutHeading, line_of_dump(name), save_file_of(name).string(), -std::log2(period_ps) - 2,
        layout.text());
  });
  folder.commit();
}

}  // namespace lacuna
