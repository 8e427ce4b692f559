"""Installs SCALE-Sim into a scratch environment, and times it on a 32 x 32 array."""

import configparser
import subprocess
import venv
from pathlib import Path

from .measure import BUILD, Run, timed

ENVIRONMENT = BUILD / "peer"

# Its command line always writes trace files, which would count against it.
PROGRAM = """
import sys
from scalesim.scale_sim import scalesim
config, topology, layout, out = sys.argv[1:]
scalesim(save_disk_space=True, verbose=False, config=config, topology=topology, layout=layout,
         input_type_gemm=True).run_scale(top_path=out)
"""


def install() -> None:
    if any(ENVIRONMENT.glob("lib/*/site-packages/scalesim-3.0.0.dist-info")):
        return
    venv.create(ENVIRONMENT, with_pip=True)
    pip = [ENVIRONMENT / "bin/pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*map(str, pip), "scalesim==3.0.0", "numpy<2.3"], check=True)


def run(scratch: Path, topology: Path, sparse: bool) -> Run:
    operands = ("Ifmap", "Filter", "Ofmap")
    banks = {"CustomLayout": False, "SRAMBankBandwidth": 10, "SRAMBankNum": 10, "SRAMBankPort": 2}
    config = configparser.ConfigParser()
    config.read_dict(
        {
            "general": {"run_name": "peer"},
            "run_presets": {"InterfaceBandwidth": "CALC", "UseRamulatorTrace": False},
            "architecture_presets": {
                "ArrayHeight": 32,
                "ArrayWidth": 32,
                "Dataflow": "ws",
                "ReadRequestBuffer": 32,
                "WriteRequestBuffer": 32,
                **{f"{name}SramSzkB": 682 for name in operands},
                **{f"{name}Offset": index * 10**7 for index, name in enumerate(operands)},
            },
            "layout": {name + key: value for name in operands[:2] for key, value in banks.items()},
            "sparsity": {
                "SparsitySupport": sparse,
                "SparseRep": "ellpack_block",
                "OptimizedMapping": False,
                "RandomNumberGeneratorSeed": 0,
            },
        }
    )
    with (scratch / "peer.cfg").open("w") as file:
        config.write(file)
    (scratch / "layout.csv").write_text("Layer,\n")
    files = [scratch / "peer.cfg", topology, scratch / "layout.csv", scratch / "peer"]
    return timed([ENVIRONMENT / "bin/python", "-c", PROGRAM, *files])
