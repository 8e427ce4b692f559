"""Branches and loops are spelt out, if constants and shapes decide their course."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import onnx

from .errors import InputError
from .graph import Graph, Node

if TYPE_CHECKING:
    from .tracing import Scope

MOST_TURNS = 4096


class DependsOnValues(Exception):
    """The course cannot be laid down before the run."""


def known(graph: Graph, name: str, default: Any = None) -> Any:
    if not name:
        return default
    if (value := graph.constant(name)) is None or value.size != 1:
        raise DependsOnValues
    return value.item()


def stacked(scope: Scope, label: str, parts: Sequence[str], axis: int) -> str:
    if not parts:
        raise DependsOnValues
    axes = scope.constant(label, np.array([axis]))
    slabs = [scope.apply("Unsqueeze", label, [part, axes]) for part in parts]
    return scope.apply("Concat", label, slabs, axis=axis)


def body_of(node: Node, key: str) -> onnx.GraphProto:
    """That of a loop gives its condition too."""
    body: onnx.GraphProto = node.attributes[key]
    if len(body.output) < len(node.outputs) + (node.op == "Loop"):
        raise InputError(f"the {key} of node '{node.name}' ({node.op}) has too few outputs")
    return body


def branch(graph: Graph, node: Node, listed: int, scope: Scope) -> list[str]:
    side = "then_branch" if known(graph, node.inputs[0]) else "else_branch"
    return scope.run(body_of(node, side), node.name, [])


def loop(graph: Graph, node: Node, listed: int, scope: Scope) -> list[str]:
    limit, condition, *state = node.inputs[:listed]
    turns: list[list[str]] = []
    truth = condition or scope.constant(node.name, np.array(True))
    while len(turns) < known(graph, limit, np.inf) and (not condition or known(graph, truth)):
        if len(turns) == MOST_TURNS:
            raise DependsOnValues
        label = f"{node.name}/{len(turns)}"
        number = scope.constant(label, np.array(len(turns)))
        truth, *results = scope.run(body_of(node, "body"), label, [number, truth, *state])
        state = results[: len(state)]
        turns.append(results[len(state) :])
    lists = range(len(node.outputs) - len(state))
    return state + [stacked(scope, node.name, [turn[i] for turn in turns], 0) for i in lists]


def scan(graph: Graph, node: Node, listed: int, scope: Scope) -> list[str]:
    def setting(name: str, index: int) -> int:
        values = node.attributes.get(name, [0] * (index + 1))
        if index >= len(values):
            raise InputError(f"node '{node.name}' (Scan) has too few {name}")
        return int(values[index])

    states = listed - node.attributes["num_scan_inputs"]
    state, sources = node.inputs[:states], node.inputs[states:listed]
    shape = graph.values[sources[0]].shape if 0 <= states < listed and sources[0] else ()
    if not -len(shape) <= setting("scan_input_axes", 0) < len(shape):
        raise InputError(f"node '{node.name}' (Scan) has no input or axis to go along")
    length = shape[setting("scan_input_axes", 0)]
    if node.opset < 9 or length > MOST_TURNS:
        raise DependsOnValues
    turns = []
    for turn in range(length):
        label, parts = f"{node.name}/{turn}", []
        for index, source in enumerate(sources):
            position = length - 1 - turn if setting("scan_input_directions", index) else turn
            inputs = [source, scope.constant(label, np.array(position))]
            parts.append(
                scope.apply("Gather", label, inputs, axis=setting("scan_input_axes", index))
            )
        results = scope.run(body_of(node, "body"), label, state + parts)
        state = results[:states]
        turns.append(results[states:])
    for index in range(len(node.outputs) - states):
        parts = [turn[index] for turn in turns]
        parts = parts[::-1] if setting("scan_output_directions", index) else parts
        state.append(stacked(scope, node.name, parts, setting("scan_output_axes", index)))
    return state


# Each is also told how many of the node's inputs the model lists. Its bodies read the others.
CONTROL_FLOW: dict[str, Callable[[Graph, Node, int, Scope], list[str]]] = {
    "If": branch,
    "Loop": loop,
    "Scan": scan,
}
