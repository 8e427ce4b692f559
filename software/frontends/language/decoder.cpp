#include "software/frontends/language/decoder.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "software/base/limits.h"
#include "software/base/table.h"

namespace lacuna::language {
namespace {

using Name = std::string;

// Activations are [batch x tokens, features], except between the heads' split and their joining.
class Decoder {
 public:
  Decoder(const Architecture& model, const Request& request, ModelTensors& tensors,
          GraphBuilder& graph, Generation& generation)
      : model_(model),
        names_(*model.names),
        request_(request),
        tensors_(tensors),
        graph_(graph),
        generation_(generation),
        batch_(generation.batch),
        position_(generation.context_tokens),
        tokens_(request.first_tokens.shape[0] / batch_),
        capacity_(position_ + tokens_ + request.passes - 1) {
    for (std::size_t kind = 0; kind < generation.kinds.size(); ++kind) {
      for (const std::size_t block : generation.kinds[kind].simulated) {
        kinds_[block] = kind;
      }
    }
  }

  void build() {
    Name token = "prompt";
    graph_.define(constant_tensor(token, request_.first_tokens));
    graph_.tensor(token).role = Role::kInput;
    std::vector<Name> tokens;
    std::vector<Name> logits;
    for (; place_.pass < request_.passes; ++place_.pass) {
      expect_room();
      logits.push_back(pass(token));
      tokens.push_back(token = add("argmax", "token", {{"input", logits.back()}}));
      generation_.token_layers.push_back(graph_.workload.layers.size() - 1);
      position_ += std::exchange(tokens_, 1);
    }
    --place_.pass;
    add_output("tokens", tokens, {});
    add_output("logits", logits, {model_.vocabulary});
    for (const auto& [state, latest] : caches_) {
      graph_.tensor(state).update = graph_.id_of(latest);
    }
    generation_.simulated = tensors_.footprint();
    add_to_whole(generation_.simulated, 1);
  }

 private:
  Name pass(const Name& token) {
    Name x = embed(token);
    for (const auto& [block, kind] : kinds_) {
      place_.block = block;
      place_.kind = kind;
      const Generation::Footprint before = tensors_.footprint();
      x = add("add", "attended",
              {{"a", attend(norm("norm1", x, in_block(names_.first_norm)))}, {"b", x}});
      const Name y = norm("norm2", x, in_block(names_.second_norm));
      const Name fed = shape().has_experts
                           ? mix_experts(y)
                           : feed_forward("", y, in_block(names_.mlp), model_.inner);
      x = add("add", "fed", {{"a", fed}, {"b", x}});
      count_blocks_left_out(before);
    }
    place_.block.reset();
    place_.kind = 0;
    if (tokens_ > 1) {
      x = add("slice", "last", {{"input", x}, {"start", tokens_ - 1}, {"step", tokens_}});
    }
    return head(norm("norm", x, Name(names_.final_norm)));
  }

  // The reduce engine multiplies by the mean row, since it does so in fp32.
  Name head(const Name& x) {
    const auto [weight, mean] = tensors_.head();
    Name logits = add("linear", "head", {{"input", x}, {"weight", weight}}, Content::kWeights);
    if (!mean) {
      return logits;
    }
    const Name columns = add("transpose", "head.columns", {{"input", x}});
    const Name common = add("sparse_reduce", "head.mean", {{"matrix", *mean}, {"input", columns}});
    return add("add", "head.sum",
               {{"a", logits}, {"b", reshape("head.common", common, {batch_, 1})}});
  }

  Name embed(const Name& token) {
    const Name table = tensors_.table(Name(names_.embedding), {model_.vocabulary, model_.width});
    Name x =
        add("embedding", "embedding", {{"table", table}, {"indices", token}}, Content::kWeights);
    if (!model_.learns_positions()) {
      return x;
    }
    const Name all = tensors_.table(Name(names_.positions), {model_.positions, model_.width});
    const Name rows = add("slice", "positions",
                          {{"input", all}, {"start", position_}, {"stop", position_ + tokens_}});
    x = reshape("sequences", x, {batch_, tokens_, model_.width});
    return reshape("rows", add("add", "placed", {{"a", x}, {"b", rows}}),
                   {batch_ * tokens_, model_.width});
  }

  Name attend(const Name& x) {
    const Name query = rotate("query", project_heads("query", x, names_.query, model_.heads, 0));
    const Name key = rotate("key", project_heads("key", x, names_.key, model_.key_heads, 1));
    const Name keys = remember("keys", key);
    const Name values =
        remember("values", project_heads("value", x, names_.value, model_.key_heads, 2));
    const double scale = (model_.scales_by_width ? 1 / std::sqrt(model_.head_width) : 1) /
                         static_cast<double>(model_.scales_by_depth ? *place_.block + 1 : 1);
    Name y = add("attention", "attention",
                 {{"query", query},
                  {"key", keys},
                  {"value", values},
                  {"length", position_ + tokens_},
                  {"window", shape().window > 0 ? std::optional(shape().window) : std::nullopt},
                  {"scale", scale},
                  {"key_scale", 1 / tensors_.cache_scale()},
                  {"value_scale", 1 / tensors_.cache_scale()}},
                 Content::kCache);
    y = reshape("attention.rows", swap_heads_and_tokens("attention", y),
                {batch_ * tokens_, model_.heads * model_.head_width});
    return linear("projection", y, in_block(names_.projection), model_.width,
                  model_.projection_bias);
  }

  // To [batch, heads, tokens, width]. The `index` counts the query, the key and the value.
  Name project_heads(const Name& step, const Name& x, std::string_view module, std::size_t heads,
                     std::size_t index) {
    Name y = linear(step, x, in_block(module), heads * model_.head_width, model_.attention_bias,
                    names_.turned ? Part{index, 3} : Part{});
    y = reshape(step + ".heads", y,
                tokens_ > 1 ? Shape{batch_, tokens_, heads, model_.head_width}
                            : Shape{batch_, heads, 1, model_.head_width});
    if (model_.normalises_heads && index < 2) {
      y = norm(step + ".norm", y, in_block(index == 0 ? "self_attn.q_norm" : "self_attn.k_norm"));
    }
    return swap_heads_and_tokens(step, y);
  }

  Name swap_heads_and_tokens(const Name& step, const Name& x) {
    return tokens_ == 1
               ? x
               : add("transpose", step + ".turned", {{"input", x}, {"axes", Shape{0, 2, 1, 3}}});
  }

  Name rotate(const Name& step, const Name& x) {
    if (!shape().rotates) {
      return x;
    }
    std::vector<Field> fields{{"input", x}, {"position", position_}, {"theta", model_.theta}};
    if (const auto& scaling = model_.scaling) {
      std::vector<Field> keys{{"factor", scaling->factor}};
      if (scaling->original_positions > 0) {
        keys.emplace_back("low_freq_factor", scaling->low_freq_factor);
        keys.emplace_back("high_freq_factor", scaling->high_freq_factor);
        keys.emplace_back("original_max_position_embeddings", scaling->original_positions);
      }
      fields.emplace_back("scaling", keys);
    }
    return add("rope", step + ".rope", fields);
  }

  // Returns the cache with the new rows in it.
  Name remember(const Name& step, const Name& rows) {
    const Name state = fmt::format("cache.{}.{}", *place_.block, step);
    Name& latest = caches_[state];
    if (latest.empty()) {
      latest = tensors_.cache(state, {batch_, model_.key_heads, capacity_, model_.head_width},
                              generation_.context_tokens);
    }
    return latest = add("append", step,
                        {{"cache", latest},
                         {"input", rows},
                         {"position", position_},
                         {"scale", tensors_.cache_scale()}},
                        Content::kCache);
  }

  // `product` gives a step's result from its input, its module's last name and its outputs.
  template <class Product>
  Name gated_network(const Name& prefix, const Name& x, std::size_t inner, const Product& product) {
    Name y;
    if (names_.gate.empty()) {
      y = activate(prefix, product(prefix + "up", x, names_.up, inner));
    } else {
      const Name gate = product(prefix + "gate", x, names_.gate, inner);
      const Name up = product(prefix + "up", x, names_.up, inner);
      y = add("mul", prefix + "gated", {{"a", activate(prefix, gate)}, {"b", up}});
    }
    return product(prefix + "down", y, names_.down, model_.width);
  }

  Name feed_forward(const Name& prefix, const Name& x, const Name& module, std::size_t inner) {
    const auto product = [&](const Name& step, const Name& input, std::string_view part,
                             std::size_t outputs) {
      return linear(step, input, fmt::format("{}.{}", module, part), outputs, model_.mlp_bias);
    };
    return gated_network(prefix, x, inner, product);
  }

  Name activate(const Name& prefix, const Name& x) {
    if (model_.activation == "gelu_tanh") {
      return add("gelu", prefix + "activation", {{"input", x}, {"approximate", "tanh"}});
    }
    return add(model_.activation, prefix + "activation", {{"input", x}});
  }

  Name mix_experts(const Name& x) {
    const Experts& experts = model_.experts;
    const std::size_t rows = batch_ * tokens_;
    Name scores = gate_of("router", x, "gate", experts.count);
    if (!experts.normalised) {
      scores = add("softmax", "router.softmax", {{"input", scores}});
    }
    const Name chosen =
        add("topk", "chosen", {{"input", scores}, {"k", experts.chosen}, {"gives", "indices"}});
    Name shares = add("topk", "chosen.scores", {{"input", scores}, {"k", experts.chosen}});
    if (experts.normalised) {
      shares = add("softmax", "chosen.softmax", {{"input", shares}});
    }
    const auto product = [&](const Name& step, const Name& input, std::string_view part,
                             std::size_t outputs) {
      std::vector<Name> weights(experts.count);
      for (std::size_t expert = 0; expert < experts.count; ++expert) {
        weights[expert] =
            tensors_.matrix(in_block(fmt::format("{}.experts.{}.{}", names_.mlp, expert, part)),
                            {outputs, features(input)});
      }
      return add("expert_linear", step,
                 {{"input", input}, {"weights", weights}, {"experts", chosen}}, Content::kWeights);
    };
    const Name results = gated_network("experts.", x, experts.inner, product);
    const Name weighted =
        add("mul", "experts.weighted",
            {{"a", results}, {"b", reshape("shares", shares, {rows, experts.chosen, 1})}});
    const Name sum = reshape("experts.rows", sum_of_chosen(weighted), {rows, model_.width});
    return experts.shared_inner > 0 ? add("add", "mixed", {{"a", sum}, {"b", shared_expert(x)}})
                                    : sum;
  }

  Name sum_of_chosen(const Name& results) {
    Name sum;
    for (std::size_t rank = 0; rank < model_.experts.chosen; ++rank) {
      const Name one = add("slice", fmt::format("experts.part{}", rank),
                           {{"input", results}, {"axis", 1}, {"start", rank}, {"stop", rank + 1}});
      sum = rank == 0 ? one
                      : add("add", fmt::format("experts.sum{}", rank), {{"a", sum}, {"b", one}});
    }
    return sum;
  }

  Name shared_expert(const Name& x) {
    const Name y =
        feed_forward("shared.", x, in_block("mlp.shared_expert"), model_.experts.shared_inner);
    const Name score = gate_of("shared.score", x, "shared_expert_gate", 1);
    return add("mul", "shared.weighted",
               {{"a", y}, {"b", add("sigmoid", "shared.share", {{"input", score}})}});
  }

  // A product that chooses among experts, whose few weights are neither pruned nor quantised.
  Name gate_of(const Name& step, const Name& x, std::string_view part, std::size_t outputs) {
    const Name weight =
        tensors_.table(in_block(fmt::format("{}.{}", names_.mlp, part)), {outputs, model_.width});
    return add("linear", step, {{"input", x}, {"weight", weight}}, Content::kWeights);
  }

  Name linear(const Name& step, const Name& x, const Name& module, std::size_t outputs,
              bool has_bias, Part part = {}) {
    return add("linear", step,
               {{"input", x},
                {"weight", tensors_.matrix(module, {outputs, features(x)}, part)},
                {"bias", tensors_.bias(module, has_bias, outputs, part)}},
               Content::kWeights);
  }

  Name norm(const Name& step, const Name& x, const Name& module) {
    return add(model_.norm, step,
               {{"input", x},
                {"weight", tensors_.gain(module, features(x))},
                {"bias", tensors_.bias(module, model_.norm == "layernorm", features(x))},
                {"epsilon", model_.epsilon}});
  }

  Name reshape(const Name& step, const Name& x, const Shape& shape) {
    return add("reshape", step, {{"input", x}, {"shape", shape}});
  }

  // Joins a result of each pass, [batch, ...], into [batch, passes, ...].
  void add_output(const Name& name, std::vector<Name> parts, Shape shape) {
    const Name step = name + ".part";
    for (Name& part : parts) {
      part = add_named("reshape", fmt::format("{}.part", part), step,
                       {{"input", part}, {"shape", Shape{batch_, element_count(shape)}}});
    }
    const Name joined = add("concat", name + ".joined", {{"inputs", parts}, {"axis", 1}});
    shape.insert(shape.begin(), request_.passes);
    if (request_.has_batch_axis) {
      shape.insert(shape.begin(), batch_);
    }
    add_named("reshape", name, name, {{"input", joined}, {"shape", shape}});
    graph_.workload.outputs.push_back(graph_.id_of(name));
  }

  Name add(std::string_view op, const Name& step, const std::vector<Field>& fields,
           Content content = Content::kActivations) {
    const Name block = place_.block ? fmt::format("block{}.", *place_.block) : "";
    return add_named(op, fmt::format("pass{}.{}{}", place_.pass, block, step), step, fields,
                     content);
  }

  Name add_named(std::string_view op, Name name, const Name& step, const std::vector<Field>& fields,
                 Content content = Content::kActivations) {
    graph_.add(op, name, fields);
    generation_.places.push_back({place_.pass, place_.block, place_.kind, step, content});
    return name;
  }

  // From the second pass on, the passes so far tell how many layers there will be.
  void expect_room() const {
    const std::size_t layers =
        place_.pass == 0 ? 0 : graph_.workload.layers.size() / place_.pass * request_.passes;
    if (layers > limits::kModelLayers) {
      throw InputError(
          "{} tokens take about {} layers, but the limit for a run is {}; lower --decode, or give "
          "--layers",
          with_commas(request_.passes), with_commas(layers), with_commas(limits::kModelLayers));
    }
  }

  void count_blocks_left_out(const Generation::Footprint& before) {
    const Generation::BlockKind& kind = generation_.kinds[place_.kind];
    const auto simulated = static_cast<double>(kind.simulated.size());
    const Generation::Footprint& after = tensors_.footprint();
    add_to_whole({after.parameters - before.parameters, after.weight_bytes - before.weight_bytes,
                  after.cache_bytes - before.cache_bytes},
                 (static_cast<double>(kind.count) - simulated) / simulated);
  }

  void add_to_whole(const Generation::Footprint& part, double times) {
    generation_.whole.parameters += times * part.parameters;
    generation_.whole.weight_bytes += times * part.weight_bytes;
    generation_.whole.cache_bytes += times * part.cache_bytes;
  }

  const BlockShape& shape() const { return model_.blocks[*place_.block]; }
  std::size_t features(const Name& x) const { return graph_.tensor(x).shape.back(); }
  Name in_block(std::string_view module) const {
    return fmt::format("{}.{}.{}", names_.blocks, *place_.block, module);
  }

  const Architecture& model_;
  const Naming& names_;
  const Request& request_;
  ModelTensors& tensors_;
  GraphBuilder& graph_;
  Generation& generation_;
  const std::size_t batch_;
  std::size_t position_;  // Of this pass's first token.
  std::size_t tokens_;    // Of each sequence, in this pass.
  const std::size_t capacity_;
  Generation::Place place_;
  std::map<std::size_t, std::size_t> kinds_;  // By the number of each block that is simulated.
  std::map<Name, Name> caches_;               // Each state, and its latest value.
};

}  // namespace

void build_decoder(const Architecture& model, const Request& request, ModelTensors& tensors,
                   GraphBuilder& graph, Generation& generation) {
  Decoder(model, request, tensors, graph, generation).build();
}

}  // namespace lacuna::language
