// The one source of the instructions' encoding, their disassembly, their fields in a bench,
// rtl/instructions_pkg.sv and docs/reference/instructions.md. scripts/instructions rewrites the
// last two. A record's rows are encoded in this order, from the lowest bit.

#include "models/arch/encoding/rows.h"
#include "models/arch/program.h"

namespace lacuna {
namespace encoding {
namespace {

using namespace std::string_view_literals;

// Wide enough for the largest machine that the parameters allow, and for the largest tensor.
constexpr Width kSramAddress{32, Field::Kind::kAddress};
constexpr Width kSramStride{32, Field::Kind::kStride};
constexpr Width kSramCount{32};
constexpr Width kAnyAddress{54, Field::Kind::kAddress};
constexpr Width kAnyStride{55, Field::Kind::kStride};
constexpr Width kTensorCount{44};
constexpr Width kPosition{32};
constexpr Width kLanes{11};
constexpr Width kRegister{5};

constexpr std::array kSpaceWords{"dram"sv, "scratchpad"sv, "pools"sv};
constexpr std::array kScalingWords{"one"sv, "mean"sv, "each"sv};
constexpr std::array kPickWords{"look_up"sv, "count"sv, "collect"sv, "spread"sv};
constexpr std::array kFoldWords{"sum"sv, "max"sv};

}  // namespace

// clang-format off

template <> Fit blank<Fit>() { return {.action = Fit::LoadTable{}}; }

template <> Field describe<DType>() { return choice("dtype", kDTypeNames); }
template <> Field describe<Space>() { return choice("space", kSpaceWords); }
template <> Field describe<Pick::Way>() { return choice("pick_way", kPickWords); }
template <> Field describe<Scaling>() { return choice("scaling", kScalingWords); }
template <> Field describe<Opcode>() { return choice("opcode", kOpcodeNames); }
template <> Field describe<Fold::Kind>() { return choice("fold_kind", kFoldWords); }

template <> Field describe<Location>() {
  using T = Location;
  return record<T>("location", "A byte in one of the three memories",
    row<&T::space>("space", "The memory"),
    row<&T::address>("address", kAnyAddress, "From the start of that memory"));
}

template <> Field describe<Loop>() {
  using T = Loop;
  return record<T>("loop", "One loop of the DMA",
    row<&T::count>("count", kTensorCount, "Turns"),
    row<&T::source_stride>("source_stride", kAnyStride, "Bytes from one turn's source to the next"),
    row<&T::target_stride>("target_stride", kAnyStride, "The same for the target"));
}

template <> Field describe<Copy>() {
  using T = Copy;
  return record<T>("copy", "Copies runs of bytes under nested loops",
    row<&T::source>("source", "Of the first run"),
    row<&T::target>("target", "Of the first run"),
    row<&T::run_bytes>("run_bytes", kTensorCount, "Contiguous bytes in a run"),
    row<&T::loops>("loops", "The innermost first"));
}

template <> Field describe<Windows>() {
  using T = Windows;
  return record<T>("windows", "Lays a convolution's windows out as the rows of a matrix",
    row<&T::source>("source", "A ring of image lines"),
    row<&T::target>("target", "Of the first byte that is written"),
    row<&T::lines>("lines", kTensorCount, "In the ring"),
    row<&T::pixel_bytes>("pixel_bytes", kTensorCount, "From one pixel to the next"),
    row<&T::channel_bytes>("channel_bytes", kTensorCount, "Taken from each pixel"),
    row<&T::image>("image", {32}, "Height and width, as in the next five"),
    row<&T::size>("size", {32}, "Of a window"),
    row<&T::stride>("stride", {32}, "From one window to the next"),
    row<&T::dilation>("dilation", {32}, "From one pixel of a window to the next"),
    row<&T::padding>("padding", {32}, "Before the image"),
    row<&T::places>("places", {32}, "Of the window in one image"),
    row<&T::first_row>("first_row", kTensorCount, "Of the part of the matrix that is written"),
    row<&T::rows>("rows", kTensorCount, "Of that part"),
    row<&T::first_byte>("first_byte", kTensorCount, "Where the part begins in a row"),
    row<&T::end_byte>("end_byte", kTensorCount, "Where it ends"),
    row<&T::row_pitch>("row_pitch", kTensorCount, "Bytes between rows of the target"),
    row<&T::fill>("fill", {8}, "Each byte of the padding"));
}

template <> Field describe<Rearrange>() {
  using T = Rearrange;
  return record<T>("rearrange", "Transposes a matrix, permutes its columns, or both",
    row<&T::source>("source", "Of the first row"),
    row<&T::target>("target", "Of the first row"),
    row<&T::element_bytes>("element_bytes", kTensorCount, "Of one element"),
    row<&T::rows>("rows", kTensorCount, "Of the source"),
    row<&T::columns>("columns", kTensorCount, "Of the source"),
    row<&T::source_pitch>("source_pitch", kAnyStride, "Bytes between rows of the source"),
    row<&T::target_pitch>("target_pitch", kAnyStride, "Bytes between rows of the target"),
    row<&T::transposed>("transposed", "The source's columns become rows"),
    row<&T::order>("order", kSramAddress, "In the scratchpad: for each column, 16 bits of where it belongs"),
    row<&T::batch>("batch", "Repeats it all"));
}

template <> Field describe<Pick>() {
  using T = Pick;
  return record<T>("pick", "Moves the rows that a list of indices picks",
    row<&T::way>("way", "How the indices pick them"),
    row<&T::source>("source", "Of the first row"),
    row<&T::target>("target", "Of the first row, or of the count"),
    row<&T::row_bytes>("row_bytes", kTensorCount, "Taken from each row"),
    row<&T::source_pitch>("source_pitch", kTensorCount, "Bytes between rows of the source"),
    row<&T::target_pitch>("target_pitch", kTensorCount, "Bytes between rows of the target"),
    row<&T::indices>("indices", kSramAddress, "In the scratchpad: 32 bits for each"),
    row<&T::count>("count", kSramCount, "Of indices"),
    row<&T::limit>("limit", kTensorCount, "Every index has to be below it"),
    row<&T::key>("key", {32}, "An index that equals it is a match"),
    row<&T::first>("first", kSramCount, "Matches that are passed over"),
    row<&T::rows>("rows", kSramCount, "The most matches that are moved, or that a count allows"),
    row<&T::share>("share", kSramCount, "Under `collect`: so many indices in a row stand for one source row"));
}

template <> Field describe<Scales>() {
  using T = Scales;
  return record<T>("scales", "The scales that are stored with codes",
    row<&T::dtype>("dtype", "bf16, fp16, fp32 or e8m0"),
    row<&T::group>("group", kPosition, "Consecutive positions that share a scale; 0 for all"),
    row<&T::shared>("shared", "All outputs, or rows, have the same"),
    row<&T::zero_points>("zero_points", "Each scale has a zero point"));
}

template <> Field describe<Codes>() {
  using T = Codes;
  return record<T>("codes", "Values that are stored narrower than they are used",
    row<&T::dtype>("dtype", "As they are stored"),
    row<&T::scales>("scales", "Without it, each code is its own value"));
}

template <> Field describe<Gather::Narrow>() {
  using T = Gather::Narrow;
  return record<T>("narrow_rows", "Vectors that are widened to fp32",
    row<&T::codes>("codes", "How they are stored"),
    row<&T::scale>("scale", "For rows without scales of their own"),
    row<&T::zero_point>("zero_point", {8}, "The same, as a byte"));
}

template <> Field describe<Gather>() {
  using T = Gather;
  return record<T>("gather", "Builds a stream in the pools from a matrix in compressed rows",
    row<&T::source>("source", "The vectors that are looked up"),
    row<&T::source_vectors>("source_vectors", kTensorCount, "How many there are"),
    row<&T::source_pitch>("source_pitch", kTensorCount, "Bytes from one to the next"),
    row<&T::vector_bytes>("vector_bytes", kSramCount, "Taken from each, once it is fp32"),
    row<&T::offsets>("offsets", kSramAddress, "In the scratchpad: rows + 1 of 32 bits"),
    row<&T::indices>("indices", kSramAddress, "In the scratchpad: 32 bits for each look-up"),
    row<&T::scales>("scales", kSramAddress, "In the scratchpad: an fp32 for each look-up, under `each`"),
    row<&T::scaling>("scaling", "What a vector is multiplied by"),
    row<&T::rows>("rows", kSramCount, "Of the matrix"),
    row<&T::first_lookup>("first_lookup", {32}, "As the offsets count"),
    row<&T::lookups>("lookups", {32}, "How many this instruction makes"),
    row<&T::stream>("stream", kSramAddress, "In the pools"),
    row<&T::first_destination>("first_destination", {32}, "Each slice of each row takes the next destination row"),
    row<&T::reuses>("reuses", "What earlier gathers left in the cache is still good"),
    row<&T::narrow>("narrow", "The vectors are not fp32"));
}

template <> Field describe<PlainMatrix>() {
  using T = PlainMatrix;
  return record<T>("plain_matrix", "Weights in plain rows, one for each lane in use",
    row<&T::row_pitch>("row_pitch", kSramCount, "Bytes between rows"),
    row<&T::outputs>("outputs", kLanes, "Rows"),
    row<&T::first_position>("first_position", kPosition, "A multiple of `mac.inputs`"),
    row<&T::end_position>("end_position", kPosition, "One past the last reduction position"));
}

template <> Field describe<Decompress>() {
  using T = Decompress;
  return record<T>("decompress", "Reads stored tiles and hands them to the array",
    row<&T::address>("address", kSramAddress, "Of the first tile, in the scratchpad"),
    row<&T::bytes>("bytes", kSramCount, "Of all its tiles"),
    row<&T::dtype>("dtype", "Of the weights"),
    row<&T::plain>("plain", "The weights are not stored as tiles, and `bytes` is unused"),
    row<&T::codes>("codes", "The weights are stored narrower, and are widened to `dtype`"));
}

template <> Field describe<Finish::Residual>() {
  using T = Finish::Residual;
  return record<T>("residual", "A value for each row and lane",
    row<&T::address>("address", kSramAddress, "Of the first row, in the scratchpad"),
    row<&T::row_pitch>("row_pitch", kSramCount, "Bytes between rows"),
    row<&T::dtype>("dtype", "Of the values"));
}

template <> Field describe<Finish>() {
  using T = Finish;
  return record<T>("finish", "Adds to a result, clamps it and converts it again",
    row<&T::residual>("residual", "What is added"),
    row<&T::low>("low", "The least result"),
    row<&T::high>("high", "The greatest"),
    row<&T::dtype>("dtype", "Of what is written"));
}

template <> Field describe<OutputStage>() {
  using T = OutputStage;
  return record<T>("output_stage", "What happens to finished sums",
    row<&T::address>("address", kSramAddress, "Of the first row's results, in the scratchpad"),
    row<&T::row_pitch>("row_pitch", kSramCount, "Bytes between rows"),
    row<&T::outputs>("outputs", kLanes, "Lanes that are written"),
    row<&T::dtype>("dtype", "Of the results"),
    row<&T::bias>("bias", kSramAddress, "In the scratchpad: 32 bits for each output"),
    row<&T::scale>("scale", "Multiplies sum plus bias"),
    row<&T::relu>("relu", "Negative results become zero"),
    row<&T::float_bias>("float_bias", "The bias of int8 operands is fp32, not int32"),
    row<&T::finish>("finish", "What happens after the conversion"),
    row<&T::scales>("scales", kSramAddress, "In the scratchpad: an fp32 for each output, in place of `scale`"),
    row<&T::zero_point>("zero_point", {8}, "The code that an int8 or uint8 result of 0 gets"));
}

template <> Field describe<WeightZeros>() {
  using T = WeightZeros;
  return record<T>("weight_zeros", "The codes that stand for 0 among int8 or uint8 weights",
    row<&T::address>("address", kSramAddress, "In the scratchpad: a byte for each lane"),
    row<&T::lanes>("lanes", kLanes, "That have one"),
    row<&T::shared>("shared", "One byte serves them all"),
    row<&T::relative>("relative", "The tiles hold each code XOR its zero point"));
}

template <> Field describe<Multiply>() {
  using T = Multiply;
  return record<T>("multiply", "Streams rows of activations past the next tiles",
    row<&T::dtype>("dtype", "Of the weights, as they are multiplied"),
    row<&T::tiles>("tiles", kSramCount, "May be 0"),
    row<&T::rows>("rows", {17}, "At most `mac.accumulator_rows`"),
    row<&T::activations>("activations", kSramAddress, "Of the first row, in the scratchpad"),
    row<&T::row_pitch>("row_pitch", kSramCount, "Bytes between rows"),
    row<&T::first_position>("first_position", kPosition, "The reduction position at which a row begins"),
    row<&T::end_position>("end_position", kPosition, "From here on, activations count as zero"),
    row<&T::dense_macs>("dense_macs", {59}, "Added to the counter of that name"),
    row<&T::output>("output_stage", "Without it, the sums stay in the array"),
    row<&T::activation_dtype>("activation_dtype", "Of the rows, if it is not `dtype`"),
    row<&T::paired>("paired", "A slot holds two weights, and a position two activations"),
    row<&T::apart>("apart", "A chain adds a tile's products up from zero, and the partial sum last"),
    row<&T::activation_zero>("activation_zero", kSramAddress, "In the scratchpad: the code of an activation that stands for 0"),
    row<&T::weight_zeros>("weight_zeros", "The same for the weights"));
}

template <> Field describe<Reduce>() {
  using T = Reduce;
  return record<T>("reduce", "Sums the lists of one stream into their destination rows",
    row<&T::stream>("stream", kSramAddress, "In the pools, on a word boundary"),
    row<&T::buffer_address>("buffer_address", {13}, "The first place to use in the partition"),
    row<&T::vector_address>("vector_address", kSramAddress, "Of the accumulation vectors, in pool 0"),
    row<&T::bitmap>("bitmap", {32}, "One bit, which picks the accumulation buffer's partition"));
}

template <> Field describe<Fit::LoadTable>() {
  using T = Fit::LoadTable;
  return record<T>("load_table", "The elements are bytes of the unit's table",
    row<&T::offset>("offset", {25}, "Of the first, in the table"));
}

template <> Field describe<Fit::Evaluate>() {
  using T = Fit::Evaluate;
  return record<T>("evaluate", "Writes base^(scale x), in fp32, for each element x",
    row<&T::target>("target", kSramAddress, "In the scratchpad"),
    row<&T::scale>("scale", "Multiplies x"),
    row<&T::of_magnitude>("of_magnitude", "Takes the magnitude of x for x"));
}

template <> Field describe<Fit>() {
  using T = Fit;
  return record<T>("fit", "Takes packed elements into the fitting unit",
    row<&T::source>("source", kSramAddress, "In the scratchpad"),
    row<&T::count>("count", kSramCount, "Elements"),
    row<&T::dtype>("dtype", "Of the elements"),
    row<&T::action>("action", {1}, "What becomes of them"));
}

template <> Field describe<LaneProgram::Constant>() {
  using T = LaneProgram::Constant;
  return record<T>("lane_constant", "A number that a register holds from the start",
    row<&T::target>("target", kRegister, "The register"),
    row<&T::value>("value", "The number"));
}

template <> Field describe<LaneProgram::Step>() {
  using T = LaneProgram::Step;
  return record<T>("lane_step", "One step of a lane's ALU",
    row<&T::opcode>("opcode", "What it computes"),
    row<&T::target>("target", kRegister, "The register that it writes"),
    row<&T::sources>("sources", kRegister, "Registers a, b and c"));
}

template <> Field describe<LaneProgram>() {
  using T = LaneProgram;
  return record<T>("lane_program", "What each lane does with each element",
    row<&T::constants>("constants", {6}, "Loaded before the first beat"),
    row<&T::steps>("steps", {7}, "The last one gives the result"),
    row<&T::wide>("wide", "Values have 53 bits, for integers; otherwise they are rounded to fp32"));
}

template <> Field describe<Stream>() {
  using T = Stream;
  return record<T>("stream", "The rows of an operand or a result",
    row<&T::address>("address", kSramAddress, "In the scratchpad"),
    row<&T::dtype>("dtype", "Of the elements"),
    row<&T::strides>("strides", kSramStride, "Bytes, for each of the repeats"),
    row<&T::broadcast>("broadcast", "A row is one element, which all lanes get"),
    row<&T::window_strides>("window_strides", kSramStride, "Bytes, for each loop of the window"));
}

template <> Field describe<Fold>() {
  using T = Fold;
  return record<T>("fold", "Combines the lane program's values over the window",
    row<&T::kind>("kind", "How"),
    row<&T::across_row>("across_row", "Along the row too, which leaves one element of it"),
    row<&T::divisor>("divisor", "Divides the result"));
}

template <> Field describe<VectorOperation>() {
  using T = VectorOperation;
  return record<T>("vector", "Runs a lane program over rows of elements",
    row<&T::program>("program", "The operands arrive in registers 0, 1, ..."),
    row<&T::length>("length", kSramCount, "Elements in a row"),
    row<&T::repeats>("repeats", kSramCount, "Loops round the row, the innermost first"),
    row<&T::operands>("operands", {3}, "At most five"),
    row<&T::result>("result", "Without it, the next instruction that folds goes on from here"),
    row<&T::fold>("fold", "Without it, each element gives a result"),
    row<&T::window>("window", kSramCount, "Loops inside the row's, the innermost first"));
}

template <> Field describe<Guard>() {
  using T = Guard;
  return record<T>("guard", "Lets a computed count decide whether an instruction is issued",
    row<&T::count>("count", kSramAddress, "In the scratchpad: 32 bits"),
    row<&T::first>("first", kSramCount, "It is skipped unless the count is above this. A multiply takes at most the difference in rows"));
}

template <> Field describe<InstructionHeader>() {
  using T = InstructionHeader;
  return record<T>("header", "The start of every instruction",
    row<&T::bytes>("bytes", {12}, "Of the whole instruction"),
    row<&T::kind>("kind", {4}, "Which operation it holds"),
    row<&T::waits>("waits", {11}, "A bit for each engine whose tokens it needs"),
    row<&T::guarded>("guarded", "It has a guard"),
    row<&T::layer>("layer", {20}, "For reports and waveforms"));
}

// clang-format on

}  // namespace encoding

const Field& header_field() {
  static const Field field = encoding::describe<InstructionHeader>();
  return field;
}

const Field& guard_field() {
  static const Field field = encoding::describe<Guard>();
  return field;
}

const Field& operation_field() {
  static const Field field = [] {
    Field operation = encoding::Shape<Operation>::field({4});
    operation.name = operation.type = "operation";
    return operation;
  }();
  return field;
}

}  // namespace lacuna
