#pragma once

#include <optional>
#include <string>

#include "software/frontends/language/architecture.h"
#include "software/frontends/language/checkpoint.h"
#include "software/frontends/language/graph_builder.h"
#include "software/frontends/language/sources.h"
#include "software/frontends/load.h"
#include "software/graph/generation.h"
#include "software/graph/prune.h"

namespace lacuna::language {

// The given tensors of a model. Each is defined when it is first asked for, from the checkpoint or
// else from the seed and its name. A `module` is a key without the prefix, ".weight" or ".bias".
// Each function returns the tensor's name.
class ModelTensors {
 public:
  ModelTensors(GraphBuilder& graph, const Architecture& model, std::optional<Checkpoint> checkpoint,
               const LoadOptions& options);

  // [outputs, inputs], pruned and in the type that was asked for.
  std::string matrix(const std::string& module, const Shape& shape, Part part = {});

  struct Head {
    std::string weight;
    std::optional<std::string> mean;  // A row that was taken out of each of the weight's.
  };
  Head head();

  // These stay dense and in floats.
  std::string table(const std::string& module, const Shape& shape);
  std::string gain(const std::string& module, std::size_t length);
  std::optional<std::string> bias(const std::string& module, bool is_there, std::size_t length,
                                  Part part = {});

  // A state [batch, heads, positions, width], seeded in its first `filled` positions.
  std::string cache(const std::string& name, const Shape& shape, std::size_t filled);

  DType cache_dtype() const { return cache_dtype_; }
  double cache_scale() const;  // By which its values are stored.

  // Of all that is defined so far.
  const Generation::Footprint& footprint() const { return footprint_; }

 private:
  using Range = std::optional<std::array<double, 2>>;

  std::string key_of(const std::string& module, std::string_view suffix) const;
  std::string embedding_key() const;
  Source source(const std::string& key, const Shape& shape, DType dtype, const Range& range = {});
  Source as_pruned(Source dense) const;
  Source pruned_source(const std::string& key, const Shape& shape);
  void define_stored(const std::string& name, Source source);
  void define_plain(const std::string& name, Source source);

  GraphBuilder& graph_;
  const Architecture& model_;
  std::optional<Checkpoint> checkpoint_;
  std::uint64_t seed_;
  Sparsity sparsity_;
  DType dtype_;
  DType cache_dtype_;
  std::string prefix_;
  Generation::Footprint footprint_;
};

}  // namespace lacuna::language
