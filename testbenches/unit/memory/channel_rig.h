#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "models/arch/machine.h"
#include "models/memory/dram/address_map.h"
#include "models/memory/dram/channel.h"

namespace lacuna {

using DramSettings = std::map<std::string, std::string>;
using CommandLog = std::vector<dram::Command>;

struct Arrival {
  dram::Place place;  // Its channel is the pseudo channel.
  bool write = false;
  Cycle cycle = 0;
  std::uint8_t bursts = 1;
};

inline std::unique_ptr<Machine> machine_with_dram(const DramSettings& settings) {
  auto machine = std::make_unique<Machine>();
  for (const auto& [key, value] : settings) {
    machine->set("dram." + key, value);
  }
  machine->dram.resolve();
  return machine;
}

// What one channel does with them. A command's request is the index of its arrival.
inline CommandLog commands_for(const DramParameters& part, const std::vector<Arrival>& arrivals) {
  dram::Channel channel(part);
  CommandLog log;
  Cycle now = 0;
  for (std::uint32_t index = 0; index < arrivals.size(); ++index) {
    const auto& [place, write, cycle, bursts] = arrivals[index];
    while (channel.next_cycle() < cycle || !channel.controller(place.channel).has_room(write)) {
      now = log.emplace_back(channel.issue()).cycle;
    }
    now = std::max(now, cycle);
    channel.push(place.channel, place.bank,
                 {.row = place.row,
                  .request = index,
                  .line = static_cast<std::uint16_t>(place.column),
                  .bursts = bursts,
                  .write = write},
                 now);
  }
  while (!channel.idle()) {
    channel.next_cycle();
    log.push_back(channel.issue());
  }
  return log;
}

}  // namespace lacuna
