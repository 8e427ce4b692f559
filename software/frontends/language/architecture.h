#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "software/base/yaml.h"

namespace lacuna::language {

// What a checkpoint calls its tensors, without ".weight" and ".bias". Those from `first_norm` on
// are within a block, and an expert's three are within that expert.
struct Naming {
  std::string_view prefix;  // A checkpoint of the model without its head leaves it out.
  std::string_view embedding;
  std::string_view positions;  // Empty unless they are learned.
  std::string_view final_norm;
  std::string_view blocks;
  std::string_view first_norm;
  std::string_view query;
  std::string_view key;
  std::string_view value;
  std::string_view projection;
  std::string_view second_norm;
  std::string_view mlp;
  std::string_view gate;  // Empty if the feed-forward network has none.
  std::string_view up;
  std::string_view down;
  bool turned = false;  // A block's matrices are [inputs, outputs], and `query` holds all three.
};

// Where the blocks of one model may differ in their work.
struct BlockShape {
  bool operator==(const BlockShape&) const = default;

  std::size_t window = 0;  // 0 for none.
  bool rotates = true;
  bool has_experts = false;
};

struct RopeScaling {
  double factor = 1;
  double low_freq_factor = 0;
  double high_freq_factor = 0;
  std::size_t original_positions = 0;  // 0 if all frequencies are scaled alike.
};

struct Experts {
  std::size_t count = 0;
  std::size_t chosen = 0;
  std::size_t inner = 0;
  std::size_t shared_inner = 0;  // Of an expert that every token takes; 0 for none.
  bool normalised = true;        // The shares of the chosen add up to 1.
};

// A decoder of blocks, each of which normalises before its attention and before its feed-forward
// network, and adds both to the residual.
struct Architecture {
  bool learns_positions() const { return !names->positions.empty(); }

  std::string model_type;
  const Naming* names = nullptr;
  std::size_t vocabulary = 0;
  std::size_t width = 0;
  std::size_t inner = 0;
  std::size_t heads = 0;
  std::size_t key_heads = 0;
  std::size_t head_width = 0;
  std::size_t positions = 0;
  std::vector<BlockShape> blocks;

  std::string_view norm = "rmsnorm";  // The operator.
  double epsilon = 0;
  std::string_view activation;  // The operator, or "gelu_tanh".
  bool tied = false;
  bool attention_bias = false;  // Of the queries, keys and values.
  bool projection_bias = false;
  bool mlp_bias = false;
  bool normalises_heads = false;  // Of the queries and keys.
  bool scales_by_width = true;    // The scores, by 1 / sqrt(head_width),
  bool scales_by_depth = false;   // and by 1 / (the block's number + 1).
  double theta = 0;
  std::optional<RopeScaling> scaling;
  Experts experts;
};

// From a config.json of Hugging Face's. Throws an InputError that names the key.
Architecture read_architecture(const Yaml& root);

}  // namespace lacuna::language
