#include "software/frontends/formats/zip.h"

#include <zip.h>

#include <algorithm>
#include <utility>

#include "software/base/limits.h"
#include "software/base/text.h"

namespace lacuna {
namespace {

class ZipMember final : public InputBytes {
 public:
  ZipMember(std::shared_ptr<zip_t> archive, const zip_stat_t& member)
      : archive_(std::move(archive)),
        file_(zip_fopen_index(archive_.get(), member.index, 0), zip_fclose),
        is_compressed_(member.comp_method != ZIP_CM_STORE) {
    if (!file_) {
      throw InputError("cannot be unpacked: {}", zip_strerror(archive_.get()));
    }
    size_ = member.size;
  }

 private:
  // What is skipped of a compressed member has to be unpacked all the same.
  void fetch(ByteSpan into) override {
    constexpr std::size_t kBlockBytes = std::size_t{1} << 16;
    if (!is_compressed_ && position_ - taken_ > kBlockBytes) {
      check(zip_fseek(file_.get(), static_cast<zip_int64_t>(position_), SEEK_SET) == 0);
      taken_ = position_;
    }
    for (Bytes skipped; taken_ < position_; take(skipped)) {
      skipped.resize(std::min(kBlockBytes, position_ - taken_));
    }
    take(into);
    if (std::uint8_t beyond = 0; taken_ == size_) {
      check(zip_fread(file_.get(), &beyond, 1) == 0);  // The library checks the sum at the end.
    }
  }

  void take(ByteSpan into) {
    check(zip_fread(file_.get(), into.data(), into.size()) == std::ssize(into));
    taken_ += into.size();
  }

  void check(bool succeeded) const {
    if (!succeeded) {
      const bool told = zip_error_code_zip(zip_file_get_error(file_.get())) != ZIP_ER_OK;
      throw InputError("the archive is damaged: {}",
                       told ? zip_file_strerror(file_.get()) : "a length is wrong");
    }
  }

  std::shared_ptr<zip_t> archive_;
  std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file_;
  bool is_compressed_;
  std::size_t taken_ = 0;
};

}  // namespace

ZipArchive::ZipArchive(const std::filesystem::path& path) : bytes_(InputFile(path).bytes_left()) {
  zip_t* const archive = zip_open(path.c_str(), ZIP_RDONLY, nullptr);
  if (archive == nullptr) {
    throw InputError(
        "found another format, or a truncated or damaged file, expected a zip archive");
  }
  archive_.reset(archive, zip_discard);
}

std::vector<std::string> ZipArchive::names() const {
  std::vector<std::string> names;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    if (const char* name = zip_get_name(archive_.get(), index, 0)) {
      names.emplace_back(name);
    }
  }
  return names;
}

std::unique_ptr<InputBytes> ZipArchive::open(const std::string& name) const {
  zip_stat_t member;
  if (zip_stat(archive_.get(), name.c_str(), 0, &member) != 0) {
    throw InputError("the archive has no {}", excerpt(name));
  }
  const std::size_t stored = std::min<std::size_t>(member.comp_size, bytes_);
  if (member.size > stored * limits::kZipExpansion) {
    throw InputError("found {} bytes that claim to unpack to {}, but the limit is {} times as many",
                     stored, member.size, limits::kZipExpansion);
  }
  return std::make_unique<ZipMember>(archive_, member);
}

}  // namespace lacuna
