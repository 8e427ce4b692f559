"""Gating, skipping, and the compression of activations that spill."""

import numpy as np
import pytest
from test_borrowing import integers, product


def test_gating_saves_exactly_the_products_with_a_zero(lacuna, rng):
    x = integers(rng, 20, 96) * (rng.random((20, 96)) < 0.5)
    w = integers(rng, 40, 96) * (rng.random((40, 96)) < 0.6)
    plain, gated = (product(lacuna, x, w, **{"mac.gating": on}) for on in (False, True))
    switching = ((x != 0).astype(int) @ (w != 0).T).sum()
    assert gated.counter("mac", "int8_multiplies") == switching
    assert gated.counter("mac", "gated_macs") == 20 * np.count_nonzero(w) - switching
    assert gated.counter("mac", "tested_bits") == 8 * 20 * np.count_nonzero(w)
    assert gated.stats["cycles"] == plain.stats["cycles"]
    assert gated.stats["energy_pj"]["mac"] < plain.stats["energy_pj"]["mac"]
    assert gated.stats["area_mm2"]["mac"] > plain.stats["area_mm2"]["mac"]
    assert np.array_equal(gated.output("y"), plain.output("y"))


def test_a_row_of_zeros_takes_no_cycle(lacuna, rng):
    """Every second row is zero under all 16 tiles. It passes each step's first, and the last."""
    x, w = integers(rng, 64, 512), integers(rng, 32, 512)
    x[::2] = 0
    plain, skipping = (
        product(lacuna, x, w, **{"mac.skip_rows": rows, "memory.ideal": True}) for rows in (0, 1)
    )
    spared = 32 * (15 - 512 // skipping.stats["layers"][0]["mapping"]["tile"]["positions"])
    assert skipping.counter("mac", "skipped_rows") == spared > 0
    assert plain.busy("mac") - skipping.busy("mac") == spared
    assert plain.stats["cycles"] - skipping.stats["cycles"] == pytest.approx(spared, abs=16)
    assert np.array_equal(skipping.output("y"), x.astype(int) @ w.T)


def test_rows_of_zeros_that_come_together_take_time_to_drop(lacuna, rng):
    x, w = np.zeros((64, 512), np.int8), integers(rng, 32, 512)
    result = product(lacuna, x, w, **{"mac.skip_rows": 3, "memory.ideal": True})
    assert (
        result.stats["units"]["mac"]["stalls"]["zero_rows"]
        >= result.counter("mac", "skipped_rows") / 4
        > 0
    )


def test_zero_times_infinity_is_still_no_number(lacuna):
    w = np.ones((1, 96), np.float32)
    w[0, 40] = np.inf
    settings = {"mac.gating": True, "mac.skip_rows": 1}
    result = product(lacuna, np.zeros((2, 96), np.float32), w, dtype="bf16", **settings)
    assert np.isnan(result.output("y")).all()


def spill(lacuna, x, **settings):
    ops = [
        {"op": "relu", "input": "x", "output": "active"},
        {"op": "add", "a": "active", "b": "x", "output": "y"},
    ]
    settings |= {"compiler.fuse": False, "compiler.allocate": False, "dma.compression_kib": 2}
    result = lacuna.run(lacuna.workload({"x": x}, ops), settings=settings)
    assert np.array_equal(result.output("y"), np.maximum(x, 0) + x)
    return result


@pytest.mark.parametrize(("zeros", "stored"), [(0, 8), (0.5, 5), (0.875, 2), (1, 0)])
def test_a_block_takes_its_mask_and_its_nonzero_bytes(lacuna, zeros, stored):
    """Of a block's 8 words, `stored` go to DRAM. 0.1 has no zero byte."""
    x = np.where(np.arange(512) % 8 < 8 * zeros, -1, 0.1).astype(np.float32) * np.ones(
        (512, 1), np.float32
    )
    plain, packed = spill(lacuna, x), spill(lacuna, x, **{"dma.compression": True})
    blocks = packed.counter("codec", "packed_bytes") // 512
    written = packed.counter("dma", "compressed_write_bytes")
    assert blocks * 512 >= x.nbytes - 64 * 1024 and written <= blocks * stored * 64
    assert packed.stats["dram_write_bytes"] == x.nbytes + written
    assert packed.counter("codec", "zero_bytes") >= zeros * blocks * 512
    assert (packed.counter("codec", "unpacked_bytes") > 0) == (0 < stored < 8)
    assert (packed.counter("dma", "compressed_read_bytes") > 0) == (stored > 0)
    assert packed.counter("dma", "block_bytes") > 2 * x.nbytes
    if stored < 8:
        assert packed.stats["dram_write_bytes"] < plain.stats["dram_write_bytes"]


def test_what_the_table_cannot_reach_spills_as_it_is(lacuna, rng):
    x = rng.standard_normal((640, 640), np.float32)
    within, beyond = (
        spill(lacuna, x, **{"dma.compression": True, "dma.compression_mib": mib}) for mib in (4, 1)
    )
    assert within.counter("codec", "packed_bytes") > 0 == beyond.counter("codec", "packed_bytes")


def test_narrow_tiles_are_compressed_only_if_their_blocks_stay_open(lacuna):
    """A tile has 128 bytes or fewer of each row's block, and the next tiles bring the rest."""
    shapes = {"x": [256, 64], "w": [512, 64], "v": [32, 512]}
    tensors = {name: {"shape": shape, "dtype": "bf16"} for name, shape in shapes.items()}
    ops = [
        {"op": "linear", "input": "x", "weight": "w", "output": "p"},
        {"op": "relu", "input": "p", "output": "h"},
        {"op": "linear", "input": "h", "weight": "v", "output": "y"},
    ]
    workload = lacuna.workload(tensors, ops)
    settings = {"compiler.allocate": False, "dma.compression": True}
    roomy, cramped = (
        lacuna.run(workload, settings=settings | {"dma.compression_kib": kib}) for kib in (128, 2)
    )
    assert roomy.counter("codec", "packed_bytes") > 0 == cramped.counter("codec", "packed_bytes")
    assert roomy.stats["dram_write_bytes"] < cramped.stats["dram_write_bytes"]
