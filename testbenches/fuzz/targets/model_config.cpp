#include "software/base/yaml.h"
#include "software/frontends/language/architecture.h"
#include "software/frontends/language/model.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

// A fuzzer would spend all its time on the layers of a model with many kinds of blocks or experts.
void fuzz_model_config(const Path& path) {
  constexpr std::size_t kMostExperts = 16;
  if (language::read_architecture(Yaml::read(path)).experts.count <= kMostExperts) {
    check(language::load_model(path, {.language = {.prefill = 3, .decode = 2, .layers = 1}}));
  }
}

const Target kModelConfigTarget("model_config", "config.json", fuzz_model_config);

}  // namespace
}  // namespace lacuna::fuzz
