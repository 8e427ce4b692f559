#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lacuna {

// How one member of an instruction is encoded: a head of `bits` bits, and then its parts.
struct Field {
  enum class Kind : std::uint8_t {
    kNumber,
    kAddress,   // A number that reads best in hexadecimal.
    kStride,    // Two's complement.
    kReal,      // fp64.
    kFlag,      // 0 or 1.
    kChoice,    // The index of one of `words`.
    kRecord,    // No head.
    kArray,     // No head; its one part stands `length` times.
    kList,      // The head says how often its one part follows.
    kOptional,  // The head says whether its one part is there. If not, zeros take its place.
    kVariant    // The head picks a part, as one of `words`. Zeros take the place of the others.
  };

  bool is_leaf() const { return kind < Kind::kRecord; }
  bool has_alternatives() const { return kind == Kind::kOptional || kind == Kind::kVariant; }
  bool holds_list() const;
  std::size_t total_bits() const;  // With every list empty.

  std::string_view name;
  std::string_view meaning;
  std::string_view type;  // Of a record, a choice or a variant.
  std::string_view type_meaning;
  Kind kind = Kind::kRecord;
  std::size_t bits = 0;
  std::size_t length = 0;
  std::span<const std::string_view> words;
  std::vector<Field> parts;

  // The way to the C++ object: its head, and where it is in the object that holds it.
  std::uint64_t (*get)(const void* object) = nullptr;
  void (*set)(void* object, std::uint64_t head) = nullptr;
  void* (*locate)(void* parent, std::size_t index) = nullptr;
};

// A field of one particular instruction. It lives no longer than the FieldOf that it is a part of.
class FieldOf {
 public:
  FieldOf(const Field& field, void* object) : field_(field), object_(object) {}

  const Field& field() const { return field_; }
  std::uint64_t head() const { return field_.get != nullptr ? field_.get(object_) : 0; }
  void set_head(std::uint64_t head) const;

  // Throws an InputError, which names the field, unless `head` can be encoded.
  void check(std::uint64_t head) const;

  // The places that follow the head. Only one that is `present` has a part.
  std::size_t places() const;
  const Field& field_at(std::size_t place) const;
  bool present(std::size_t place) const;
  FieldOf part(std::size_t place) const;

  std::string path() const;  // Such as copy.loops[1].count.

 private:
  const Field& field_;
  void* object_;
  const FieldOf* parent_ = nullptr;
  std::size_t place_ = 0;
};

// The first bits of every instruction.
struct InstructionHeader {
  std::size_t bytes = 0;
  std::size_t kind = 0;
  std::size_t waits = 0;
  bool guarded = false;
  std::uint32_t layer = 0;
};

const Field& header_field();     // Of an InstructionHeader.
const Field& guard_field();      // Of a Guard.
const Field& operation_field();  // Of an Operation: a variant, whose head is the header's `kind`.

}  // namespace lacuna
