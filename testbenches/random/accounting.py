"""What has to hold between the statistics of any run."""

from collections.abc import Iterator
from typing import Any

from .workload import Workload

Stats = dict[str, Any]
NOT_SUMS = ("bound_cycles", "gap_cycles")

MULTIPLIES = " ".join(f"{dtype}_multiplies" for dtype in ("int8", "int4", "bf16", "fp16", "fp8"))


def states(name: str, component: Stats, cycles: int) -> Iterator[str]:
    total = component["busy"] + component["idle"] + sum(component["stalls"].values())
    if total != cycles:
        yield f"the states of {name} add up to {total} of {cycles} cycles"
    for part, inner in component.get("parts", {}).items():
        yield from states(f"{name}.{part}", inner, cycles)


def total(stats: Stats, unit: str, names: str) -> int:
    return sum(stats["units"][unit]["counters"][name] for name in names.split())


def equalities(stats: Stats, workload: Workload) -> Iterator[tuple[str, object, object]]:
    layers = stats["layers"]
    tiles = "tiles_dense " + " ".join(f"tiles_mode{blocks}" for blocks in range(1, 9))
    dense_macs = sum(layer["dense_macs"] for layer in layers)
    if workload.dense_macs is not None:
        yield "the layers' dense_macs", dense_macs, workload.dense_macs
    for name, value in layers[0].items():
        if isinstance(value, int) and name in stats and name not in NOT_SUMS:
            yield f"the layers' {name}", sum(layer[name] for layer in layers), stats[name]
    for way in ("read_bytes", "write_bytes"):
        yield f"DRAM's own {way}", stats["memory"]["dram"][way], stats[f"dram_{way}"]
    for part, picojoules in stats["energy_pj"].items():
        unclaimed = picojoules - sum(layer["energy_pj"][part] for layer in layers)
        yield f"whether layers claim all energy of {part}", abs(unclaimed) <= picojoules / 1e9, True
    yield "the array's dense_macs", total(stats, "mac", "dense_macs"), dense_macs
    yield "the array's tiles", total(stats, "mac", tiles), total(stats, "decompress", "tiles")
    yield (
        "the array's multiplies",
        total(stats, "mac", f"{MULTIPLIES} gated_macs"),
        total(stats, "mac", "effectual_macs"),
    )
    if workload.results is not None:
        results = {layer["name"]: (layer["output_shape"], layer["dtype"]) for layer in layers}
        yield "the results", results, workload.results


def unit_limits(stats: Stats) -> Iterator[tuple[str, float, float]]:
    config = stats["config"]
    word_bytes = config["scratchpad"]["word_bytes"]
    dma_bytes = config["dma"]["words"] * word_bytes
    rate = max(value for key, value in config["mac"].items() if key.endswith("_rate"))
    peaks = [
        ("mac", "effectual_macs", config["mac"]["outputs"] * config["mac"]["inputs"] * rate),
        (
            "decompress",
            "header_bytes scale_bytes value_bytes mask_bytes plain_bytes",
            config["decompress"]["words"] * word_bytes,
        ),
        ("fit", "direct split special", config["fit"]["lanes"]),
        ("vector", "elements", config["vector"]["lanes"]),
        ("reduce", "entries", 2),
        ("dma", "load_bytes", dma_bytes),
        ("dma", "store_bytes", dma_bytes),
        ("dma", "move_bytes", dma_bytes),
        ("dma", "gather_bytes", config["dma"]["words"] * config["reduce"]["word_bytes"]),
    ]
    for unit, names, peak in peaks:
        yield f"{unit}: {names}", total(stats, unit, names), peak * stats["units"][unit]["busy"]
    yield "effectual_macs", total(stats, "mac", "effectual_macs"), total(stats, "mac", "dense_macs")


def bounds(stats: Stats) -> Iterator[tuple[str, float, float]]:
    moved = stats["dram_read_bytes"] + stats["dram_write_bytes"]
    yield "least_dram_bytes", stats["least_dram_bytes"], moved
    yield "bound_cycles", stats["bound_cycles"], stats["cycles"]
    for layer in stats["layers"]:
        yield f"effectual_macs of {layer['name']}", layer["effectual_macs"], layer["dense_macs"]


def memory_limits(stats: Stats) -> Iterator[tuple[str, float, float]]:
    banks, pools = stats["config"]["scratchpad"], stats["config"]["reduce"]
    memory, cycles = stats["memory"], stats["cycles"]
    yield "DRAM's GB/s", memory["dram"]["gb_per_second"], memory["dram"]["peak_gb_per_second"]
    yield (
        "the scratchpad's bytes",
        memory["scratchpad"]["read_bytes"] + memory["scratchpad"]["write_bytes"],
        cycles * banks["banks"] * banks["ports"] * banks["word_bytes"],
    )
    for way in ("read", "write"):
        name = f"{way}_bytes"
        yield f"pools: {name}", memory["pools"][name], cycles * pools["pools"] * pools["word_bytes"]
        bursts = memory["dram"][f"{way}_bursts"]
        yield f"dram: {name}", memory["dram"][name], stats["config"]["dram"]["burst_bytes"] * bursts


def violations(stats: Stats, workload: Workload) -> Iterator[str]:
    for name, unit in stats["units"].items():
        yield from states(name, unit, stats["cycles"])
    for layer in stats["layers"]:
        if not 0 <= layer["start_cycle"] <= layer["end_cycle"] <= stats["cycles"]:
            yield "{name} runs from cycle {start_cycle} to {end_cycle}".format(**layer)
    for what, found, expected in equalities(stats, workload):
        if found != expected:
            yield f"{what}: found {found}, expected {expected}"
    ideal = stats["config"]["memory"]["ideal"]
    limits = (*unit_limits(stats), *bounds(stats), *(() if ideal else memory_limits(stats)))
    for what, used, most in limits:
        if used > most:
            yield f"{what}: found {used}, expected at most {most}"
