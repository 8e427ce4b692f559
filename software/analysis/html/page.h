#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

// Pages that open offline. Every string that these take is plain text, which they escape; only a
// Markup is HTML.
namespace lacuna::html {

struct Markup {
  std::string html;
};

std::string escape(std::string_view text);

// Three significant digits, with a prefix from 1,000 on: "12.3k", "4.56G".
std::string brief(double value);

struct Cell {
  std::string text;
  std::optional<double> value;  // With one, the cell is set to the right and sorts by it.
};

// A click on a heading sorts the rows.
Markup table(const std::vector<std::string>& headings, const std::vector<std::vector<Cell>>& rows);

// The same in groups of rows, each of which shows only its first row until that is opened.
Markup folded_table(const std::vector<std::string>& headings,
                    const std::vector<std::vector<std::vector<Cell>>>& groups);

struct Fact {
  std::string label;
  std::string value;
};

// A row of large figures.
Markup facts(const std::vector<Fact>& facts);

// Writes the head of a page when it is made, and the foot in finish().
class Page {
 public:
  Page(std::ostream& out, std::string_view title);

  // A heading with a remark under it. Two `narrow` sections in a row stand side by side.
  void section(std::string_view heading, std::string_view remark = "", bool narrow = false);
  void headline(std::string_view text);
  void paragraph(std::string_view text);
  void preformatted(std::string_view text);
  void add(const Markup& markup) { out_ << markup.html; }
  void finish();

 private:
  std::ostream& out_;
};

}  // namespace lacuna::html
