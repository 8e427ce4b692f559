"""What the program declares."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from ._process import call, program

if TYPE_CHECKING:
    import pandas as pd


def describe() -> dict[str, Any]:
    ended = call([program(), "describe"])
    if ended.code != 0:
        ended.fail()
    return dict(json.loads(ended.output))


def parameters() -> pd.DataFrame:
    """Every hardware parameter by its key: `default`, `allowed`, `unit` and `description`."""
    import pandas as pd

    return pd.DataFrame.from_dict(describe()["parameters"], orient="index").rename_axis("key")
