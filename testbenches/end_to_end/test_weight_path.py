"""Linear layers from DRAM to DRAM, against NumPy's product and the sizes of the formats."""

import numpy as np
import pytest

FORMATS = ["dense", "bitmask", "two_stage", "two_stage_pairs", "auto"]
FILLS = ["half", "full"]
MODES = ["dense", "mode1", "mode2", "mode4", "mode8"]
LINEAR = {"op": "linear", "input": "x", "weight": "w", "output": "y"}

# Blocks, and tiles under each fill, on a 32 x 32 array.
PRUNED = {
    "tf_mag_0.5_enc0_q": (256, 221, 205),
    "tf_mag_0.9_enc0_q": (256, 78, 63),
    "tf_rand_0.9_enc0_q": (256, 64, 60),
    "tf_mag_0.98_enc0_q": (256, 32, 32),
    "rn50_mag_0.8_b2_g3_1": (576, 311, 311),
    "rn50_mag_0.95_final_dense": (2048, 260, 257),
    "tf_vd_0.98_enc0_ffn1": (1024, 0, 0),
}


def integers(rng, shape, density=1.0):
    values = rng.integers(1, 256, shape, dtype=np.uint8).view(np.int8)
    return values * (rng.random(shape) < density)


def pruned_weights(rng, data, name):
    shape, offsets, columns = (data / "dlmc" / f"{name}.smtx").read_text().split("\n")[:3]
    rows, length, count = map(int, shape.split(","))
    weights = np.zeros((rows, length), np.int8)
    row_of = np.repeat(np.arange(rows), np.diff(np.array(offsets.split(), int)))
    weights[row_of, np.array(columns.split(), int)] = integers(rng, count)
    return weights


def multiply(lacuna, x, w, settings=None, monitor=True):
    """Whole numbers this small are exact in bf16, and so are their sums in fp32."""
    workload = lacuna.workload({"x": x, "w": w}, [LINEAR])
    result = lacuna.run(workload, settings=settings, monitor=monitor)
    np.testing.assert_array_equal(result.output("y"), x.astype(float) @ w.astype(float).T)
    assert result.counter("mac", "dense_macs") == len(x) * w.size
    assert result.counter("mac", "effectual_macs") == len(x) * np.count_nonzero(w)
    return result


def tiles(result):
    return sum(result.counter("mac", f"tiles_{mode}") for mode in MODES)


@pytest.mark.parametrize("fill", FILLS)
@pytest.mark.parametrize("name", PRUNED)
def test_pruned_layers_are_exact_in_every_format(lacuna, rng, data, name, fill):
    w = pruned_weights(rng, data, name)
    x = integers(rng, (128, w.shape[1]))
    stored = {}
    for form in FORMATS:
        settings = {"mac.fill": fill, "decompress.format": form}
        result = multiply(lacuna, x, w, settings, monitor=form == "auto")
        stored[form] = sum(result.counter("decompress", f"{p}_bytes") for p in ["value", "mask"])
    assert stored["auto"] == min(stored.values())
    assert stored["dense"] == max(stored.values())


@pytest.mark.parametrize("name", PRUNED)
def test_with_ideal_memory_the_array_is_busy_for_tiles_times_rows(lacuna, rng, data, name):
    w = pruned_weights(rng, data, name)
    x = integers(rng, (128, w.shape[1]))
    machines = [{"mac.max_merge": 1}, {"mac.fill": "half"}, {"mac.fill": "full"}]
    for settings, expected in zip(machines, PRUNED[name], strict=True):
        settings |= {"memory.ideal": "true", "compiler.dead_work": "false"}
        result = multiply(lacuna, x, w, settings, monitor=False)
        assert tiles(result) == expected
        assert result.busy("mac") == expected * 128


@pytest.mark.parametrize("dtype", [np.int8, np.float32])
@pytest.mark.parametrize("shape", [(1, 1, 1), (33, 65, 17), (33, 17, 65), (5, 70, 600)], ids=str)
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"mac.outputs": 8},
        {"mac.inputs": 8, "mac.fill": "full"},
        {"mac.outputs": 1, "mac.inputs": 1, "decompress.format": "two_stage_pairs"},
        {"mac.outputs": 7, "mac.inputs": 9, "decompress.n": 3},
        {"mac.accumulator_rows": 2, "decompress.format": "dense"},
        {"scratchpad.banks": 3, "scratchpad.word_bytes": 4},
    ],
    ids=str,
)
def test_odd_shapes_on_odd_machines(lacuna, rng, settings, shape, dtype):
    rows, outputs, length = shape
    w = integers(rng, (outputs, length), density=np.geomspace(1, 0.01, length))
    multiply(lacuna, integers(rng, (rows, length)).astype(dtype), w.astype(dtype), settings)


@pytest.mark.parametrize(("side", "cycles"), [(1, 46), (4, 49)])
def test_small_products_take_the_cycles_that_the_docs_count(lacuna, rng, side, cycles):
    x, w = integers(rng, (2, side, side))
    stats = multiply(lacuna, x, w, {"memory.ideal": "true"}).stats
    assert stats["cycles"] == cycles
    assert stats["units"]["mac"]["busy"] == side
    assert stats["units"]["decompress"]["busy"] == 11


@pytest.mark.parametrize("density", [1, 0.1])
def test_a_layer_far_larger_than_the_scratchpad(lacuna, rng, density):
    x, w = integers(rng, (70, 2100)), integers(rng, (130, 2100), density)
    multiply(lacuna, x, w, {"scratchpad.kib": 16})


def one_in_every(rng, run, shape):
    """Each row has one non-zero, at a random place, in every `run` positions."""
    places = rng.integers(run, size=(shape[0], shape[1] // run, 1))
    return integers(rng, shape) * (places == np.arange(run)).reshape(shape)


@pytest.mark.parametrize("mode", [1, 2, 4, 8])
@pytest.mark.parametrize(("dtype", "w_bits"), [(np.int8, 8), (np.float32, 16)])
def test_stored_sizes_equal_the_formulas(lacuna, rng, dtype, w_bits, mode):
    n, m = 32, 32 * mode
    second = m if mode > 1 else 0
    bits = {
        "dense": (2 * m * w_bits, 0),
        "bitmask": (2 * n * w_bits, 2 * second),
        "two_stage": (n * w_bits, 2 * n + 2 * second),
        "two_stage_pairs": (n * w_bits, n + second),
    }
    w = one_in_every(rng, 2 * mode, (64, 256)).repeat(2, axis=1).astype(dtype)
    x = integers(rng, (2, 512)).astype(dtype)
    records = w.size // (2 * m)
    for form, (value_bits, mask_bits) in bits.items():
        result = multiply(lacuna, x, w, {"decompress.format": form})
        assert result.counter("mac", f"tiles_mode{mode}") == tiles(result) == 32 // mode
        assert result.counter("decompress", f"records_{form}") == records
        assert result.counter("decompress", "value_bytes") == records * value_bits // 8
        assert result.counter("decompress", "mask_bytes") == records * mask_bits // 8


@pytest.mark.parametrize("n", [2, 32])
def test_two_of_four_runs_at_twice_the_dense_rate_in_ten_sixteenths_of_the_bytes(lacuna, rng, n):
    w = one_in_every(rng, 2, (64, 256))
    settings = {"mac.fill": "full", "decompress.n": n, "decompress.format": "two_stage"}
    result = multiply(lacuna, integers(rng, (16, 256)), w, settings)
    assert result.busy("mac") == 16 * 16 // 2
    assert result.counter("decompress", "records_bitmask") == w.size // (4 * n)
    stored = sum(result.counter("decompress", f"{part}_bytes") for part in ["value", "mask"])
    assert stored == w.size * 10 // 16


def test_mode_8_stalls_without_its_activation_bandwidth(lacuna, rng):
    x, w = integers(rng, (256, 256)), one_in_every(rng, 16, (256, 256))
    wide, narrow = (
        multiply(lacuna, x, w, {"mac.activation_words": words}).stats["units"]["mac"]
        for words in [4, 1]
    )
    assert wide["busy"] == narrow["busy"] == 8 * 256
    assert wide["stalls"]["activations"] < wide["busy"] / 2
    assert narrow["stalls"]["activations"] >= 2.9 * narrow["busy"]


def test_the_output_stage_adds_scales_rectifies_and_saturates(lacuna, rng):
    x, w = integers(rng, (9, 100)), integers(rng, (70, 100), 0.3)
    w[32:64] = 0
    bias = rng.integers(-20000, 20000, 70, dtype=np.int32)
    layer = LINEAR | {"bias": "b", "scale": 1 / 128, "relu": True, "dtype": "int8"}
    result = lacuna.run(lacuna.workload({"x": x, "w": w, "b": bias}, [layer]))
    expected = np.rint((x.astype(int) @ w.astype(int).T + bias) / 128).clip(0, 127)
    np.testing.assert_array_equal(result.output("y"), expected)


@pytest.mark.parametrize("machine", [{}, {"mac.inputs": 12, "decompress.n": 3}], ids=str)
def test_a_tree_rounds_differently_and_waits_for_no_sum(lacuna, rng, machine):
    """Both runs pass the reference's check."""
    x = rng.standard_normal((2, 3000), np.float32)
    w = rng.standard_normal((40, 3000), np.float32) * (rng.random((40, 3000)) < 0.1)
    workload = lacuna.workload({"x": x, "w": w}, [LINEAR | {"dtype": "fp32"}])
    settings = machine | {"memory.ideal": "true", "decompress.words": 8}
    chain = lacuna.run(workload, settings=settings)
    in_order, waits = chain.output("y"), chain.stats["units"]["mac"]["stalls"]["adders"]
    tree = lacuna.run(workload, settings=settings | {"mac.float_adders": "tree"})
    assert 0 < np.abs(tree.output("y") - in_order).max() < 1e-4
    assert waits > 0 == tree.stats["units"]["mac"]["stalls"]["adders"]
    assert tree.counter("mac", "skew_steps") == 0


def test_bf16_results_do_not_depend_on_the_machine(lacuna, rng):
    x = rng.standard_normal((7, 500), np.float32)
    w = rng.standard_normal((40, 500), np.float32) * (rng.random((40, 500)) < 0.1)
    workload = lacuna.workload({"x": x, "w": w}, [LINEAR])
    expected = lacuna.run(workload).output("y")
    for settings in [{"mac.max_merge": 1}, {"mac.outputs": 5, "mac.inputs": 12}]:
        assert lacuna.run(workload, settings=settings).output("y").tobytes() == expected.tobytes()
