"""The operators into which onnxruntime's optimiser joins others."""

import numpy as np

from ..algebra import (
    absorbing,
    add,
    by_halves,
    each_element,
    equal,
    look_up,
    reshape,
    scale,
    swap_axes,
    take,
    transpose,
)
from ..errors import Unsupported
from ..program import Operand
from .call import HANDLERS, Call, handles
from .norms import normalise, weigh
from .products import gemm, matrix_product
from .windows import convolution

SKIP_EPSILON = 1e-12
ACTIVATION_PARAMETERS = {"Clip": ("min", "max")}  # Otherwise alpha and beta.


def activated(call: Call, x: Operand, parameters: list[float | None]) -> Operand:
    op = call.attribute("activation")
    if not op:
        return x
    if op not in HANDLERS:
        raise Unsupported(f"its activation {op} is not supported")
    named = zip(ACTIVATION_PARAMETERS.get(op, ("alpha", "beta")), parameters, strict=False)
    return call.finish_with(op, x, **{name: value for name, value in named if value is not None})


@handles("com.microsoft.FusedConv")
def fused_convolution(call: Call) -> Operand:
    result = reshape(convolution(call), call.result_shape)
    if (residual := call.optional(3)) is not None:
        result = add(result, residual)
    return activated(call, result, call.attribute("activation_params", []))


@handles("com.microsoft.FusedGemm")
def fused_gemm(call: Call) -> Operand:
    parameters = [call.attribute(f"activation_{name}") for name in ("alpha", "beta")]
    return activated(call, gemm(call), parameters)


@handles("com.microsoft.FusedMatMul")
def fused_matmul(call: Call) -> Operand:
    def turned(x: Operand, side: str) -> Operand:
        rank = len(x.shape)
        if call.attribute(f"transBatch{side}") and rank > 2:
            x = transpose(x, [*range(1, rank - 1), 0, rank - 1])
        return swap_axes(x, -1, -2) if call.attribute(f"trans{side}") and rank > 1 else x

    result = matrix_product(call, *map(turned, call.operands, "AB"))
    alpha = call.attribute("alpha", 1)
    return result if alpha == 1 else scale(result, np.array(alpha))


@handles("com.microsoft.BiasGelu", "com.microsoft.FastGelu")
def biased_gelu(call: Call) -> Operand:
    approximate = "tanh" if call.node.op.endswith("FastGelu") else None
    return each_element("gelu", weigh(call.x, None, call.optional(1)), approximate=approximate)


@handles("com.microsoft.SkipLayerNormalization", "com.microsoft.SkipSimplifiedLayerNormalization")
def skip_layer_norm(call: Call) -> list[Operand]:
    if call.wants(1) or call.wants(2):
        raise Unsupported("its mean and deviation, which are for training, are not computed")
    centred = "Simplified" not in call.node.op
    total = add(weigh(call.x, None, call.optional(4 if centred else 3)), call.operands[1])
    result = absorbing(normalise(call, total, SKIP_EPSILON, centred), -1)
    return [weigh(result, call.operands[2], call.optional(3) if centred else None), *[total] * 3]


@handles("com.microsoft.EmbedLayerNormalization")
def embed_layer_norm(call: Call) -> list[Operand]:
    def rows(table: int, indices: Operand) -> Operand:
        values = call.bound[call.node.inputs[table]]
        return reshape(look_up(values, 0, indices), [*indices.shape, values.shape[1]])

    batch, length = call.x.shape
    segments, mask, positions = map(call.optional, (1, 7, 8))
    if positions is None:
        total = add(rows(2, call.x), take(call.bound[call.node.inputs[3]], 0, range(length)))
    else:
        total = add(rows(2, call.x), rows(3, positions))
    if segments is not None:
        total = add(total, rows(4, segments))
    result = absorbing(normalise(call, total, SKIP_EPSILON), -1)
    lengths = np.zeros(batch, np.int32) if mask is None else by_halves("add", equal(mask, 1), 1)
    return [weigh(result, call.optional(5), call.optional(6)), lengths, total]
