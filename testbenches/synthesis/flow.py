"""One module through Yosys and OpenSTA, to its area in gates and its longest path in FO4."""

import json
import re
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ..command import YOSYS

HERE = Path(__file__).parent
LIBERTY = "/usr/share/qflow/tech/osu018/osu018_stdcells.lib"
NAND_AREA = 24
FLIP_FLOP = "DFFPOSX1"


@dataclass(frozen=True)
class Design:
    top: str
    parameters: Mapping[str, object]
    sources: Sequence[Path]
    without: Sequence[str] = ()
    """Modules that are measured elsewhere. SRAMs always are."""
    for_speed: bool = False


@dataclass(frozen=True)
class Measurement:
    gates: int
    flip_flops: int
    path_fo4: float


def yosys_script(design: Design) -> str:
    reading = [f"--top {design.top} --unroll-limit 10000000 -DSYNTHESIS"]
    reading += [f"-G {name}={value}" for name, value in design.parameters.items()]
    reading += [f"--blackboxed-module {module}" for module in ("ram", *design.without)]
    # The library's full adder is small, but ABC can neither see through it nor buffer it.
    adders = "" if design.for_speed else f"-map {HERE / 'cells.v'}"
    return f"""
        read_liberty -lib {LIBERTY}
        read_slang {" ".join(reading)} -f sources.f
        opt_expr -undriven; opt_clean
        setattr -set keep 1 t:ram {" ".join(f"t:{module}" for module in design.without)}
        hierarchy -top {design.top} -keep_portwidths
        synth -flatten -noshare -nofsm -run coarse:fine
        memory_map; maccmap; opt -fast -full
        techmap -map +/techmap.v -map +/choices/sklansky.v t:$fa %n; opt -fast -full
        techmap {adders} -map +/techmap.v; opt -fast -full
        clockgate -pos clock_gate enable:clock:gated -min_net_size 4
        techmap -map {HERE / "cells.v"}
        dfflibmap -liberty {LIBERTY}
        abc -liberty {LIBERTY} -script abc.txt -constr abc.constr
        opt_clean -purge
        tee -o cells.json stat -json -liberty {LIBERTY}
        expose -evert t:ram {" ".join(f"t:{module}" for module in design.without)}
        splitnets -ports; opt_clean -purge; rename -hide; rename -enumerate
        write_verilog -simple-lhs -noattr -noexpr netlist.v
    """


ABC = "&get -n; &st; {}; &nf; &put; topo; buffer -p -N 8; upsize; dnsize"
FOR_AREA = "&b"
FOR_SPEED = "&b; &sopb -C 16; &st; &sopb -C 16; &st; &dch -C 10"


def longest_path_ns(folder: Path, top: str) -> float:
    """From an input or a register to an output or a register, with its set-up time."""
    (folder / "timing.tcl").write_text(f"""
        read_liberty {LIBERTY}
        read_verilog netlist.v
        link_design {top}
        create_clock -name clock -period 0 [get_ports -quiet clock]
        set_input_delay -clock clock 0 [delete_from_list [all_inputs] [get_ports -quiet clock]]
        set_output_delay -clock clock 0 [all_outputs]
        report_checks -digits 4
    """)
    command = ["sta", "-no_splash", "-exit", "timing.tcl"]
    report = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout
    (folder / "timing.txt").write_text(report)
    return -min(map(float, re.findall(r"(\S+)\s+slack", report)))


@cache
def fo4_ns() -> float:
    """What each further stage adds to a chain of inverters that drive four like themselves."""

    def chain_ns(stages: int) -> float:
        cells = [
            f"INVX1 u{stage}_{copy} (.A(n{stage}_0), .Y(n{stage + 1}_{copy}));"
            for stage in range(stages)
            for copy in range(4)
        ]
        with TemporaryDirectory() as folder:
            ports = f"n0_0, n{stages}_0); input n0_0; output n{stages}_0;"
            Path(folder, "netlist.v").write_text(
                f"module chain({ports} {' '.join(cells)} endmodule"
            )
            return longest_path_ns(Path(folder), "chain")

    return (chain_ns(16) - chain_ns(8)) / 8


def measure(design: Design, folder: Path) -> Measurement:
    """The logs stay in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sources.f").write_text("".join(f'"{source}"\n' for source in design.sources))
    (folder / "abc.txt").write_text(ABC.format(FOR_SPEED if design.for_speed else FOR_AREA))
    (folder / "abc.constr").write_text("set_driving_cell INVX2\nset_load 0.01\n")
    (folder / "synthesis.ys").write_text(yosys_script(design))
    subprocess.run([YOSYS, "-qq", "-l", "yosys.log", "synthesis.ys"], cwd=folder, check=True)
    totals = json.loads((folder / "cells.json").read_text())["design"]
    path_ns = longest_path_ns(folder, design.top)
    (folder / "netlist.v").unlink()
    return Measurement(
        gates=round(totals["area"] / NAND_AREA),
        flip_flops=totals["num_cells_by_type"].get(FLIP_FLOP, 0),
        path_fo4=round(path_ns / fo4_ns(), 1),
    )
