#include <algorithm>
#include <map>

#include "software/base/limits.h"
#include "software/frontends/formats/entries.h"
#include "software/frontends/formats/formats.h"
#include "software/frontends/formats/keys.h"
#include "software/frontends/formats/npy.h"
#include "software/frontends/formats/zip.h"

namespace lacuna {
namespace {

Source npz_array(const std::filesystem::path& path, const std::string& member) {
  const std::string place = fmt::format("{}: {}", path.string(), excerpt(member));
  const OpenBytes open = [=] { return ZipArchive(path).open(member); };
  Source source =
      packed_source(place, open, located(place, [&] { return read_npy_layout(*open()); }));
  source.rows_take_all_the_time = true;  // A member is inflated from its start.
  return source;
}

// A matrix as scipy.sparse.save_npz writes it.
class SavedSparseMatrix {
 public:
  explicit SavedSparseMatrix(std::filesystem::path path)
      : path_(std::move(path)), data_(npz_array(path_, "data.npy")) {
    const auto file = ZipArchive(path_).open("format.npy");
    read_npy_header(*file);
    format_ = file->read(std::min<std::size_t>(file->bytes_left(), 64));
    std::erase(format_, '\0');  // It may be saved as UTF-32.
    if (format_ != "csr" && format_ != "csc" && format_ != "coo") {
      fail(fmt::format("found the format {}, expected csr, csc or coo", excerpt(format_)));
    }
    shape_ = counts("shape", 2, limits::kSparseSide + 1);
    if (data_.shape.size() != 1 || data_.shape[0] > limits::kSparseEntries) {
      fail(fmt::format("'data' is {}, expected one axis of at most {}", describe(data_.shape),
                       limits::kSparseEntries));
    }
  }

  Source source() const {
    return sparse_source(data_.dtype, shape_, [*this] { return matrix(); });
  }

 private:
  [[noreturn]] void fail(const std::string& why) const {
    throw InputError("{}: {}", path_.string(), why);
  }

  std::vector<std::size_t> counts(const std::string& key, std::size_t length,
                                  std::size_t bound) const {
    const Source array = npz_array(path_, key + ".npy");
    if (array.shape != Shape{length} || !is_integer(array.dtype)) {
      fail(fmt::format("'{}' is {} {}, expected {} integers", key, name_of(array.dtype),
                       describe(array.shape), length));
    }
    const Tensor tensor = convert(to_dense(array.make(), array.dtype), DType::kInt64);
    const std::span<const std::size_t> values = tensor.as<std::size_t>();
    if (std::ranges::any_of(values, [&](std::size_t value) { return value >= bound; })) {
      fail(fmt::format("'{}' has a value out of range, expected from 0 to below {}", key, bound));
    }
    return {values.begin(), values.end()};
  }

  // Each entry's index along an axis.
  std::vector<std::size_t> indices(std::size_t axis) const {
    const std::size_t entries = data_.shape[0];
    if (format_ == "coo") {
      return counts(axis == 0 ? "row" : "col", entries, shape_[axis]);
    }
    if (axis == (format_ == "csr" ? 1 : 0)) {
      return counts("indices", entries, shape_[axis]);
    }
    const auto offsets = counts("indptr", shape_[axis] + 1, entries + 1);
    if (offsets.front() != 0 || offsets.back() != entries || !std::ranges::is_sorted(offsets)) {
      fail(fmt::format("expected 'indptr' to rise from 0 to {}", entries));
    }
    std::vector<std::size_t> lines;
    for (std::size_t line = 0; line < shape_[axis]; ++line) {
      lines.resize(offsets[line + 1], line);
    }
    return lines;
  }

  SparseMatrix matrix() const {
    const Tensor values = convert(to_dense(data_.make(), data_.dtype), DType::kFp64);
    const std::vector<std::size_t> rows = indices(0);
    const std::vector<std::size_t> columns = indices(1);
    std::vector<MatrixEntry> entries(values.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
      entries[i] = {static_cast<std::uint32_t>(rows[i]), static_cast<std::uint32_t>(columns[i]),
                    values.as<double>()[i]};
    }
    return matrix_of_entries(data_.dtype, shape_[0], shape_[1], std::move(entries));
  }

  std::filesystem::path path_;
  Source data_;
  std::string format_;
  Shape shape_;
};

}  // namespace

Source open_npz(const std::filesystem::path& path, const std::optional<std::string>& key) {
  constexpr std::string_view kEnding = ".npy";
  std::map<std::string, std::string> members;
  for (const std::string& name : located(path.string(), [&] { return ZipArchive(path).names(); })) {
    if (name.ends_with(kEnding) &&
        !members.emplace(name.substr(0, name.size() - kEnding.size()), name).second) {
      throw InputError("{}: {} is repeated", path.string(), excerpt(name));
    }
  }
  if (!key && members.contains("format") && members.contains("shape") && members.contains("data")) {
    return SavedSparseMatrix(path).source();
  }
  return npz_array(path, located(path.string(), [&] { return entry_of_key(members, key); }));
}

}  // namespace lacuna
