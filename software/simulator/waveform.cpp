#include "software/simulator/waveform.h"

#include <algorithm>

#include "models/arch/errors.h"
#include "models/arch/words.h"
#include "software/base/text.h"
#include "software/runtime/waveform/selection.h"
#include "software/simulator/fst_writer.h"
#include "software/simulator/tracer.h"

namespace lacuna {

void WaveformOptions::write_to(const std::filesystem::path& path, bool as_fst) {
  const std::string extension = lower_case(path.extension().string());
  if (as_fst && extension == ".vcd") {
    throw InputError("--fst: {} would be taken for a VCD file; expected a name that ends in .fst",
                     excerpt(path.string()));
  }
  file = path;
  fst = as_fst || extension == ".fst";
  if (fst) {
    expect_fst_library();
  }
}

Waveform::Waveform(Context& context, const WaveformOptions& options,
                   const std::vector<LayerRecord>& layers)
    : layers_(layers.size()) {
  if (!options.file) {
    if (options.narrowed()) {
      throw InputError("the --trace options need --vcd FILE or --fst FILE");
    }
    return;
  }
  const CycleRange cycles = parse_cycle_range(options.cycles.value_or(":"));
  if (options.layer) {
    wanted_ = layers_named(*options.layer, layers);
  }
  tracer_ = std::make_unique<Tracer>("tracer", SignalList(context, layers, options.scopes), options,
                                     cycles);
  show_layer();
  if (!options.layer) {
    tracer_->allow();
  }
}

Waveform::~Waveform() = default;

void Waveform::layer_began(std::size_t layer) {
  if (tracer_) {
    running_.insert(layer);
    show_layer();
    if (std::ranges::count(wanted_, layer) > 0) {
      tracer_->allow();
    }
  }
}

void Waveform::layer_ended(std::size_t layer) {
  if (tracer_) {
    running_.erase(layer);
    show_layer();
    if (std::erase(wanted_, layer) > 0 && wanted_.empty()) {
      tracer_->end_with_this_cycle();
    }
  }
}

void Waveform::close() {
  if (tracer_) {
    tracer_->close();
  }
}

// Layers overlap. The first is being computed, while the operands of later ones are loaded.
void Waveform::show_layer() { tracer_->set_layer(running_.empty() ? layers_ : *running_.begin()); }

}  // namespace lacuna
