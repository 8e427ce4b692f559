#include "software/simulator/fst_writer.h"

#include "models/arch/errors.h"

#ifdef LACUNA_HAS_FST

#include <fmt/core.h>
#include <fstapi.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "software/base/output_file.h"

namespace lacuna {
namespace {

constexpr int kFstPicoseconds = -12;

// The library holds a block's changes as text, linked in a list for each signal. Left to itself it
// gathers 128 MB, and then spends most of its time in cache misses.
constexpr std::size_t kFstBlockBytes = 768 << 10;
constexpr std::size_t kFstBytesOfALink = 5;

// The library's reader has a buffer of 512 letters for a comment.
constexpr std::size_t kFstLongestComment = 500;

class FstWriter final : public WaveformWriter {
 public:
  FstWriter(std::filesystem::path file, std::span<const Signal> signals) : file_(std::move(file)) {
    // The library seeks, and begins by removing whatever has the name.
    if (exists(file_) && !is_regular_file(file_)) {
      throw InputError("cannot write {}: FST needs a regular file", file_.string());
    }
    OutputFile(file_).close();
    context_.reset(fstWriterCreate(canonical(file_).c_str(), /*use_compressed_hier=*/1));
    if (!context_) {
      fail();
    }
    fstWriterSetVersion(context_.get(), kWaveformVersion);
    fstWriterSetDate(context_.get(), "");  // So that the same run gives the same bytes.
    fstWriterSetTimescale(context_.get(), kFstPicoseconds);
    fstWriterSetPackType(context_.get(), FST_WR_PT_LZ4);
    declare(signals);
  }

  void start(std::uint64_t time_ps, std::span<const std::uint64_t> values) override {
    errno = 0;
    fstWriterEmitTimeChange(context_.get(), time_ps_ = time_ps);
    for (std::size_t signal = 0; signal < values.size(); ++signal) {
      emit(signal, values[signal]);
    }
    check();
  }

  void write(std::span<const ValueChange> changes) override {
    errno = 0;
    for (const ValueChange& change : changes) {
      if (change.time_ps != time_ps_) {
        if (block_bytes_ >= kFstBlockBytes) {
          fstWriterFlushContext(context_.get());
          block_bytes_ = 0;
        }
        fstWriterEmitTimeChange(context_.get(), time_ps_ = change.time_ps);
      }
      emit(change.signal, change.value);
    }
    check();
  }

  void finish(std::uint64_t time_ps) override {
    errno = 0;
    if (time_ps != time_ps_) {
      fstWriterEmitTimeChange(context_.get(), time_ps);
    }
    context_.reset();
    check();
  }

 private:
  struct Variable {
    fstHandle handle = 0;
    int bits = 0;
  };

  // For LZ4 the library would map its file of scopes, which is fatal if a full disk cut that short.
  static void close(void* context) {
    fstWriterSetPackType(context, FST_WR_PT_FASTLZ);
    fstWriterClose(context);
  }

  // Values get their names in comments. With FST's enumerations, gtkwave would ignore the layout's
  // translate files and their colours.
  void declare(std::span<const Signal> signals) {
    void* const context = context_.get();
    for (const Signal& signal : signals) {
      for (std::size_t value = 0; value < signal.labels.size(); ++value) {
        const std::string comment = fmt::format("{} {}", signal.path(), signal.legend_of(value));
        fstWriterSetComment(context, comment.substr(0, kFstLongestComment).c_str());
      }
    }
    const auto enter = [&](const std::string& scope) {
      fstWriterSetScope(context, FST_ST_VCD_MODULE, scope.c_str(), nullptr);
    };
    const auto add = [&](std::size_t index) {
      const Signal& signal = signals[index];
      variables_.push_back({fstWriterCreateVar(context, FST_VT_VCD_WIRE, FST_VD_IMPLICIT,
                                               signal.bits, signal.name_and_range().c_str(), 0),
                            signal.bits});
    };
    walk_scopes(signals, {enter, add, [&] { fstWriterSetUpscope(context); }});
  }

  void emit(std::size_t signal, std::uint64_t value) {
    const Variable& variable = variables_[signal];
    put_binary(digits_.data(), value, variable.bits);
    fstWriterEmitValueChange(context_.get(), variable.handle, digits_.data());
    block_bytes_ += variable.bits + kFstBytesOfALink;
  }

  // The library ignores writes that fail, but they leave their errno.
  void check() const {
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EIO) {
      fail();
    }
  }

  [[noreturn]] void fail() const {
    throw InputError("cannot write {}: {}", file_.string(), std::strerror(errno));
  }

  std::filesystem::path file_;
  std::unique_ptr<void, void (*)(void*)> context_{nullptr, close};
  std::vector<Variable> variables_;
  std::array<char, 64> digits_{};
  std::uint64_t time_ps_ = 0;
  std::size_t block_bytes_ = 0;
};

}  // namespace

void expect_fst_library() {}

std::unique_ptr<WaveformWriter> open_fst(const std::filesystem::path& file,
                                         std::span<const Signal> signals) {
  return std::make_unique<FstWriter>(file, signals);
}

}  // namespace lacuna

#else

namespace lacuna {

void expect_fst_library() {
  throw InputError(
      "this build cannot write FST, only VCD. GTKWave's library for it comes with Debian's package "
      "verilator: install that and build again, or run scripts/build, which does both");
}

std::unique_ptr<WaveformWriter> open_fst(const std::filesystem::path& /*file*/,
                                         std::span<const Signal> /*signals*/) {
  expect_fst_library();
  return nullptr;
}

}  // namespace lacuna

#endif
