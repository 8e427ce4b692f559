"""How far a right run may be from onnxruntime's outputs.

That depends on how much the network amplifies rounding, so it is measured: onnxruntime runs the
model again, with its values rounded about as the hardware will round them.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from .errors import InputError, NotComputable
from .graph import Graph, Node
from .program import Array

# The operands of these that the array multiplies are the first so many.
PRODUCTS = {
    **dict.fromkeys(("Conv", "ConvTranspose", "Einsum", "Gemm", "MatMul"), 2),
    **dict.fromkeys(("GRU", "LSTM", "RNN"), 3),
    **{f"com.microsoft.{op}": 2 for op in ("Attention", "FusedConv", "FusedGemm", "FusedMatMul")},
    "com.microsoft.MatMulNBits": 1,
    "com.microsoft.MultiHeadAttention": 3,
    "com.microsoft.GroupQueryAttention": 5,
}
COMPARISONS = {"Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"}
RANKINGS = {"ArgMax", "ArgMin", "Hardmax", "TopK"}
# The least change of an operand may change their result by a whole step.
STEPS = COMPARISONS | RANKINGS | {"Ceil", "Floor", "Round", "Sign"}
# In fp32 these have one right answer.
EXACT = STEPS | {
    *("Abs", "Add", "Cast", "Clip", "Compress", "Concat", "DepthToSpace", "Dropout", "Expand"),
    *("Flatten", "Gather", "GatherElements", "GatherND", "GlobalMaxPool", "Identity", "IsInf"),
    *("IsNaN", "Max", "MaxPool", "Min", "Mul", "Neg", "OneHot", "Pad", "ReduceMax", "ReduceMin"),
    *("Relu", "Reshape", "ReverseSequence", "Slice", "SpaceToDepth", "Split", "Squeeze"),
    *("Sub", "Tile", "Transpose", "Trilu", "Unsqueeze", "Where"),
}
# onnxruntime's errors in these, or the hardware's, do not shrink with their results.
SQUASHING = {"Cos", "Erf", "Gelu", "LogSoftmax", "Sigmoid", "Sin", "Swish", "Tanh"}
SQUASHING_ERROR = 1e-6

# Significant bits. Two of fp32's go to the order of sums, and to functions.
BF16, FP16, FP32 = 8, 11, 22
# A quantiser's scale is disturbed in this bit, so that more ties tip than the hardware will tip.
SCALE_BITS = 18
LEAST_TOLERANCE = {BF16: 2**-6, FP16: 2**-8, FP32: 1e-4}
# Values are scaled by each of these while they are rounded, which gives other errors every time.
STRETCHES = (1.0, 1.19, 1.41, 1.68)
SAFETY = 4
LEAST_MASK_FILL = 1e30


def measure_of(expected: Array) -> float:
    magnitudes = np.abs(expected.astype(np.float64))
    return float(magnitudes[magnitudes < LEAST_MASK_FILL].max(initial=0)) or 1


def difference(found: Array, expected: Array) -> Array:
    """Zero where either is not finite."""
    with np.errstate(invalid="ignore"):
        return np.nan_to_num(np.abs(found.astype(np.float64) - expected), posinf=0)


def distance(found: Array, expected: Array) -> float:
    """As `lacuna run` takes it."""
    measure = np.fmax(np.abs(expected.astype(np.float64)), measure_of(expected))
    return float(np.max(difference(found, expected) / measure, initial=0))


def rounded(array: Array, bits: int, stretch: float) -> Array:
    """Veltkamp's splitting. What it would overflow stays as it is."""
    with np.errstate(all="ignore"):
        x = array.astype(np.float32) * np.float32(stretch)
        large = x * np.float32(2 ** (24 - bits) + 1)
        x = np.asarray((large - (large - x)) / np.float32(stretch)).astype(array.dtype, copy=False)
    return np.where(np.isfinite(x), x, array)


class RoundingModel:
    """The model, rounding whatever the hardware need not get right to the last bit."""

    def __init__(self, graph: Graph, nodes: Sequence[Node]) -> None:
        self._graph = graph
        # The fewest bits on the way to each tensor that is not exact.
        self.bits = {name: bits for name in graph.values if (bits := self._bits_of_type(name))}
        self._inexact = [node for node in nodes if self._note_bits(node)]
        # How far the trials have moved each operand of a step.
        self._spread = {
            name: np.zeros(graph.values[name].shape)
            for node in self._inexact
            for name in node.inputs
            if self._steps(node) and name in self.bits and name in graph.variable
            if graph.values[name].dtype.kind == "f"
        }

    def trials(self) -> Iterator[dict[str, Array]]:
        """A step that is nearly a tie may fall either way, so two last trials tip them all."""
        tips = (SAFETY, -SAFETY) if self._spread else ()
        for stretch, tip in [*((each, 0) for each in STRETCHES), *((1.0, each) for each in tips)]:
            try:
                yield self._run(stretch, tip)
            except NotComputable:  # Rounding took an index out of range, or changed a shape.
                continue

    def _bits_of_type(self, name: str) -> int | None:
        if self._graph.values[name].dtype == np.float64:
            return FP32
        return {"bf16": BF16, "fp16": FP16, None: None}[self._graph.half(name)]

    def _steps(self, node: Node) -> bool:
        truncates = node.op == "Cast" and self._graph.values[node.outputs[0]].dtype.kind in "biu"
        return truncates or node.op in STEPS

    def _rounded_operands(self, node: Node) -> int:
        return 0 if node.outputs[0] in self._graph.on_integers else PRODUCTS.get(node.op, 0)

    def _note_bits(self, node: Node) -> bool:
        values = self._graph.values
        names = [name for name in node.inputs + node.outputs if name in values]
        bits = [self.bits[name] for name in names if name in self.bits]
        if not is_exact(node) and any(values[name].dtype.kind == "f" for name in names):
            bits.append(BF16 if self._rounded_operands(node) or quantises(node) else FP32)
        if bits:
            self.bits.update(dict.fromkeys(filter(None, node.outputs), min(bits)))
        return bool(bits)

    def _run(self, stretch: float, tip: float) -> dict[str, Array]:
        graph = self._graph
        values = dict(graph.values)
        readers = Counter([*graph.outputs, *(n for node in self._inexact for n in node.inputs)])
        for node in self._inexact:
            assert node.kernel
            operands = [
                self._disturbed(node, index, values[name], stretch, tip) if name else None
                for index, name in enumerate(node.inputs)
            ]
            for name, result in zip(node.outputs, node.kernel(operands), strict=True):
                if result is not None and result.shape != values[name].shape:
                    raise NotComputable
                if result is not None:
                    values[name] = result.astype(values[name].dtype, copy=False)
                if name in self._spread and not tip:
                    moved = difference(values[name], graph.values[name])
                    self._spread[name] = np.maximum(self._spread[name], moved)
            readers.subtract(node.inputs)
            values.update((n, graph.values[n]) for n in node.inputs if n and not readers[n])
        return values

    def _disturbed(self, node: Node, index: int, array: Array, stretch: float, tip: float) -> Array:
        name = node.inputs[index]
        if array.dtype.kind != "f":
            return array
        if index < self._rounded_operands(node):
            return rounded(array, BF16, stretch)
        if quantises(node):
            return rounded(array, SCALE_BITS, stretch + index / 29)  # Equal scales part too.
        if name not in self._graph.variable or (is_exact(node) and name not in self.bits):
            return array
        array = rounded(array, self._bits_of_type(name) or FP32, stretch)
        if tip and self._steps(node) and name in self._spread:
            nudge = tip * leaning(node, index, array) * self._spread[name]
            return np.asarray(array + nudge, array.dtype)
        return array


def quantises(node: Node) -> bool:
    """One step of its result is as coarse as bf16."""
    name = node.op.removeprefix("com.microsoft.")
    return name.startswith(("QLinear", "QGemm", "Quantize", "DynamicQuantize"))


def is_exact(node: Node) -> bool:
    if node.op in ("Resize", "Upsample"):
        return bool(node.attributes.get("mode", "nearest") == "nearest")
    return node.op in EXACT


def leaning(node: Node, index: int, array: Array) -> Array | int:
    """The sides of a comparison lean opposite ways, and so do neighbours in a ranking."""
    if node.op not in RANKINGS:
        return -1 if index else 1
    axis = node.attributes.get("axis", 0 if node.op.startswith("Arg") else -1)
    return np.asarray(array.argsort(axis).argsort(axis) % 2 * 2 - 1)


def rounded_up(value: float) -> float:
    """To two significant digits."""
    step = 10 ** (math.floor(math.log10(value)) - 1) if value > 0 else 1
    return float(f"{math.ceil(value / step) * step:.2g}")


def refuse_what_needs_fp64(name: str, found: Array, expected: Array) -> None:
    if expected.dtype != np.float64:
        return
    with np.errstate(over="ignore"):
        lost = np.isfinite(expected) & ~np.isfinite(found.astype(np.float32))
    if lost.any():
        raise InputError(f"'{name}' is finite only in fp64, which the hardware lacks")


def tolerances(graph: Graph, nodes: Sequence[Node]) -> dict[str, float]:
    """For each output. It is 0 for those that no rounding touches."""
    rounding = RoundingModel(graph, nodes)
    inexact = [name for name in graph.outputs if name in rounding.bits]
    farthest = dict.fromkeys(inexact, 0.0)
    for trial in rounding.trials() if inexact else ():
        for name in inexact:
            refuse_what_needs_fp64(name, trial[name], graph.values[name])
            farthest[name] = max(farthest[name], distance(trial[name], graph.values[name]))
    squashes = any(node.op in SQUASHING for node in nodes)
    result = dict.fromkeys(graph.outputs, 0.0)
    for name in inexact:
        expected, tolerance = graph.values[name], SAFETY * farthest[name]
        if expected.dtype.kind == "f":
            least = LEAST_TOLERANCE[rounding.bits[name]]
            tolerance = max(tolerance, least, squashes * SQUASHING_ERROR / measure_of(expected))
        elif name in graph.producers and quantises(graph.producers[name]):
            tolerance = max(tolerance, 1 / measure_of(expected))
        result[name] = rounded_up(tolerance)
    return result
