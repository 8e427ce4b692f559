"""Prints the tables of docs/how-to/studies.md that need real inputs."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .command import ROOT, call, dram_bytes, simulate
from .pretrained.quantised import imported
from .pretrained.resnet import resnet18
from .rtl.real import TABLE_ROWS, movie_bags, write_workload

OUT = ROOT / "build/real-studies"
MACHINES = ("two_four", "default", "borrowing", "efficient")
LAYERS = (
    "tf_mag_0.5_enc0_q",
    "rn50_mag_0.8_b2_g3_1",
    "tf_mag_0.9_enc0_q",
    "tf_rand_0.9_enc0_q",
    "rn50_mag_0.95_final_dense",
    "tf_mag_0.98_enc0_q",
)
AT_90 = [layer for layer in LAYERS if "_0.9_" in layer]
ZEROS = {
    "none": "",
    "gating": "mac.gating=true",
    "skipping": "mac.skip_rows=1 mac.activation_words=8",
    "that port alone": "mac.activation_words=8",
    "compression": "dma.compression=true",
}
Stats = dict[str, Any]


def run(workload: Path, settings: str, machine: str = "default") -> Stats:
    flags = [f"--set={setting}" for setting in settings.split()]
    return simulate("run", workload, "--config", machine, *flags, out=OUT / "run").stats


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def header(*cells: str) -> str:
    return f"{row(*cells)}\n|---{'|--:' * (len(cells) - 1)}|"


def product(data: Path, layer: str) -> Path:
    file = data / f"dlmc/{layer}.smtx"
    positions = int(file.read_text().split(",")[1])
    tensors = {"x": {"shape": [512, positions], "dtype": "int8"}, "w": {"file": str(file)}}
    return write_workload(OUT / "layer.yaml", tensors, op="linear", input="x", weight="w")[0]


def layers(data: Path) -> Iterator[str]:
    yield header("Layer", *(f"`{name}`" for name in MACHINES))
    for layer in LAYERS:
        workload = product(data, layer)
        dense, *others = (run(workload, "dram.channels=4", name) for name in ("dense", *MACHINES))
        figures = (
            f"{dense['issued_macs'] / stats['issued_macs']:.2f}, "
            f"{dense['cycles'] / stats['cycles']:.2f}, "
            f"{stats['energy_pj']['total'] / dense['energy_pj']['total']:.2f}"
            for stats in others
        )
        yield row(f"`{layer}`", *figures)


def lanes(data: Path) -> Iterator[str]:
    def gains_for_area(settings: str) -> str:
        flags = [f"--set={setting}" for setting in settings.split()]
        text = call("config", "--area", "--config", "efficient", *flags)
        area = float(text.split(" times a dense")[0].split()[-1])
        runs = (run(product(data, layer), settings, "efficient") for layer in AT_90)
        counts = (stats["units"]["mac"]["counters"] for stats in runs)
        return ", ".join(f"{c['dense_macs'] / c['issued_macs'] / area:.2f}" for c in counts)

    variants = {
        **{f"Up to mode {mode}": f"mac.max_merge={mode}" for mode in (4, 6, 8)},
        "8, not permuted": "compiler.permute=false",
        "8, no borrowing": "mac.borrowing=false",
    }
    yield header("Sets of", *variants)
    for n in (2, 4, 8, 32):
        yield row(n, *(gains_for_area(f"decompress.n={n} {each}") for each in variants.values()))


def activations(data: Path) -> Iterator[str]:
    workload = imported(*resnet18(OUT), OUT / "resnet18")
    yield header(
        "Scratchpad", "Option", "Cycles", "Array's uJ", "DRAM bytes", "mm2", "Gated", "Skipped"
    )
    for kib in (2048, 1024, 256):
        for name in ZEROS if kib == 2048 else ("none", "compression"):
            stats = run(workload, f"scratchpad.kib={kib} {ZEROS[name]}")
            array = stats["units"]["mac"]
            gated, skipped = array["counters"]["gated_macs"], array["counters"]["skipped_rows"]
            yield row(
                f"{kib:,} KiB",
                name,
                f"{stats['cycles']:,}",
                f"{stats['energy_pj']['mac'] / 1e6:,.0f}",
                f"{dram_bytes(stats):,}",
                f"{stats['area_mm2']['total']:.3f}",
                f"{gated / stats['effectual_macs']:.1%}",
                f"{skipped / (skipped + array['busy']):.1%}",
            )


def lookups(data: Path) -> Iterator[str]:
    movies = movie_bags(data / "embedding/movietweetings_100K_ratings.dat", OUT)
    indices = {"shape": [16384], "dtype": "int32", "range": [0, TABLE_ROWS - 1], "zipf": 1.05}
    zipf = movies | {"i": indices, "o": {"shape": [256], "step": 64}}
    yield header("Look-ups", "Cache", "Hits", "Bytes over the least", "Cycles", "mm2")
    for name, tensors in (("MovieTweetings", movies), ("Zipf", zipf)):
        bags = {"op": "embedding_bag", "table": "t", "indices": "i", "offsets": "o"}
        (workload,) = write_workload(OUT / "bags.yaml", tensors, **bags)
        for kib in (0, 64, 512, 2624):
            stats = run(workload, f"dma.cache_kib={kib}")
            counts = stats["units"]["cache"]["counters"] if kib else {"hits": 0, "misses": 1}
            yield row(
                name,
                f"{kib:,} KiB",
                f"{counts['hits'] / (counts['hits'] + counts['misses']):.1%}",
                f"{dram_bytes(stats) / stats['least_dram_bytes']:.3f}",
                f"{stats['cycles']:,}",
                f"{stats['area_mm2']['total']:.2f}",
            )


def main() -> None:
    tables = {table.__name__: table for table in (layers, lanes, activations, lookups)}
    parser = argparse.ArgumentParser(prog="scripts/real-studies", description=__doc__)
    parser.add_argument("--only", choices=tables, help="one of the tables")
    only = parser.parse_args().only
    if "LACUNA_DATA" not in os.environ:
        sys.exit("Set LACUNA_DATA to the folder of real inputs; docs/how-to/testing.md lists them")
    OUT.mkdir(parents=True, exist_ok=True)
    for name in [only] if only else tables:
        for line in tables[name](Path(os.environ["LACUNA_DATA"]).resolve()):
            print(line, flush=True)
        print()


if __name__ == "__main__":
    main()
