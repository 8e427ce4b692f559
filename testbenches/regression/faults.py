"""Faults to plant in the source: each replaces a text that occurs once in a file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    name: str
    file: str
    old: str
    new: str


def plus_one(name: str, file: str, latency: str) -> Fault:
    return Fault(name, file, latency, f"{latency} + 1")


def slower_channel(name: str, file: str, channel: str) -> Fault:
    return Fault(name, file, f"{channel}.push()", f"{channel}.push(2)")


def before(name: str, file: str, statement: str, planted: str) -> Fault:
    return Fault(name, file, statement, f"{planted}\n{statement}")


def hesitation(leave: str, when: str = "true", which: str = "0") -> str:
    """Code that does `leave` the first of every two times that it is reached."""
    return f"if (static bool waits[16]; {when} && (waits[{which}] = !waits[{which}])) {{ {leave} }}"


DMA_WAITS = "dma_.stay_awake(); return false;"
PACKED_MASKS = "stored.insert(stored.end(), masks_.bytes().begin(), masks_.bytes().end());"
HAS_MASKS = "masks_.size() > 0"

LATENCIES = [
    slower_channel("sequencer", "models/sequencer/sequencer.cpp", "queue.output"),
    before(
        "dma_copy",
        "models/dma/copy_channel.cpp",
        "const std::size_t piece_bytes = words_ * word_bytes_;",
        hesitation(DMA_WAITS, which="index_of(instructions_.engine())"),
    ),
    before(
        "dma_gather",
        "models/dma/gather_channel.cpp",
        "walk_.start(*gather);",
        hesitation(DMA_WAITS),
    ),
    plus_one("decompress", "models/decompress/decompress_unit.cpp", "tiles.push(latency_cycles_"),
    plus_one("mac", "models/mac_array/result_path.cpp", "parameters.output_cycles()"),
    plus_one("fit", "models/function_fit/fit_unit.cpp", "parameters.latency_cycles()"),
    plus_one("vector", "models/vector/vector_unit.cpp", "parameters.latency_cycles"),
    before(
        "reduce_fsm1",
        "models/sparse_reduce/fsm1.cpp",
        "check(*instruction);",
        hesitation("return kBusy;"),
    ),
    before(
        "reduce_fsm2",
        "models/sparse_reduce/fsm2.cpp",
        "if (!running_ && !round->tag.first) {",
        hesitation("return kBusy;", when="!running_ && round->tag.first"),
    ),
    slower_channel("reduce_fsm3", "models/sparse_reduce/fsm3.cpp", "staged"),
    slower_channel("reduce_fsm4", "models/sparse_reduce/fsm4.cpp", "rows"),
    plus_one("reduce_fmac", "models/sparse_reduce/fmac.cpp", "sums.push(latency_cycles_"),
    plus_one("reduce_drain", "models/sparse_reduce/drain.cpp", "std::bit_width(pools_ - 1)"),
    plus_one("banked_memory", "models/memory/banked_memory.cpp", "layout.latency_cycles - 1"),
    plus_one("dram", "models/memory/dram.cpp", "read_cycles_(parameters.answer_cycles(false)"),
]

# A flipped bit changes a mask's count, which the hardware checks. A moved one does not.
MASKS = [
    Fault(
        "packer_flipped_bit",
        "software/compiler/kernels/product/packing.cpp",
        PACKED_MASKS,
        f"{PACKED_MASKS} if ({HAS_MASKS}) {{ stored.back() ^= 1; }}",
    ),
    Fault(
        "packer_moved_bit",
        "software/compiler/kernels/product/packing.cpp",
        PACKED_MASKS,
        f"{PACKED_MASKS} if ({HAS_MASKS} && (stored.back() & 3) == 2) {{ stored.back() ^= 3; }}",
    ),
    before(
        "stage_one_moved_bit",
        "models/arch/record.cpp",
        "store(cells, position, load<Cell>(kept, rank));",
        "position -= rank == 0 && position == 1;",
    ),
    before(
        "stage_two_moved_bit",
        "models/mac_array/placed_tile.cpp",
        "Slot slot{first_index + rank, first_slot + rank, first + position, lane};",
        "position -= rank == 0 && position == 1;",
    ),
    Fault(
        "reduce_bitmap_moved_bit",
        "models/sparse_reduce/fsm1.cpp",
        "to_fsm3.push() = buffer;",
        "to_fsm3.push() = {buffer.address, 1};",
    ),
]

FAULTS = LATENCIES + MASKS
