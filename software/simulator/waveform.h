#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <vector>

#include "models/kernel/context.h"
#include "software/runtime/run_record.h"
#include "software/simulator/waveform_options.h"

namespace lacuna {

class Tracer;

// Streams the probes of every component into a VCD or FST file. Without a file it does nothing.
class Waveform {
 public:
  // After the components are built, and before the simulation starts. Throws an InputError.
  Waveform(Context& context, const WaveformOptions& options,
           const std::vector<LayerRecord>& layers = {});
  ~Waveform();

  void layer_began(std::size_t layer);
  void layer_ended(std::size_t layer);

  // Ends the file at the present cycle. A write that fails is an InputError, from here or from
  // the simulation.
  void close();

 private:
  void show_layer();

  std::unique_ptr<Tracer> tracer_;
  std::size_t layers_;
  std::set<std::size_t> running_;
  std::vector<std::size_t> wanted_;  // The layers to trace that have not ended.
};

}  // namespace lacuna
