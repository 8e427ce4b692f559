"""Small machines, whose RTL builds in seconds."""

from ..random.dice import Dice
from ..random.machine import DRAWS, Machine, Setting, Settings

UNITS = ("decompress", "mac", "reduce", "fit", "cache", "codec")
FULL_SIZE = ("--set=dma.cache_kib=64", "--set=dma.compression=true")
"""The default machine, with all of those."""
SHAPING = (
    *(f"{unit}." for unit in UNITS),
    *(
        "sequencer.queue_depth",
        "scratchpad.word_bytes",
        "dma.cache_",
        "dma.requests",
        "dma.compression",
    ),
)
"""What the RTL's parameters follow from. All else may differ between two cases of one build."""

USUAL_MOST = 6
MOST = {
    "mac.outputs": 8,
    "mac.inputs": 12,
    "mac.max_merge": 8,
    "mac.accumulator_rows": 70,
    "mac.latency_cycles": 12,
    "decompress.words": 4,
    "reduce.kib": 64,
    "reduce.word_bytes": 32,
    "reduce.rows": 16,
    "fit.base": 10,
    "fit.segments": 40,
    "fit.degree": 8,
    "fit.bits": 40,
    "fit.lanes": 4,
    "scratchpad.word_bytes": 32,
    "dma.cache_line_bytes": 64,
}

FIRST: dict[str, Setting] = {
    "mac.outputs": 4,
    "mac.inputs": 8,
    "mac.accumulator_rows": 16,
    "decompress.n": 4,
    "decompress.widen_lanes": 3,
    "decompress.scale_rows": 4,
    "reduce.pools": 4,
    "reduce.word_bytes": 16,
    "reduce.kib": 16,
    "fit.lanes": 2,
    "scratchpad.word_bytes": 16,
    "mac.merge_counts": "any",
    "mac.borrowing": "true",
    "mac.gating": "true",
    "mac.skip_rows": 1,
    "mac.fill": "full",
    **{f"mac.{dtype}_rate": 2 for dtype in ("int8", "int4", "fp8")},
    "mac.fp16_rate": 1,
    "dma.cache_kib": 1,
    "dma.cache_ways": 4,
    "dma.compression_kib": 1,
}
"""Machine 0 is the default one, made narrow and with every option."""


def small_draw(number: int, key: str) -> Setting:
    dice = Dice(f"{number}.{key}")
    while True:
        value = DRAWS[key](dice)
        if isinstance(value, str) or value <= MOST.get(key, USUAL_MOST):
            return value


def small_machine(number: int, dice: Dice, needs: Settings | None = None) -> Machine:
    """`number` gives the RTL, and `dice` what is around it."""
    machine = Machine(dice, needs=needs)
    around = {key: value for key, value in machine.settings.items() if not key.startswith(SHAPING)}
    if number == 0:
        shape = FIRST
    else:
        shape = {key: small_draw(number, key) for key in DRAWS if key.startswith(SHAPING)}
        shape["decompress.n"] = Dice(number).divisor(int(shape["mac.inputs"]))
    machine.settings = around | shape | {"dma.compression": "true"}
    machine.at_least("dma.cache_kib", 1)
    machine.make_room()
    machine.allow_the_largest_mode()
    machine.make_fit_converge()
    return machine


def options(number: int) -> list[str]:
    """For the command line."""
    settings = small_machine(number, Dice(0)).settings.items()
    return [f"--set={key}={value}" for key, value in settings if key.startswith(SHAPING)]
