"""`lacuna traffic`: the memories alone, and the trace format."""

import os
import subprocess

import pytest

DRAMSIM3 = {"dram.mapping": "rochrababgco"}
REQUESTS = 40_000


def lines(requests):
    """From (address, write) or (address, write, cycle)."""
    return "".join(
        f"{address:#x} {'WRITE' if write else 'READ'} {cycle[0] if cycle else 0}\n"
        for address, write, *cycle in requests
    )


def reads(addresses):
    return [(address, False) for address in addresses]


@pytest.fixture
def play(lacuna):
    def run(trace, *flags, settings=None, code=0):
        text = trace if isinstance(trace, str) else lines(trace)
        (lacuna.folder / "t.trace").write_bytes(text.encode())
        out = lacuna.folder / f"out{next(lacuna.numbers)}"
        options = [f"--set={key}={value}" for key, value in (settings or {}).items()]
        arguments = ["t.trace", "--out", out, "--check-protocol", *options, *flags]
        return lacuna("traffic", *arguments, code=code, out=out)

    return run


def dram(result):
    return result.stats["memory"]["dram"]


def copy_stream(i):
    return 64 * (i // 2) + i % 2 * (2**30 + 2**15), i % 2


@pytest.mark.parametrize(
    ("pattern", "mapping", "gb_per_second"),
    [
        (lambda i, rng: (64 * i, False), "rochrababgco", 16.86),
        (lambda i, rng: (64 * int(rng.integers(2**28)), False), "rochrababgco", 20.43),
        (lambda i, rng: (i % 65536 << 18, False), "rochrababgco", 1.31),
        (lambda i, rng: copy_stream(i), "rochrababgco", 13.08),
        (lambda i, rng: (64 * i, False), "rochrabacobg", 24.17),
    ],
    ids=["sequential", "random", "one_bank", "mixed", "across_groups"],
)
def test_rates_are_those_of_dramsim3(play, rng, pattern, mapping, gb_per_second):
    result = play([pattern(i, rng) for i in range(REQUESTS)], settings={"dram.mapping": mapping})
    memory = dram(result)
    assert memory["read_bytes"] + memory["write_bytes"] == 64 * REQUESTS
    assert 64 * REQUESTS / result.stats["seconds"] / 1e9 == pytest.approx(gb_per_second, rel=0.03)


@pytest.mark.parametrize(("address", "latency"), [(64, 27), (1 << 13, 49), (1 << 18, 71)])
def test_a_lone_read_takes_as_long_as_in_dramsim3(play, address, latency):
    result = play([(0, False), (address, False, 1000)], settings=DRAMSIM3)
    assert result.stats["cycles"] == 1000 + latency
    assert result.stats["seconds"] == pytest.approx((1000 + latency) * 0.63e-9)


@pytest.mark.parametrize(
    ("settings", "peak"),
    [
        ({}, 25.4),
        ({"dram.channels": 3}, 76.2),
        ({"dram.preset": "hbm2"}, 256),
        ({"dram.preset": "lpddr4"}, 12.8),
        ({"dram.preset": "ddr5_4800"}, 38.46),
        ({"dram.preset": "lpddr5_6400"}, 25.6),
        ({"dram.preset": "lpddr4_x16"}, 12.8),
        ({"dram.preset": "hbm2e", "dram.channels": 2}, 102.4),
        ({"dram.preset": "hbm3", "dram.channels": 2}, 102.4),
        ({"dram.preset": "hbm2_pc", "dram.channels": 2}, 64),
    ],
)
@pytest.mark.parametrize("write", [False, True])
def test_a_stream_comes_near_the_peak_and_nothing_passes_it(play, settings, peak, write):
    stream = dram(play([(64 * i, write) for i in range(10_000)], settings=settings))
    assert stream["peak_gb_per_second"] == pytest.approx(peak, rel=1e-3)
    assert 0.88 * peak < stream["gb_per_second"] <= peak
    for trace in ([(0, write)] * 500, [(64 * i, write) for i in range(20)]):
        assert dram(play(trace, settings=settings))["gb_per_second"] <= peak


def test_the_core_clock_is_not_the_dram_clock(play):
    trace = reads(range(0, 64_000, 64))
    normal = play(trace).stats
    assert play(trace, settings={"clock.mhz": 2000}).stats["seconds"] == normal["seconds"]
    slow = play(trace, settings={"dram.tck_ns": 1.26}).stats
    assert slow["seconds"] == pytest.approx(2 * normal["seconds"])


def test_a_long_gap_is_jumped(play):
    result = play([(0, False), (0, False, 12480 * 10**11 + 1000)])
    assert result.stats["cycles"] == 12480 * 10**11 + 1049
    assert dram(result)["refreshes"] == 2 * 10**11


@pytest.mark.parametrize(
    ("stride", "settings", "cycles", "conflicts"),
    [
        (64, {}, 1024 // 16 + 1, 0),
        (1024, {}, 1024 + 1, 1023),
        (1024, {"scratchpad.mapping": "xor"}, 1024 // 16 + 1, 0),
        (1024, {"scratchpad.ports": 2}, 512 + 1, 511),
        (64, {"scratchpad.banks": 4, "scratchpad.latency_cycles": 7}, 256 + 6, 0),
        (64, {"scratchpad.word_bytes": 16}, 256 + 1, 0),
        (1024, {"memory.ideal": "true"}, 1, 0),
    ],
)
def test_banks_limit_the_scratchpad(play, stride, settings, cycles, conflicts):
    trace = reads(range(0, 1024 * stride, stride))
    stats = play(trace, "--target", "scratchpad", settings=settings).stats
    assert list(stats["memory"]) == ["scratchpad"]
    memory = stats["memory"]["scratchpad"]
    assert (stats["cycles"], memory["bank_conflicts"]) == (cycles, conflicts)
    assert memory["conflicts_by_bank"]["0"] == conflicts
    assert memory["conflicts_by_requester"] == {"traffic": conflicts}


@pytest.mark.parametrize(
    "text",
    [
        "0x1F40 READ 120\n0x40 WRITE 7",
        "\ufeff0X1f40\tread\t120\r\n\r\n  40  Write  7  \r\n",
        "# address, command, cycle\n0x1F7F,READ,120,\n;;\n0x41;WRITE;7 # unaligned\n",
    ],
)
def test_a_trace_is_read_as_people_save_it(play, text):
    clean = play([(0x1F40, False, 120), (0x40, True, 7)]).stats
    stats = play(text).stats
    assert (stats["cycles"], stats["memory"]) == (clean["cycles"], clean["memory"])


FORMS = {
    "dramsim3": "0x1F40 P_MEM_RD 0\n0x40 P_MEM_WR 0\n0x7000 IFETCH 0\n",
    "dramsys": "# cycle: command address\n0:\tread\t0x1f40\n0: write 0x40 0xbeef\n0:READ 7000\n",
    "ramulator_ld_st": "Loads and stores\nop,address\nLD 8000\nST 0x40\nld,0X7000\n",
    "ramulator_r_w": "0x1F40 R\n40 W\n0x7000;r\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_requests_and_is_named(play, form):
    clean = play([(0x1F40, False), (0x40, True), (0x7000, False)]).stats
    result = play(FORMS[form])
    assert (result.stats["cycles"], result.stats["memory"]) == (clean["cycles"], clean["memory"])
    assert result.stats["traffic"]["form"] == form
    assert form.split("_")[0] in result.stdout.splitlines()[0].lower()


def test_dramsim3s_words_read_and_write_as_they_do_there(play):
    reading = ["READ", "read", "P_MEM_RD", "P_FETCH", "IFETCH", "P_LOCK_RD", "P_LOCK_WR"]
    writing = ["WRITE", "write", "P_MEM_WR", "BOFF"]
    memory = dram(play("".join(f"0x40 {word} 0\n" for word in reading + writing)))
    assert (memory["read_bursts"], memory["write_bursts"]) == (7, 4)


def test_an_stl_line_may_have_a_length_and_a_clock_of_its_own(play):
    trace = "0: (200) read 0x30\n100: read 0x30\n"
    memory = dram(play(trace, "--request-bytes", "32", settings={"dram.preset": "hbm3"}))
    assert (memory["read_bytes"], memory["read_bursts"]) == (200 + 32, 7 + 1)
    assert play(trace).stats["cycles"] == 100 + 27
    assert play(trace, "--trace-mhz", "200").stats["cycles"] == 794 + 27  # 500 ns


def test_a_hosts_addresses_are_folded_on_request(play):
    trace = "0x40 R\n0x7ffc00040040 W\n"
    refusal = play(trace, code=2).stderr
    assert "line 2" in refusal and "--fold" in refusal
    result = play(trace, "--fold")
    assert result.stats["memory"] == play("0x40 R\n0x40040 W\n").stats["memory"]
    assert result.stats["traffic"]["folded_requests"] == 1
    assert "1 of its addresses folded" in result.stdout
    assert dram(play("0: (128) read 0x7ffffffc0\n", "--fold"))["read_bytes"] == 128


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("LD 0x40\n0x40 R", "line 2: found '0x40', expected LD or ST"),
        ("LD 4f\nLD 0x40", "line 1: found '4f', expected an address"),
        ("op,address\rLD,64\r\nST,6x\r", "line 3: found '6x'"),
        ("cycle,command,address\n120,READ,40", "line 2: found the address '40', expected 0x"),
        ("command,address,cycle\nREAD,0x40,1,200", "line 2: found 4 cells, expected the 3"),
        ("cycle,address\n120,40", "line 1: found 'cycle', expected a hexadecimal"),
        ("ST 64 7", "line 1: found '7', expected the end of the line"),
        ("0x40 R\n0x40 READ 0", "line 2: found 'READ', expected R or W"),
        ("0x40 W 7", "line 1: found '7', expected the end of the line"),
        ("1: read 0x0\n2 read 0x0", "line 2: found '2', expected a cycle and a colon"),
        ("1: (0) read 0x0", "a length from 1 to 65536"),
        ("1: (65537) read 0x0", "a length from 1 to 65536"),
        ("1: load 0x0", "read or write"),
        ("1: write 0x0 soon", "hexadecimal data"),
        ("1: (128) read 0x3ffffffc0", "where the memory ends"),
    ],
)
def test_a_slip_in_another_form_is_refused(play, text, words):
    assert words in play(text, code=2).stderr


def test_relative_times_are_not_taken_for_absolute_ones(lacuna):
    (lacuna.folder / "t.rstl").write_text("31: read 0x400140\n")
    assert "relative times" in lacuna("traffic", "t.rstl", code=2).stderr


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("0xZZ READ 0", "hexadecimal address"),
        ("0x READ 0", "hexadecimal address"),
        ("-0x40 READ 0", "hexadecimal address"),
        ("0x10000000000000000 READ 0", "64 bits"),
        ("0x400000000 READ 0", "below 0x400000000"),
        ("0x40 FETCH 0", "READ or WRITE"),
        ("0x40 READ", "a cycle"),
        ("0x40 READ -1", "a cycle"),
        ("0x40 READ 1.5", "a cycle"),
        ("0x40 READ 1.000", "a cycle"),
        ("0x40 READ 1,000", "three fields"),
        (f"0x40 READ {2**63}", "simulated time ends"),
        pytest.param("0" * 5000, "no line feed", id="endless"),
    ],
)
@pytest.mark.parametrize("before", [0, 500])
def test_a_malformed_line_is_refused_with_its_number(play, before, line, words):
    result = play(lines(reads(range(before))) + line + "\n0x0 READ 0\n", code=2)
    assert f"t.trace: line {before + 1}: " in result.stderr
    assert words in result.stderr
    assert not (result.out / "stats.json").exists()


def test_the_waveform_shows_each_command_in_its_cycle(play, lacuna):
    play([(0, False), (1 << 18, True, 100)], "--vcd", "t.vcd", "--trace-scope", "dram")
    words = [line.split() for line in (lacuna.folder / "t.vcd").read_text().splitlines()]
    code = next(line[3] for line in words if line[0] == "$var" and line[4] == "ch0_command")
    commands = {}
    for line in words:
        if line[0].startswith("#"):
            cycle = int(line[0][1:]) / 630
        elif line[1:] == [code]:
            commands[cycle] = ["none", "read", "write", "act", "pre"][int(line[0][1:], 2)]
    assert commands == {0: "none", 1: "act", 23: "read", 101: "pre", 123: "act", 145: "write"}


def test_an_empty_trace_takes_no_time(play):
    result = play("")
    assert result.stats["cycles"] == 0 and "found no request" in result.stderr


@pytest.mark.parametrize("path", ["missing.trace", "."])
def test_an_unreadable_trace_is_refused(lacuna, path):
    assert f"{path}: cannot be read" in lacuna("traffic", path, code=2).stderr


def test_memory_does_not_grow_with_a_piped_trace_of_scattered_writes(lacuna, rng):
    block = lines((64 * int(line), True) for line in rng.integers(2**28, size=20_000)).encode()

    def resident_kib():
        with open(f"/proc/{process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmRSS"))

    if not os.path.exists("/proc/self/status"):
        pytest.skip("needs /proc")
    command = [lacuna.program, "traffic", "/dev/stdin"]
    with subprocess.Popen(command, cwd=lacuna.folder, stdin=subprocess.PIPE) as process:
        process.stdin.write(block[: len(block) // 2])
        early = resident_kib()
        process.stdin.write(block[len(block) // 2 :] + block * 20)
        assert resident_kib() < early + 4096
    assert process.returncode == 0
