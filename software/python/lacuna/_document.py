"""Writes the YAML files that the command reads."""

import json
import math
import re
from collections.abc import Callable, Mapping
from typing import Any

from ._arrays import plain
from ._errors import InputError

BARE_WORD = re.compile(r"(?!(?i:null)$)[A-Za-z_][\w./-]*", re.ASCII)


def quoted(text: str) -> str:
    """The command reads a non-breaking space that is not escaped as a space."""
    if BARE_WORD.fullmatch(text):
        return text
    return json.dumps(text, ensure_ascii=False).replace("\xa0", "\\u00a0")


def flow(value: Any, resolve: Callable[[Any], Any] = lambda value: value) -> str:
    """One line of YAML. `resolve` may put something else in the place of any value but a str."""
    value = value if type(value) is str else plain(resolve(value))
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, Mapping):
        entries = (f"{quoted(str(key))}: {flow(item, resolve)}" for key, item in value.items())
        return f"{{{', '.join(entries)}}}"
    if isinstance(value, list):
        return f"[{', '.join(flow(item, resolve) for item in value)}]"
    if isinstance(value, float) and not math.isfinite(value):
        return str(value).replace("inf", ".inf").replace("nan", ".nan")
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    raise InputError(f"found a {type(value).__name__}, expected a number, a text or a list")


def document(keys: Mapping[str, Any], resolve: Callable[[Any], Any] = lambda value: value) -> str:
    """With a line for each entry of a section, so that a message's line number says which."""
    lines = []
    for key, value in keys.items():
        if isinstance(value, Mapping) and value:
            lines.append(f"{key}:")
            lines += (
                f"  {quoted(str(name))}: {flow(item, resolve)}" for name, item in value.items()
            )
        elif isinstance(value, list) and value:
            lines += [f"{key}:", *(f"  - {flow(item, resolve)}" for item in value)]
        elif value is not None:
            lines.append(f"{key}: {flow(value, resolve)}")
    return "\n".join([*lines, ""])


def dotted(settings: Mapping[str, Any] | None, prefix: str = "") -> dict[str, Any]:
    """Turns {"mac": {"fill": 1}} into {"mac.fill": 1}."""
    if settings is not None and not isinstance(settings, Mapping):
        raise InputError(f"found {settings!r}, expected a dict of keys and their values")
    flat: dict[str, Any] = {}
    for key, value in (settings or {}).items():
        name = f"{prefix}{key}"
        flat |= dotted(value, f"{name}.") if isinstance(value, Mapping) else {name: plain(value)}
    return flat
