#include "software/frontends/language/model.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "software/base/limits.h"
#include "software/frontends/formats/formats.h"
#include "software/frontends/language/decoder.h"

namespace lacuna::language {
namespace {

namespace fs = std::filesystem;

constexpr const char* kConfigFile = "config.json";

// As int32 [sequences, tokens] or [tokens].
Tensor read_prompt(const fs::path& file, std::size_t vocabulary) {
  const Source source = open_npy(file);
  const std::size_t count = element_count(source.shape);
  if (!is_integer(source.dtype) || source.shape.empty() || source.shape.size() > 2 || count == 0 ||
      count > limits::kTokens) {
    throw InputError("{}: found {} {}, expected 1 to {} integers, as [tokens] or [batch, tokens]",
                     file.string(), name_of(source.dtype), describe(source.shape), limits::kTokens);
  }
  const Tensor wide = convert(to_dense(source.make(), source.dtype), DType::kInt64);
  for (std::size_t index = 0; index < count; ++index) {
    if (const std::int64_t token = wide.as<std::int64_t>()[index];
        token < 0 || std::cmp_greater_equal(token, vocabulary)) {
      throw InputError("{}: found the token {} at position {}, expected 0 to {} by vocab_size",
                       file.string(), token, index, vocabulary - 1);
    }
  }
  return convert(wide, DType::kInt32);
}

// Sets the batch and the prompt's length. One prompt serves every sequence of a batch.
Request read_request(const Architecture& model, const LoadOptions& load, Generation& generation) {
  const LanguageOptions& options = load.language;
  const auto prompt =
      options.tokens ? std::optional(read_prompt(*options.tokens, model.vocabulary)) : std::nullopt;
  const bool has_rows = prompt && prompt->shape.size() == 2;
  const std::size_t prompts = has_rows ? prompt->shape[0] : 1;
  generation.batch = options.batch.value_or(prompts);
  generation.prompt_tokens = prompt ? prompt->shape.back() : options.prefill.value_or(0);
  generation.context_tokens = options.context.value_or(0);
  if (prompts != 1 && prompts != generation.batch) {
    throw InputError("--batch is {}, but --tokens has {} prompts", generation.batch, prompts);
  }
  if (options.prefill.value_or(generation.prompt_tokens) != generation.prompt_tokens) {
    throw InputError("--prefill is {}, but --tokens has a prompt of {}; give one of them",
                     *options.prefill, generation.prompt_tokens);
  }
  const Shape shape{generation.batch * std::max<std::size_t>(generation.prompt_tokens, 1)};
  if (shape[0] > limits::kTokens) {
    throw InputError("the prompts have {} tokens, but the limit is {}", shape[0], limits::kTokens);
  }
  Request request{.passes = std::max<std::size_t>(options.decode.value_or(1), 1),
                  .has_batch_axis = has_rows || generation.batch > 1};
  if (!prompt) {
    const auto last = static_cast<double>(model.vocabulary - 1);
    request.first_tokens = seeded({Random(load.seed, "prompt"), DType::kInt32, {{0, last}}}, shape);
    return request;
  }
  Tensor all{DType::kInt32, shape};
  for (std::size_t copy = 0; copy < generation.batch / prompts; ++copy) {
    all.bytes.insert(all.bytes.end(), prompt->bytes.begin(), prompt->bytes.end());
  }
  request.first_tokens = source_of(std::move(all));
  return request;
}

void check_positions(const Architecture& model, const Generation& generation, std::size_t passes) {
  const std::size_t positions =
      generation.context_tokens + std::max<std::size_t>(generation.prompt_tokens, 1) + passes - 1;
  if (positions > model.positions && model.learns_positions()) {
    throw InputError("the run takes {} positions, but the model has {} (n_positions)", positions,
                     model.positions);
  }
  if (positions > model.positions) {
    spdlog::warn("the run takes {} positions, but the model was made for {} ({})", positions,
                 model.positions, "max_position_embeddings");
  }
}

// The first `most` blocks of each kind.
void choose_blocks(const Architecture& model, std::size_t most, Generation& generation) {
  std::vector<BlockShape> shapes;
  for (const BlockShape& shape : model.blocks) {
    const std::size_t index = std::ranges::find(shapes, shape) - shapes.begin();
    if (index == shapes.size()) {
      shapes.push_back(shape);
      generation.kinds.emplace_back();
    }
    if (Generation::BlockKind& kind = generation.kinds[index]; ++kind.count <= most) {
      kind.simulated.push_back(generation.blocks);
      ++generation.simulated_blocks;
    }
    ++generation.blocks;
  }
}

// A config.json goes by its folder, and a snapshot in Hugging Face's cache by its repository.
std::string name_of_model(const fs::path& config) {
  if (config.filename() != kConfigFile) {
    return config.stem().string();
  }
  const fs::path folder = fs::absolute(config).lexically_normal().parent_path();
  const std::string repository = folder.parent_path().parent_path().filename().string();
  return repository.starts_with("models--") ? repository.substr(repository.rfind("--") + 2)
                                            : folder.filename().string();
}

}  // namespace

bool is_model_config(const Yaml& root) {
  return root.is_map() && (root.find("model_type") || root.find("architectures") ||
                           root.find("hidden_size") || root.find("vocab_size"));
}

Workload load_model(const fs::path& path, const LoadOptions& options) {
  const bool is_folder = fs::is_directory(path);
  const fs::path config = is_folder ? path / kConfigFile : path;
  if (is_folder && !fs::exists(config)) {
    throw InputError(
        "{}: found a folder without {}, expected a workload's file or a language model",
        path.string(), kConfigFile);
  }
  if (!options.parameters.empty()) {
    throw InputError(
        "{}: --param: a language model has no parameters; it takes options such as --batch",
        path.string());
  }
  const Yaml root = Yaml::read(config);
  const Architecture model = read_architecture(root);
  auto checkpoint = is_folder ? Checkpoint::find(path) : std::nullopt;
  if (is_folder && !checkpoint) {
    spdlog::warn("{}: found no model.safetensors, so the weights are seeded", path.string());
  }
  Generation generation{.model_type = model.model_type, .seeded = !checkpoint};
  const Request request = read_request(model, options, generation);
  check_positions(model, generation, request.passes);
  choose_blocks(model, options.language.layers.value_or(model.blocks.size()), generation);

  GraphBuilder graph(root);
  ModelTensors tensors(graph, model, std::move(checkpoint), options);
  build_decoder(model, request, tensors, graph, generation);
  graph.workload.name = name_of_model(config);
  graph.workload.generation = std::make_shared<const Generation>(std::move(generation));
  return std::move(graph.workload);
}

std::vector<fs::path> model_files(const fs::path& folder) {
  const auto checkpoint = Checkpoint::find(folder);
  std::vector<fs::path> files = checkpoint ? checkpoint->files() : std::vector<fs::path>{};
  files.push_back(folder / kConfigFile);
  return files;
}

}  // namespace lacuna::language
