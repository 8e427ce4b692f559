"""Ways to run a case a second time."""

from .dice import Dice

MOST_SLEEPLESS_CYCLES = 100_000
FILES = {
    "vcd": "waves.vcd",
    "fst": "waves.fst",
    "timeline": "timeline.json",
    "dram-trace": "dram.trace",
    "dump-passes": "passes",
    "mapping": "mapping.yaml",
    "save-mapping": "mapping.yaml",
}
"""The options that name a file in the case's folder."""

SCHEDULES = [
    "random-stalls check-protocol",
    "random-stalls check-protocol shuffle-units",
    "shuffle-units",
    "never-sleep",
    "shuffle-units never-sleep",
]
ONLOOKERS = ["timeline", "dram-trace", "dump-passes", "estimate", "no-check", "mapping"]
"""Each records, reports or repeats, and so has to leave the run as it is."""


Mode = dict[str, object]
"""Options of `lacuna run`, without their dashes. The value of a flag or a file is None."""


def affordable(mode: Mode, cycles: int) -> Mode:
    """A long run mostly waits for a slow memory, and stepping through that shows no more."""
    if cycles <= MOST_SLEEPLESS_CYCLES:
        return mode
    return {"shuffle-units": cycles} | {name: mode[name] for name in mode if name != "never-sleep"}


def random_mode(dice: Dice, seed: int, layers: list[str]) -> Mode:
    names = dice.choice(SCHEDULES).split()
    names += [name for name in ONLOOKERS if dice.chance(0.04)]
    values = {"random-stalls": seed, "shuffle-units": seed}
    options: Mode = {name: values.get(name) for name in names}
    if dice.chance(0.5):
        options["weight-memory"] = 0
    if "random-stalls" not in options and dice.chance(0.25):
        options["timing-only"] = None
    if dice.chance(0.04):
        options[dice.pick("vcd", "fst")] = None
        first = dice.size(0, 2000)
        window = {"trace-cycles": f"{first}:{first + dice.size(1, 2000)}"}
        options |= dice.pick({}, window, {"trace-layer": dice.choice(layers)} if layers else window)
        options |= dice.pick({}, {}, {"trace-scope": dice.pick("*dma*", "*mac*", "*dram*")})
    return options
