#include <array>
#include <numeric>

#include "models/arch/parameters/dram.h"

namespace lacuna {
namespace {

template <class Parameter, class T>
struct PresetRow {
  void apply(DramParameters& dram) const {
    (dram.*parameter).set_default(values[static_cast<std::size_t>(dram.preset())]);
  }

  Parameter DramParameters::*parameter;
  std::array<T, kDramPresets> values;
};

using Part = DramParameters;
using enum RefreshMode;

// docs/design/dram.md names the source of each column. A 0 for trcd_wr or tccd_l_wr says that the
// part has no figure of its own for writes.
// clang-format off
constexpr auto kPresetCounts = std::to_array<PresetRow<Count, std::size_t>>({
  //                          ddr4   hbm2 lpddr4   ddr5 lpddr5  hbm2e   hbm3 hbm2_pc  _x16
  {&Part::channels,         {    1,     8,     1,     2,     2,     8,    16,     8,     2}},
  {&Part::pseudo_channels,  {    1,     1,     1,     1,     1,     2,     2,     2,     1}},
  {&Part::ranks,            {    2,     1,     1,     1,     1,     1,     1,     1,     1}},
  {&Part::bank_groups,      {    4,     4,     1,     8,     4,     4,     8,     4,     1}},
  {&Part::banks,            {    4,     4,     8,     4,     4,     4,     4,     4,     8}},
  {&Part::rows,             {65536, 32768, 65536, 65536, 65536, 65536, 16384, 32768, 65536}},
  {&Part::row_bytes,        { 8192,  2048,  4096,  4096,  2048,  1024,  1024,  1024,  2048}},
  {&Part::bus_bits,         {   64,   128,    32,    32,    16,    64,    32,    64,    16}},
  {&Part::data_rate,        {    2,     2,     2,     2,     8,     2,     4,     2,     2}},
  {&Part::burst_bytes,      {   64,    64,    64,    64,    32,    32,    32,    32,    32}},
  {&Part::interleave_bytes, {   64,    64,    64,    64,   256,   256,   256,    64,    64}},
  {&Part::queue_depth,      {   32,    32,    32,    32,    32,    32,    32,     1,     1}},
  {&Part::bank_queue_depth, {    8,     8,     8,     8,     8,     8,     8,     4,     4}},
  {&Part::refresh_banks,    {    1,     1,     1,     1,     2,     1,     1,     1,     1}},
  {&Part::activate_cycles,  {    1,     1,     1,     2,     2,     2,     2,     2,     4}},
  {&Part::column_cycles,    {    1,     1,     1,     2,     1,     1,     1,     1,     4}},
  {&Part::precharge_cycles, {    1,     1,     1,     1,     1,     1,     1,     1,     2}},
  {&Part::cl,               {   22,    14,    28,    34,    17,    23,    20,    17,    28}},
  {&Part::cwl,              {   16,     4,    14,    32,     9,     8,    10,     7,    14}},
  {&Part::trcd,             {   22,    14,    29,    34,    15,    23,    31,    12,    29}},
  {&Part::trcd_wr,          {    0,     0,     0,     0,     0,    20,    15,     6,     0}},
  {&Part::trp,              {   22,    14,    29,    34,    15,    23,    26,    14,    29}},
  {&Part::tras,             {   52,    34,    68,    77,    34,    55,    45,    28,    68}},
  {&Part::trfc,             {  560,   260,   448,   710,   224,   560,   560,   220,   448}},
  {&Part::trfc_pb,          {  280,   160,   224,   313,   112,   256,   320,    96,   224}},
  {&Part::trrefd,           {    8,     8,    16,    73,     6,    13,    13,     8,    16}},
  {&Part::trefi,            {12480,  3900,  6246,  9375,  3124,  6240,  6240,  3900,  6246}},
  {&Part::trrd_s,           {    4,     4,    16,     8,     4,     7,     4,     4,    16}},
  {&Part::trrd_l,           {    8,     6,    16,    12,     4,     7,     5,     6,    16}},
  {&Part::tccd_s,           {    4,     1,     8,     8,     2,     2,     2,     2,     8}},
  {&Part::tccd_l,           {    8,     2,     8,    12,     4,     4,     4,     3,     8}},
  {&Part::tccd_l_wr,        {    0,     0,     0,    48,     0,     0,     0,     0,     0}},
  {&Part::twtr_s,           {    4,     6,    16,     6,     5,    10,     7,     4,    16}},
  {&Part::twtr_l,           {   12,     8,    16,    24,    10,    13,    10,     9,    16}},
  {&Part::tfaw,             {   34,    30,    64,    32,    16,    24,    24,    16,    64}},
  {&Part::twr,              {   24,    16,    29,    72,    28,    26,    33,    14,    29}},
  {&Part::trtp,             {   12,     6,    12,    18,     6,     8,     9,     5,    12}},
  {&Part::trtw,             {    0,     0,     0,    14,    14,     0,    20,    18,    30}},
  {&Part::tppd,             {    0,     0,     0,     2,     2,     0,     2,     0,     4}},
  {&Part::trtrs,            {    1,     2,     2,     2,     2,     2,     2,     2,     1}},
});
constexpr auto kPresetTimes = std::to_array<PresetRow<Real, double>>({
  {&Part::tck_ns,           { 0.63,     1, 0.625, 0.416,  1.25, 0.625, 0.625,     1, 0.625}},
  {&Part::latency_ns,       {    0,     0,     0,    20,    20,    20,    20,     0,     0}},
});
constexpr auto kPresetFlags = std::to_array<PresetRow<Flag, bool>>({
  {&Part::row_bus,          {false, false, false, false, false,  true,  true,  true, false}},
  {&Part::bank_hash,        {false, false, false,  true,  true,  true,  true, false, false}},
  {&Part::channel_hash,     {false, false, false,  true,  true,  true,  true, false, false}},
});
constexpr PresetRow<Choice<RefreshMode>, RefreshMode> kPresetRefresh{&Part::refresh,
  {kAllBank, kAllBank, kAllBank, kSameBank, kPerBank, kPerBank, kPerBank, kAllBank, kAllBank}};
// clang-format on

}  // namespace

void DramParameters::apply_preset() {
  const auto apply = [this](const auto& rows) {
    for (const auto& row : rows) {
      row.apply(*this);
    }
  };
  apply(kPresetCounts);
  apply(kPresetTimes);
  apply(kPresetFlags);
  kPresetRefresh.apply(*this);

  // These follow what was set on top of the preset.
  trcd_wr.set_default(trcd_wr == 0 ? trcd : trcd_wr);
  tccd_l_wr.set_default(tccd_l_wr == 0 ? tccd_l : tccd_l_wr);
  interleave_bytes.set_default(std::gcd(interleave_bytes(), row_bytes()));
  refresh_banks.set_default(std::gcd(refresh_banks(), banks_per_rank()));

  // Behind DRAMSys's short queues, a run of lines for one channel would hold up all the others.
  if (!mapping().ends_with("ch") || interleave_bytes > kDramLineBytes) {
    const DramParameters usual;
    queue_depth.set_default(usual.queue_depth);
    bank_queue_depth.set_default(usual.bank_queue_depth);
  }
}

}  // namespace lacuna
