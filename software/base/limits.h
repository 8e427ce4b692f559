#pragma once

#include <cstddef>

// What the readers refuse. docs/reference/formats.md lists these for users.
namespace lacuna::limits {

constexpr std::size_t kAxes = 32;
constexpr std::size_t kElements = std::size_t{1} << 40;    // Of one tensor.
constexpr std::size_t kSparseSide = std::size_t{1} << 28;  // Rows or columns of a sparse matrix.
constexpr std::size_t kSparseEntries = std::size_t{1} << 30;
constexpr std::size_t kLookUps = std::size_t{1} << 28;  // Indices, or offsets, of an embedding bag.
constexpr std::size_t kWindow = std::size_t{1} << 20;   // Size, stride, dilation or padding.
constexpr std::size_t kPositions = std::size_t{1} << 24;  // Of a sequence; fp32 counts so far.
constexpr std::size_t kTopK = 4096;

// Of one constant, once it is made. A fuzzer would spend all its time filling large ones.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr std::size_t kTensorBytes = std::size_t{1} << 20;
#else
constexpr std::size_t kTensorBytes = std::size_t{1} << 34;
#endif

// Compressed text may grow to this size, or to kExpansion times its own if that is more.
constexpr std::size_t kFreelyExpandedBytes = kTensorBytes < (256 << 20) ? kTensorBytes : 256 << 20;
constexpr std::size_t kExpansion = 100;
constexpr std::size_t kZipExpansion =
    1032;  // Of an array in an archive: the most that deflate gives.

constexpr std::size_t kDocumentBytes = std::size_t{4} << 20;  // YAML or a topology.
constexpr std::size_t kHeaderBytes = std::size_t{16} << 20;   // Of a safetensors file, or an index.
constexpr std::size_t kYamlValues = 400'000;                  // With every alias expanded.
constexpr std::size_t kYamlValueBytes = 128;  // Each so many of a text count as one more value.
constexpr std::size_t kBenchBlockBytes = std::size_t{16} << 20;
constexpr std::size_t kCopies = 10'000;  // Of a repeated block.
constexpr std::size_t kNesting = 32;
constexpr std::size_t kTopologyLayers = 50'000;
constexpr std::size_t kColumns = 20'000;  // Of a CSV file; a spreadsheet has 16,384.
constexpr std::size_t kTitleLines = 100;  // Above its header.

// Of a language model.
constexpr std::size_t kBlocks = 1024;
constexpr std::size_t kExperts = 1024;
constexpr std::size_t kTokens = std::size_t{1} << 24;
constexpr std::size_t kModelLayers = 250'000;  // Over all passes.

}  // namespace lacuna::limits
