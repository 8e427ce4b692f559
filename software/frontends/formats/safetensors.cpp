#include "software/frontends/formats/safetensors.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "software/base/input_file.h"
#include "software/base/limits.h"
#include "software/base/text.h"
#include "software/frontends/formats/keys.h"
#include "software/frontends/formats/packed.h"

namespace lacuna {
namespace {

// Takes the parser's events rather than a tree, which would hide repeated keys and have no limits.
class SafetensorsHeaderReader final : public nlohmann::json::json_sax_t {
 public:
  SafetensorsFile::Entries entries;

  bool start_object(std::size_t) override { return enter(); }
  bool start_array(std::size_t) override {
    if (at("shape", kInEntry)) {
      entry_.shape.emplace();
    }
    return enter();
  }
  bool end_array() override { return depth_-- > 0; }

  bool end_object() override {
    if (depth_-- == kInEntry && name_ != kMetadata) {
      if (entry_.type.empty() || !entry_.shape || entry_.offsets.size() != 2) {
        refuse();
      }
      if (!entries.emplace(name_, std::exchange(entry_, {})).second) {
        throw InputError("the key {} is repeated", excerpt(name_));
      }
    }
    return true;
  }

  bool key(std::string& text) override {
    if (depth_ <= kInEntry) {
      (depth_ == kInEntry ? field_ : name_) = text;
    }
    return true;
  }

  bool string(std::string& text) override {
    if (!at("dtype", kInEntry)) {
      return other();
    }
    entry_.type = text;
    return true;
  }

  bool number_unsigned(std::uint64_t number) override {
    const bool in_shape = entry_.shape && at("shape", kInList);
    if (!in_shape && !at("data_offsets", kInList)) {
      return other();
    }
    std::vector<std::size_t>& list = in_shape ? *entry_.shape : entry_.offsets;
    list.push_back(number);
    if (list.size() > limits::kAxes) {
      throw InputError("{}: {} is too long: the limit is {}", excerpt(name_), field_,
                       limits::kAxes);
    }
    return true;
  }

  bool null() override { return other(); }
  bool boolean(bool) override { return other(); }
  bool number_integer(std::int64_t) override { return other(); }
  bool number_float(double, const std::string&) override { return other(); }
  bool binary(binary_t&) override { return other(); }

  bool parse_error(std::size_t position, const std::string&,
                   const nlohmann::json::exception&) override {
    throw InputError("the header is not valid JSON at byte {}", position);
  }

 private:
  static constexpr std::size_t kInEntry = 2;
  static constexpr std::size_t kInList = 3;
  static constexpr std::string_view kMetadata = "__metadata__";

  bool at(std::string_view field, std::size_t depth) const {
    return name_ != kMetadata && depth_ == depth && field_ == field;
  }

  bool enter() {
    if (++depth_ > limits::kNesting) {
      throw InputError("the header is nested too deeply: the limit is {} levels", limits::kNesting);
    }
    return true;
  }

  bool other() const {
    if (name_ != kMetadata &&
        (depth_ < kInEntry || field_ == "shape" || field_ == "data_offsets")) {
      refuse();
    }
    return true;
  }

  [[noreturn]] void refuse() const {
    throw InputError("{}: expected a dtype, a shape and two data_offsets", excerpt(name_));
  }

  std::size_t depth_ = 0;
  std::string name_;
  std::string field_;
  SafetensorsFile::Entry entry_;
};

SafetensorsFile::Entries read_safetensors_header(InputFile& file) {
  std::array<std::uint8_t, 8> length{};
  file.read(length);
  const auto bytes = load<std::uint64_t>(length.data());
  if (bytes > limits::kHeaderBytes) {
    throw InputError("found a header of {} bytes, expected safetensors with one of up to {} MiB",
                     bytes, limits::kHeaderBytes >> 20);
  }
  const std::string header = file.read(bytes);
  if (!header.starts_with('{')) {
    throw InputError("found {} as the header, expected a JSON object", excerpt(header));
  }
  SafetensorsHeaderReader reader;
  nlohmann::json::sax_parse(header, &reader);
  return std::move(reader.entries);
}

// The format has no gaps, no overlaps and nothing after the last tensor.
void check_safetensors_extents(const SafetensorsFile::Entries& entries, const InputFile& file) {
  std::multimap<std::vector<std::size_t>, std::string_view> in_order;
  for (const auto& [name, entry] : entries) {
    in_order.emplace(entry.offsets, name);
  }
  std::size_t end = 0;
  for (const auto& [offsets, name] : in_order) {
    if (offsets[0] != end || offsets[1] < end) {
      throw InputError("{}: found data_offsets {}, expected a range that starts at {}",
                       excerpt(name), describe(offsets), end);
    }
    end = offsets[1];
  }
  file.expect(end);
  if (end != file.bytes_left()) {
    throw InputError("found {} bytes of data, expected {}", file.bytes_left(), end);
  }
}

}  // namespace

SafetensorsFile::SafetensorsFile(std::filesystem::path path) : path_(std::move(path)) {
  located(path_.string(), [&] {
    InputFile file(path_);
    entries_ = read_safetensors_header(file);
    data_offset_ = file.position();
    check_safetensors_extents(entries_, file);
  });
}

Source SafetensorsFile::open(const std::optional<std::string>& key) const {
  return located(path_.string(), [&] {
    const Entry& entry = entry_of_key(entries_, key);
    const auto type = std::ranges::find(stored_types(), entry.type, &StoredType::safetensors_name);
    if (type == stored_types().end()) {
      throw InputError(
          "found the type {}, expected BOOL, an integer, F8_E4M3, F8_E5M2, F8_E8M0, BF16, F16, F32 "
          "or F64",
          excerpt(entry.type));
    }
    const PackedArray array{*type, *entry.shape, data_offset_ + entry.offsets[0]};
    check_shape(array.shape);
    if (array.bytes() != entry.offsets[1] - entry.offsets[0]) {
      throw InputError("found data_offsets {}, expected {} bytes for {} {}",
                       describe(entry.offsets), array.bytes(), entry.type, describe(array.shape));
    }
    return packed_source(path_, array);
  });
}

}  // namespace lacuna
