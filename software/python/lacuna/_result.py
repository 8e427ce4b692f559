"""What one run measured and computed."""

from __future__ import annotations

import html
import io
import json
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._arrays import Array, load_output

if TYPE_CHECKING:
    import pandas as pd


class Result:
    """One run, all in memory. `print` and a notebook show the command's summary."""

    stats: dict[str, Any]
    """All of stats.json."""

    outputs: dict[str, Array]
    """Each output by its name, from the modelled DRAM. bf16 comes as float32."""

    summary: str
    """What the command printed."""

    text: str | None = None
    """The tokens that a language model generated from a `prompt`, as text."""

    def __init__(self, folder: Path, summary: str) -> None:
        self.stats = json.loads((folder / "stats.json").read_bytes())
        files = self.stats["outputs"]
        self.outputs = {name: load_output(folder / file) for name, file in files.items()}
        self.summary = re.sub(r"(?m)^(Results|Report): .*\n", "", summary)
        self._layers_csv = (folder / "layers.csv").read_bytes()

    @property
    def cycles(self) -> int:
        """Of the core clock."""
        return int(self.stats["cycles"])

    @property
    def seconds(self) -> float:
        """The simulated time."""
        return float(self.stats["seconds"])

    @property
    def area_mm2(self) -> float:
        """The machine's estimated area, which a dry run gives too."""
        return float(self.stats["area_mm2"]["total"])

    @property
    def energy_pj(self) -> float:
        """The run's estimated energy. It is 0 after a dry run."""
        return float(self.stats.get("energy_pj", {}).get("total", 0))

    @cached_property
    def layers(self) -> pd.DataFrame:
        """A row for each layer, with the columns of layers.csv."""
        import pandas as pd

        table = pd.read_csv(io.BytesIO(self._layers_csv), keep_default_na=False, na_values=[""])
        table["name"] = [layer["name"] for layer in self.stats["layers"]]  # The CSV guards some.
        return table

    def __repr__(self) -> str:
        facts = f"{self.stats['status']}, {self.cycles:,} cycles"
        return f"<lacuna.Result {self.stats['workload']!r}: {facts}>"

    def __str__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        style = "white-space: pre; overflow-x: auto"
        return f'<pre style="{style}">{html.escape(self.summary)}</pre>'
