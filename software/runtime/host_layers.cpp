#include "software/runtime/host_layers.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "software/base/output_file.h"
#include "software/base/process.h"
#include "software/base/text.h"
#include "software/frontends/formats/npy.h"

namespace lacuna {
namespace {

namespace fs = std::filesystem;

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string pattern = (fs::temp_directory_path() / "lacuna-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
      throw InputError("cannot make the folder {}: {}", pattern, std::strerror(errno));
    }
    path = pattern;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path;
};

// A workload never names the program, so opening one runs nothing but the importer.
std::vector<std::string> importer_command() {
  constexpr const char* kName = "lacuna-import-onnx";
  if (const char* python = std::getenv("LACUNA_PYTHON")) {
    return {python, "-m", "lacuna_import_onnx"};
  }
  std::error_code ignored;
  const fs::path beside = fs::read_symlink("/proc/self/exe", ignored).replace_filename(kName);
  return {fs::exists(beside, ignored) ? beside.string() : kName};
}

}  // namespace

bool runs_on_host(const Layer& layer) { return std::holds_alternative<op::Host>(layer.op); }

Tensor compute_on_host(const Layer& layer, std::span<const Tensor> operands,
                       const compiler::Placement& result) {
  const ScratchFolder folder;
  for (std::size_t index = 0; index < operands.size(); ++index) {
    OutputFile file(folder.path / fmt::format("{}.npy", index));
    write_npy(file, operands[index]);
    file.check();
  }
  std::vector<std::string> command = importer_command();
  command.insert(command.end(),
                 {"--compute", std::get<op::Host>(layer.op).file.string(), folder.path.string(),
                  fmt::to_string(fmt::join(result.shape, ","))});
  if (Process(command, "/dev/null", folder.path / "errors").wait().code != 0) {
    throw InputError("layer '{}' (host): {}", layer.name, last_words(folder.path / "errors"));
  }
  Tensor values = Tensor::zeros(DType::kFp64, result.shape);
  std::ifstream file(folder.path / "result.f64", std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(values.bytes.data()), std::ssize(values.bytes))) {
    throw InputError("layer '{}' (host): {} left no whole result", layer.name, command.front());
  }
  return convert(values, result.dtype);
}

std::vector<std::string> notes_on(const Workload& workload) {
  std::vector<std::string> names;
  for (const Layer& layer : workload.layers) {
    if (runs_on_host(layer)) {
      names.push_back(excerpt(layer.name));
    }
  }
  std::vector<std::string> notes = workload.notes;
  if (!names.empty()) {
    notes.push_back(
        fmt::format("Not timed, because the host computes them: {}. Only their traffic to and from "
                    "DRAM counts.",
                    fmt::join(names, ", ")));
  }
  return notes;
}

}  // namespace lacuna
