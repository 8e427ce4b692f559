#include <fmt/format.h>

#include <set>

#include "models/arch/encoding/encoding.h"
#include "models/arch/encoding/field.h"

namespace lacuna {
namespace {

constexpr std::string_view kPagePreface = R"(# Instructions

This page gives the fields and the binary encoding of every instruction. You need it to write a
[bench](../how-to/benches.md), to read the program that `--dump-passes` writes, or to work on the RTL.

As text, an instruction is a line of YAML without the fields that have their default. This one unpacks 96 bytes of
weights once the `load` engine has retired two instructions:

```yaml
{1}
```

`lacuna instructions` prints this page from `models/arch/encoding/table.cpp`, which also drives the encoder and the
decoder. After a change to that table, `scripts/instructions` rewrites the page and `rtl/instructions_pkg.sv`.

## Encoding

An instruction is a whole number of bytes, whose bits count from the lowest of the first byte. It has these parts:

1. The [header](#header).
2. For each bit that is set in its `waits`, from the lowest, a 32-bit count of the
   [tokens](../design/architecture.md#the-sequencer) that it needs from that engine. The engines are
   {0}.
3. Its [guard](#guard), if it is `guarded`.
4. The fields of its operation, and zeros up to the next byte.

The fields are wide enough for every machine that the parameters allow. A value that does not fit its field is
refused before the run, with the field's name. Bits that are no instruction are a fault of the sequencer.

| Type | Encoding |
|---|---|
| number, address | unsigned; addresses are in bytes |
| stride | two's complement |
| words | the index of the word, from 0 |
| optional | a bit that says whether the value is there, and then the value, or zeros |
| one of | the index of the part that is there, and then every part, the others as zeros |
| array | its elements, from the first |
| list | its length, and then that many elements. What follows has no fixed place |

## The program in memory

Under [`sequencer.fetch`](../design/architecture.md#fetch) the program lies in DRAM. Each engine's stream begins on a
multiple of 64 bytes, and has no gaps. The 64 bytes at address 0 are the directory. It holds `LACUNA`, a zero and the
version 1, then the first stream's address in 64 bits, and then each stream's length in 32 bits.

## Operations

| `kind` | Operation | Bits |
|--:|---|--:|
)";

std::string type_in_words(const Field& field) {
  switch (field.kind) {
    case Field::Kind::kNumber:
      return "number";
    case Field::Kind::kAddress:
      return "address";
    case Field::Kind::kStride:
      return "stride";
    case Field::Kind::kReal:
      return "fp64";
    case Field::Kind::kFlag:
      return "flag";
    case Field::Kind::kChoice:
      return fmt::format("`{}`", fmt::join(field.words, "`, `"));
    case Field::Kind::kRecord:
      return fmt::format("[{0}](#{0})", field.type);
    case Field::Kind::kArray:
      return fmt::format("array of {} x {}", field.length, type_in_words(field.parts[0]));
    case Field::Kind::kList:
      return "list of " + type_in_words(field.parts[0]);
    case Field::Kind::kOptional:
      return "optional " + type_in_words(field.parts[0]);
    case Field::Kind::kVariant:
      break;
  }
  std::vector<std::string> parts;
  for (const Field& part : field.parts) {
    parts.push_back(type_in_words(part));
  }
  return fmt::format("one of {}", fmt::join(parts, ", "));
}

std::string bits_in_words(const Field& field) {
  return fmt::format("{}{}", field.total_bits(), field.holds_list() ? "+" : "");
}

// A section for each record in `field` that has none yet.
std::string record_sections(const Field& field, std::set<std::string_view>& written) {
  std::string text;
  if (field.kind == Field::Kind::kRecord && written.insert(field.type).second) {
    text = fmt::format(
        "\n## {}\n\n{}.\n\n| Field | From bit | Bits | Type | Meaning |\n|---|--:|--:|---|---|\n",
        field.type, field.type_meaning);
    std::size_t first = 0;
    bool fixed = true;
    for (const Field& part : field.parts) {
      text += fmt::format("| `{}` | {} | {} | {} | {} |\n", part.name,
                          fixed ? fmt::to_string(first) : "", bits_in_words(part),
                          type_in_words(part), part.meaning);
      first += part.total_bits();
      fixed = fixed && !part.holds_list();
    }
  }
  for (const Field& part : field.parts) {
    text += record_sections(part, written);
  }
  return text;
}

}  // namespace

std::string instructions_page() {
  Instruction example{Decompress{.address = 0x400, .bytes = 96, .dtype = DType::kBf16}};
  example.waits[index_of(Engine::kLoad)] = 2;
  std::string text = fmt::format(kPagePreface, fmt::format("`{}`", fmt::join(kEngineNames, "`, `")),
                                 disassemble(example));
  std::size_t kind = 0;
  for (const Field& operation : operation_field().parts) {
    text += fmt::format("| {} | {} | {} |\n", kind++, type_in_words(operation),
                        bits_in_words(operation));
  }
  std::set<std::string_view> written;
  text += record_sections(header_field(), written);
  text += record_sections(guard_field(), written);
  return text + record_sections(operation_field(), written);
}

}  // namespace lacuna
