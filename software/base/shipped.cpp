#include "software/base/shipped.h"

#include <algorithm>
#include <system_error>
#include <vector>

#include "models/arch/words.h"
#include "software/base/text.h"

namespace lacuna {

namespace fs = std::filesystem;

fs::path shipped_folder(const std::string& name) {
  std::error_code ignored;
  const fs::path program_folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  for (const fs::path& root : {program_folder, program_folder.parent_path()}) {
    if (fs::is_directory(root / "share" / name, ignored)) {
      return root / "share" / name;
    }
  }
  return {};
}

fs::path own_or_shipped(const fs::path& name, const std::string& folder, const fs::path& base) {
  std::error_code ignored;  // The file's reader reports what is wrong with it.
  const fs::path root = name.has_parent_path() ? fs::path() : shipped_folder("lacuna");
  fs::path own = base / name;
  const fs::path shipped = root.empty() ? own : root / folder / lower_case(name.string());
  const fs::path models = root.empty() || folder != "workloads" ? fs::path() : root / "models";
  const auto with = [](fs::path file, const char* extension) { return file += extension; };
  if (folder == "workloads" && fs::exists(own / "config.json", ignored)) {
    return own;
  }
  for (const fs::path& file :
       {own, shipped, with(shipped, ".yaml"), with(own, ".yaml"),
        with(own, folder == "hardware" ? ".cfg" : ".csv"), with(shipped, ".csv"),
        models.empty() ? own : with(models / shipped.filename(), ".json")}) {
    if (fs::is_regular_file(file, ignored)) {
      return file;
    }
  }
  if (root.empty() || name.has_extension() || fs::exists(own, ignored)) {
    return own;
  }
  std::vector<std::string> names;
  for (const fs::path& place : {root / folder, models}) {
    for (const auto& entry : fs::directory_iterator(place, ignored)) {
      if (entry.is_regular_file(ignored)) {
        names.push_back(entry.path().stem().string());
      }
    }
  }
  std::ranges::sort(names);
  throw InputError(
      "{}: cannot be read: No such file or directory, and nothing of that name is shipped; {}",
      own.string(), suggestion(name.string(), names));
}

}  // namespace lacuna
