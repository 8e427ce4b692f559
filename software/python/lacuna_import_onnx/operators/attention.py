"""onnxruntime's attention operators. ONNX's own Attention is spelt out from its definition."""

import math

import numpy as np

from ..algebra import (
    add,
    binary,
    concat,
    less,
    look_up,
    mul,
    reshape,
    scale,
    split,
    sub,
    swap_axes,
    take,
    where,
)
from ..errors import Unsupported
from ..program import Operand, emit
from .call import Call, handles
from .norms import weigh
from .products import product

LOWEST = float(np.finfo(np.float32).min)


def in_heads(x: Operand, heads: int) -> Operand:
    """[batch, length, heads x size] as [batch, heads, length, size]."""
    return swap_axes(reshape(x, [*x.shape[:2], heads, x.shape[2] // heads]), 1, 2)


def after(past: Operand | None, new: Operand) -> Operand:
    return new if past is None else concat([past, new], 2)


def visible_keys(mask: Operand, batch: int, keys: int) -> Operand:
    """From a mask, or from each sequence's end and perhaps its start."""
    if len(mask.shape) in (2, 3):
        return less(
            0, reshape(mask, [mask.shape[0], 1, math.prod(mask.shape[1:-1]), mask.shape[-1]])
        )
    if mask.shape not in ((batch,), (2 * batch,)):
        raise Unsupported(f"found a mask of {list(mask.shape)}, expected lengths or 2 or 3 axes")
    end, *start = split(
        reshape(mask, [mask.shape[0], 1, 1, 1]), 0, [batch] * (mask.shape[0] // batch)
    )
    before_end = less(np.arange(keys), end)
    if not start:
        return before_end
    return binary("min", before_end, binary("less_equal", start[0], np.arange(keys)))


def attend(
    call: Call, q: Operand, k: Operand, v: Operand, mask: Operand | None, bias: Operand | None
) -> Operand:
    """The operands are in heads. All that is added to the scores is joined first."""
    batch, _, queries, size = q.shape
    keys = k.shape[2]
    if mask is not None:
        hidden = where(
            visible_keys(mask, batch, keys), 0.0, call.attribute("mask_filter_value", -1e4)
        )
        bias = hidden if bias is None else add(bias, hidden)
    if call.attribute("unidirectional") and queries > 1:
        past = np.tri(queries, keys, keys - queries, np.int32)
        bias = where(past, 0.0 if bias is None else bias, LOWEST)
    scores = scale(product(q, swap_axes(k, 2, 3)), np.array(call.attribute("scale") or size**-0.5))
    scores = scores if bias is None else add(scores, bias)
    return swap_axes(product(emit("softmax", scores.shape, input=scores), v), 1, 2)


def refuse_settings(call: Call, *names: str) -> None:
    if used := [name for name in names if call.attribute(name)]:
        raise Unsupported(f"expected no {used[0]}")


@handles("com.microsoft.Attention")
def projected_attention(call: Call) -> list[Operand]:
    refuse_settings(call, "do_rotary", "past_present_share_buffer")
    weight, bias, mask, past, added = map(call.optional, range(1, 6))
    assert weight is not None
    sizes = call.attribute("qkv_hidden_sizes") or [weight.shape[1] // 3] * 3
    projected = weigh(product(call.x, weight), None, bias)
    q, k, v = (in_heads(part, call.attribute("num_heads")) for part in split(projected, 2, sizes))
    if past is not None:
        k, v = (
            concat([reshape(take(past, 0, [side]), past.shape[1:]), new], 2)
            for side, new in enumerate((k, v))
        )
    result = attend(call, q, k, v, mask, added)
    if not call.wants(1):
        return [result]
    return [result, concat([reshape(part, [1, *part.shape]) for part in (k, v)], 0)]


@handles("com.microsoft.MultiHeadAttention")
def multi_head_attention(call: Call) -> list[Operand]:
    given = [part for part in map(call.optional, range(3)) if part is not None]
    if len(given) < 3 or call.optional(8) is not None:
        raise Unsupported("expected separate queries, keys and values, and no shared buffer")
    heads = call.attribute("num_heads")
    bias, mask, added, *pasts = map(call.optional, range(3, 8))
    sizes = [part.shape[2] if len(part.shape) == 3 else heads * part.shape[3] for part in given]
    biases = [None] * 3 if bias is None else split(bias, 0, sizes)
    q, k, v = (
        in_heads(part if own is None else add(part, own), heads) if len(part.shape) == 3 else part
        for part, own in zip(given, biases, strict=True)
    )
    k, v = map(after, pasts, (k, v))
    return [attend(call, q, k, v, mask, added), k, v]


def rotated(x: Operand, cosines: Operand, sines: Operand, interleaved: bool) -> Operand:
    """x is in heads, and the tables are [batch or 1, length, half of what turns]."""
    half = cosines.shape[-1]
    cosines, sines = (reshape(t, [t.shape[0], 1, *t.shape[1:]]) for t in (cosines, sines))
    runs = [
        range(i, 2 * half, 2) if interleaved else range(i * half, (i + 1) * half) for i in (0, 1)
    ]
    a, b = (take(x, 3, run) for run in runs)
    pair = [sub(mul(a, cosines), mul(b, sines)), add(mul(a, sines), mul(b, cosines))]
    if interleaved:
        columns = [reshape(part, [*part.shape, 1]) for part in pair]
        pair = [reshape(concat(columns, 4), [*x.shape[:3], 2 * half])]
    return concat([*pair, take(x, 3, range(2 * half, x.shape[3]))], 3)


@handles("com.microsoft.RotaryEmbedding")
def rotary_embedding(call: Call) -> Operand:
    refuse_settings(call, "is_packed_batching")
    x, positions, *tables = call.operands
    flat = len(x.shape) == 3
    if flat:
        x = in_heads(x, call.attribute("num_heads") or x.shape[2] // (2 * tables[0].shape[1]))
    if len(positions.shape) < 2:  # That of the first token.
        positions = add(reshape(positions, [1, 1]), np.arange(x.shape[2]))
    cosines, sines = (
        reshape(look_up(t, 0, positions), [*positions.shape, t.shape[1]]) for t in tables
    )
    result = rotated(x, cosines, sines, call.attribute("interleaved"))
    return swap_axes(result, 1, 2) if flat else result


@handles("com.microsoft.GroupQueryAttention")
def grouped_query_attention(call: Call) -> list[Operand]:
    refuse_settings(call, "softcap", "sliding_window_cache", "kv_cache_bit_width")
    if any(call.node.inputs[9:]) or call.attribute("smooth_softmax") == 1:
        raise Unsupported("expected no positions, bias, sink, scales or norms")
    counts = [call.attribute(key) for key in ("num_heads", "kv_num_heads", "kv_num_heads")]
    given = [part for part in map(call.optional, range(3)) if part is not None]
    if len(given) == 1:
        given = split(call.x, 2, [call.x.shape[2] // sum(counts) * count for count in counts])
    q, k, v = map(in_heads, given, counts)
    pasts = [call.optional(3), call.optional(4)]
    first = 0 if pasts[0] is None else pasts[0].shape[2]
    places = range(first, first + q.shape[2])
    if np.any(call.graph.values[call.node.inputs[5]] != places[-1]):
        raise Unsupported("expected sequences without padding, and a cache without spare room")
    if call.attribute("do_rotary"):
        tables = (take(call.bound[name], 0, places) for name in call.node.inputs[7:9])
        cosines, sines = (reshape(table, [1, *table.shape]) for table in tables)
        q, k = (rotated(x, cosines, sines, call.attribute("rotary_interleaved")) for x in (q, k))
    k, v = map(after, pasts, (k, v))
    window = call.attribute("local_window_size", -1)
    result = emit(
        "attention",
        q.shape,
        query=q,
        key=k,
        value=v,
        causal=bool(call.attribute("causal", 1)),
        scale=call.attribute("scale") or None,
        window=window if window > 0 else None,
    )
    return [swap_axes(result, 1, 2), k, v]
