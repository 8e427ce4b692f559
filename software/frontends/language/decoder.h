#pragma once

#include "software/frontends/language/architecture.h"
#include "software/frontends/language/graph_builder.h"
#include "software/frontends/language/tensors.h"
#include "software/graph/generation.h"

namespace lacuna::language {

struct Request {
  Source first_tokens;  // [batch x tokens]: the prompts, or one token for each sequence.
  std::size_t passes = 1;
  bool has_batch_axis = false;  // In the outputs.
};

// Adds every pass through the model, and the outputs `tokens` and `logits`. `generation` comes with
// its sizes and its kinds of blocks, and gains its places and footprints.
void build_decoder(const Architecture& model, const Request& request, ModelTensors& tensors,
                   GraphBuilder& graph, Generation& generation);

}  // namespace lacuna::language
