#pragma once

#include <cstddef>
#include <cstdint>

#include "models/arch/parameters/parameter.h"
#include "models/arch/quantities.h"
#include "models/arch/record.h"

namespace lacuna {

constexpr std::size_t kWidestArray = 1024;  // In lanes, and in multipliers of a lane.
constexpr std::size_t kLargestMode = 8;

enum class Fill : std::uint8_t { kHalf, kFull };
enum class MergeCounts : std::uint8_t { kPowers, kAny };
enum class FloatAdders : std::uint8_t { kChain, kTree };

// From the cycle that selects a row's operands to the one that stores its int8 sums: they are
// multiplied, added up, and added to the partial sums.
constexpr Cycle kIntegerSumCycles = 3;

struct MacParameters : Section {
  MacParameters() : Section("mac") {}

  void resolve();

  Cycle chain_cycles() const;      // From one turn of a row in the bf16 adders to its next.
  Cycle float_sum_cycles() const;  // As kIntegerSumCycles, for bf16.
  Cycle output_cycles() const;     // Of the output stage, with the finishing stage if there is one.

  Count outputs{this, "outputs", 32, {1, kWidestArray}, "lanes", "O: output lanes of the array"};
  Count inputs{this, "inputs", 32, {1, kWidestArray}, "multipliers", "I: multipliers in each lane"};
  Count max_merge{this,     "max_merge",
                  8,        {1, kLargestMode},
                  "blocks", "Largest mode. 1 also turns block skipping off"};
  Choice<Fill> fill{this,
                    "fill",
                    Fill::kHalf,
                    {"half", "full"},
                    "Share of a tile's slots that merged blocks may fill"};
  Count accumulator_rows{this,   "accumulator_rows",
                         512,    {1, 65536},
                         "rows", "Rows of O partial sums in each of the two accumulator memories"};
  Count activation_words{this,     "activation_words", 4,
                         {1, 256}, "words/cycle",      "Width of the port that reads activations"};
  Count output_words{this,     "output_words", 2,
                     {1, 256}, "words/cycle",  "Width of the port that writes finished sums"};
  Count tile_buffers{this,    "tile_buffers",
                     2,       {1, 64},
                     "tiles", "Tiles in the array: the one in use and those loaded behind it"};
  Count latency_cycles{
      this,     "latency_cycles",
      4,        {1, 1000},
      "cycles", "Depth of the output stage, from finished sums to converted results"};
  Count activation_requests{this,   "activation_requests",
                            16,     {1, 4096},
                            "rows", "Rows of activations that are fetched ahead"};
  Count output_requests{
      this, "output_requests", 16, {1, 4096}, "rows", "Rows of results whose writes are in flight"};
  Count residual_words{
      this,
      "residual_words",
      2,
      {0, 256},
      "words/cycle",
      "Width of the port that reads residuals. 0: the array has no finishing stage"};
  Choice<FloatAdders> float_adders{this,
                                   "float_adders",
                                   FloatAdders::kChain,
                                   {"chain", "tree"},
                                   "How a lane adds bf16 products: in order, or pairwise, which is "
                                   "sooner and rounds differently"};
  Count instructions{
      this,    "instructions", 8,
      {1, 64}, "instructions", "Instructions between their first row and their retirement"};
  Choice<MergeCounts> merge_counts{this,
                                   "merge_counts",
                                   MergeCounts::kPowers,
                                   {"powers", "any"},
                                   "The modes up to mac.max_merge: the powers of two, or all. By "
                                   "default all, if that is no power of two"};
  Flag borrowing{this, "borrowing", false,
                 "A lane may hand non-zeros to the next lane's free multipliers"};
  Flag gating{this, "gating", false, "A zero activation switches no multiplier"};
  Count skip_rows{
      this,   "skip_rows",  0,
      {0, 7}, "rows/cycle", "Rows of zeros that are dropped beside the row that is multiplied"};
  Count int8_rate{this,   "int8_rate",        1,
                  {1, 2}, "multiplies/cycle", "Of each multiplier, with int8 weights"};
  Count int4_rate{this,
                  "int4_rate",
                  0,
                  {0, 2},
                  "multiplies/cycle",
                  "With int4 weights under 8-bit integers. 0: they are widened to int8"};
  Count bf16_rate{this,   "bf16_rate",        1,
                  {0, 1}, "multiplies/cycle", "With bf16. 0: the array has only integers"};
  Count fp16_rate{this,   "fp16_rate",        0,
                  {0, 1}, "multiplies/cycle", "With fp16. 0: it is rounded to bf16"};
  Count fp8_rate{this,
                 "fp8_rate",
                 0,
                 {0, 2},
                 "multiplies/cycle",
                 "With two fp8 operands, of either kind. 0: they are widened to bf16"};
};

struct DecompressParameters : Section {
  DecompressParameters() : Section("decompress") {}

  void resolve(const MacParameters& mac, std::size_t word_bytes = 64);

  Choice<RecordFormat> format{this,
                              "format",
                              RecordFormat::kAuto,
                              {"dense", "bitmask", "two_stage", "two_stage_pairs", "auto"},
                              "How weights are stored; auto takes the smallest for each record"};
  Count n{this,     "n",
          32,       {1, kWidestArray},
          "values", "N: values in a set. It divides mac.inputs, which is its default"};
  Count words{this, "words", 2, {1, 256}, "words/cycle", "Stored words taken in a cycle"};
  Count requests{this, "requests", 16, {1, 4096}, "requests", "Reads that are kept in flight"};
  Count latency_cycles{this,     "latency_cycles",
                       2,        {1, 1000},
                       "cycles", "From a whole tile's hand-over to its arrival at the array"};
  Count queue_depth{this,    "queue_depth",
                    2,       {1, 64},
                    "tiles", "Tiles that are on their way to the array or wait for it"};
  Count widen_lanes{this,
                    "widen_lanes",
                    4,
                    {0, kWidestArray},
                    "lanes/cycle",
                    "Lanes of a tile whose narrow weights are widened in a cycle; by default a "
                    "weight for each byte of the port. 0: there is no widener"};
  Count scale_rows{this,
                   "scale_rows",
                   8,
                   {0, 255},
                   "rows",
                   "Scales that the widener holds for each lane: the groups that one tile may "
                   "reach into. 0: it cannot scale"};
};

}  // namespace lacuna
