"""Has a lacuna program store results of every kind, and packs them for later versions to open.

    python3 -m testbenches.released.store PROGRAM testbenches/released/COMMIT.tar.gz

The files are as the program left them, but for the paths, which become FOLDER and INSTALLATION.
"""

import os
import signal
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from ..command import call

FOLDER = "/study"
INSTALLATION = "/opt/lacuna"

INPUTS = {
    "net.csv": "Layer,M,N,K\nfc,8,32,64\n",
    "long.csv": "Layer,M,N,K\nlong,64,96,128\n",
    "net.yaml": """version: 1
tensors:
  x: {shape: [4, 16], dtype: int8}
  w: {shape: [8, 16], dtype: int8, prune: "2:4"}
  a: {shape: [3, 4], sparsity: 0.5}
ops:
  - {name: fc, op: linear, input: x, weight: w, scale: 0.001, dtype: fp32, output: h}
  - {op: softmax, input: h, output: p}
  - {op: sparse_reduce, matrix: a, input: p, output: y}
outputs: [h, y]
""",
    "reads.trace": "0x40 READ 0\n0x80 WRITE 1\n",
    "finished.yaml": """workloads: [net.csv]
config: [default, edge]
axes: {sparsity: [0, "2:4"], dtype: INT8, dram.preset: DDR4-3200, mac.outputs+mac.inputs: 32}
baseline: {sparsity: 0}
plots: [{x: sparsity, y: units.mac.stalls.weights / cycles, lines: [config]}]
""",
    "failed.yaml": """workloads: [net.csv, long.csv]
max_cycles: 300
axes: {decompress.n: [32, 5]}
""",
    # The second point takes long enough to be caught.
    "halted.yaml": "workloads: [net.csv, long.csv]\naxes: {mac.outputs: 1, mac.inputs: 2}\n",
}

FINISHING = [
    "run net.yaml --out run --vcd run/waveform.vcd --trace-cycles 0:3 --trace-scope mac",
    "run net.yaml --max-cycles 20 --out stopped",
    "run net.yaml --dry-run --out dry",
    "traffic reads.trace --out traffic",
    "sweep finished.yaml --out finished",
    "sweep failed.yaml --out failed",
]

# A cluster that runs the first element of an array, and leaves the others in its queue.
SLURM = {
    "scontrol": "echo MaxArraySize = 100",
    "sbatch": 'shift $(($# - 4)); SLURM_ARRAY_TASK_ID=0 sh "$@"; echo 7',
    "squeue": "echo 7 1 PENDING Priority",
}


def halt_sweep(program: Path, out: Path, how: signal.Signals, *flags: str) -> None:
    """Once its first point is there."""
    command = [str(program), "sweep", "halted.yaml", "--out", out.name, "--jobs", "1", *flags]
    with subprocess.Popen(command, cwd=out.parent) as sweep:
        while sweep.poll() is None and not any(out.glob("points/*")):
            time.sleep(0.001)
        time.sleep(0.02)
        sweep.send_signal(how)


def store(program: Path, folder: Path, commands: Path) -> None:
    for name, text in (INPUTS | {"machine.yaml": call("config", program=program)}).items():
        (folder / name).write_text(text)
    for command in FINISHING:
        subprocess.run([program, *command.split()], cwd=folder)
    halt_sweep(program, folder / "interrupted", signal.SIGINT)
    halt_sweep(program, folder / "killed", signal.SIGKILL)
    for name, script in SLURM.items():
        (commands / name).write_text(f"#!/bin/sh\n{script}\n")
        (commands / name).chmod(0o755)
    os.environ["PATH"] = f"{commands}:{os.environ['PATH']}"
    halt_sweep(program, folder / "queued", signal.SIGKILL, "--slurm")


def replace_paths(folder: Path, paths: dict[str, str]) -> None:
    for file in folder.rglob("*"):
        if file.is_file():
            contents = file.read_bytes()
            for old, new in paths.items():
                contents = contents.replace(old.encode(), new.encode())
            file.write_bytes(contents)


def main(program: Path, archive: Path) -> None:
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryDirectory() as commands:
        folder = Path(name).resolve()
        store(program, folder, Path(commands))
        replace_paths(folder, {str(folder): FOLDER, str(program.parent): INSTALLATION})
        with tarfile.open(archive, "w:gz") as packed:
            for entry in sorted(folder.iterdir()):
                packed.add(entry, entry.name)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
