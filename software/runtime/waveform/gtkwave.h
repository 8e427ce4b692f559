#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "software/runtime/waveform/signal.h"

namespace lacuna {

// run.gtkw, for run.vcd or run.fst.
std::filesystem::path save_file_of(const std::filesystem::path& dump);

// Writes the save file, with a group for each scope, and beside it the folder run.labels of
// translate files that give values their names. They can be moved together with the dump. The view
// is zoomed to show single cycles of `period_ps`.
void write_gtkwave_files(const std::filesystem::path& dump, std::span<const Signal> signals,
                         std::uint64_t period_ps);

// The waveform and what write_gtkwave_files() put beside it, relative to their folder. None if the
// waveform has no layout of ours.
std::vector<std::filesystem::path> files_of_waveform(const std::filesystem::path& dump);

}  // namespace lacuna
