#include "models/memory/dram/address_map.h"

#include <algorithm>
#include <bit>

namespace lacuna::dram {
namespace {

// XORs all of `key` into a digit, a digit's width at a time. Where the base is no power of two, it
// adds instead.
std::uint32_t mixed_digit(std::uint64_t digit, std::uint64_t base, std::uint64_t key) {
  if ((base & (base - 1)) == 0) {
    for (int bits = std::countr_zero(base); bits < 64 && key >> bits != 0; bits *= 2) {
      key ^= key >> bits;
    }
    return (digit ^ key) & (base - 1);
  }
  for (; key != 0; key /= base) {
    digit += key % base;
  }
  return digit % base;
}

}  // namespace

AddressMap::AddressMap(const DramParameters& parameters)
    : groups_(parameters.bank_groups),
      banks_(parameters.banks),
      bank_hash_(parameters.bank_hash && parameters.banks_per_rank() > 1),
      channel_hash_(parameters.channel_hash && parameters.data_buses() > 1),
      within_{.base = parameters.interleave_bytes / kDramLineBytes} {
  const std::array<std::size_t, 6> counts{
      parameters.rows,        parameters.ranks,
      parameters.banks,       parameters.row_bytes / parameters.interleave_bytes,
      parameters.bank_groups, parameters.data_buses()};
  auto fields = parameters.fields();
  std::ranges::reverse(fields);
  std::uint64_t weight = within_.base;
  for (const auto field : fields) {
    const auto index = static_cast<std::size_t>(field);
    digits_[index] = {weight, counts[index], std::countr_zero(weight)};
    weight *= counts[index];
    if (field == DramField::kChannel) {
      above_channel_ = {.weight = weight, .shift = std::countr_zero(weight)};
    }
  }
  binary_ = std::has_single_bit(weight);
}

template <bool kBinary>
Place AddressMap::locate_in(std::uint64_t line) const {
  const auto from = [&](const Digit& digit) {
    return kBinary ? line >> digit.shift : line / digit.weight;
  };
  const auto read = [&](const Digit& digit) -> std::uint32_t {
    return kBinary ? from(digit) & (digit.base - 1) : from(digit) % digit.base;
  };
  const auto digit = [&](DramField field) -> const Digit& {
    return digits_[static_cast<std::size_t>(field)];
  };
  const std::uint32_t row = read(digit(DramField::kRow));
  std::uint32_t group = read(digit(DramField::kBankGroup));
  std::uint32_t bank = read(digit(DramField::kBank));
  if (bank_hash_) {  // With the group lowest, so that neighbouring rows differ in it.
    const std::uint32_t both = mixed_digit(bank * groups_ + group, groups_ * banks_, row);
    group = both % groups_;
    bank = both / groups_;
  }
  group += read(digit(DramField::kRank)) * groups_;
  std::uint32_t channel = read(digit(DramField::kChannel));
  if (channel_hash_) {
    channel = mixed_digit(channel, digit(DramField::kChannel).base, from(above_channel_));
  }
  const std::uint32_t column = read(digit(DramField::kColumn)) * within_.base + read(within_);
  return {channel, group * banks_ + bank, row, column};
}

Place AddressMap::locate(std::uint64_t line) const {
  return binary_ ? locate_in<true>(line) : locate_in<false>(line);
}

}  // namespace lacuna::dram
