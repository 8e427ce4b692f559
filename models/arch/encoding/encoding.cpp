#include "models/arch/encoding/encoding.h"

#include <algorithm>

#include "models/arch/bits.h"
#include "models/arch/encoding/field.h"
#include "models/arch/errors.h"

namespace lacuna {
namespace {

constexpr std::size_t kTokenBits = 32;

// Past 64, the bits are zeros.
void append_bits(BitString& bits, std::uint64_t value, std::size_t count) {
  for (std::size_t done = 0; done < count; done += kBitsAtOnce, value >>= kBitsAtOnce) {
    const std::size_t now = std::min(kBitsAtOnce, count - done);
    bits.append(value & ((std::uint64_t{1} << now) - 1), now);
  }
}

void append_field(BitString& bits, const FieldOf& object) {
  const std::uint64_t head = object.head();
  object.check(head);
  append_bits(bits, head, object.field().bits);
  for (std::size_t place = 0; place < object.places(); ++place) {
    if (object.present(place)) {
      append_field(bits, object.part(place));
    } else {
      append_bits(bits, 0, object.field_at(place).total_bits());
    }
  }
}

// Returns how many bits it took.
std::size_t take_field(BitReader& bits, const FieldOf& object) {
  std::size_t taken = object.field().bits;
  std::uint64_t head = bits.take_lowest_64(taken);
  if (object.field().kind == Field::Kind::kStride) {
    head = static_cast<std::int64_t>(head << (64 - taken)) >> (64 - taken);
  }
  object.set_head(head);
  for (std::size_t place = 0; place < object.places(); ++place) {
    if (object.present(place)) {
      taken += take_field(bits, object.part(place));
    } else {
      const std::size_t unused = object.field_at(place).total_bits();
      bits.take_lowest_64(unused);
      taken += unused;
    }
  }
  return taken;
}

InstructionHeader take_header(BitReader& bits) {
  InstructionHeader header;
  take_field(bits, {header_field(), &header});
  return header;
}

}  // namespace

Bytes encode_fields(const Operation& operation) {
  const FieldOf variant(operation_field(), const_cast<Operation*>(&operation));  // Only read.
  BitString bits;
  append_field(bits, variant.part(operation.index()));
  return {bits.bytes().begin(), bits.bytes().end()};
}

Bytes encode(const Instruction& instruction) {
  const Bytes fields = encode_fields(instruction.operation);
  InstructionHeader header{.kind = instruction.operation.index(),
                           .guarded = instruction.guard.has_value(),
                           .layer = instruction.layer};
  BitString waits;
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    if (instruction.waits[engine] != 0) {
      header.waits |= std::size_t{1} << engine;
      waits.append(instruction.waits[engine], kTokenBits);
    }
  }
  if (std::optional guard = instruction.guard) {
    append_field(waits, {guard_field(), &*guard});
  }
  header.bytes = kInstructionHeaderBytes + waits.bytes().size() + fields.size();
  BitString head;
  append_field(head, {header_field(), &header});

  Bytes bytes;
  bytes.reserve(header.bytes);
  for (const ByteView part : {head.bytes(), waits.bytes(), ByteView(fields)}) {
    bytes.insert(bytes.end(), part.begin(), part.end());
  }
  return bytes;
}

std::size_t instruction_bytes(ByteView header) {
  BitReader bits(header);
  return take_header(bits).bytes;
}

Instruction decode(ByteView bytes) {
  BitReader bits(bytes);
  const InstructionHeader header = take_header(bits);
  if (header.bytes > bytes.size()) {
    throw HardwareFault("an instruction of {} bytes ends after {}", header.bytes, bytes.size());
  }
  if (header.waits >> kEngines != 0) {
    throw HardwareFault("an instruction waits for an engine that does not exist: {:#b}",
                        header.waits);
  }
  Instruction instruction{.layer = header.layer};
  std::size_t taken = 8 * kInstructionHeaderBytes;
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    if ((header.waits >> engine & 1) != 0) {
      instruction.waits[engine] = bits.take(kTokenBits);
      taken += kTokenBits;
    }
  }
  if (header.guarded) {
    taken += take_field(bits, {guard_field(), &instruction.guard.emplace()});
  }
  try {
    const FieldOf variant(operation_field(), &instruction.operation);
    variant.set_head(header.kind);
    taken += take_field(bits, variant.part(header.kind));
  } catch (const InputError& error) {
    throw HardwareFault("an instruction cannot be decoded: {}", error.what());
  }
  if (ceil_div(taken, 8) != header.bytes) {
    throw HardwareFault("an instruction's header gives it {} bytes, and its fields take {}",
                        header.bytes, ceil_div(taken, 8));
  }
  return instruction;
}

}  // namespace lacuna
