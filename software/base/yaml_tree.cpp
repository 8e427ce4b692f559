#include "software/base/yaml_tree.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/base/text.h"

namespace lacuna {
namespace {

// Builds the tree from the parser's events, so that the limits hold while it grows.
class YamlTreeBuilder final : public YAML::EventHandler {
 public:
  explicit YamlTreeBuilder(const std::string& file) : file_(file) {}

  std::shared_ptr<const YamlNode> root() const { return root_; }

  // At a stray comma, yaml-cpp would begin empty documents for ever.
  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(document_start_, mark.pos) == mark.pos) {
      throw YAML::ParserException(mark, "a stray mark");
    }
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    open({Kind::kNull, mark.line + 1}, anchor);
    close();
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    open({tag == "!" ? Kind::kQuoted : Kind::kPlain, mark.line + 1, value}, anchor);
    close();
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      fail(mark.line + 1, "an alias stands inside the value that it names");
    }
    count(found->second.values, mark.line + 1);
    attach(found->second, mark.line + 1);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open({Kind::kList, mark.line + 1}, anchor);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open({Kind::kMap, mark.line + 1}, anchor);
  }
  void OnMapEnd() override {
    resolve_keys(open_.back().node);
    close();
  }

  [[noreturn]] void fail(int line, std::string_view message) const {
    throw InputError("{}:{}: {}", file_, line, message);
  }

 private:
  using Kind = YamlNode::Kind;
  using NodePointer = std::shared_ptr<const YamlNode>;

  struct Open {
    YamlNode node;
    YAML::anchor_t anchor;
    std::size_t values_before;
    std::size_t depth = 1;
  };

  struct Closed {
    NodePointer node;
    std::size_t values;
    std::size_t depth;
  };

  void count(std::size_t values, int line) {
    values_ += values;
    if (values_ > limits::kYamlValues) {
      fail(line, fmt::format("too many values: the limit is {}, with every alias expanded",
                             limits::kYamlValues));
    }
  }

  void check_depth(std::size_t depth, int line) const {
    if (open_.size() + depth > limits::kNesting) {
      fail(line, fmt::format("nested too deeply: the limit is {} levels", limits::kNesting));
    }
  }

  void open(YamlNode node, YAML::anchor_t anchor) {
    const std::size_t values_before = values_;
    count(1 + node.text.size() / limits::kYamlValueBytes, node.line);
    check_depth(1, node.line);
    open_.push_back({std::move(node), anchor, values_before});
  }

  void close() {
    Open last = std::move(open_.back());
    open_.pop_back();
    const Closed closed{std::make_shared<const YamlNode>(std::move(last.node)),
                        values_ - last.values_before, last.depth};
    if (last.anchor != YAML::NullAnchor) {
      anchors_[last.anchor] = closed;
    }
    attach(closed, closed.node->line);
  }

  void attach(const Closed& closed, int line) {
    check_depth(closed.depth, line);
    if (!open_.empty()) {
      open_.back().node.children.push_back(closed.node);
      open_.back().depth = std::max(open_.back().depth, closed.depth + 1);
    } else if (root_->kind == Kind::kNull) {
      root_ = closed.node;
    } else if (closed.node->kind != Kind::kNull) {
      fail(line, "found a second YAML document, expected one");
    }
  }

  void resolve_keys(YamlNode& map) const {
    std::map<std::string_view, int> lines;
    std::vector<NodePointer> entries;
    std::vector<NodePointer> merged;
    for (std::size_t i = 0; i + 1 < map.children.size(); i += 2) {
      const NodePointer& key = map.children[i];
      const NodePointer& value = map.children[i + 1];
      if (key->kind != Kind::kPlain && key->kind != Kind::kQuoted) {
        fail(key->line, "expected a word as the key");
      }
      if (const auto [first, is_new] = lines.emplace(key->text, key->line); !is_new) {
        fail(key->line,
             fmt::format("the key {} is repeated from line {}", excerpt(key->text), first->second));
      }
      if (key->kind == Kind::kPlain && key->text == "<<") {
        merged = value->kind == Kind::kList ? value->children : std::vector{value};
      } else {
        entries.insert(entries.end(), {key, value});
      }
    }
    for (const NodePointer& other : merged) {
      if (other->kind != Kind::kMap) {
        fail(other->line, "expected keys and values to merge with '<<'");
      }
      for (std::size_t i = 0; i < other->children.size(); i += 2) {
        if (lines.emplace(other->children[i]->text, other->line).second) {
          entries.insert(entries.end(), {other->children[i], other->children[i + 1]});
        }
      }
    }
    map.children = std::move(entries);
  }

  const std::string& file_;
  NodePointer root_ = std::make_shared<const YamlNode>();
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Closed> anchors_;
  std::size_t values_ = 0;
  int document_start_ = -1;
};

// A lone CR ends a line in YAML, but not in yaml-cpp 0.7, where a comment would swallow the file.
// Non-breaking spaces come with text that was copied from a web page.
std::string with_plain_blanks(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view next = text.substr(i, 2);
    if (next == kNonBreakingSpace) {
      plain += ' ';
      ++i;
    } else if (next != "\r\n") {
      plain += text[i] == '\r' ? '\n' : text[i];
    }
  }
  return plain;
}

// yaml-cpp scans a bracketed value to its end, and keeps about 200 bytes for each mark of
// punctuation, before its first event.
std::size_t estimate_yaml_values(std::string_view text) {
  const auto count = [&](std::string_view marks) {
    return std::ranges::count_if(text, [&](char c) { return marks.find(c) != marks.npos; });
  };
  return count("[{,:?") + count("\"'&*!") / 2;
}

std::string numbered_line(const std::string& text, int number) {
  std::istringstream stream(text);
  std::string line;
  while (number-- > 0 && std::getline(stream, line)) {
  }
  return line;
}

}  // namespace

std::shared_ptr<const YamlNode> parse_yaml_tree(const std::string& text, const std::string& file) {
  if (estimate_yaml_values(text) > limits::kYamlValues) {
    throw InputError(
        "{}: too many values, or nested too deeply: the limits are {} values and {} levels", file,
        limits::kYamlValues, limits::kNesting);
  }
  const std::string plain = with_plain_blanks(text);
  YamlTreeBuilder builder(file);
  try {
    std::istringstream stream(plain);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    const std::string line = numbered_line(plain, error.mark.line + 1);
    builder.fail(
        error.mark.line + 1,
        fmt::format("not valid {}: {} in {}{}",
                    lower_case(file).ends_with(".json") ? "JSON" : "YAML", error.msg, excerpt(line),
                    line.starts_with('\t') ? "; indent with spaces, not tabs" : ""));
  }
  return builder.root();
}

}  // namespace lacuna
