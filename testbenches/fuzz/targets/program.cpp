#include <algorithm>
#include <string>
#include <systemc>
#include <vector>

#include "models/accelerator/device.h"
#include "models/arch/errors.h"
#include "models/memory/dram.h"
#include "software/runtime/bench/bench.h"
#include "software/runtime/job.h"
#include "testbenches/fuzz/harness.h"
#include "tlm/payload.h"

namespace lacuna::fuzz {
namespace {

// Small, so that a run and a reset are short, and with most mechanisms switched on.
const std::vector<std::string>& settings_of_device() {
  static const std::vector<std::string> kSettings = split_words(
      "sequencer.fetch=true memory.ideal=true dram.ranks=1 dram.bank_groups=1 dram.banks=2 "
      "dram.rows=16 dram.row_bytes=1024 scratchpad.kib=16 scratchpad.word_bytes=16 reduce.kib=16 "
      "reduce.rows=4 "
      "reduce.word_bytes=16 mac.outputs=4 mac.inputs=8 decompress.n=4 mac.accumulator_rows=8 "
      "mac.merge_counts=any mac.borrowing=true mac.gating=true mac.skip_rows=1 mac.int4_rate=2 "
      "mac.fp16_rate=1 mac.fp8_rate=1 fit.lanes=4 vector.lanes=4 dma.cache_kib=1 dma.cache_ways=2 "
      "dma.compression=true dma.compression_kib=1 dma.compression_mib=1");
  return kSettings;
}

// SystemC elaborates once in a process, so one device runs every input, with a reset between them.
class DeviceUnderTest {
 public:
  DeviceUnderTest() {
    device_.memory_socket.bind(dram_.socket());
    sc_core::sc_start(sc_core::SC_ZERO_TIME);
  }

  // Throws a HardwareFault unless the program in the image finishes.
  void run(ByteView image) {
    constexpr int kMostCycles = 3000;
    Bytes memory(machine_.dram.capacity_bytes());
    std::copy_n(image.begin(), std::min(image.size(), memory.size()), memory.begin());
    dram_.storage().write(0, memory);
    const std::uint32_t status = command(registers::kStart, registers::kBusy, kMostCycles);
    const std::string fault = device_.fault();
    require((status == registers::kFaulted) != fault.empty(), "a fault and its message disagree");
    require(command(registers::kReset, registers::kResetting, 100 * kMostCycles) == 0,
            "the reset does not end");
    if (status != registers::kDone) {
      throw HardwareFault("{}", fault.empty() ? "the run does not end" : fault);
    }
  }

 private:
  // Writes 1 to the register, and returns the status once it has lost that bit.
  std::uint32_t command(Address offset, std::uint32_t bit, int most_cycles) {
    constexpr int kSliceCycles = 20;
    tlm::tlm_fw_transport_if<>& control = device_.control_socket.get_base_interface();
    payload_.prepare(tlm::TLM_WRITE_COMMAND, offset, sizeof(std::uint32_t));
    store<std::uint32_t>(payload_.data().data(), 0, 1);
    sc_core::sc_time delay;
    control.b_transport(payload_, delay);
    std::uint32_t status = bit;
    for (int cycles = 0; (status & bit) != 0 && cycles < most_cycles; cycles += kSliceCycles) {
      sc_core::sc_start(kSliceCycles, sc_core::SC_NS);
      payload_.prepare(tlm::TLM_READ_COMMAND, registers::kStatus, sizeof status);
      control.transport_dbg(payload_);
      status = load<std::uint32_t>(payload_.data().data());
    }
    return status;
  }

  const ConfiguredMachine machine_{settings_of_device()};
  Context context_{machine_.clock.mhz};
  Dram dram_{"dram", context_, machine_.dram, true};
  Device device_{"device", machine_, true};
  Payload payload_;
};

// The input is all of main memory: the program's directory and streams, stored tiles, tables,
// indices and the codec's blocks. The whole accelerator reads it.
void fuzz_program(const Path& path) {
  static DeviceUnderTest& device = *new DeviceUnderTest;  // SystemC's objects outlive main().
  device.run(bytes_in(contents_of(path)));
}

// A seed is a workload, or a bench whose blocks lie in DRAM.
std::string image_of(const Path& seed) {
  std::string image;
  const auto write = [&](Address address, ByteView bytes) {
    image.resize(std::max(image.size(), address + bytes.size()));
    std::ranges::copy(bytes, &image[address]);
  };
  if (Yaml::read(seed).find("unit")) {
    for (const bench::Block& block : bench::Bench(seed, settings_of_device()).memory) {
      write(block.location.address, block.bytes);
    }
  } else {
    const ConfiguredMachine machine(settings_of_device());
    Job(seed, machine).write_image(write);
  }
  return image;
}

const Target kProgramTarget("program", "x.bin", fuzz_program, image_of);

}  // namespace
}  // namespace lacuna::fuzz

// SystemC's library refers to it, but these programs have a main() of their own.
int sc_main(int /*argc*/, char** /*argv*/) { return 1; }
