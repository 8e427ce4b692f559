#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/kernel/probe.h"
#include "models/memory/dram/command.h"
#include "models/memory/dram/controller.h"

namespace lacuna::dram {

// What the waveform shows of one data bus and its controller.
class Signals {
 public:
  Signals(Component& owner, const DramParameters& part, std::size_t index)
      : bursts_per_line_(kDramLineBytes / part.burst_bytes),
        prefix_(fmt::format("ch{}_", index)),
        commands_(owner, part, prefix_),
        column_(owner, prefix_ + "column", bursts_per_line_ > 1 ? 11 : 10,
                "Its burst within the row"),
        reads_(owner, prefix_ + "reads", 24, "Lines to read in the controller"),
        writes_(owner, prefix_ + "writes", 24, "Lines to write in the controller"),
        write_batch_(owner, prefix_ + "write_batch", 1, "1 while writes go ahead of reads") {
    if (part.row_bus) {
      row_commands_.emplace(owner, part, prefix_ + "row_bus_");
    }
  }

  void show(const Command& command) {
    if (!command.moves_data() && row_commands_) {
      row_commands_->show(command);
      return;
    }
    commands_.show(command);
    column_.set(command.transfer.line * bursts_per_line_ + command.transfer.burst);
  }

  void show(const Controller& controller) {
    reads_.set(controller.pending(false));
    writes_.set(controller.pending(true));
    write_batch_.set(controller.in_write_batch());
  }

 private:
  struct Bus {
    Bus(Component& owner, const DramParameters& part, const std::string& prefix)
        : command(
              owner, prefix + "command",
              std::vector<std::string>{"none", "read", "write", "activate", "precharge", "refresh"},
              "The last command"),
          bank(owner, prefix + "bank", 12, "Its bank, numbered by rank, then group, then bank"),
          row(owner, prefix + "row", 20, "Its row") {
      if (part.page_policy != PagePolicy::kOpen) {
        command.add_label("read_and_close");
        command.add_label("write_and_close");
      }
    }

    void show(const Command& issued) {
      command.set(1 + issued.kind + (issued.closes ? kKinds : 0));
      bank.set(issued.bank);
      row.set(issued.transfer.row);
    }

    Probe command;
    Probe bank;
    Probe row;
  };

  std::size_t bursts_per_line_;
  std::string prefix_;
  Bus commands_;
  Probe column_;
  Probe reads_;
  Probe writes_;
  Probe write_batch_;
  std::optional<Bus> row_commands_;
};

}  // namespace lacuna::dram
