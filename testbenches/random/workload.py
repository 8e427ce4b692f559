"""A workload of any kind, with what its generator knows of the results."""

from dataclasses import dataclass, field
from pathlib import Path

STAND_IN = Path(__file__).with_name("host.py")


@dataclass(frozen=True)
class Workload:
    files: dict[str, bytes]
    """The first is the one to run."""
    options: dict[str, object] = field(default_factory=dict)
    """Of `lacuna run`, without their dashes. A value may be the name of one of the files."""
    dense_macs: int | None = None
    results: dict[str, tuple[list[int], str]] | None = None
    """The shape and the type of each layer's result."""
    hosted: dict[str, list[str]] = field(default_factory=dict)
    """The operands of each result that the host computes."""
    computes_indices: bool = False
    """Whether values that the run computes may choose rows or experts."""

    @property
    def variables(self) -> dict[str, str]:
        """What a run needs in its environment."""
        return {"LACUNA_PYTHON": str(STAND_IN)} if "host.onnx" in self.files else {}

    def write(self, folder: Path) -> list[str]:
        """Gives the arguments that run it."""
        for name, content in self.files.items():
            (folder / name).write_bytes(content)
        arguments = [str(folder / next(iter(self.files)))]
        for name, value in self.options.items():
            arguments += [f"--{name}", str(folder / str(value) if value in self.files else value)]
        return arguments
