// The records and their offsets are those of PKWARE's APPNOTE.TXT. libzip would read them too, but
// to load it, and OpenSSL with it, takes longer than to simulate a small workload.
#include "software/frontends/formats/zip.h"

#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <string_view>
#include <utility>

#include "software/base/limits.h"
#include "software/base/text.h"

namespace lacuna {
namespace {

constexpr std::uint16_t kZipStored = 0;
constexpr std::uint16_t kZipDeflated = 8;
constexpr std::size_t kZipBlockBytes = std::size_t{1} << 16;

void expect_intact(bool is_intact, std::string_view otherwise = "a length is wrong") {
  if (!is_intact) {
    throw InputError("the archive is damaged: {}", otherwise);
  }
}

template <class T>
T zip_field(std::string_view record, std::size_t offset) {
  expect_intact(offset + sizeof(T) <= record.size());
  T value;
  std::memcpy(&value, &record[offset], sizeof(T));
  return value;
}

std::string read_zip_record(InputFile& file, std::string_view signature, std::size_t bytes) {
  std::string record = file.read(bytes);
  expect_intact(record.starts_with(signature), "a header is missing");
  return record;
}

InputFile opened_at(const std::filesystem::path& path, std::size_t offset) {
  InputFile file(path);
  file.skip(offset);
  return file;
}

struct ZipDirectory {
  std::size_t offset = 0;
  std::size_t bytes = 0;
};

// The record that says where the directory is ends the file, but for a comment.
ZipDirectory find_zip_directory(const std::filesystem::path& path) {
  constexpr std::size_t kEndBytes = 22;
  constexpr std::size_t kLocatorBytes = 20;
  constexpr std::size_t kLongestTail = kLocatorBytes + kEndBytes + UINT16_MAX;
  InputFile file(path);
  file.skip(file.bytes_left() - std::min(file.bytes_left(), kLongestTail));
  const std::string tail = file.read(file.bytes_left());
  const std::size_t end =
      tail.size() < kEndBytes ? std::string::npos : tail.rfind("PK\5\6", tail.size() - kEndBytes);
  if (end == std::string::npos) {
    throw InputError(
        "found another format, or a truncated or damaged file, expected a zip archive");
  }
  if (end < kLocatorBytes || tail.compare(end - kLocatorBytes, 4, "PK\6\7") != 0) {
    return {zip_field<std::uint32_t>(tail, end + 16), zip_field<std::uint32_t>(tail, end + 12)};
  }
  file = opened_at(path, zip_field<std::uint64_t>(tail, end - kLocatorBytes + 8));
  const std::string wide_end = read_zip_record(file, "PK\6\6", 56);
  return {zip_field<std::uint64_t>(wide_end, 48), zip_field<std::uint64_t>(wide_end, 40)};
}

// A size or offset of all ones stands for the next number in Zip64's extra field.
void widen_zip_entry(ZipArchive::Entry& entry, std::string_view extras) {
  constexpr std::uint16_t kZip64 = 1;
  for (std::size_t at = 0; at + 4 <= extras.size();
       at += 4 + zip_field<std::uint16_t>(extras, at + 2)) {
    if (zip_field<std::uint16_t>(extras, at) != kZip64) {
      continue;
    }
    std::size_t next = at + 4;
    for (std::size_t* number : {&entry.bytes, &entry.packed_bytes, &entry.header_offset}) {
      if (*number == UINT32_MAX) {
        *number = zip_field<std::uint64_t>(extras, std::exchange(next, next + 8));
      }
    }
    return;
  }
}

// Takes the first entry off the directory.
ZipArchive::Entry take_zip_entry(std::string_view& directory) {
  constexpr std::size_t kFixedBytes = 46;
  expect_intact(directory.starts_with("PK\1\2"), "a header is missing");
  const std::size_t name_bytes = zip_field<std::uint16_t>(directory, 28);
  const std::size_t extra_bytes = zip_field<std::uint16_t>(directory, 30);
  const std::size_t bytes =
      kFixedBytes + name_bytes + extra_bytes + zip_field<std::uint16_t>(directory, 32);
  expect_intact(bytes <= directory.size());
  ZipArchive::Entry entry{.name = std::string(directory.substr(kFixedBytes, name_bytes)),
                          .method = zip_field<std::uint16_t>(directory, 10),
                          .is_encrypted = (zip_field<std::uint16_t>(directory, 8) & 1) != 0,
                          .checksum = zip_field<std::uint32_t>(directory, 16),
                          .bytes = zip_field<std::uint32_t>(directory, 24),
                          .packed_bytes = zip_field<std::uint32_t>(directory, 20),
                          .header_offset = zip_field<std::uint32_t>(directory, 42)};
  widen_zip_entry(entry, directory.substr(kFixedBytes + name_bytes, extra_bytes));
  directory.remove_prefix(bytes);
  return entry;
}

class ZipMember final : public InputBytes {
 public:
  // `file` stands at the member's first byte.
  ZipMember(InputFile file, const ZipArchive::Entry& entry)
      : file_(std::move(file)), entry_(entry), packed_left_(entry.packed_bytes) {
    size_ = entry.bytes;
    if (inflateInit2(&stream_, -MAX_WBITS) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  ZipMember(const ZipMember&) = delete;
  ZipMember& operator=(const ZipMember&) = delete;
  ~ZipMember() override { inflateEnd(&stream_); }

 private:
  // What is skipped of a deflated member has to be unpacked all the same.
  void fetch(ByteSpan into) override {
    if (entry_.method == kZipStored && position_ - taken_ > kZipBlockBytes) {
      file_.skip(position_ - taken_);
      taken_ = position_;
      has_gaps_ = true;
    }
    for (Bytes skipped; taken_ < position_; take(skipped)) {
      skipped.resize(std::min(kZipBlockBytes, position_ - taken_));
    }
    take(into);
    expect_intact(taken_ < size_ || has_gaps_ || checksum_ == entry_.checksum, "CRC error");
  }

  void take(ByteSpan into) {
    while (!into.empty()) {
      const ByteSpan part = into.first(std::min(into.size(), kZipBlockBytes));
      entry_.method == kZipStored ? file_.read(part) : inflate_into(part);
      checksum_ = crc32(checksum_, part.data(), part.size());
      taken_ += part.size();
      into = into.subspan(part.size());
    }
  }

  void inflate_into(ByteSpan part) {
    stream_.next_out = part.data();
    stream_.avail_out = part.size();
    while (stream_.avail_out > 0) {
      if (stream_.avail_in == 0) {
        packed_.resize(std::min(packed_left_, kZipBlockBytes));
        file_.read(packed_);
        packed_left_ -= packed_.size();
        stream_.next_in = packed_.data();
        stream_.avail_in = packed_.size();
      }
      const int status = inflate(&stream_, Z_NO_FLUSH);
      expect_intact(status != Z_DATA_ERROR, "a member cannot be inflated");
      expect_intact(status == Z_OK || (status == Z_STREAM_END && stream_.avail_out == 0));
    }
  }

  InputFile file_;
  ZipArchive::Entry entry_;
  z_stream stream_{};
  Bytes packed_;
  std::size_t packed_left_;
  std::size_t taken_ = 0;
  std::uint32_t checksum_ = 0;
  bool has_gaps_ = false;
};

}  // namespace

ZipArchive::ZipArchive(std::filesystem::path path) : path_(std::move(path)) {
  const ZipDirectory found = find_zip_directory(path_);
  const std::string directory = opened_at(path_, found.offset).read(found.bytes);
  for (std::string_view rest = directory; !rest.empty();) {
    entries_.push_back(take_zip_entry(rest));
  }
}

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> names;
  names.reserve(entries_.size());
  for (const Entry& entry : entries_) {
    names.push_back(entry.name);
  }
  return names;
}

std::unique_ptr<InputBytes> ZipArchive::open(const std::string& name) const {
  const auto entry = std::ranges::find(entries_, name, &Entry::name);
  if (entry == entries_.end()) {
    throw InputError("the archive has no {}", excerpt(name));
  }
  if (entry->is_encrypted) {
    throw InputError("cannot be unpacked: it is encrypted");
  }
  if (entry->method != kZipStored && entry->method != kZipDeflated) {
    throw InputError("cannot be unpacked: found zip's method {}, expected it stored or deflated",
                     entry->method);
  }
  InputFile file = opened_at(path_, entry->header_offset);
  const std::string header = read_zip_record(file, "PK\3\4", 30);
  file.skip(zip_field<std::uint16_t>(header, 26) + zip_field<std::uint16_t>(header, 28));
  file.expect(entry->packed_bytes);
  if (entry->bytes > entry->packed_bytes * limits::kZipExpansion) {
    throw InputError("found {} bytes that claim to unpack to {}, but the limit is {} times as many",
                     entry->packed_bytes, entry->bytes, limits::kZipExpansion);
  }
  expect_intact(entry->method == kZipDeflated || entry->bytes == entry->packed_bytes);
  return std::make_unique<ZipMember>(std::move(file), *entry);
}

}  // namespace lacuna
