#include "software/frontends/formats/safetensors_index.h"

#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

void fuzz_safetensors_index(const Path& path) {
  const Path shard = SafetensorsIndex(path).shard_of("a");
  require(*shard.lexically_normal().lexically_relative(path.parent_path()).begin() != "..",
          "a shard lies outside the folder");
}

const Target kSafetensorsIndexTarget("safetensors_index", "x.safetensors.index.json",
                                     fuzz_safetensors_index);

}  // namespace
}  // namespace lacuna::fuzz
