"""Values for the weights and inputs that nobody gave, to suit the operators that read them."""

import math
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import onnx

from .errors import InputError
from .program import Array, Shape
from .protos import attributes_of

# What each input of an operator is. An "extent" decides a shape, so it cannot be made up.
ROLES = {
    op: roles.split()
    for ops, roles in {
        "Conv FusedConv": "data filter bias",
        "ConvTranspose": "data spreader bias",
        "Gemm FusedGemm Attention": "data matrix bias",
        "MatMul FusedMatMul": "data matrix",
        "LSTM GRU RNN": "data rows rows bias extent data data bias",
        "BatchNormalization": "data gain bias bias gain",
        "LayerNormalization InstanceNormalization GroupNormalization": "data gain bias",
        "RMSNormalization SimplifiedLayerNormalization": "data gain",
        "SkipLayerNormalization SkipSimplifiedLayerNormalization": "data data gain bias bias",
        "EmbedLayerNormalization": "index index table table table gain bias mask",
        "BiasGelu FastGelu PRelu": "data bias",
        "RotaryEmbedding": "data data table table",
        "Gather": "table index",
        "Clip": "data zero six",
        "Div Pow": "data positive",
        "Sqrt Log Reciprocal": "positive",
        "QuantizeLinear DequantizeLinear": "data step zero",
        "QLinearConv": "data step zero filter step zero step zero bias",
        "QLinearMatMul": "data step zero matrix step zero step zero",
        "ConvInteger": "data filter zero zero",
        "MatMulInteger": "data matrix zero zero",
        "MatMulNBits": "data rows step zero",
        "Reshape Expand Tile Split Squeeze Unsqueeze Pad TopK Upsample": "data extent",
        "ReduceSum ReduceMean ReduceMax ReduceMin CumSum": "data extent",
        "Slice Resize": "data extent extent extent extent",
        "ConstantOfShape Range": "extent extent extent",
    }.items()
    for op in ops.split()
}
WEIGHT_ROLES = {
    "filter",
    "spreader",
    "matrix",
    "rows",
    "table",
    "bias",
    "gain",
    "step",
    "zero",
    "six",
}
# These hand their first input on, so its role is that of their result.
CARRIERS = {
    *("Cast", "DequantizeLinear", "Expand", "Flatten", "Identity", "QuantizeLinear", "Reshape"),
    *("Slice", "Split", "Squeeze", "Transpose", "Unsqueeze"),
}
WEIGHT_NAME = re.compile(r"^w|weight", re.IGNORECASE)
LARGEST_ELEMENTS = 2**31


@dataclass
class Use:
    role: str
    node: onnx.NodeProto
    index: int
    turned: bool  # Whether the tensor is transposed on its way.


class Seeder:
    def __init__(self, nodes: Sequence[onnx.NodeProto], shapes: Mapping[str, Shape], seed: int):
        self._shapes = shapes
        self._seed = seed
        self._readers: dict[str, list[tuple[onnx.NodeProto, int]]] = defaultdict(list)
        for node in nodes:
            for index, name in enumerate(node.input):
                self._readers[name].append((node, index))

    def _uses(self, tensor: str) -> Iterator[Use]:
        pending, seen = [(tensor, False)], {tensor}
        while pending:
            name, turned = pending.pop()
            for node, index in self._readers[name]:
                if node.op_type in CARRIERS and index == 0:
                    turns = turned != (node.op_type == "Transpose")
                    pending += [(result, turns) for result in node.output if result not in seen]
                    seen.update(node.output)
                elif node.op_type not in ("Shape", "Size"):
                    own = node.op_type != "Attention" or node.domain == "com.microsoft"
                    roles = ROLES.get(node.op_type, []) if own else []
                    yield Use(roles[index] if index < len(roles) else "data", node, index, turned)

    def is_weight(self, name: str, dtype: np.dtype[np.generic]) -> bool:
        """Whether an input of the graph is read only as a weight is."""
        rank = len(self._shapes[name])

        def suits(use: Use) -> bool:
            if use.node.op_type in ("Add", "Sub", "Mul", "Div", "Pow"):
                return rank <= 1 and dtype.kind in "fV"
            # A stack of matrices is more often the keys or values of attention.
            is_stack = use.role == "matrix" and rank > 2 and not WEIGHT_NAME.search(name)
            return use.role in WEIGHT_ROLES and not is_stack

        uses = list(self._uses(name))
        return bool(uses) and all(map(suits, uses))

    def values(self, name: str, dtype: np.dtype[np.generic], is_weight: bool) -> Array:
        shape, uses = self._shapes[name], list(self._uses(name))
        if use := next((use for use in uses if use.role == "extent"), None):
            raise InputError(
                f"'{name}' has no values, and they cannot be seeded: they decide the shape that"
                f" {use.node.op_type} gives"
            )
        if min(shape, default=0) < 0 or math.prod(shape) > LARGEST_ELEMENTS:
            raise InputError(f"'{name}' has the shape {list(shape)}, too large to seed")
        random = np.random.default_rng([self._seed, zlib.crc32(name.encode())])
        use = next((use for use in uses if use.role != "data"), uses[0] if uses else None)
        role = "mask" if "mask" in name.lower() else use.role if use else "data"
        if role in ("mask", "zero", "six"):
            middle = 128 if dtype == np.uint8 else 0
            return np.full(shape, {"mask": 1, "zero": middle, "six": 6}[role]).astype(dtype)
        if dtype.kind in "biu" or "int" in dtype.name:
            low, high = self._range(dtype, uses)
            return np.asarray(random.integers(low, high, shape, np.int32)).astype(dtype)
        middle_value, deviation = spread(use, shape, is_weight)
        values = np.asarray(random.random(shape, np.float32))
        values -= 0.5
        values *= math.sqrt(12) * deviation
        values += middle_value
        return values.astype(dtype, copy=False)

    def _range(self, dtype: np.dtype[np.generic], uses: list[Use]) -> tuple[int, int]:
        """Indices cover the smallest table that they look into, and narrow integers their type."""
        rows = []
        for use in uses:
            if use.role == "index":
                gathers = use.node.op_type == "Gather"
                table = self._shapes.get(use.node.input[0 if gathers else 2 + 2 * use.index])
                axis = attributes_of(use.node).get("axis", 0)
                rows.append(table[axis] if table and axis in range(-len(table), len(table)) else 1)
        narrow = {"int8": (-127, 128), "uint8": (0, 256), "int4": (-7, 8), "uint4": (0, 16)}
        return (0, max(min(rows), 1)) if rows else narrow.get(dtype.name, (0, 2))


def spread(use: Use | None, shape: Shape, is_weight: bool) -> tuple[float, float]:
    """A mean and a deviation under which a layer keeps the size of its input."""
    role = use.role if use else "data"
    scales = is_weight and use is not None and use.node.op_type == "Mul"
    if role in ("gain", "positive") or scales:
        return 1, 0.1
    if role == "step":
        return 0.01, 0.001
    if role == "table" or not is_weight:
        return 0, 1
    if role == "bias" or use is None or len(shape) < 2 or role == "data":
        return 0, 0.1
    if role == "filter":  # A ReLU usually follows, and halves the variance.
        return 0, math.sqrt(2 / max(math.prod(shape[1:]), 1))
    if role == "spreader":
        return 0, math.sqrt(1 / max(shape[0] * math.prod(shape[2:]), 1))
    in_rows = role == "rows" or use.turned != bool(attributes_of(use.node).get("transB"))
    return 0, math.sqrt(1 / max(shape[-1 if in_rows else -2], 1))
