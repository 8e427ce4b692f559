#include <array>

#include "software/base/limits.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

Inferred read_host(OperatorReader& reader) {
  const Yaml& entry = reader.entry();
  op::Host host{.file = std::filesystem::absolute(entry.at("file").path())};
  if (std::error_code ignored; !std::filesystem::is_regular_file(host.file, ignored)) {
    entry.at("file").reject("the name of an ONNX file that exists");
  }
  for (const Yaml& input : entry.at("inputs").items()) {
    host.inputs.push_back(reader.operand(input).id);
  }
  if (host.inputs.empty()) {
    entry.at("inputs").reject("at least one tensor");
  }
  Shape shape;
  for (const Yaml& extent : entry.at("shape").items()) {
    shape.push_back(extent.whole(1, limits::kElements));
  }
  return {host, reader.result_type(DType::kFp32), shape};
}

}  // namespace

std::span<const OperatorKind> host_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"host", "inputs:tensors", "file:word! shape:wholes! dtype:word", read_host},
  });
  return kKinds;
}

}  // namespace lacuna
