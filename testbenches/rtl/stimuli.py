"""Work that keeps the units with RTL busy."""

import json
import struct
from collections.abc import Sequence

from ..random import operators, themes
from ..random.dice import Dice
from ..random.graph import HARDWARE_TYPES, Graph
from ..random.machine import Setting, Settings
from ..random.networks import language_model
from ..random.workload import Workload

PRODUCTS = [(operators.linear, "linear"), (operators.matmul, "matmul")]
OPERATORS = {
    "decompress": [*PRODUCTS, PRODUCTS[0]],
    "mac": [*PRODUCTS, (operators.conv2d, "conv2d")],
    "reduce": [
        (operators.sparse_reduce, "sparse_reduce"),
        (operators.embedding_bag, "embedding_bag"),
    ],
    "fit": [(operators.function, name) for name in ("exp", "exp", "tanh", "gelu", "softmax")],
}

SCALES = (1, -1, 0, -0.0, 0.5, "1e-320", "1e-300", "1e300", "3e38", ".inf", "-.inf", ".nan")
EDGES = (0, 1, 0x007FFFFF, 0x00800000, 0x3F800000, 0x40000000, 0x42D00000, 0x7F800000)
ELEMENTS = 400


FIXED = {"cache": themes.repeated_lookups, "codec": themes.spilled_activations}


def workload_for(units: Sequence[str], dice: Dice) -> tuple[Workload, Settings]:
    """A random graph, and then an operator for each unit; or at times a language model."""
    if dice.chance(0.03):
        return language_model(dice), {}
    graph = Graph(dice)
    operators.add_operators(graph, dice.size(1, 6))
    if dice.chance(0.5):
        dice.pick(themes.narrow_product, themes.merged_blocks, themes.crowded_sums)(graph)
    graph.elements = max(graph.elements, 300)
    needs: dict[str, Setting] = {}
    for unit in units:
        if unit in FIXED:
            needs |= FIXED[unit](graph)
            continue
        add, name = dice.choice(OPERATORS[unit])
        graph.results.append(
            graph.constant(dice.shape(2, graph.elements), dice.pick("int8", "bf16"))
        )
        add(graph, name)
    return graph.workload(), needs


def corner_bits(dice: Dice) -> int:
    """An fp32 near an edge, near the table's range, or anywhere."""
    near_edge = max(0, dice.choice(EDGES) + dice.pick(-1, 0, 0, 1))
    short = dice.randint(110, 135) << 23 | dice.getrandbits(3) << 20
    magnitude = dice.pick(near_edge, short, short | dice.getrandbits(20), dice.getrandbits(31))
    return dice.getrandbits(1) << 31 | magnitude


def fit_corners(dice: Dice) -> str:
    """A bench of what no compiler emits: any scale and type, and a table of noise that is loaded
    in pieces, between evaluations."""

    def load(source: str, first: int, count: int | str) -> dict[str, object]:
        return {"source": f"{source} + {first}", "count": count, "load_table": {"offset": first}}

    def evaluations(scales: Sequence[object]) -> list[dict[str, object]]:
        return [
            {
                "source": "x",
                "count": dice.pick(ELEMENTS, ELEMENTS, dice.size(1, ELEMENTS)),
                "dtype": dice.pick("fp32", dice.choice(HARDWARE_TYPES)),
                "evaluate": {"target": "y", "scale": scale, "of_magnitude": dice.chance(0.2)},
            }
            for scale in scales
        ]

    scales = [dice.uniform(-2, 2) * 2.0 ** dice.pick(0, 0, 0, -8, -28, 125) for _ in range(30)]
    instructions = [load("table", 0, 1), load("table", 1, "table.bytes - 1")]
    instructions += evaluations([1, 1, 1, *SCALES, *scales])
    instructions += [load("noise", 2, "table.bytes - 2"), *evaluations(scales[:10])]
    instructions += [load("table", 0, 3), *evaluations([1])]
    x = struct.pack(f"<{ELEMENTS}I", *(corner_bits(dice) for _ in range(ELEMENTS)))
    bench = {
        "version": 1,
        "unit": "fit",
        "memory": {
            "table": {"fit_table": True},
            "x": {"hex": x.hex()},
            "y": {"bytes": len(x)},
            "noise": {"hex": dice.randbytes(8192).hex()},
        },
        "instructions": [{"fit": fields} for fields in instructions],
        "back_pressure": [{"hold": "fit.write", "every": 300, "for": 60}],
    }
    return json.dumps(bench, indent=1)
