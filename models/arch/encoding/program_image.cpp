#include "models/arch/encoding/program_image.h"

#include <algorithm>
#include <string_view>

#include "models/arch/encoding/encoding.h"
#include "models/arch/errors.h"
#include "models/arch/numbers.h"

namespace lacuna {
namespace {

// The directory: these 8 bytes, whose last is the format's version, the first stream's address, and
// the length of each.
constexpr std::string_view kDirectoryMark{"LACUNA\0\2", 8};
constexpr std::size_t kFirstStreamOffset = 8;
constexpr std::size_t kLengthsOffset = 16;

}  // namespace

EncodedProgram encode(const Program& program) {
  EncodedProgram streams;
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    for (const Instruction& instruction : program[engine]) {
      try {
        const Bytes bytes = encode(instruction);
        streams[engine].insert(streams[engine].end(), bytes.begin(), bytes.end());
      } catch (const InputError& error) {
        throw InputError("instruction {} of the {} queue cannot be encoded: {}",
                         &instruction - program[engine].data(), kEngineNames[engine], error.what());
      }
    }
  }
  return streams;
}

ProgramDirectory ProgramDirectory::read(ByteView line) {
  if (!std::ranges::equal(line.first(kDirectoryMark.size()), kDirectoryMark)) {
    throw HardwareFault("address 0 does not hold the directory of a program of version 2");
  }
  ProgramDirectory directory{load<Address>(&line[kFirstStreamOffset])};
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    directory.stream_bytes[engine] = load<std::uint32_t>(&line[kLengthsOffset], engine);
  }
  return directory;
}

Address ProgramDirectory::stream_address(std::size_t engine) const {
  Address address = first_stream;
  for (std::size_t earlier = 0; earlier < engine; ++earlier) {
    address += round_up(stream_bytes[earlier], kFetchLineBytes);
  }
  return address;
}

ProgramImage::ProgramImage(const EncodedProgram& program, Address address)
    : directory(kDirectoryMark.begin(), kDirectoryMark.end()) {
  directory.resize(kProgramDirectoryBytes);
  store(&directory[kFirstStreamOffset], 0, address);
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    const Bytes& stream = program[engine];
    if (stream.size() > UINT32_MAX) {
      throw InputError(
          "the {} queue's instructions take {} bytes, and sequencer.fetch allows 4 GiB",
          kEngineNames[engine], stream.size());
    }
    store<std::uint32_t>(&directory[kLengthsOffset], engine, stream.size());
    streams.insert(streams.end(), stream.begin(), stream.end());
    streams.resize(round_up(streams.size(), kFetchLineBytes));
  }
}

}  // namespace lacuna
