"""Products of codes, which run on the integer array, and products with weights of a few bits."""

import math
from dataclasses import dataclass, replace
from typing import Any

import ml_dtypes
import numpy as np

from ..algebra import binary, concat, reshape, resized, swap_axes
from ..codes import Codes, dequantised
from ..errors import Unsupported
from ..program import Array, Operand, Value, emit, is_integer
from ..quantisers import BYTE_TYPES, as_codes, filled, round_to_codes
from .call import Call, handles
from .norms import weigh
from .products import as_matrix, product
from .quantised import dynamic_codes
from .windows import as_image, read_window

ONE = np.ones(1)


@dataclass(frozen=True)
class Factor:
    """The scale and the zero point are vectors, of one element or of one for each output."""

    codes: Operand
    scale: Operand
    zero: Operand | None
    dtype: np.dtype[Any]


def flat(x: Operand) -> Operand:
    return reshape(x, [math.prod(x.shape)])


def factor(call: Call, codes: int, scale: int | None, zero: int) -> Factor:
    """Its parts are the node's inputs at those places."""
    name = call.node.inputs[codes]
    dtype = call.graph.values[name].dtype
    if dtype.name not in (*BYTE_TYPES, "int4"):
        raise Unsupported(f"'{name}' is {dtype.name}, expected int8 or uint8")
    step = None if scale is None else call.optional(scale)
    point = call.optional(zero)
    is_zero = point is None or (not isinstance(point, Value) and not point.any())
    return Factor(
        as_codes(call.bound[name], dtype),
        ONE if step is None else flat(step),
        None if point is None or is_zero else flat(as_codes(point, dtype)),
        dtype,
    )


def exactly(op: str, a: Operand, b: Operand) -> Operand:
    """Constant scales are combined in fp64."""
    if isinstance(a, Value) or isinstance(b, Value):
        return binary(op, b, a) if a is ONE and op == "mul" else binary(op, a, b)
    return np.asarray(a * b.astype(np.float64) if op == "mul" else a / b.astype(np.float64))


def zero_field(zero: Operand | None) -> Any:
    is_number = isinstance(zero, np.ndarray) and np.all(zero == zero[0])
    return zero[0].item() if isinstance(zero, np.ndarray) and is_number else zero


@dataclass(frozen=True)
class Product:
    a: Factor
    b: Factor
    bias: Operand | None = None  # Integers in steps of the sums, or floats in those of the values.
    scale: Operand | None = None  # With this, the result is quantised,
    zero: Operand | None = None  # about this.
    relu: bool = False

    def emit(self, call: Call, op: str, shape: list[int], outputs: int, **fields: Any) -> Operand:
        self._check_lengths(outputs)
        dtype = call.graph.values[call.node.outputs[0]].dtype
        step = exactly("mul", self.a.scale, self.b.scale)
        if self.bias is not None:
            bias = flat(self.bias)
            bias = bias if is_integer(bias) else exactly("div", bias, step)
            fields["bias"] = for_each_output(bias, outputs)
        if self.scale is not None:
            step = exactly("div", step, flat(self.scale))
        if not isinstance(step, Value) and not np.isfinite(step).all():
            raise Unsupported("the ratio of its scales is not finite")
        if isinstance(step, Value) or np.any(step != step[0]):
            fields["scales"] = for_each_output(step, outputs)
        elif step[0] != 1:
            fields["scale"] = step[0].item()
        fields["relu"] = self.relu or None
        for key, zero in zip(list(fields)[:2], (self.a.zero, self.b.zero), strict=True):
            fields[f"{key}_zero_point"] = zero_field(zero)
        if dtype == np.int32:
            return emit(op, shape, True, **fields, dtype="int32")
        if self.scale is None:
            return emit(op, shape, **fields, dtype="fp32")
        if isinstance(self.zero, Value):
            steps = emit(op, shape, **fields, dtype="fp32")
            return round_to_codes(steps, dtype, reshape(self.zero, ()))
        point = None if self.zero is None else self.zero.item() or None
        return emit(op, shape, True, **fields, dtype=dtype.name, output_zero_point=point)

    def _check_lengths(self, outputs: int) -> None:
        def length(x: Operand | None) -> int:
            return 1 if x is None else math.prod(x.shape)

        if any(length(x) > 1 for x in (self.a.scale, self.a.zero, self.scale, self.zero)):
            raise Unsupported("expected one scale and zero point for its input, and for its result")
        if any(length(x) not in (1, outputs) for x in (self.b.scale, self.b.zero, self.bias)):
            raise Unsupported("expected one scale, zero point and bias, or one for each output")
        if isinstance(self.b.zero, Value) and not isinstance(self.b.codes, Value):
            raise Unsupported("its weights are constant, and their zero point is not")


def for_each_output(vector: Operand, outputs: int) -> Operand:
    kind = np.int32 if is_integer(vector) else np.float32
    if isinstance(vector, Value):
        return binary("mul", vector, np.ones(outputs, kind))
    return np.broadcast_to(vector.astype(kind), [outputs])


def multiply(call: Call, parts: Product) -> Operand:
    a, b = as_matrix(parts.a.codes), as_matrix(parts.b.codes)
    a = reshape(a, [1, *a.shape]) if len(a.shape) == 1 else a
    b = reshape(b, [*b.shape, 1]) if len(b.shape) == 1 else b
    shape = [*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1]]
    if not isinstance(b, Value) and b.ndim == 2:
        return parts.emit(call, "linear", shape, shape[-1], input=a, weight=b.T)
    return parts.emit(call, "matmul", shape, shape[-1], a=a, b=b)


def convolve(call: Call, parts: Product) -> Operand:
    if call.attribute("channels_last"):
        raise Unsupported("expected channels before height and width")
    weight = parts.b.codes
    if len(weight.shape) > 4:
        raise Unsupported("expected a window of 1 or 2 axes")
    window = read_window(call, weight.shape[2:])
    window.x = reshape(parts.a.codes, as_image(parts.a.codes.shape))
    # The DMA pads with a constant, so a zero point that is computed is put round the image.
    for side, width in enumerate(window.padding):
        if width and isinstance(parts.a.zero, Value):
            axis = 2 + side % 2
            edge = filled(resized(window.x.shape, axis, width), parts.a.zero, parts.a.dtype)
            window.x = concat([edge, window.x] if side < 2 else [window.x, edge], axis)
            window.padding[side] = 0
    fields = window.fields()
    return parts.emit(
        call,
        "conv2d",
        as_image(call.result_shape),
        weight.shape[0],
        input=fields.pop("input"),
        weight=reshape(weight, as_image(weight.shape)),
        **fields,
        groups=call.attribute("group"),
    )


@handles("MatMulInteger", "ConvInteger")
def sums_of_codes(call: Call) -> Operand:
    parts = Product(factor(call, 0, None, 2), factor(call, 1, None, 3))
    return (convolve if call.node.op == "ConvInteger" else multiply)(call, parts)


def linear_parts(call: Call, bias: int, result: int) -> Product:
    return Product(
        factor(call, 0, 1, 2),
        factor(call, 3, 4, 5),
        call.optional(bias),
        call.optional(result),
        call.optional(result + 1),
        call.attribute("relu", False),
    )


@handles("QLinearMatMul")
def quantised_matmul(call: Call) -> Operand:
    return multiply(call, linear_parts(call, 8, 6))


@handles("QLinearConv", "com.microsoft.QLinearConv")
def quantised_convolution(call: Call) -> Operand:
    return convolve(call, linear_parts(call, 8, 6))


@handles("com.microsoft.QGemm")
def quantised_gemm(call: Call) -> Operand:
    parts = linear_parts(call, 6, 7)
    a, b = (
        replace(side, codes=swap_axes(side.codes, 0, 1)) if call.attribute(flag) else side
        for side, flag in ((parts.a, "transA"), (parts.b, "transB"))
    )
    if parts.bias is not None and math.prod(parts.bias.shape[:-1]) > 1:
        raise Unsupported("expected one bias for each output, not for each row")
    a = replace(a, scale=exactly("mul", a.scale, np.array([call.attribute("alpha", 1.0)])))
    return multiply(call, replace(parts, a=a, b=b))


@handles("com.microsoft.MatMulIntegerToFloat")
def scaled_sums(call: Call) -> Operand:
    result = multiply(call, Product(factor(call, 0, 2, 4), factor(call, 1, 3, 5)))
    return weigh(result, None, call.optional(6))


@handles("com.microsoft.DynamicQuantizeMatMul")
def dynamic_matmul(call: Call) -> Operand:
    codes, scale, zero = dynamic_codes(call.x)
    rows = Factor(codes, scale, zero, np.dtype(np.uint8))
    return weigh(multiply(call, Product(rows, factor(call, 1, 2, 3))), None, call.optional(4))


def unpacked(packed: Array, rows: int, count: int, bits: int) -> Array:
    """The first `count` codes of each row. A byte's first code is in its low bits."""
    shifts = np.arange(0, 8, bits, dtype=np.uint8)
    codes = packed.astype(np.uint8).reshape(rows, -1, 1) >> shifts & np.uint8(2**bits - 1)
    return codes.reshape(rows, -1)[:, :count]


@handles("com.microsoft.MatMulNBits")
def matmul_of_few_bits(call: Call) -> Operand:
    outputs, depth, block = (call.attribute(name) for name in ("N", "K", "block_size"))
    bits, groups = call.attribute("bits", 4), -(-depth // block)
    if call.optional(4) is not None or call.attribute("weight_prepacked"):
        raise Unsupported("its weights are reordered, with g_idx or weight_prepacked")
    codes = unpacked(call.constant(1), outputs, depth, bits)
    call.constant(2)
    scale = call.graph.values[call.node.inputs[2]].reshape(outputs, groups)
    if call.optional(3) is None:
        # They lie round the middle of their range, so signed codes need no zero point.
        codes = (codes.astype(np.int16) - 2 ** (bits - 1)).astype(np.int8)
        zero: Array = np.zeros((), np.int8)
    elif is_integer(call.constant(3)):
        zero = unpacked(call.constant(3), outputs, groups, bits)
    else:
        zero = call.constant(3).reshape(outputs, groups)
    if bits < 8:
        codes = codes.astype(ml_dtypes.int4 if codes.dtype == np.int8 else ml_dtypes.uint4)
    weights = Codes(codes, scale, zero, 1, block)
    if np.any(zero != np.rint(zero)):
        raise Unsupported("its zero points are not whole")
    x = reshape(call.x, [1, depth]) if len(call.x.shape) == 1 else call.x
    return weigh(product(x, dequantised(weights, weights.values()).T), None, call.optional(5))
