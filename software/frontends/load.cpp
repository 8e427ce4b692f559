#include "software/frontends/load.h"

#include "models/arch/words.h"
#include "software/base/input_file.h"
#include "software/base/limits.h"
#include "software/base/text_file.h"
#include "software/frontends/formats/topology_table.h"
#include "software/frontends/language/model.h"
#include "software/frontends/topology.h"
#include "software/frontends/yaml_workload.h"

namespace lacuna {
namespace {

// A recommendation model for a batch of 128 users. The top layers are sparse enough, in turn, for
// each merge mode.
constexpr const char* kDemoText = R"(
version: 1
tensors:
  features:    {shape: [128, 16], dtype: bf16}
  bottom1.w:   {shape: [256, 16], dtype: bf16}
  bottom1.b:   {shape: [256], range: [-0.1, 0.1]}
  bottom2.w:   {shape: [64, 256], dtype: bf16, prune: "2:4"}
  items:       {shape: [20000, 64], range: [-1, 1]}
  history:     {shape: [128, 24], dtype: int32, range: [0, 19999]}
  genres:      {shape: [1000, 64], range: [-1, 1]}
  likes:       {shape: [128, 8], dtype: int32, range: [0, 999]}
  top1.w:      {shape: [512, 192], dtype: int8, sparsity: 0.8}
  top2.w:      {shape: [512, 512], dtype: int8, sparsity: 0.9}
  top3.w:      {shape: [256, 512], dtype: int8, sparsity: 0.96}
  score.w:     {shape: [1, 256], dtype: int8}
ops:
  - {name: item_bags, op: embedding_bag, table: items, indices: history, mode: mean, output: e1}
  - {name: genre_bags, op: embedding_bag, table: genres, indices: likes, mode: mean, output: e2}
  - {name: bottom1, op: linear, input: features, weight: bottom1.w, bias: bottom1.b, relu: true,
     dtype: bf16, output: b1}
  - {name: bottom2, op: linear, input: b1, weight: bottom2.w, relu: true, output: b2}
  - {name: join, op: concat, inputs: [b2, e1, e2], axis: 1, output: joined}
  - {name: quantize, op: convert, input: joined, dtype: int8, scale: 160, output: t0}
  - {name: top1, op: linear, input: t0, weight: top1.w, scale: 0.003, relu: true, dtype: int8,
     output: t1}
  - {name: top2, op: linear, input: t1, weight: top2.w, scale: 0.0025, relu: true, dtype: int8,
     output: t2}
  - {name: top3, op: linear, input: t2, weight: top3.w, scale: 0.004, relu: true, dtype: int8,
     output: t3}
  - {name: score, op: linear, input: t3, weight: score.w, scale: 0.00005, dtype: fp32,
     output: logit}
  - {name: click, op: sigmoid, input: logit, output: probability}
outputs: [probability]
)";

bool is_topology(std::string_view extension, Lines lines) {
  if (extension == ".yaml" || extension == ".yml" || extension == ".json") {
    return false;
  }
  return extension == ".csv" || extension == ".tsv" || has_topology_header(std::move(lines));
}

void refuse_language_options(const LoadOptions& options, const std::string& workload) {
  if (const LanguageOptions::Key* key = options.language.first_given) {
    throw InputError("{}: {} applies only to a language model: its folder, or its config.json",
                     workload, key->flag());
  }
}

}  // namespace

Workload load_workload(const std::filesystem::path& path, const LoadOptions& options) {
  const std::filesystem::path name = unpacked_name(path);
  const std::string extension = lower_case(name.extension().string());
  if (extension == ".onnx") {
    throw InputError("{}: found an ONNX model, expected a workload; lacuna-import-onnx makes one",
                     path.string());
  }
  if (extension == ".safetensors") {
    throw InputError("{}: found weights, expected a workload, or the folder of a language model",
                     path.string());
  }
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    return language::load_model(path, options);
  }
  const std::string text = read_file(path, limits::kDocumentBytes);
  if (!is_topology(extension, {text, path.string()})) {
    const Yaml root = Yaml::parse(text, path.string());
    if (language::is_model_config(root)) {
      return language::load_model(path, options);
    }
    refuse_language_options(options, path.string());
    return read_graph(root, name.stem().string(), options);
  }
  refuse_language_options(options, path.string());
  if (!options.parameters.empty()) {
    throw InputError("{}: --param: a topology has no parameters", path.string());
  }
  Workload workload = read_topology({text, path.string()}, options);
  workload.name = name.stem().string();
  return workload;
}

Workload demo_workload(const LoadOptions& options) {
  refuse_language_options(options, "demo");
  return read_graph(Yaml::parse(kDemoText, "demo"), "demo", options);
}

}  // namespace lacuna
