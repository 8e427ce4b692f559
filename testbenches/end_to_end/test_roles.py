"""Tensors that are inputs or states, which the host may not prepare."""

import numpy as np
import pytest
from building import fast, op, seeded


def test_an_input_is_paid_for_in_the_model(lacuna):
    def run(**role):
        a, b = seeded(64, 512, dtype="int8"), seeded(512, 128, dtype="int8", sparsity=0.9)
        ops = [op("matmul", "y", a="a", b="b")]
        return fast(lacuna, lacuna.workload({"a": a | role, "b": b | role}, ops))

    prepared, given = run(), run(role="input")
    np.testing.assert_array_equal(prepared.output("y"), given.output("y"))
    assert given.stats["dram_read_bytes"] == 64 * 512 + 512 * 128
    assert prepared.stats["dram_read_bytes"] < 64 * 512 + 512 * 128 // 2
    assert given.busy("mac") == 64 * 16 * 4


@pytest.mark.parametrize("dtype", [np.float16, np.float64, np.int64])
def test_an_input_arrives_in_its_own_type(lacuna, rng, dtype):
    x = (rng.normal(size=(20, 50)) * 100).astype(dtype)
    if dtype == np.float16:
        x = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    workload = lacuna.workload({"x": {"file": x, "role": "input"}}, [op("relu", "y", input="x")])
    run = fast(lacuna, workload)
    y = run.output("y")
    np.testing.assert_array_equal(y, np.maximum(x.astype(y.dtype), 0))
    assert run.stats["dram_read_bytes"] == x.nbytes


def test_an_image_that_is_an_input_is_turned_by_the_dma(lacuna):
    def run(**role):
        tensors = {"x": seeded(2, 5, 20, 20, dtype="int8", **role)}
        tensors["w"] = seeded(8, 5, 3, 3, dtype="int8")
        return fast(lacuna, lacuna.workload(tensors, [op("conv2d", "y", input="x", weight="w")]))

    prepared, given = run(), run(role="input")
    np.testing.assert_array_equal(prepared.output("y"), given.output("y"))
    turned = given.counter("dma", "move_bytes") - prepared.counter("dma", "move_bytes")
    assert turned == 2 * 5 * 20 * 20


def test_only_the_new_row_of_a_state_is_written(lacuna, rng):
    cache, row = (rng.normal(size=(n, 64)).astype(np.float32) for n in (100, 1))
    tensors = {"cache": {"file": cache, "role": "state", "update": "next"}, "row": row}
    ops = [
        op("slice", "before", input="cache", stop=40),
        op("slice", "after", input="cache", start=41),
        op("relu", "new", input="row"),
        op("concat", "next", inputs=["before", "new", "after"]),
    ]
    run = fast(lacuna, lacuna.workload(tensors, ops, ["cache"]))
    cache[40] = np.maximum(row, 0)
    np.testing.assert_array_equal(run.output("cache"), cache)
    assert (run.stats["dram_read_bytes"], run.stats["dram_write_bytes"]) == (256, 256)


def test_all_read_a_state_as_it_was(lacuna, rng):
    a, b = (rng.normal(size=(70, 70)).astype(np.float32) for _ in range(2))
    tensors = {
        "a": {"file": a, "role": "state", "update": "a2"},
        "b": {"file": b, "role": "state", "update": "b2"},
    }
    ops = [
        op("transpose", "a2", input="b"),
        op("add", "b2", a="a", b="b"),
        op("mul", "late", a="a", b="a2"),
    ]
    run = fast(lacuna, lacuna.workload(tensors, ops, ["a", "b", "late"]), scratchpad__kib=8)
    for name, values in {"a": b.T, "b": a + b, "late": a * b.T}.items():
        np.testing.assert_array_equal(run.output(name), values)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"update": "y"}, "only a tensor with 'role: state'"),
        ({"role": "state", "update": "x"}, "expected an operator's result"),
        ({"role": "state", "update": "y", "dtype": "bf16"}, "that is bf16 [4] too"),
        ({"role": "output"}, "weight"),
    ],
)
def test_a_wrong_role_is_refused(lacuna, fields, message):
    workload = lacuna.workload({"x": seeded(4) | fields}, [op("exp", "y", input="x")])
    assert message in lacuna.run(workload, code=2).stderr
