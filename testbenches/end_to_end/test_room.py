"""What the compiler does with too little scratchpad or DRAM, and with more than enough."""

from itertools import pairwise

import pytest
from building import fast, mappings, op, seeded


def test_what_is_needed_last_is_what_spills(lacuna):
    ops = [op("softmax", name, input="x") for name in ("late", "soon", "next")]
    ops += [op("div", "a", a="soon", b="next"), op("softmax", "b", input="a")]
    ops += [op("add", "y", a="late", b="b")]
    workload = lacuna.workload({"x": seeded(512, 128)}, ops)
    run = fast(lacuna, workload, scratchpad__kib=768, compiler__schedule="false")
    spilled = {name: mapping["spilled_bytes"] for name, mapping in mappings(run).items()}
    assert spilled["late"] > 0
    assert spilled["soon"] == 0


def test_dram_addresses_are_used_again(lacuna):
    """Forty tensors of 64 KiB pass through a DRAM of one MiB."""
    ops = [op("softmax", "t0", input="x")]
    for number in range(1, 40):
        ops.append(op("transpose", f"u{number}", input=f"t{number - 1}"))
        ops.append(op("softmax", f"t{number}", input=f"u{number}"))
    workload = lacuna.workload({"x": seeded(128, 128)}, ops)
    small = {"scratchpad.kib": 16, "dram.rows": 4}
    assert lacuna.run(workload, settings=small, monitor=False).stats["dram_write_bytes"] > 2 << 20
    refused = lacuna.run(workload, settings=small | {"compiler.allocate": "false"}, code=2)
    assert "bytes of DRAM" in refused.stderr


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"scratchpad.kib": 1}, "raise scratchpad.kib"), ({"dram.rows": 1}, "raise dram.channels")],
)
def test_a_dry_run_refuses_what_does_not_fit(lacuna, settings, message):
    tensors = {"x": seeded(4, 1024, dtype="int8"), "w": seeded(1024, 1024, dtype="int8")}
    workload = lacuna.workload(tensors, [op("linear", "y", input="x", weight="w")])
    refusals = [
        lacuna.run(workload, *flags, settings=settings, code=2) for flags in ([], ["--dry-run"])
    ]
    assert message in refusals[0].stderr
    assert refusals[1].stderr == refusals[0].stderr


@pytest.mark.parametrize(
    ("workload", "sizes"),
    [
        ("bert_base_layer", [512, 1024, 2048]),
        ("decoder_step", [1024, 2048, 4096]),
        ("recommendation", [64, 128, 256, 512, 1024, 2048]),
    ],
)
def test_twice_the_scratchpad_costs_at_most_two_percent(lacuna, workload, sizes):
    cycles = [fast(lacuna, workload, scratchpad__kib=kib).stats["cycles"] for kib in sizes]
    assert all(larger <= 1.02 * smaller for smaller, larger in pairwise(cycles))
    assert cycles[-1] <= cycles[0]


def test_a_small_result_is_cut_alike_on_any_large_scratchpad(lacuna):
    workload = lacuna.workload({"x": seeded(4, 1024)}, [op("relu", "y", input="x")])
    small, large = (fast(lacuna, workload, scratchpad__kib=kib) for kib in (64, 4096))
    assert mappings(small) == mappings(large)
    assert mappings(large)["y"]["tile"]["elements"] < 4096
