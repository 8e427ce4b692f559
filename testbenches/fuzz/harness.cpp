#include "testbenches/fuzz/harness.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

#include "models/arch/errors.h"
#include "software/base/input_file.h"
#include "software/base/limits.h"
#include "software/frontends/config.h"

namespace lacuna::fuzz {
namespace {

constexpr std::size_t kLargestMade = 1 << 12;

struct ScratchFolder {
  ScratchFolder() { create_directory(path); }
  ~ScratchFolder() { remove_all(path); }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / fmt::format("lacuna-fuzz-{}", getpid());
};

void check_matrix(const SparseMatrix& matrix, const Tensor& dense) {
  const Tensor wide = convert(dense, DType::kFp64);
  const auto nonzeros = std::ranges::count_if(wide.as<double>(), [](double x) { return x != 0; });
  require(std::ssize(matrix.values) == nonzeros, "the sparse and dense forms differ");
  require(matrix.row_offsets.size() == matrix.rows + 1, "a row has no offset");
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t i = matrix.row_offsets[row]; i < matrix.row_offsets[row + 1]; ++i) {
      const std::size_t column = matrix.column_indices[i];
      require(i == matrix.row_offsets[row] || matrix.column_indices[i - 1] < column,
              "columns do not ascend");
      require(wide.as<double>()[row * matrix.columns + column] != 0, "an entry is misplaced");
    }
  }
}

void check_constant(const TensorSpec& spec) {
  const auto is_long = [](std::size_t extent) { return extent > kLargestMade; };
  if (element_count(spec.shape) > kLargestMade || std::ranges::any_of(spec.shape, is_long)) {
    return;
  }
  std::optional<Tensor> last_row;
  if (spec.shape.size() == 2 && element_count(spec.shape) > 0) {
    spec.constant->release();
    last_row = spec.constant->rows(std::array{spec.shape[0] - 1});
  }
  const auto dense = spec.constant->dense();
  require(!last_row ||
              std::equal(last_row->bytes.rbegin(), last_row->bytes.rend(), dense->bytes.rbegin()),
          "a row that is made alone differs");
  require(dense->dtype == spec.dtype && dense->shape == spec.shape, "the header was misread");
  require(dense->size() == element_count(spec.shape), "the values do not fill the shape");
  if (spec.shape.size() == 2) {
    check_matrix(*spec.constant->sparse(), *dense);
  }
}

}  // namespace

std::string contents_of(const Path& file) {
  InputFile input(file);
  return input.read(input.bytes_left());
}

Target::Target(const char* name, const char* file_name, Read read, FromSeed from_seed)
    : name_(name), file_name_(file_name), read_(read), from_seed_(from_seed) {
  all()[name] = this;
}

std::map<std::string, const Target*>& Target::all() {
  static std::map<std::string, const Target*> targets;
  return targets;
}

void Target::feed(std::string_view input) const {
  static const ScratchFolder kScratch;
  const Path file = kScratch.path / name_ / file_name_;
  write_file(file, input);
  read_(file);
}

ConfiguredMachine::ConfiguredMachine(std::span<const std::string> settings) {
  configure(*this, std::nullopt, settings);
}

const Machine& default_machine() {
  static const ConfiguredMachine kMachine{std::span<const std::string>()};
  return kMachine;
}

void require(bool holds, const char* what) {
  if (!holds) {
    throw std::logic_error(what);
  }
}

void write_file(const Path& file, std::string_view contents) {
  create_directories(file.parent_path());
  remove(file);  // Truncating would make the file system flush it.
  std::ofstream(file, std::ios::binary) << contents;
}

// The slash of a division is followed by a blank.
void refuse_paths(const Path& document) {
  const std::string text = read_file(document, limits::kDocumentBytes);
  const auto is_path = [](char first, char next) {
    return first == '\\' || (first == '/' && next != '/' && next != ' ');
  };
  if (std::ranges::adjacent_find(text, is_path) != text.end()) {
    throw InputError("{}: found a path", document.string());
  }
}

void check(Source source) { check_constant(constant_tensor("x", std::move(source))); }

void check(const Workload& workload) {
  std::vector<bool> computed(workload.tensors.size());
  for (const Layer& layer : workload.layers) {
    for (const TensorId input : layer.inputs) {
      require(computed[input] || workload.tensors[input].constant, "a layer precedes its input");
    }
    require(element_count(workload.tensors[layer.output].shape) > 0, "a result is empty");
    computed[layer.output] = true;
  }
  for (const TensorSpec& spec : workload.tensors) {
    if (spec.constant) {
      check_constant(spec);
    }
  }
}

}  // namespace lacuna::fuzz
