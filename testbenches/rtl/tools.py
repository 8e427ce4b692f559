"""Verilator's lint, and synthesis with Yosys."""

import json
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..command import ROOT, YOSYS, call

DIVIDERS = ("$div", "$mod", "$divfloor", "$modfloor")


def arguments(unit: str, options: Sequence[str]) -> list[str]:
    return call("rtl", unit, *options).splitlines()


def lint(design: Sequence[str]) -> bool:
    command = ["verilator", "--lint-only", "-Wall", str(ROOT / "rtl/lint.vlt"), *design]
    return subprocess.run(command).returncode == 0


def synthesise(design: Sequence[str], out: Path) -> tuple[int, int, list[str]]:
    """Gives the flip-flops, the memories and all that is wrong. Memories stay whole."""
    out.mkdir(parents=True, exist_ok=True)
    (out / "design.f").write_text("".join(f'"{word}"\n' for word in design))
    script = """
        read_slang -f design.f --unroll-limit 1000000
        opt_expr; opt_clean; check -assert; write_json coarse.json
        synth -flatten -noshare -run :fine; techmap; opt_clean; tee -o cells.json stat -json
    """
    if subprocess.run([YOSYS, "-q", "-l", "yosys.log", "-p", script], cwd=out).returncode != 0:
        return 0, 0, [f"Yosys failed; see {out / 'yosys.log'}"]
    problems = [
        f"a division by a variable at {cell['attributes'].get('src')}"
        for module in json.loads((out / "coarse.json").read_text())["modules"].values()
        for cell in module["cells"].values()
        if cell["type"] in DIVIDERS
        and any(isinstance(bit, int) for bit in cell["connections"]["B"])
    ]
    cells = Counter(json.loads((out / "cells.json").read_text())["design"]["num_cells_by_type"])
    problems += [f"{cells[kind]} latches" for kind in cells if "LATCH" in kind or "_SR_" in kind]
    mapped = ("$_", "$mem_v2", "$scopeinfo")
    problems += [f"{kind} has no gates" for kind in cells if not kind.startswith(mapped)]
    flip_flops = sum(count for kind, count in cells.items() if "DFF" in kind)
    return flip_flops, cells["$mem_v2"], problems
