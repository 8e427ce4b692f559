"""The steps from a model to a workload."""

import sys
from collections.abc import Mapping
from pathlib import Path

from .codes import savable
from .errors import InputError
from .graph import Graph
from .inputs import bind_values
from .lowering import lower
from .patterns import recognise_patterns
from .protos import load_model, needed_nodes
from .qdq import recognise_quantisation
from .tolerance import tolerances
from .tracing import trace_model
from .writer import write_workload


def printable(text: str) -> str:
    """A model's names may hold control characters."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def read_graph(
    path: Path, inputs: list[str], dims: Mapping[str, int], seed: int
) -> tuple[Graph, list[str]]:
    model, graph = load_model(path), Graph()
    nodes = needed_nodes(model.graph)
    notes = bind_values(graph, model.graph, nodes, path.parent, inputs, dims, seed)
    trace_model(graph, model, nodes, path.parent)
    return graph, notes


def import_model(
    model: Path,
    inputs: list[str],
    out: Path,
    prune: str | None,
    *,
    dims: Mapping[str, int] | None = None,
    seed: int = 1,
    host_fallback: bool = False,
) -> Path:
    """Writes the workload into `out`, and returns its path."""
    try:
        graph, notes = read_graph(model, inputs, dims or {}, seed)
        as_written = list(graph.nodes)
        recognise_quantisation(graph)
        recognise_patterns(graph)
        program = lower(graph, host_fallback)
        has_weights = any(layer.op in ("linear", "conv2d") for layer in program.layers)
        allowed = None if prune and has_weights else tolerances(graph, as_written)
    except InputError as error:
        raise InputError(f"{model}: {error}") from error
    if prune and not has_weights:
        print("warning: --prune has no effect: no layer has constant weights", file=sys.stderr)
    program.notes = [printable(note) for note in notes + program.notes]
    for note in program.notes:
        print(f"note: {note}", file=sys.stderr)
    expected = {name: savable(graph.values[name]) for name in graph.outputs}
    return write_workload(program, expected, allowed, model.stem, out, prune)
