"""A cycle-accurate model of a sparse neural-network accelerator.

>>> import lacuna
>>> result = lacuna.run("bert_base_layer", config="edge", params={"tokens": 16})
>>> table = lacuna.sweep("bert_base_layer", axes={"param.zeros": [0, 0.9]})

Each simulation is a child process, so any number can run from one interpreter and from threads.
"""

from ._describe import parameters
from ._errors import Error, InputError, LacunaWarning, MismatchError, SimulationError
from ._importers import from_onnx, from_torch
from ._result import Result
from ._run import run
from ._sweep import sweep
from ._tensor import Tensor
from ._workload import Workload

__version__ = "0.1.0"

__all__ = [
    "Error",
    "InputError",
    "LacunaWarning",
    "MismatchError",
    "Result",
    "SimulationError",
    "Tensor",
    "Workload",
    "from_onnx",
    "from_torch",
    "parameters",
    "run",
    "sweep",
]

# Tracebacks then give the names that users write.
for _kind in (Error, InputError, LacunaWarning, MismatchError, SimulationError):
    _kind.__module__ = __name__
