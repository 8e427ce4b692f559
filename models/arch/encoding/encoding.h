#pragma once

#include <cstddef>
#include <string>

#include "models/arch/program.h"
#include "models/arch/quantities.h"

// Instructions as bits and as text. docs/reference/instructions.md gives the format.
namespace lacuna {

constexpr std::size_t kInstructionHeaderBytes = 6;
constexpr std::size_t kLongestInstructionBytes = 1280;

// Throws an InputError that names a field whose value does not fit.
Bytes encode(const Instruction& instruction);

// The operation's fields alone, lowest byte first: its packed struct in rtl/instructions_pkg.sv.
Bytes encode_fields(const Operation& operation);

// The length of the instruction that begins with this header.
std::size_t instruction_bytes(ByteView header);

// The instruction at the start of `bytes`. Throws a HardwareFault if they do not hold one.
Instruction decode(ByteView bytes);

// One line of YAML, as a bench takes it. Fields that have their default are left out.
std::string disassemble(const Instruction& instruction);

// The generated files.
std::string instructions_package();
std::string instructions_page();

}  // namespace lacuna
