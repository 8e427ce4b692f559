"""--timing-only: the cycles of a full run, and a refusal wherever values would steer them."""

import json

import numpy as np
import pytest
from sweeping import finished, rows, write_sweep
from tiny_models import LLAMA

from testbenches.command import leaves

TABLE = {"shape": [5000, 40], "dtype": "bf16"}
LINEAR = {"op": "linear", "input": "x", "weight": "w", "output": "y"}


def assert_same_timing(lacuna, workload, *flags, settings=None):
    """Every figure of the hardware is the full run's, unless it is marked. Gives the marks."""
    full, quick = (
        lacuna.run(workload, *flags, *more, settings=settings, monitor=False)
        for more in ([], ["--timing-only"])
    )
    assert (full.stats["timing_only"], quick.stats["timing_only"]) == (False, True)
    assert quick.stats["check"]["passed"] is None
    assert quick.stats["outputs"] == {} and not (quick.out / "outputs").exists()
    assumed = quick.stats["assumed_counters"]
    marked = {"units.{}.counters.{}".format(*name.split(".")) for name in assumed}

    def figures(stats):
        hardware = {key: stats[key] for key in ("cycles", "units", "memory", "critical_path")}
        times = [(layer["start_cycle"], layer["end_cycle"]) for layer in stats["layers"]]
        return {key: value for key, value in leaves(hardware) if key not in marked}, times

    assert figures(quick.stats) == figures(full.stats)
    if assumed:
        assert quick.stats["energy_pj"]["total"] >= full.stats["energy_pj"]["total"]
        assert "upper limit" in quick.stdout
        assert "upper limit" in (quick.out / "report.html").read_text()
    else:
        assert quick.stats["energy_pj"] == full.stats["energy_pj"]
    return set(assumed)


def product(lacuna, **weight):
    tensors = {"x": {"shape": [20, 100], "dtype": "int8", "sparsity": 0.5}}
    tensors["w"] = {"shape": [40, 100], "dtype": "int8", **weight}
    return lacuna.workload(tensors, [LINEAR])


def refusal(lacuna, workload, *flags):
    return lacuna("run", workload, *flags, "--timing-only", "--out", "refused", code=2).stderr


@pytest.mark.parametrize(
    ("name", "flags", "units"),
    [
        ("resnet18", ["--sparsity=0.9"], set()),
        ("resnet50", ["--param=zeros=0.9"], set()),
        ("bert_base_layer", [], {"mac", "fit"}),
        ("decoder_step", [], {"mac", "fit"}),
        ("recommendation", [], {"mac", "fit"}),
        ("graph_network", [], {"fit"}),
        (None, [], {"fit"}),
    ],
)
def test_a_shipped_workload_takes_the_same_cycles(lacuna, name, flags, units):
    assumed = assert_same_timing(lacuna, name, *flags)
    assert {counter.split(".")[0] for counter in assumed} == units


def test_gating_changes_only_marked_counters(lacuna):
    assert assert_same_timing(lacuna, product(lacuna, sparsity=0.7)) == set()
    assumed = assert_same_timing(lacuna, product(lacuna), settings={"mac.gating": True})
    assert assumed == {"mac.gated_macs", "mac.int8_multiplies", "mac.int32_adds"}


def test_weights_that_arrive_at_run_time_count_as_not_zero(lacuna):
    workload = product(lacuna, sparsity=0.7, role="input")
    assert "mac.effectual_macs" in assert_same_timing(lacuna, workload)
    assert lacuna.run(workload, "--timing-only").counter("mac", "effectual_macs") == 20 * 40 * 100


@pytest.mark.parametrize("dtype", ["i1", "u1", "i4", "i8"])
@pytest.mark.parametrize("converts", [False, True])
def test_given_indices_stay_real_as_they_are_moved(lacuna, rng, dtype, converts):
    given = {"file": rng.integers(0, 127, (6, 50)).astype(dtype), "role": "input"}
    ops = [
        {"op": "transpose", "input": "i", "output": "turned"},
        {"op": "slice", "input": "turned", "start": 3, "step": 2, "output": "some"},
        {"op": "concat", "inputs": ["some", "turned"], "axis": 0, "output": "both"},
        {"op": "reshape", "input": "both", "shape": [-1], "output": "flat"},
        {"op": "embedding", "table": "table", "indices": "flat", "output": "y"},
    ]
    workload = lacuna.workload({"i": given, "table": TABLE}, ops)
    assert_same_timing(lacuna, workload, settings={"vector.converts": converts})


def test_given_routes_are_followed_and_computed_ones_refused(lacuna):
    routes = {"file": np.int64([[0], [2], [2], [2], [0]]), "role": "input"}
    tensors = {"x": {"shape": [5, 64], "dtype": "bf16"}, "routes": routes}
    tensors |= {name: {"shape": [32, 64], "dtype": "bf16"} for name in "abc"}
    op = {"op": "expert_linear", "input": "x", "weights": list("abc"), "output": "y"}
    assert_same_timing(lacuna, lacuna.workload(tensors, [op | {"experts": "routes"}]))
    ops = [{"op": "relu", "input": "routes", "output": "r"}, op | {"experts": "r"}]
    said = refusal(lacuna, lacuna.workload(tensors, ops))
    assert "the computed 'r' chooses the experts in layer 'y'" in said


@pytest.mark.parametrize("look_up", ["embedding", "embedding_bag"])
def test_computed_indices_are_refused(lacuna, look_up):
    ops = [
        {"op": "argmax", "input": "x", "output": "best"},
        {"op": "reshape", "input": "best", "shape": [2, 2], "output": "i"},
        {"op": look_up, "table": "table", "indices": "i", "output": "y"},
    ]
    tensors = {"x": {"shape": [4, 100]}, "table": TABLE}
    assert "'i' chooses the rows to fetch" in refusal(lacuna, lacuna.workload(tensors, ops))
    assert_same_timing(lacuna, lacuna.workload({"x": tensors["x"]}, ops[:2]))


def test_a_language_model_runs_up_to_its_first_token(lacuna):
    model = lacuna.folder / "model.json"
    model.write_text(json.dumps(LLAMA))
    assert_same_timing(lacuna, model, "--prefill=9", "--dtype=int4")
    assert_same_timing(lacuna, model, "--context=20", "--batch=2", "--cache-dtype=int8")
    assert "after the first of --decode" in refusal(lacuna, model, "--decode=2")
    assert "chooses the experts" in refusal(lacuna, "llm_mixture", "--layers=1")


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--set=mac.skip_rows=1", "with mac.skip_rows"),
        ("--set=dma.compression=true", "with dma.compression"),
        ("--rtl=mac", "--rtl compares"),
    ],
)
def test_hardware_that_looks_at_values_is_refused(lacuna, flag, cause):
    assert cause in refusal(lacuna, product(lacuna), flag)
    assert not (lacuna.folder / "refused").exists()


def test_the_host_computes_nothing(importer, monkeypatch):
    importer.build("a = Atan(x)  y = Relu(a)", {"x": (8, 8)}, {})
    importer(*importer.inputs, "--host-fallback")
    cycles = importer.lacuna.run(importer.workload).stats["cycles"]
    monkeypatch.setenv("LACUNA_PYTHON", "/bin/false")
    assert importer.lacuna.run(importer.workload, "--timing-only").stats["cycles"] == cycles


def test_it_leaves_no_earlier_outputs_and_diff_tells_it_apart(lacuna, out):
    workload = product(lacuna)
    full = lacuna.run(workload)
    lacuna("run", workload, "--out", out)
    assert "timing only" in lacuna("run", workload, "--out", out, "--timing-only").stdout
    assert not (out / "outputs").exists()
    said = lacuna("diff", full.out, out).stdout
    assert "timing_only" in said and "Results are the same" in said


def test_a_sweep_takes_the_key_or_the_flag_and_resumes_only_its_own_kind(lacuna, out):
    axes = {"mac.skip_rows": [0, 1], "mac.gating": [False, True]}
    plain = write_sweep(lacuna.folder, axes)
    said = lacuna("sweep", plain, "--out", out, "--timing-only", code=1).stdout
    assert "Timing only" in said and "Timing only" in (out / "report.html").read_text()
    quick, points = rows(out), finished(out)
    assert [row["status"] for row in quick] == ["ok", "ok", "refused", "refused"]
    assert [row["timing_only"] for row in quick[:2]] == ["true", "true"]
    assert quick[0]["assumed_counters"] == "" and "mac.gated_macs" in quick[1]["assumed_counters"]

    keyed = write_sweep(lacuna.folder, axes, name="keyed.yaml", timing_only=True)
    lacuna("sweep", keyed, "--out", out, "--timing-only", code=1)
    assert finished(out) == points
    assert "4 run, 0 kept" in lacuna("sweep", plain, "--out", out).stdout
    assert "timing_only" not in rows(out)[0]
    assert [row["cycles"] for row in rows(out)[:2]] == [row["cycles"] for row in quick[:2]]
