"""What tokens cost, and the whole model from some of its blocks."""

import csv
import json
import re
import runpy

import numpy as np
import pytest
import yaml
from tiny_models import LLAMA, TinyModel

from testbenches.command import dram_bytes

WIDE = LLAMA | {"hidden_size": 256, "intermediate_size": 512, "num_attention_heads": 4}
BLOCK_WEIGHTS = 256 * (256 + 2 * 128 + 256 + 3 * 512)
SMALL_CHIP = "--set=scratchpad.kib=128"


def model(lacuna, blocks, **keys):
    path = lacuna.folder / "model.json"
    path.write_text(json.dumps(WIDE | {"num_hidden_layers": blocks} | keys))
    return path


def test_bytes_are_split_by_what_dram_holds(lacuna):
    stats = lacuna.run(model(lacuna, 2), "--context=255", "--batch=2", SMALL_CHIP).stats
    decode = stats["generation"]["decode"]
    moved = {part: 2 * value for part, value in decode["bytes_per_token"].items()}
    assert 1 <= moved["weights"] / (2 * (2 * BLOCK_WEIGHTS + 200 * 256)) < 1.03
    assert 1 <= moved["cache"] / (2 * 2 * 2 * 256 * 128 * 2) < 1.03
    assert 2 * 200 * 4 <= moved["activations"] < 4000
    assert moved["total"] == dram_bytes(stats)
    energy = decode["energy_pj_per_token"]
    assert 2 * energy["total"] == pytest.approx(stats["energy_pj"]["total"])
    for part in ("weights", "cache"):  # DRAM's energy is most of it.
        share = moved[part] / moved["total"]
        assert energy[part] / energy["total"] == pytest.approx(share, rel=0.1)


def test_times_are_those_of_the_tokens(lacuna):
    flags = [model(lacuna, 2), "--prefill=16", "--batch=2", "--set=clock.mhz=500", SMALL_CHIP]
    first, all_four = (lacuna.run(*flags, f"--decode={count}").stats for count in (1, 4))
    assert first["generation"]["time_to_first_token_seconds"] == pytest.approx(first["seconds"])
    assert first["generation"]["tokens_per_second"] is None
    figures = all_four["generation"]
    assert figures["time_to_first_token_seconds"] == pytest.approx(first["seconds"], rel=0.03)
    rest = all_four["seconds"] - first["seconds"]
    assert figures["tokens_per_second"] == pytest.approx(2 * 3 / rest, rel=0.03)
    assert (figures["prefill"]["tokens"], figures["decode"]["tokens"]) == (32, 6)
    assert "extrapolated" not in all_four


def test_weights_that_each_token_has_to_read_are_no_spill(lacuna):
    stats = lacuna.run(model(lacuna, 2), "--decode=4", SMALL_CHIP, "--set=reduce.kib=64").stats
    assert stats["bottleneck"] == "dram_bandwidth"
    assert 0.85 < stats["least_dram_bytes"] / stats["dram_read_bytes"] <= 1


@pytest.mark.parametrize("flags", ["--dtype=int4", "--context=2000"])
def test_what_more_room_would_not_keep_on_chip_is_no_spill(lacuna, flags):
    run = lacuna.run(model(lacuna, 1), "--decode=4", flags, monitor=False)
    assert run.stats["dram_read_bytes"] > 3 * run.stats["least_dram_bytes"]
    assert "by scratchpad.kib" not in (run.out / "report.html").read_text()
    assert "spill" not in {layer["bottleneck"] for layer in run.stats["layers"]}


@pytest.mark.parametrize(
    "flags", ["--context=100 --decode=2", "--prefill=128 --set=scratchpad.kib=2048"]
)
def test_some_blocks_give_the_whole_model_within_two_percent(lacuna, flags):
    flags = [model(lacuna, 8), SMALL_CHIP, *flags.split(), "--no-check"]
    full, part = (lacuna.run(*flags, *more, monitor=False).stats for more in ([], ["--layers=2"]))
    whole = part["extrapolated"]
    assert part["cycles"] < 0.3 * full["cycles"]
    assert whole["cycles"] == pytest.approx(full["cycles"], rel=0.02)
    assert whole["energy_pj"] == pytest.approx(full["energy_pj"]["total"], rel=0.02)
    moved = dram_bytes(full)
    assert whole["dram_bytes"] == pytest.approx(moved, rel=0.02)
    first = "time_to_first_token_seconds"
    assert whole[first] == pytest.approx(full["generation"][first], rel=0.02)
    assert part["generation"]["least_capacity_bytes"] == full["generation"]["least_capacity_bytes"]


def test_each_kind_of_block_is_simulated(lacuna):
    keys = {"use_sliding_window": True, "sliding_window": 16, "max_window_layers": 4}
    path = model(lacuna, 6, model_type="qwen2", **keys)
    flags = [path, "--context=500", SMALL_CHIP]
    full, part = lacuna.run(*flags).stats, lacuna.run(*flags, "--layers=1").stats
    assert set(re.findall(r"pass0\.block(\d+)", str(part["layers"]))) == {"0", "4"}
    cache = full["generation"]["decode"]["bytes_per_token"]["cache"]
    assert part["extrapolated"]["decode"]["bytes_per_token"]["cache"] == pytest.approx(cache)


def test_what_is_extrapolated_says_so(lacuna):
    path = model(lacuna, 200)
    one = lacuna.run(path, "--layers=1", "--set=dram.rows=256")
    cycles = f"{one.stats['extrapolated']['cycles']:,}"
    assert all("extrapolated" in line for line in one.stdout.splitlines() if cycles in line)
    assert cycles in one.stdout
    assert f"<b>{cycles}</b>cycles, extrapolated" in (one.out / "report.html").read_text()
    assert not one.stats["extrapolated"]["fits_dram"]
    assert "It would not fit" in one.stdout
    other = lacuna.run(path, "--layers=1", "--context=300")
    difference = lacuna("diff", one.out, other.out, code=1).stdout
    assert re.search(r"Extrapolated .*\n(.+\n)*extrapolated.cycles +" + cycles, difference)


def test_identical_blocks_are_one_row_that_opens(lacuna):
    result = lacuna.run(model(lacuna, 5), "--prefill=3", "--decode=3", monitor=False)
    page = (result.out / "report.html").read_text()
    rows = re.findall(r'<summary>(.*?)</summary>.*?data-value="(\d+)"', page)
    parts = ["input", "blocks 0-4", "output"]
    assert [name for name, _ in rows] == [f"{a}, {b}" for a in ("prefill", "decode") for b in parts]
    layers = result.stats["layers"]
    decoding = [each["cycles"] for each in layers if re.match(r"pass[12]\.block", each["name"])]
    assert int(rows[4][1]) == sum(decoding)
    assert page.count('<tr><td title="decode: down">') == 1
    assert len(result.stdout.splitlines()) < 55


def test_the_options_are_axes_of_a_sweep(lacuna, out):
    axes = {"layers": 1, "context": [0, 200], "cache_dtype": ["bf16", "INT8"], "decode": 2}
    sweep = {"workloads": [model(lacuna, 4).name], "axes": axes, "baseline": {"context": 0}}
    (lacuna.folder / "sweep.yaml").write_text(yaml.safe_dump(sweep, sort_keys=False))
    assert "extrapolated" in lacuna("sweep", "sweep.yaml", "--out", out, "--jobs=1").stdout
    rows = list(csv.DictReader((out / "results.csv").read_text().splitlines()))
    assert [row["cache_dtype"] for row in rows] == ["bf16", "int8"] * 2
    assert all(int(row["extrapolated.cycles"]) > 2 * int(row["cycles"]) for row in rows)
    assert float(rows[2]["extrapolated.speedup"]) < float(rows[3]["extrapolated.speedup"]) < 1
    assert "extrapolated.cycles" in (out / "report.html").read_text()


def test_a_sweep_sees_a_change_of_the_prompt_or_of_the_weights(lacuna, out):
    folder = TinyModel(LLAMA).save(lacuna.folder / "m", shards=2)
    (lacuna.folder / "sweep.yaml").write_text("{workloads: [m], axes: {tokens: p.npy}}")

    def written():
        lacuna("sweep", "sweep.yaml", "--out", out)
        return next(out.glob("points/*/stats.json")).stat().st_mtime_ns

    np.save(lacuna.folder / "p.npy", [1, 2])
    first = written()
    assert written() == first
    np.save(lacuna.folder / "p.npy", [1, 3])
    assert (second := written()) != first
    shard = folder / "part1.safetensors"
    shard.write_bytes(shard.read_bytes()[:-4] + bytes(4))
    assert written() != second


@pytest.mark.parametrize("study", ["decode", "prefill"])
def test_the_shipped_studies_give_their_charts(lacuna, out, study):
    """With a small model in place of theirs."""
    sweep = yaml.safe_load((lacuna.root / f"configs/sweeps/{study}.yaml").read_text())
    (lacuna.folder / "model.json").write_text(json.dumps(LLAMA | {"max_position_embeddings": 2048}))
    sweep["workloads"] = ["model.json"]
    sweep["axes"] |= {"sparsity": 0, "dram.channels": 8}
    (lacuna.folder / "sweep.yaml").write_text(yaml.safe_dump(sweep))
    assert "warning" not in lacuna("sweep", "sweep.yaml", "--out", out).stderr
    script = runpy.run_path(str(lacuna.root / "scripts/draw_studies.py"))
    assert len(script["charts_of"](study, out)) == 2
