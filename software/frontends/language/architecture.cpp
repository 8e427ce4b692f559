#include "software/frontends/language/architecture.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/frontends/language/config_keys.h"

// The meanings and the defaults are those of the configuration classes of transformers 4 and 5.
namespace lacuna::language {
namespace {

constexpr std::size_t kMostExtent = std::size_t{1} << 24;
constexpr std::size_t kMostHeads = 4096;
constexpr std::size_t kMostPositions = std::size_t{1} << 31;

// Of training, tokenisers, sampling, other heads, and how a library arranges the same arithmetic.
// The type in which the weights were saved is in their files.
constexpr std::string_view kIdleKeys =
    "transformers_version transformers.js_config torch_dtype dtype use_cache initializer_range "
    "bos_token_id eos_token_id pad_token_id sep_token_id decoder_start_token_id tokenizer_class "
    "attention_dropout attn_pdrop embd_pdrop resid_pdrop gradient_checkpointing pretraining_tp "
    "output_router_logits router_aux_loss_coef router_jitter_noise output_attentions output_past "
    "output_hidden_states return_dict id2label label2id num_labels problem_type is_decoder "
    "task_specific_params summary_activation summary_first_dropout summary_proj_to_labels "
    "summary_type summary_use_proj n_ctx reorder_and_upcast_attn is_llama_config max_length "
    "max_sequence_length attn_implementation chunk_size_feed_forward name_or_path "
    "unsloth_fixed unsloth_version do_sample temperature top_k top_p";

constexpr Naming kLlamaNames{.prefix = "model.",
                             .embedding = "embed_tokens",
                             .final_norm = "norm",
                             .blocks = "layers",
                             .first_norm = "input_layernorm",
                             .query = "self_attn.q_proj",
                             .key = "self_attn.k_proj",
                             .value = "self_attn.v_proj",
                             .projection = "self_attn.o_proj",
                             .second_norm = "post_attention_layernorm",
                             .mlp = "mlp",
                             .gate = "gate_proj",
                             .up = "up_proj",
                             .down = "down_proj"};

constexpr Naming kMixtralNames = [] {
  Naming names = kLlamaNames;
  names.mlp = "block_sparse_moe";
  names.gate = "w1";
  names.up = "w3";
  names.down = "w2";
  return names;
}();

constexpr Naming kGpt2Names{.prefix = "transformer.",
                            .embedding = "wte",
                            .positions = "wpe",
                            .final_norm = "ln_f",
                            .blocks = "h",
                            .first_norm = "ln_1",
                            .query = "attn.c_attn",
                            .key = "attn.c_attn",
                            .value = "attn.c_attn",
                            .projection = "attn.c_proj",
                            .second_norm = "ln_2",
                            .mlp = "mlp",
                            .up = "c_fc",
                            .down = "c_proj",
                            .turned = true};

// A model_type, with the values of the keys that its configuration leaves out.
struct Family {
  std::string_view model_type;
  void (*read)(ConfigKeys&, const Family&, Architecture&);
  std::size_t vocabulary;
  std::size_t width;
  std::size_t inner;
  std::size_t blocks;
  std::size_t heads;
  std::size_t key_heads;  // 0 for as many as `heads`.
  std::size_t positions;
  std::size_t window = 0;
  double epsilon = 1e-6;
  double theta = 1e4;
  bool tied = false;
  std::size_t head_width = 0;  // 0 for width / heads.
};

std::string_view read_activation(ConfigKeys& keys, std::string_view key,
                                 std::string_view otherwise) {
  constexpr std::array kOperators{"silu",      "silu",      "relu",     "gelu",
                                  "gelu_tanh", "gelu_tanh", "gelu_tanh"};
  const auto field = keys.find(key);
  return field ? kOperators[field->choice(
                     split_words("silu swish relu gelu gelu_new gelu_pytorch_tanh gelu_fast"))]
               : otherwise;
}

void expect_multiple(const ConfigKeys& keys, std::string_view key, std::size_t value,
                     std::string_view divisor_key, std::size_t divisor) {
  if (value % divisor != 0) {
    keys.map().fail("{} is {}, expected a multiple of {}, which is {}", key, value, divisor_key,
                    divisor);
  }
}

void expect_whole_rotation(ConfigKeys& keys) {
  if (const auto share = keys.find("partial_rotary_factor"); share && share->finite() != 1) {
    share->reject("1: a rotation of part of a head is not handled");
  }
}

void read_rope(ConfigKeys& keys, const Family& family, Architecture& model) {
  model.theta = keys.positive("rope_theta", family.theta);
  expect_whole_rotation(keys);
  const auto field = keys.find("rope_scaling rope_parameters");
  if (!field) {
    return;
  }
  ConfigKeys rope(*field);
  model.theta = rope.positive("rope_theta", model.theta);
  expect_whole_rotation(rope);
  const auto type_field = rope.find("rope_type type");
  const std::string type = type_field ? lower_case(type_field->text()) : "default";
  if (type == "linear") {
    model.scaling = {rope.positive("factor", {})};
  } else if (type == "llama3") {
    model.scaling = {
        rope.positive("factor", {}), rope.positive("low_freq_factor", {}),
        rope.positive("high_freq_factor", {}),
        rope.count("original_max_position_embeddings", model.positions, kMostPositions)};
  } else if (type != "default") {
    type_field->reject("default, linear or llama3, the kinds of scaling that are handled");
  }
  rope.judge_the_rest(model.model_type, true);
}

// What all but GPT-2 share.
void read_decoder(ConfigKeys& keys, const Family& family, Architecture& model) {
  model.names = &kLlamaNames;
  model.width = keys.count("hidden_size", family.width, kMostExtent);
  model.inner = keys.count("intermediate_size", family.inner, kMostExtent);
  model.heads = keys.count("num_attention_heads", family.heads, kMostHeads);
  const bool is_grouped = family.key_heads != 0 && !keys.is_null("num_key_value_heads");
  model.key_heads =
      keys.count("num_key_value_heads", is_grouped ? family.key_heads : model.heads, kMostHeads);
  expect_multiple(keys, "num_attention_heads", model.heads, "num_key_value_heads", model.key_heads);
  model.head_width = keys.count("head_dim", family.head_width, kMostHeads);
  if (model.head_width == 0) {
    expect_multiple(keys, "hidden_size", model.width, "num_attention_heads", model.heads);
    model.head_width = model.width / model.heads;
  }
  if (model.head_width % 2 != 0) {
    keys.map().fail("head_dim is {}, expected an even number", model.head_width);
  }
  model.positions = keys.count("max_position_embeddings", family.positions, kMostPositions);
  model.blocks.resize(keys.count("num_hidden_layers", family.blocks, limits::kBlocks));
  model.epsilon = keys.positive("rms_norm_eps", family.epsilon);
  model.activation = read_activation(keys, "hidden_act", "silu");
  read_rope(keys, family, model);
}

// A list with an entry for each block, if it is there.
std::vector<Yaml> find_by_block(ConfigKeys& keys, std::string_view key, const Architecture& model) {
  const auto field = keys.find(key);
  if (field && field->items().size() < model.blocks.size()) {
    field->reject(fmt::format("an entry for each of the {} layers", model.blocks.size()));
  }
  return field ? field->items() : std::vector<Yaml>{};
}

std::size_t read_window(ConfigKeys& keys, const Family& family) {
  return keys.count("sliding_window", keys.is_null("sliding_window") ? 0 : family.window,
                    kMostPositions, 0);
}

// The window counts only under use_sliding_window, in the blocks that layer_types names or else in
// those of the family's rule.
template <class Slides>
void read_optional_windows(ConfigKeys& keys, const Family& family, Architecture& model,
                           const Slides& slides) {
  const std::size_t window = read_window(keys, family) * keys.flag("use_sliding_window", false);
  const std::size_t boundary = keys.count("max_window_layers", 28, kMostExtent, 0);
  const std::vector<Yaml> types = find_by_block(keys, "layer_types", model);
  for (std::size_t block = 0; block < model.blocks.size(); ++block) {
    const bool has_window =
        types.empty() ? slides(block, boundary)
                      : types[block].choice(split_words("full_attention sliding_attention")) == 1;
    model.blocks[block].window = has_window ? window : 0;
  }
}

bool slides_from_boundary(std::size_t block, std::size_t boundary) { return block >= boundary; }

void read_experts(ConfigKeys& keys, const Experts& usual, Architecture& model) {
  Experts& experts = model.experts = usual;
  experts.count = keys.count("num_local_experts num_experts", usual.count, limits::kExperts);
  experts.chosen = keys.count("num_experts_per_tok", usual.chosen, limits::kExperts);
  if (experts.chosen > experts.count) {
    keys.map().fail("num_experts_per_tok is {}, but there are {} experts", experts.chosen,
                    experts.count);
  }
}

void read_qwen_experts(ConfigKeys& keys, const Experts& usual, Architecture& model) {
  read_experts(keys, usual, model);
  model.experts.inner = keys.count("moe_intermediate_size", usual.inner, kMostExtent);
  model.experts.normalised = keys.flag("norm_topk_prob", false);
  const std::size_t step = keys.count("decoder_sparse_step", 1, limits::kBlocks);
  for (std::size_t block = 0; block < model.blocks.size(); ++block) {
    model.blocks[block].has_experts = (block + 1) % step == 0;
  }
  if (const auto plain = keys.find("mlp_only_layers")) {
    for (const Yaml& block : plain->items()) {
      model.blocks[block.whole(0, std::ssize(model.blocks) - 1)].has_experts = false;
    }
  }
}

void read_llama(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_decoder(keys, family, model);
  model.attention_bias = model.projection_bias = keys.flag("attention_bias", false);
  model.mlp_bias = keys.flag("mlp_bias", false);
}

void read_smollm3(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_llama(keys, family, model);
  const std::size_t interval = keys.count("no_rope_layer_interval", 4, limits::kBlocks);
  const std::vector<Yaml> rotating = find_by_block(keys, "no_rope_layers", model);
  for (std::size_t block = 0; block < model.blocks.size(); ++block) {
    // In spite of that list's name, a 1 in it is a block that does rotate.
    model.blocks[block].rotates =
        rotating.empty() ? (block + 1) % interval != 0 : rotating[block].flag();
  }
  read_optional_windows(keys, family, model, [&](std::size_t block, std::size_t /*boundary*/) {
    return !model.blocks[block].rotates;
  });
}

void read_mistral(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_decoder(keys, family, model);
  std::ranges::fill(model.blocks, BlockShape{.window = read_window(keys, family)});
}

void read_mixtral(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_decoder(keys, family, model);
  model.names = &kMixtralNames;
  read_experts(keys, {.count = 8, .chosen = 2, .inner = model.inner}, model);
  std::ranges::fill(model.blocks,
                    BlockShape{.window = read_window(keys, family), .has_experts = true});
}

void read_qwen2(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_decoder(keys, family, model);
  model.attention_bias = true;
  read_optional_windows(keys, family, model, slides_from_boundary);
}

void read_qwen2_moe(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_decoder(keys, family, model);
  model.attention_bias = keys.flag("qkv_bias", true);
  read_optional_windows(keys, family, model, [](std::size_t block, std::size_t boundary) {
    return block % 2 == 0 && block < boundary;
  });
  read_qwen_experts(keys, {.count = 60, .chosen = 4, .inner = 1408}, model);
  model.experts.shared_inner = keys.count("shared_expert_intermediate_size", 5632, kMostExtent, 0);
}

void read_qwen3_attention(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_decoder(keys, family, model);
  model.attention_bias = model.projection_bias = keys.flag("attention_bias", false);
  model.normalises_heads = true;
}

void read_qwen3(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_qwen3_attention(keys, family, model);
  read_optional_windows(keys, family, model, slides_from_boundary);
}

void read_qwen3_moe(ConfigKeys& keys, const Family& family, Architecture& model) {
  read_qwen3_attention(keys, family, model);
  read_optional_windows(keys, family, model, [](std::size_t, std::size_t) { return true; });
  read_qwen_experts(keys, {.count = 128, .chosen = 8, .inner = 768}, model);
}

void read_gpt2(ConfigKeys& keys, const Family& family, Architecture& model) {
  model.names = &kGpt2Names;
  model.width = keys.count("hidden_size n_embd", family.width, kMostExtent);
  model.inner = keys.count("n_inner", 4 * model.width, kMostExtent);
  model.heads = model.key_heads =
      keys.count("num_attention_heads n_head", family.heads, kMostHeads);
  expect_multiple(keys, "n_embd", model.width, "n_head", model.heads);
  model.head_width = model.width / model.heads;
  model.positions =
      keys.count("max_position_embeddings n_positions", family.positions, kMostExtent);
  model.blocks.assign(keys.count("num_hidden_layers n_layer", family.blocks, limits::kBlocks),
                      {.rotates = false});
  model.norm = "layernorm";
  model.epsilon = keys.positive("layer_norm_epsilon", family.epsilon);
  model.activation = read_activation(keys, "activation_function", "gelu_tanh");
  model.attention_bias = model.projection_bias = model.mlp_bias = true;
  model.scales_by_width = keys.flag("scale_attn_weights", true);
  model.scales_by_depth = keys.flag("scale_attn_by_inverse_layer_idx", false);
}

constexpr auto kFamilies = std::to_array<Family>({
    {"llama", read_llama, 32000, 4096, 11008, 32, 32, 0, 2048},
    {"mistral", read_mistral, 32000, 4096, 14336, 32, 32, 8, 131072, 4096},
    {"mixtral", read_mixtral, 32000, 4096, 14336, 32, 32, 8, 131072, 0, 1e-5, 1e6},
    {"qwen2", read_qwen2, 151936, 4096, 22016, 32, 32, 32, 32768, 4096},
    {"qwen2_moe", read_qwen2_moe, 151936, 2048, 5632, 24, 16, 16, 32768, 4096},
    {"qwen3", read_qwen3, 151936, 4096, 22016, 32, 32, 32, 32768, 4096, 1e-6, 1e4, false, 128},
    {"qwen3_moe", read_qwen3_moe, 151936, 2048, 6144, 24, 32, 4, 32768, 4096},
    {"smollm3", read_smollm3, 128256, 2048, 11008, 36, 16, 4, 32768, 0, 1e-6, 2e6, true},
    {"gpt2", read_gpt2, 50257, 768, 0, 12, 12, 0, 1024, 0, 1e-5, 0, true},
});

const Family& find_family(ConfigKeys& keys) {
  keys.ignore("model_type");
  const Yaml field = keys.map().at("model_type");
  const auto family =
      std::ranges::find(kFamilies, lower_case(trim(field.text())), &Family::model_type);
  if (family == kFamilies.end()) {
    std::array<std::string_view, kFamilies.size()> names;
    std::ranges::transform(kFamilies, names.begin(), &Family::model_type);
    field.reject(fmt::format("one of those that are handled: {}", fmt::join(names, ", ")));
  }
  return *family;
}

// A classifier has the same model_type, and another head.
void expect_generator(ConfigKeys& keys) {
  if (const auto classes = keys.find("architectures")) {
    for (const Yaml& name : classes->items()) {
      if (!name.text().ends_with("ForCausalLM") && !name.text().ends_with("Model")) {
        name.reject("a model that generates text, such as LlamaForCausalLM or GPT2LMHeadModel");
      }
    }
  }
}

}  // namespace

Architecture read_architecture(const Yaml& root) {
  ConfigKeys keys(root);
  const Family& family = find_family(keys);
  expect_generator(keys);
  Architecture model{.model_type = std::string(family.model_type)};
  model.vocabulary = keys.count("vocab_size", family.vocabulary, kMostExtent);
  model.tied = keys.flag("tie_word_embeddings", family.tied);
  family.read(keys, family, model);
  keys.ignore(kIdleKeys);
  keys.judge_the_rest(family.model_type);
  return model;
}

}  // namespace lacuna::language
