#include "models/arch/machine.h"

#include <string>

#include "models/arch/errors.h"
#include "models/arch/words.h"

namespace lacuna {

void Machine::set(std::string_view key, std::string_view value) {
  const std::string wanted = lower_case(key);
  std::vector<std::string> keys;
  for (Parameter* parameter : parameters()) {
    if (parameter->key() == wanted) {
      parameter->parse(value);
      resolved_ = false;
      return;
    }
    keys.push_back(parameter->key());
  }
  throw InputError("unknown key '{}'; {} (`lacuna config` lists them all)", key,
                   suggestion(key, keys));
}

void Machine::resolve() {
  mac.resolve();
  decompress.resolve(mac, scratchpad.word_bytes);
  reduce.resolve();
  fit.resolve();
  dma.resolve(scratchpad.word_bytes);
  scratchpad.resolve();
  dram.resolve();
  memory.resolve();
  energy.resolve(*this);
  resolved_ = true;
}

const Machine& Machine::resolved() const {
  if (!resolved_) {
    throw InputError("the machine is not resolved: call resolve() after the last set()");
  }
  return *this;
}

std::vector<const Section*> Machine::sections() const {
  return {&clock, &sequencer,  &mac,  &decompress, &reduce,     &fit,    &vector,
          &dma,   &scratchpad, &dram, &memory,     &technology, &energy, &compiler};
}

std::vector<Parameter*> Machine::parameters() const {
  std::vector<Parameter*> all;
  for (const Section* section : sections()) {
    all.insert(all.end(), section->parameters().begin(), section->parameters().end());
  }
  return all;
}

}  // namespace lacuna
