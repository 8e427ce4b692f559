#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lacuna {

// What a byte of DRAM holds, or what a layer works on.
enum class Content : std::uint8_t { kWeights, kCache, kActivations };

constexpr std::array<std::string_view, 3> kContentNames{"weights", "cache", "activations"};

// How a workload's layers make up the run of a language model: passes through the model, each of
// which gives every sequence of the batch one token.
struct Generation {
  // Blocks that have the same shapes and do the same work.
  struct BlockKind {
    std::size_t count = 0;               // In the whole model.
    std::vector<std::size_t> simulated;  // Their numbers there.
  };

  struct Place {
    std::size_t pass = 0;
    std::optional<std::size_t> block;  // None for the embedding and the head.
    std::size_t kind = 0;              // Of that block.
    std::string step;                  // Its name there, which its like in other blocks share.
    Content content = Content::kActivations;
  };

  // Of the stored weights and caches, from their shapes and formats. It errs low.
  struct Footprint {
    double bytes() const { return weight_bytes + cache_bytes; }

    double parameters = 0;
    double weight_bytes = 0;
    double cache_bytes = 0;
  };

  std::size_t passes() const { return token_layers.size(); }
  bool is_prefill(std::size_t pass) const { return pass == 0 && prompt_tokens > 0; }
  bool is_partial() const { return simulated_blocks < blocks; }

  std::string model_type;
  bool seeded = true;
  std::size_t batch = 1;
  std::size_t context_tokens = 0;  // In the cache before the run.
  std::size_t prompt_tokens = 0;
  std::size_t blocks = 0;
  std::size_t simulated_blocks = 0;
  std::vector<BlockKind> kinds;
  std::vector<Place> places;              // By layer.
  std::vector<std::size_t> token_layers;  // By pass: the layer that chooses its token.
  Footprint simulated;
  Footprint whole;
};

}  // namespace lacuna
