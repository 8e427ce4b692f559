#include "software/analysis/html/page.h"

#include <fmt/core.h>

#include <cmath>
#include <span>

#include "software/base/utf8.h"

namespace lacuna::html {
namespace {

constexpr std::string_view kStyle = R"(
body{font:15px/1.45 system-ui,sans-serif;color:#1d2733;background:#fff;max-width:1120px;
margin:24px auto;padding:0 20px;display:flex;flex-wrap:wrap;gap:0 40px}
section{flex:0 0 100%;min-width:0}section.narrow{flex:1 1 440px;max-width:540px}
h1{font-size:26px;margin:0;overflow-wrap:anywhere}h2{font-size:18px;margin:28px 0 2px}
p{margin:6px 0;overflow-wrap:anywhere}.remark{color:#5a6675;font-size:13px;margin:0 0 8px}
.headline{font-size:20px;font-weight:600;color:#2166ac}
pre{background:#fdf0ee;padding:12px;overflow:auto;max-height:320px}
.facts{display:flex;flex-wrap:wrap;gap:10px;margin:12px 0}
.facts div{background:#f1f4f8;border-radius:6px;padding:8px 14px;color:#5a6675;font-size:13px}
.facts b{display:block;font-size:20px;color:#1d2733}
svg{width:100%;height:auto;font-size:12px;fill:#1d2733}svg line{stroke:#dfe4ea}
.legend{font-size:13px}.legend span{margin-right:14px;display:inline-block}
.legend i{display:inline-block;width:10px;height:10px;margin-right:5px}
.scroll{overflow:auto;max-height:720px}table{border-collapse:collapse;font-size:13px;width:100%}
th,td{padding:3px 7px;text-align:left;border-bottom:1px solid #e6eaef}
td{white-space:nowrap;max-width:230px;overflow:hidden;text-overflow:ellipsis}
th{position:sticky;top:0;background:#f1f4f8;cursor:pointer;vertical-align:bottom}
th.number,td[data-value]{text-align:right;font-variant-numeric:tabular-nums}
th[aria-sort=ascending]:after{content:" \25B2"}th[aria-sort=descending]:after{content:" \25BC"}
.sum{background:#f7f9fb}summary{cursor:pointer;font-weight:600}
.fold:not(:has([open])) tr:not(.sum){display:none}
tbody tr:hover{background:#f7f9fb})";

constexpr std::string_view kSorting = R"(
for (const th of document.querySelectorAll("th")) th.onclick = () => {
  const sign = th.ariaSort == "descending" ? 1 : -1;
  for (const other of th.parentNode.cells) other.ariaSort = null;
  th.ariaSort = sign > 0 ? "ascending" : "descending";
  const order = (a, b) => a.dataset.value - b.dataset.value ||
      a.textContent.localeCompare(b.textContent, "en", {numeric: true});
  for (const body of th.closest("table").tBodies)
    body.append(...[...body.querySelectorAll('tr:not(.sum)')].sort(
        (a, b) => sign * order(a.cells[th.cellIndex], b.cells[th.cellIndex])));
};)";

std::string table_head(const std::vector<std::string>& headings,
                       const std::vector<std::vector<Cell>>& rows) {
  std::string html = "<div class=scroll><table><thead><tr>";
  for (std::size_t column = 0; column < headings.size(); ++column) {
    const bool number = !rows.empty() && rows.front()[column].value;
    html += fmt::format("<th{}>{}</th>", number ? " class=number" : "", escape(headings[column]));
  }
  return html + "</tr></thead>";
}

std::string table_cells(std::span<const Cell> cells) {
  std::string html;
  for (const Cell& cell : cells) {
    html += cell.value
                ? fmt::format(R"(<td data-value="{}">{}</td>)", *cell.value, escape(cell.text))
                : fmt::format(R"(<td title="{0}">{0}</td>)", escape(cell.text));
  }
  return html;
}

}  // namespace

std::string escape(std::string_view text) {
  std::string escaped;
  for (const unsigned char letter : valid_utf8(text)) {
    if (letter == '<' || letter == '>' || letter == '&' || letter == '"' || letter == '\'') {
      escaped += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      escaped += static_cast<char>(letter < ' ' && letter != '\n' ? ' ' : letter);
    }
  }
  return escaped;
}

std::string brief(double value) {
  std::string_view prefixes = " kMGTPE";
  for (; std::abs(value) >= 999.5 && prefixes.size() > 1; value /= 1000) {
    prefixes.remove_prefix(1);
  }
  return fmt::format("{:.3g}{}", value, prefixes.substr(0, prefixes.front() == ' ' ? 0 : 1));
}

Markup table(const std::vector<std::string>& headings, const std::vector<std::vector<Cell>>& rows) {
  std::string html = table_head(headings, rows) + "<tbody>\n";
  for (const std::vector<Cell>& row : rows) {
    html += "<tr>" + table_cells(row) + "</tr>\n";
  }
  return {html + "</tbody></table></div>\n"};
}

Markup folded_table(const std::vector<std::string>& headings,
                    const std::vector<std::vector<std::vector<Cell>>>& groups) {
  std::string html = table_head(headings, groups.at(0));
  for (const auto& rows : groups) {
    html += fmt::format(
        "<tbody class=fold>\n<tr "
        "class=sum><td><details><summary>{}</summary></details></td>{}</tr>\n",
        escape(rows[0][0].text), table_cells(std::span(rows[0]).subspan(1)));
    for (const std::vector<Cell>& row : std::span(rows).subspan(1)) {
      html += "<tr>" + table_cells(row) + "</tr>\n";
    }
    html += "</tbody>";
  }
  return {html + "</table></div>\n"};
}

Markup facts(const std::vector<Fact>& facts) {
  std::string html = "<div class=facts>";
  for (const Fact& fact : facts) {
    html += fmt::format("<div><b>{}</b>{}</div>", escape(fact.value), escape(fact.label));
  }
  return {html + "</div>\n"};
}

// The empty icon keeps a browser from asking for one.
Page::Page(std::ostream& out, std::string_view title) : out_(out) {
  out_ << fmt::format(
      "<!DOCTYPE html>\n<html lang=en><head><meta charset=utf-8>"
      R"(<meta name=viewport content="width=device-width"><link rel=icon href="data:,">)"
      "<title>{0}</title><style>{1}</style></head>\n<body><section><h1>{0}</h1>\n",
      escape(title), kStyle);
}

void Page::section(std::string_view heading, std::string_view remark, bool narrow) {
  out_ << fmt::format("</section><section{}><h2>{}</h2><p class=remark>{}</p>\n",
                      narrow ? " class=narrow" : "", escape(heading), escape(remark));
}

void Page::headline(std::string_view text) {
  out_ << "<p class=headline>" << escape(text) << "</p>\n";
}

void Page::paragraph(std::string_view text) { out_ << "<p>" << escape(text) << "</p>\n"; }

void Page::preformatted(std::string_view text) { out_ << "<pre>" << escape(text) << "</pre>\n"; }

void Page::finish() { out_ << "</section><script>" << kSorting << "</script></body></html>\n"; }

}  // namespace lacuna::html
