// scripts/synthesise writes this file, from testbenches/synthesis/measurements.csv.

#pragma once

#include <cmath>

// clang-format off
namespace lacuna::fitted {

struct Logic {
  double gates;
  double path_fo4;
};

// Worst errors at 8 points: gates 8%, path_fo4 6%.
inline Logic channel(double depth, double bits) {
  return {
        .gates = 4.322 * depth * bits
        + 2.184 * ((depth - 1) * bits)
        + 2.865 * depth
        + 0,
        .path_fo4 = 6.391
        + 1.146 * log2(depth)
        + 0.1593 * log2(bits)};
}

inline Logic float_add() {
  return {
        .gates = 2090,
        .path_fo4 = 92.8};
}

inline Logic wide_add() {
  return {
        .gates = 4478,
        .path_fo4 = 119.9};
}

inline Logic float_multiply() {
  return {
        .gates = 8016,
        .path_fo4 = 102.1};
}

inline Logic float_compare() {
  return {
        .gates = 271,
        .path_fo4 = 8.7};
}

inline Logic float_from_integer() {
  return {
        .gates = 768,
        .path_fo4 = 56.4};
}

inline Logic float_to_integer() {
  return {
        .gates = 862,
        .path_fo4 = 38.8};
}

inline Logic float_convert() {
  return {
        .gates = 1138,
        .path_fo4 = 56.2};
}

// Worst errors at 18 points: gates 4%.
inline Logic operand_selector(double inputs, double set, double max_merge, double buffers, double borrowing, double gating) {
  const double merges = fmin(max_merge - 1, 1);
  const double moves = inputs * (max_merge - 1);
  const double shifts = inputs * (max_merge - 0.5) * log2(set) * merges;
  return {
        .gates = 213 * inputs
        + 120 * (inputs * (buffers - 1))
        + 161.5 * inputs * gating
        + 0 * inputs * borrowing
        + 39.48 * moves
        + 48.89 * shifts
        + 5.959 * ((moves + shifts) * buffers)
        + 0 * moves * log2(max_merge * set),
        .path_fo4 = 13.72};
}

// Worst errors at 5 points: path_fo4 12%.
inline Logic selector_path(double set, double max_merge) {
  const double stages = log2(max_merge * set) * fmin(max_merge - 1, 1);
  return {
        .gates = 5164,
        .path_fo4 = 3.967
        + 1.889 * stages
        + 0.6192 * stages * stages};
}

// Worst errors at 11 points: gates 4%, path_fo4 29%.
inline Logic multipliers(double inputs, double int8_rate, double int4_rate, double bf16_rate, double fp16_rate, double fp8_rate) {
  const double int4_pairs = fmax(int4_rate - int8_rate, 0);
  const double fp8_pairs = fmax(fp8_rate - 1, 0);
  return {
        .gates = 772.8 * inputs
        + 953.8 * (inputs * (int8_rate - 1))
        + 511.2 * inputs * int4_pairs
        + 590.1 * inputs * bf16_rate
        + 540.7 * inputs * fp16_rate
        + 77.81 * inputs * fmin(fp8_rate, 1)
        + 2286 * inputs * fp8_pairs,
        .path_fo4 = 50.62
        + 4.015 * bf16_rate
        + 100.6 * fp8_pairs};
}

// Worst errors at 3 points: gates 1%.
inline Logic weight_decoder(double inputs, double int4_rate) {
  return {
        .gates = 174.3 * inputs
        + 21.49 * (inputs * fmax(int4_rate - 1, 0)),
        .path_fo4 = 16.31};
}

// Worst errors at 8 points: gates 3%, path_fo4 20%.
inline Logic integer_adders(double inputs, double borrowing) {
  return {
        .gates = 115.8 * inputs
        + 336.3
        + 139.3 * inputs * borrowing
        + 337.8 * borrowing,
        .path_fo4 = 9.547
        + 5.698 * log2(inputs)
        + 11.23 * borrowing};
}

// Worst errors at 11 points: gates 2%, path_fo4 3%.
inline Logic float_adders(double inputs, double tree, double borrowing) {
  const double leaves = exp2(ceil(log2(inputs)));
  return {
        .gates = 3504 * (inputs * (1 - tree))
        + 45.96 * (inputs * (inputs - 1) * (1 - tree))
        + 2644 * inputs * tree
        + 716.1 * leaves * tree
        + 191.4 * (borrowing * inputs * (1 - tree))
        + 794.6 * borrowing * inputs * tree
        + 1480 * borrowing * leaves * tree
        + 2452 * (borrowing * (1 - tree)),
        .path_fo4 = 99.61
        + 7.38 * (borrowing * (1 - tree))};
}

// Worst errors at 6 points: gates 3%.
inline Logic long_float_adders(double inputs, double tree, double digits) {
  const double skew = inputs * (inputs - 1) * (1 - tree);
  return {
        .gates = 3394 * inputs
        + 59.52 * skew
        + 20.79 * (inputs * (digits - 16))
        + 2.225 * (skew * (digits - 16)),
        .path_fo4 = 98.54};
}

// Worst errors at 3 points: gates 0%.
inline Logic lane_wiring(double inputs, double max_merge) {
  return {
        .gates = 2.857 * (inputs * max_merge * fmin(max_merge - 1, 1))
        + 96.01,
        .path_fo4 = 3.8};
}

// Worst errors at 11 points: gates 3%, path_fo4 26%.
inline Logic activation_windows(double inputs, double set, double max_merge, double any_merge) {
  const double moved = (inputs - set) * (any_merge * max_merge * (max_merge - 1) / 2 + (1 - any_merge) * (max_merge - 1));
  return {
        .gates = 22.88 * inputs * max_merge
        + 35.94 * moved,
        .path_fo4 = 5.876
        + 1.41 * log2(max_merge) * fmin(moved, 1)};
}

// Worst errors at 10 points: gates 5%, path_fo4 12%.
inline Logic row_reader(double depth, double requests, double bytes, double lanes) {
  return {
        .gates = 1400
        + 744.4 * depth
        + 20.36 * requests * bytes
        + 30.98 * ((requests - 1) * bytes * lanes)
        + 0 * (requests * bytes * (lanes - 1))
        + 1715 * (lanes - 1),
        .path_fo4 = 13.39
        + 13.92 * lanes
        + 0 * log2(requests * bytes)};
}

// Worst errors at 6 points: gates 1%.
inline Logic single_reader(double depth, double requests, double values, double value_bytes) {
  return {
        .gates = 279.3
        + 287.2 * depth
        + 31.91 * requests * values * value_bytes
        + 25.65 * ((requests - 1) * values * value_bytes),
        .path_fo4 = 26};
}

// Worst errors at 4 points: gates 2%, path_fo4 4%.
inline Logic row_skipper(double lanes, double bytes) {
  return {
        .gates = 31.98 * lanes * bytes
        + 34.83 * ((lanes - 1) * bytes),
        .path_fo4 = 4.269
        + 2.828 * lanes
        + 1.932 * log2(bytes)};
}

// Worst errors at 6 points: gates 3%.
inline Logic accumulators(double outputs, double inputs, double rows, double tree) {
  return {
        .gates = 234.9 * outputs
        + 10.14 * ((inputs * (1 - tree) + log2(inputs) * tree) * log2(2 * rows))
        + 8.135 * log2(2 * rows)
        + 518.3,
        .path_fo4 = 17.04};
}

// Worst errors at 4 points: gates 0%.
inline Logic output_stage(double lanes, double stages) {
  return {
        .gates = 5.256e+04 * lanes
        + 831.6 * (lanes * fmin(stages - 1, 2))
        + 131.7 * (lanes * fmax(stages - 3, 0))
        + 4161,
        .path_fo4 = 249.2};
}

inline Logic output_steps() {
  return {
        .gates = 7.04e+04,
        .path_fo4 = 318.8};
}

// Worst errors at 4 points: gates 0%.
inline Logic finishing_stage(double lanes, double stages) {
  return {
        .gates = 7609 * lanes
        + 143.9 * lanes * stages
        + 292.1 * stages
        + 7564,
        .path_fo4 = 167};
}

// Worst errors at 3 points: gates 21%.
inline Logic small_floats(double lanes, double fp16, double fp8) {
  return {
        .gates = 1018 * lanes * fp16
        + 1756 * lanes * fp8,
        .path_fo4 = 63.45};
}

inline Logic finishing_steps() {
  return {
        .gates = 1.655e+04,
        .path_fo4 = 127.3};
}

// Worst errors at 12 points: gates 14%.
inline Logic mac_control(double outputs, double inputs, double max_merge, double tile_buffers, double instructions, double latency, double finishes) {
  return {
        .gates = 7768
        + 0 * outputs
        + 8.554 * inputs * max_merge
        + 1734 * tile_buffers
        + 1116 * instructions
        + 1831 * instructions * finishes
        + 371.1 * latency,
        .path_fo4 = 67.97};
}

// Worst errors at 7 points: gates 25%, path_fo4 3%.
inline Logic input_buffer(double words, double word_bytes, double requests, double buffer_bits) {
  const double port = words * word_bytes;
  return {
        .gates = 2.424 * buffer_bits * log2(buffer_bits)
        + 54.41 * port * requests
        + 11.73 * (port * requests * (words - 1))
        + 72.79 * port * words * log2(8 * port),
        .path_fo4 = 0
        + 16.49 * words
        + 4.076 * log2(buffer_bits)};
}

// Worst errors at 9 points: gates 3%.
inline Logic record_squeezer(double set, double max_merge, double any_merge) {
  const double window = set * max_merge;
  return {
        .gates = 229.1 * window
        + 49.22 * window * log2(set)
        + 67.39 * window * log2(window)
        + 16.24 * (any_merge * window * (max_merge - 2)),
        .path_fo4 = 51.67};
}

// Worst errors at 4 points: path_fo4 14%.
inline Logic squeezer_path(double set, double max_merge) {
  return {
        .gates = 2087,
        .path_fo4 = 0
        + 9.982 * log2(set * max_merge)
        + 0.1572 * set * max_merge};
}

// Worst errors at 22 points: gates 13%.
inline Logic tile_decoders(double outputs, double inputs, double set, double max_merge, double borrowing, double words, double decoders, double squeezers, double buffer_bytes, double instructions) {
  const double item = fmax(2 * set, inputs);
  const double values = fmin(decoders, outputs) * item + fmax(decoders - outputs, 0) * 2 * set;
  const double reach = fmin(buffer_bytes, decoders * item + 4 * squeezers * set * max_merge);
  return {
        .gates = 0
        + 0 * words
        + 66.86 * instructions
        + 3175 * decoders
        + 0 * values
        + 65.13 * values * log2(reach)
        + 7.367 * ((decoders - 1) * reach)
        + 0 * decoders * set * log2(2 * set)
        + 144.5 * (decoders * set * (max_merge - 1))
        + 48.08 * squeezers * set * max_merge * log2(reach)
        + 207 * outputs * inputs
        + 0 * (outputs * inputs * (max_merge - 1 + 4 * borrowing)),
        .path_fo4 = 122.9};
}

// Worst errors at 6 points: gates 2%, path_fo4 1%.
inline Logic lane_widener(double inputs, double max_merge, double borrowing, double scale_rows) {
  const double others = fmax(scale_rows - 1, 0);
  return {
        .gates = 1277 * inputs
        + 3382 * inputs * fmin(scale_rows, 1)
        + 105.6 * (inputs * others * (1 + borrowing))
        + 10.43 * inputs * others * max_merge,
        .path_fo4 = 55.8
        + 29.05 * fmin(scale_rows, 1)};
}

// Worst errors at 7 points: gates 4%.
inline Logic widener(double outputs, double inputs, double max_merge, double borrowing, double scale_rows) {
  return {
        .gates = 437
        + 108.2 * outputs * inputs
        + 6.976 * (outputs * inputs * (max_merge + borrowing))
        + 462.8 * outputs * fmin(scale_rows, 1)
        + 608.4 * outputs * scale_rows,
        .path_fo4 = 16.62};
}

// Worst errors at 4 points: path_fo4 2%.
inline Logic cutter_path(double decoders) {
  return {
        .gates = 3.308e+04,
        .path_fo4 = 65.25
        + 15.49 * log2(decoders)};
}

// Worst errors at 4 points: path_fo4 5%.
inline Logic reader_path(double words) {
  return {
        .gates = 5941,
        .path_fo4 = 7.743
        + 35.47 * words};
}

// Worst errors at 14 points: gates 9%, path_fo4 6%.
inline Logic reduce_control(double pools, double word_bytes, double requests, double partitions, double multiply_cycles, double add_cycles) {
  return {
        .gates = 0
        + 4962 * requests
        + 1884 * partitions
        + 281.6 * word_bytes
        + 101.5 * word_bytes * requests
        + 114.8 * word_bytes * pools
        + 56.75 * word_bytes * pools * requests
        + 312.6 * (word_bytes * (multiply_cycles + add_cycles))
        + 0 * (word_bytes * (pools - 1) * add_cycles),
        .path_fo4 = 81.82
        + 0 * log2(pools)
        + 1.378 * log2(requests)};
}

inline Logic fit_scaler() {
  return {
        .gates = 9278,
        .path_fo4 = 107.8};
}

// Worst errors at 4 points: gates 8%.
inline Logic fit_splitter(double bits, double segments) {
  return {
        .gates = 232.4
        + 22.81 * bits
        + 243 * (ceil(log2(segments)) - floor(log2(segments))),
        .path_fo4 = 44.61};
}

// Worst errors at 6 points: gates 2%, path_fo4 6%.
inline Logic fit_polynomial(double bits, double degree, double step_cycles) {
  return {
        .gates = 10.6 * degree * bits * bits
        + 65.1 * degree * bits
        + 0.7756 * ((degree - 1) * bits * bits)
        + 2.305 * (step_cycles * bits * degree * (degree + 3)),
        .path_fo4 = 0.451
        + 15.56 * log2(bits)};
}

// Worst errors at 4 points: gates 1%, path_fo4 0%.
inline Logic fit_multiplier(double bits) {
  return {
        .gates = 10.19 * bits * bits
        + 34.79 * bits
        + 261.1,
        .path_fo4 = 6.274
        + 23.96 * log2(bits)};
}

// Worst errors at 6 points: gates 5%, path_fo4 11%.
inline Logic fit_reciprocal(double bits, double cycles) {
  return {
        .gates = 13.85 * bits * bits
        + 12.85 * bits * cycles
        + 1135,
        .path_fo4 = 43.14
        + 2.375 * (ceil((bits + 1) / fmax(cycles - 1, 1)) * log2(bits))};
}

// Worst errors at 14 points: gates 6%, path_fo4 42%.
inline Logic fit_control(double lanes, double bits, double degree, double requests, double queue_depth, double shift_cycles, double table_cycles, double degree_cycles, double multiply_cycles, double reciprocal_cycles) {
  const double fitting = degree * degree_cycles + multiply_cycles + shift_cycles;
  const double row = log2(2 + (degree + 1) * ceil((bits + 2) / 8));
  return {
        .gates = 8061
        + 1169 * requests
        + 1439 * queue_depth
        + 0 * lanes
        + 70.78 * lanes * requests
        + 7.119 * (lanes * (bits + 20) * fitting)
        + 7.972 * (lanes * bits * (degree + 3) * (table_cycles - 1))
        + 210.5 * (fitting + reciprocal_cycles)
        + 4.454 * (bits * (degree + 1) * shift_cycles),
        .path_fo4 = 71.3
        + 50.82 * (ceil(row) - floor(row))};
}

// Worst errors at 7 points: gates 1%, path_fo4 24%.
inline Logic row_cache(double sets, double ways, double line_bytes, double pending) {
  return {
        .gates = 9.065 * sets
        + 429 * ways
        + 138.4 * line_bytes
        + 6.196 * pending * log2(2 * sets * ways)
        + 5288 * (ceil(log2(sets)) - floor(log2(sets)))
        + 907.8,
        .path_fo4 = 23.8
        + 1.547 * ways
        + 37.77 * (ceil(log2(sets)) - floor(log2(sets)))};
}

// Worst errors at 4 points: gates 1%, path_fo4 2%.
inline Logic codec(double word_bytes) {
  return {
        .gates = 412.8 * word_bytes
        + 104.4 * word_bytes * log2(word_bytes),
        .path_fo4 = 0
        + 10.47 * log2(word_bytes)
        + 1.019 * word_bytes};
}

// Worst errors at 6 points: gates 3%, path_fo4 19%.
inline Logic crossbar(double inputs, double outputs, double bits) {
  return {
        .gates = 2.163 * ((inputs - 1) * outputs * bits)
        + 4.259 * outputs * bits,
        .path_fo4 = 4.109
        + 1.535 * log2(inputs)};
}

inline Logic integer_alu() {
  return {
        .gates = 1.211e+04,
        .path_fo4 = 73.8};
}

// Worst errors at 16 points: gates 1%.
inline Logic int8_lane(double inputs, double set, double max_merge, double borrowing) {
  const double merges = fmin(max_merge - 1, 1);
  const double moves = inputs * (max_merge - 1);
  return {
        .gates = 487.4 * inputs
        + 210.6 * inputs * borrowing
        + 12.39 * moves
        + 28.84 * (inputs * (max_merge - 0.5) * log2(set) * merges)
        + 3.963 * moves * log2(max_merge * set),
        .path_fo4 = 111.2};
}

}  // namespace lacuna::fitted
