#include "software/runtime/bench/contents.h"

#include <algorithm>
#include <charconv>

#include "models/arch/encoding/program_image.h"
#include "models/arch/fit_design.h"
#include "models/arch/stream.h"
#include "models/arch/words.h"
#include "software/compiler/kernels/product/packing.h"

namespace lacuna::bench {
namespace {

constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyz_0123456789";

const std::vector<std::string>& space_words() {
  static const auto kWords = split_words("dram scratchpad pools");
  return kWords;
}

template <class Number>
std::optional<Number> parse_digits(std::string_view digits, int base) {
  Number value = 0;
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, value, base);
  return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

Bytes read_hex(const Yaml& hex) {
  Bytes bytes;
  for (const std::string& word : split_words(hex.text())) {
    for (std::size_t first = 0; first < word.size(); first += 2) {
      const auto byte = parse_digits<std::uint8_t>(std::string_view(word).substr(first, 2), 16);
      if (!byte || word.size() % 2 != 0) {
        hex.fail("found {}, expected pairs of hexadecimal digits", excerpt(word));
      }
      bytes.push_back(*byte);
    }
  }
  return bytes;
}

// As the compiler stores them: the tiles of the first mac.outputs rows, then those of the next.
Bytes pack_weights(const Yaml& entry, const Machine& machine, std::size_t& tiles) {
  const DType dtype = read_dtype(entry.at("dtype"));
  if (bits_of(dtype) > 16) {
    entry.at("dtype").reject("a type of at most 16 bits, such as int8 or bf16");
  }
  const Tensor matrix = read_matrix(entry.at("weights"), dtype);
  const std::size_t row_bytes = matrix.shape[1] * size_of(dtype);
  Bytes stored;
  compiler::WeightRows group{dtype};
  for (std::size_t row = 0; row < matrix.shape[0]; ++row) {
    group.rows.push_back(ByteView(matrix.bytes).subspan(row * row_bytes, row_bytes));
    if (group.rows.size() == machine.mac.outputs || row + 1 == matrix.shape[0]) {
      tiles += compiler::pack_group(group, machine.mac, machine.decompress, stored).size();
      group.rows.clear();
      expect_small(stored.size(), entry);
    }
  }
  return stored;
}

void append_list(const Yaml& list, std::size_t word_bytes, Bytes& stream) {
  list.allow_keys("row entries last scale scales");
  const auto stated = list.find("entries");
  const Tensor entries = stated ? read_matrix(*stated, DType::kFp32) : Tensor{.shape = {0, 0}};
  const std::size_t entry_bytes = entries.shape[1] * sizeof(float);
  if (entry_bytes > word_bytes) {
    stated->fail("an entry has {} values, and a word of reduce.word_bytes holds {}",
                 entries.shape[1], word_bytes / sizeof(float));
  }
  const ListHeader header{
      .entries = static_cast<std::uint32_t>(entry_bytes == 0 ? 0 : entries.shape[0]),
      .row = static_cast<std::uint32_t>(list.at("row").whole(0, UINT32_MAX)),
      .last = !list.find("last") || list.at("last").flag(),
      .scale_each = list.find("scales").has_value()};
  std::vector<float> scales{list.find("scale") ? static_cast<float>(list.at("scale").real()) : 1};
  if (header.scale_each) {
    const Tensor each = read_values(list.at("scales"), DType::kFp32);
    scales.assign(each.as<float>().begin(), each.as<float>().end());
    if (list.find("scale") || scales.size() != header.entries ||
        scales.size() > scales_per_header(word_bytes)) {
      list.at("scales").fail("expected one for each of the {} entries, at most {}, and no 'scale'",
                             header.entries, scales_per_header(word_bytes));
    }
  }
  const std::size_t first = stream.size();
  expect_small(first + (1 + header.entries) * word_bytes, list);
  stream.resize(first + (1 + header.entries) * word_bytes);
  write_header(header, scales, ByteSpan(stream).subspan(first, word_bytes));
  for (std::size_t entry = 0; entry < header.entries; ++entry) {
    std::copy_n(&entries.bytes[entry * entry_bytes], entry_bytes,
                &stream[first + (1 + entry) * word_bytes]);
  }
}

Bytes make_stream(const Yaml& lists, std::size_t word_bytes) {
  Bytes stream;
  for (const Yaml& list : lists.items()) {
    append_list(list, word_bytes, stream);
  }
  stream.resize(stream.size() + word_bytes);
  return stream;
}

}  // namespace

Contents::Contents(const Machine& machine) : machine_(machine) {
  free_[static_cast<std::size_t>(Space::kDram)] =
      machine.sequencer.fetch ? kProgramDirectoryBytes : 0;
}

Block Contents::add(const std::string& name, const Yaml& entry) {
  const auto kinds = split_words("values weights stream fit_table hex bytes");
  entry.allow_keys("at space dtype values weights stream fit_table hex bytes");
  if (std::ranges::count_if(kinds,
                            [&](const auto& kind) { return entry.find(kind).has_value(); }) != 1) {
    entry.fail("expected exactly one of values, weights, stream, fit_table, hex and bytes");
  }
  const std::string key = lower_case(name);
  if (key.empty() || key.find_first_not_of(kNameLetters) != std::string::npos || key[0] <= '9') {
    entry.fail("a name has letters, digits and underscores, and begins with no digit");
  }
  Named named{place_of(entry)};
  Bytes bytes;
  if (const auto values = entry.find("values")) {
    bytes = read_values(*values, read_dtype(entry.at("dtype"))).bytes;
  } else if (entry.find("weights")) {
    bytes = pack_weights(entry, machine_, named.tiles);
  } else if (const auto lists = entry.find("stream")) {
    bytes = make_stream(*lists, machine_.reduce.word_bytes);
  } else if (const auto hex = entry.find("hex")) {
    bytes = read_hex(*hex);
  } else if (const auto table = entry.find("fit_table")) {
    bytes = table->flag() ? make_fit_table(machine_.fit) : Bytes();
  }
  named.bytes = entry.find("bytes") ? count(entry.at("bytes")) : bytes.size();
  expect_room(named.location, named.bytes, entry);
  if (!names_.emplace(key, named).second) {
    entry.fail("the name '{}' is repeated", key);
  }
  Address& free = free_[static_cast<std::size_t>(named.location.space)];
  free = std::max(free, named.location.address + named.bytes);
  return {named.location, std::move(bytes)};
}

// Without an address, it begins at the first word after all earlier blocks; in the pools, at the
// first such word of pool 0.
Location Contents::place_of(const Yaml& entry) const {
  const auto stated = entry.find("space");
  if (const auto at = entry.find("at")) {
    const Location start = location(*at, stated);
    return !stated && entry.find("stream") ? Location{Space::kPools, start.address} : start;
  }
  const Space usual = entry.find("stream") ? Space::kPools : Space::kScratchpad;
  const Space space = stated ? static_cast<Space>(stated->choice(space_words())) : usual;
  const std::array<std::size_t, 3> alignments{machine_.dma.words * machine_.scratchpad.word_bytes,
                                              machine_.scratchpad.word_bytes,
                                              machine_.reduce.pools * machine_.reduce.word_bytes};
  const auto index = static_cast<std::size_t>(space);
  return {space, round_up(free_[index], alignments[index])};
}

void Contents::expect_room(const Location& location, std::size_t bytes, const Yaml& place) const {
  const std::array<std::size_t, 3> capacities{
      machine_.dram.capacity_bytes(), machine_.scratchpad.kib * 1024, machine_.reduce.kib * 1024};
  const auto index = static_cast<std::size_t>(location.space);
  if (location.address > capacities[index] || bytes > capacities[index] - location.address) {
    place.fail("{} bytes at {:#x} do not fit the {} bytes of the {}", bytes, location.address,
               capacities[index], space_words()[index]);
  }
}

Location Contents::location(const Yaml& address, const std::optional<Yaml>& space) const {
  std::optional<Space> named;
  evaluate(address, named);
  return {
      space ? static_cast<Space>(space->choice(space_words())) : named.value_or(Space::kScratchpad),
      count(address)};
}

std::int64_t Contents::number(const Yaml& expression) const {
  std::optional<Space> ignored;
  return evaluate(expression, ignored);
}

std::uint64_t Contents::count(const Yaml& expression) const {
  const std::int64_t value = number(expression);
  if (value < 0) {
    expression.reject("0 or more");
  }
  return value;
}

std::int64_t Contents::evaluate(const Yaml& expression, std::optional<Space>& space) const {
  std::string text = lower_case(trim(expression.text()));
  if (text.starts_with('-') || text.starts_with('+')) {
    text.insert(0, "0");
  }
  text += '+';
  std::int64_t sum = 0;
  std::int64_t product = 1;
  for (std::size_t first = 0; first < text.size();) {
    const std::size_t sign = text.find_first_of("+-*", first);
    const std::string word(trim(std::string_view(text).substr(first, sign - first)));
    if (__builtin_mul_overflow(product, factor(word, expression, space), &product) ||
        (text[sign] != '*' && __builtin_add_overflow(sum, product, &sum))) {
      expression.reject("a value of at most 63 bits");
    }
    product = text[sign] == '*' ? product : text[sign] == '-' ? -1 : 1;
    first = sign + 1;
  }
  return sum;
}

std::int64_t Contents::factor(const std::string& word, const Yaml& place,
                              std::optional<Space>& space) const {
  const int base = word.starts_with("0x") ? 16 : word.starts_with("0b") ? 2 : 10;
  const auto literal =
      base == 10 ? parse_whole(word) : parse_digits<std::int64_t>(word.substr(2), base);
  if (literal) {
    return *literal;
  }
  if (word.empty() || word[0] <= '9') {
    place.reject("whole numbers of at most 63 bits and names of blocks, joined by +, - and *");
  }
  const std::size_t dot = std::min(word.find('.'), word.size());
  if (const auto found = names_.find(word.substr(0, dot)); found != names_.end()) {
    const Named& block = found->second;
    if (dot == word.size()) {
      space = space.value_or(block.location.space);
      return static_cast<std::int64_t>(block.location.address);
    }
    if (word.substr(dot) != ".bytes" && word.substr(dot) != ".tiles") {
      place.fail("found {}, and a block has only .bytes and .tiles", excerpt(word));
    }
    return static_cast<std::int64_t>(word.substr(dot) == ".bytes" ? block.bytes : block.tiles);
  }
  std::vector<std::string> known;
  for (const auto& entry : names_) {
    known.push_back(entry.first);
  }
  place.fail("no earlier block of `memory` is named {}{}", excerpt(word.substr(0, dot)),
             known.empty() ? "" : "; " + suggestion(word.substr(0, dot), known));
}

}  // namespace lacuna::bench
