"""For each unit, benches of what no compiler emits, on a small machine."""

from collections.abc import Iterator

from ..command import parameters
from ..random.dice import Dice
from .mac_programs import MacProgram
from .machines import options, small_machine
from .reduce_streams import reduce_corners
from .stimuli import fit_corners
from .stored_tiles import Tiles

MAC_PROGRAMS = 8


def decompress(machine: int) -> Iterator[str]:
    sizes = parameters(*options(machine))
    outputs, inputs, n = (int(sizes[key]) for key in ("mac.outputs", "mac.inputs", "decompress.n"))
    modes = [
        blocks
        for blocks in range(1, int(sizes["mac.max_merge"]) + 1)
        if sizes["mac.merge_counts"] == "any" or blocks.bit_count() == 1
    ]
    widens = int(sizes["decompress.widen_lanes"]) > 0
    scale_rows = int(sizes["decompress.scale_rows"]) * widens
    borrowing = sizes["mac.borrowing"] == "true"
    yield Tiles(Dice(machine), outputs, inputs, n, modes, borrowing, widens, scale_rows).bench()


def mac(machine: int) -> Iterator[str]:
    settings = small_machine(machine, Dice(0)).settings
    for seed in range(MAC_PROGRAMS):
        yield MacProgram(Dice(f"{machine}.{seed}"), settings).text()


def reduce(machine: int) -> Iterator[str]:
    yield reduce_corners(Dice(machine), parameters(*options(machine)))


def fit(machine: int) -> Iterator[str]:
    yield fit_corners(Dice(machine))


CORNERS = {"decompress": decompress, "mac": mac, "reduce": reduce, "fit": fit}
