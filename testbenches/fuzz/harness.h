#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "models/arch/machine.h"
#include "software/graph/source.h"
#include "software/graph/workload.h"

namespace lacuna::fuzz {

using Path = std::filesystem::path;

std::string contents_of(const Path& file);

// One reader under test. The files of targets/ define them, each named as its folder of seeds.
class Target {
 public:
  using Read = void (*)(const Path& file);
  using FromSeed = std::string (*)(const Path& seed);

  // `read` finds the input in a file of `file_name`, in a folder of the target's own. `from_seed`
  // makes a first input, which lets the seeds of a binary format be text.
  Target(const char* name, const char* file_name, Read read, FromSeed from_seed = contents_of);

  static std::map<std::string, const Target*>& all();

  // An InputError or a HardwareFault is a right answer to bad input. Any other is a finding.
  void feed(std::string_view input) const;

  std::string first_input(const Path& seed) const { return from_seed_(seed); }

 private:
  const char* name_;
  const char* file_name_;
  Read read_;
  FromSeed from_seed_;
};

struct ConfiguredMachine : Machine {
  explicit ConfiguredMachine(std::span<const std::string> settings);  // As after each --set.
};

const Machine& default_machine();

void require(bool holds, const char* what);

void write_file(const Path& file, std::string_view contents);

inline ByteView bytes_in(const std::string& contents) {
  return {reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size()};
}

// Throws an InputError for a document that might name a file outside the target's folder.
void refuse_paths(const Path& document);

// Each makes the constants that are small, and holds them to what their readers declared.
void check(Source source);
void check(const Workload& workload);

}  // namespace lacuna::fuzz
