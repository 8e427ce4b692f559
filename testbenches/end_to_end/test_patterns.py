"""`lacuna traffic --pattern`, and the parts of DRAM that are measured with it."""

import re

import pytest


@pytest.fixture
def make(lacuna):
    def run(pattern, flags="", code=0, **dram):
        out = lacuna.folder / f"out{next(lacuna.numbers)}"
        options = [f"--set=dram.{key}={value}" for key, value in dram.items()]
        arguments = ["--pattern", pattern, *flags.split(), *options, "--out", out]
        return lacuna("traffic", *arguments, code=code, out=out)

    return run


def counts(result):
    return result.stats["memory"]["dram"]


def rate(result):
    return counts(result)["gb_per_second"]


@pytest.mark.parametrize(
    ("dram", "pattern", "flags", "reference", "within"),
    [
        ({"preset": "hbm2"}, "sequential", "", 240.6, 0.02),
        ({"preset": "hbm2"}, "random", "", 60.9, 0.02),
        ({"preset": "hbm2"}, "random", "--writes 0.3", 59.8, 0.02),
        ({"preset": "hbm2_pc"}, "random", "", 137, 0.1),
        ({"preset": "lpddr4_x16"}, "random", "", 9.18, 0.1),
    ],
)
def test_rates_are_those_of_dramsim3_and_dramsys(make, dram, pattern, flags, reference, within):
    assert rate(make(pattern, flags, **dram)) == pytest.approx(reference, rel=within)


@pytest.mark.parametrize("layout", [{}, {"mapping": "rorabgbachco"}, {"interleave_bytes": 512}])
def test_dramsys_hbm2_streams_under_any_mapping(make, layout):
    assert rate(make("sequential", "--requests 10000", preset="hbm2_pc", **layout)) > 200


def test_each_pattern_opens_the_rows_that_it_should(make):
    def activates(pattern, flags=""):
        return counts(make(pattern, f"--requests 4096 {flags}", trefi=0))["activates"]

    assert activates("sequential") == 4096 * 64 // 8192
    assert activates("sequential", "--footprint 32768") == 4
    assert activates("strided", "--stride 262144") == 4096
    assert activates("strided", "--stride 256 --footprint 32768") == 4
    assert activates("random") > 4090
    assert activates("random", "--footprint 262144") == 32
    assert activates("zipf", "--exponent 3") < 60 < activates("zipf", "--exponent 1.5") < 2000
    assert activates("zipf", "--exponent 0") > 4090


def test_the_seed_and_the_share_of_writes_decide_the_requests(make):
    first, again, other = (
        counts(make("random", f"--requests 4000 --writes 0.25 --seed {seed}")) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert first["read_bursts"] + first["write_bursts"] == 4000
    assert first["write_bursts"] == pytest.approx(1000, rel=0.1)


def test_short_bursts_halve_the_bus_time_of_short_requests(make):
    flags = "--requests 8000 --request-bytes 32"
    assert rate(make("sequential", flags, burst_bytes=32, tccd_s=2, tccd_l=4)) > 1.8 * rate(
        make("sequential", flags)
    )


def test_hashes_spread_a_stride_that_keeps_to_one_bank_or_channel(make):
    def strided(stride, **dram):
        return make("strided", f"--requests 4096 --stride {stride}", **dram)

    assert rate(strided(1 << 18, bank_hash="true")) > 8 * rate(strided(1 << 18))
    plain, hashed = (strided(256, channels=4, channel_hash=on) for on in ("false", "true"))
    assert list(counts(plain)["bursts_by_channel"].values()) == [4096, 0, 0, 0]
    assert list(counts(hashed)["bursts_by_channel"].values()) == [1024] * 4


def test_ddr5_writes_slowly_within_one_bank_group(make):
    def one_row(flags):
        flags = f"--requests 1000 --footprint 4096 {flags}"
        return rate(make("sequential", flags, preset="ddr5_4800", mapping="chrorababgco", trefi=0))

    assert one_row("") == pytest.approx(64 / 12 / 0.416, rel=0.02)
    assert one_row("--writes 1") == pytest.approx(64 / 48 / 0.416, rel=0.02)


@pytest.mark.parametrize("preset", ["ddr5_4800", "lpddr5_6400", "hbm3"])
def test_refreshing_a_few_banks_costs_a_stream_less_than_all(make, preset):
    own, whole = (
        rate(make("sequential", "--requests 20000", preset=preset, channels=1, **mode))
        for mode in ({}, {"refresh": "all_bank"})
    )
    assert own > 1.04 * whole


def test_a_stepped_load_gives_a_curve_that_bends_at_saturation(make):
    result = make("random", "--steps 5 --requests 4000 --check-protocol", preset="lpddr5_6400")
    steps = result.stats["traffic"]["steps"]
    offered = [step["offered_gb_per_second"] for step in steps]
    delivered = [step["gb_per_second"] for step in steps]
    latencies = [step["mean_latency_ns"] for step in steps]
    assert offered == pytest.approx([5.12, 10.24, 15.36, 20.48, 25.6])
    assert delivered[:2] == pytest.approx(offered[:2], rel=0.01)
    assert delivered[-1] == pytest.approx(delivered[-2], rel=0.05) and delivered[-1] < 20
    assert latencies[:4] == sorted(latencies[:4]) and latencies[-1] > 3 * latencies[0]
    page = (result.out / "report.html").read_text()
    notes = re.findall(r"<circle[^>]*><title>offered [\d.]+, delivered ([\d.]+) GB/s", page)
    assert notes == [f"{each:.2f}" for each in delivered] * 2


def test_a_light_load_has_the_latency_of_a_lone_read(make):
    result = make(
        "random", "--load 0.1 --requests 500", page_policy="closed", trefi=0, latency_ns=6.3
    )
    (step,) = result.stats["traffic"]["steps"]
    for key in ("mean_latency_ns", "p50_latency_ns", "p99_latency_ns"):
        assert step[key] == pytest.approx(49 * 0.63 + 6.3)
    assert step["gb_per_second"] == pytest.approx(0.1, rel=0.01)


def test_a_pattern_plays_to_the_scratchpad(make):
    result = make("strided", "--target scratchpad --stride 1024 --requests 1024 --steps 2")
    assert [round(step["gb_per_second"]) for step in result.stats["traffic"]["steps"]] == [64, 64]
    picojoules = 2 * 1024 * 64 * result.stats["config"]["energy"]["scratchpad_byte_pj"]
    assert result.stats["energy_pj"] == pytest.approx(
        {"total": picojoules, "scratchpad": picojoules}
    )


def test_energy_counts_bursts_rows_and_time(make):
    stats = make("random", "--requests 2000 --load 50", preset="hbm3").stats
    energy, dram, ns = stats["energy_pj"], stats["memory"]["dram"], stats["seconds"] * 1e9
    assert energy["dram"] == pytest.approx(2000 * 64 * 8 * 4.05)
    assert energy["dram_rows"] == dram["activates"] * 414 > 0
    assert energy["dram_background"] == pytest.approx(32 * 33 * ns)
    assert energy["dram_refresh"] == pytest.approx(32 * 30_400 * ns / 3900)
    assert make("random", "--requests 9", trefi=0).stats["energy_pj"]["dram_refresh"] == 0


def test_a_runs_energy_has_drams_background_and_refresh(lacuna):
    stats = lacuna.run(None, monitor=False).stats
    ns = stats["seconds"] * 1e9
    assert stats["energy_pj"]["dram_background"] == pytest.approx(2 * 499 * ns)
    assert stats["energy_pj"]["dram_refresh"] == pytest.approx(2 * 671_000 * ns / (12480 * 0.63))


@pytest.mark.parametrize(
    ("pattern", "flags", "words"),
    [
        ("gaussian", "", "gaussian"),
        ("random", "some.trace", "excludes"),
        ("random", "--fold", "--fold requires trace"),
        ("random", "--stride 128", "--stride is for --pattern strided"),
        ("strided", "--stride 100", "a multiple of a request's 64 bytes"),
        ("strided", "--footprint 1024", "up to the footprint's 1024"),
        ("random", "--footprint 63", "--footprint"),
        ("random", "--footprint 1e12", "--footprint"),
        ("random", "--writes 30", "from 0 to 1"),
        ("random", "--load nan", "--load"),
        ("random", "--load 0.000001 --requests 1e12", "outlast simulated time"),
        ("random", "--steps 0", "--steps"),
        ("random", "--request-bytes 48", "a power of two"),
        ("random", "--steps 2 --set memory.ideal=true", "--steps needs --load"),
    ],
)
def test_options_that_cannot_work_are_refused(make, pattern, flags, words):
    assert words in make(pattern, flags, code=2).stderr


def test_it_needs_a_trace_or_a_pattern(lacuna):
    assert "--pattern" in lacuna("traffic", code=2).stderr
