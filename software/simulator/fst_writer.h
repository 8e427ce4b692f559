#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "software/runtime/waveform/signal.h"
#include "software/runtime/waveform/writer.h"

namespace lacuna {

// In a build without GTKWave's library, throws an InputError that says how to get it.
void expect_fst_library();

// Makes the folder, and a file in GTKWave's format FST, in picoseconds.
std::unique_ptr<WaveformWriter> open_fst(const std::filesystem::path& file,
                                         std::span<const Signal> signals);

}  // namespace lacuna
