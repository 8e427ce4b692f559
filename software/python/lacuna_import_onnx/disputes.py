"""Windows that onnxruntime places otherwise than the specification does.

It gives the shapes, the constants and the expected outputs, so they are refused, on constants too.
"""

from .errors import NotComputable
from .graph import Graph, Node
from .program import Array, Shape

WINDOWS = {"AveragePool", "Conv", "LpPool", "MaxPool", "com.microsoft.FusedConv"}


def departure(graph: Graph, node: Node, found: Shape) -> str | None:
    attributes = node.attributes
    shape = graph.values[node.inputs[0]].shape[2:]
    kernel = attributes.get("kernel_shape") or graph.values[node.inputs[1]].shape[2:]
    strides, dilations = (attributes.get(key, [1] * len(shape)) for key in ("strides", "dilations"))
    for extent, taps, stride, dilation, steps in zip(
        shape, kernel, strides, dilations, found, strict=True
    ):
        reach = (taps - 1) * dilation + 1
        if attributes["auto_pad"] == "VALID":
            if steps != (extent - reach) // stride + 1:
                return "ceil_mode"
        elif reach > taps:
            return "dilations"
        elif (extent - 1) % stride + 1 - reach > (2 if node.op.endswith("Conv") else 1):
            return "a stride beyond the kernel"  # It centres the windows on what they leave out.
    return None


def averages_beyond_its_padding(graph: Graph, node: Node, found: Shape) -> bool:
    """Whether the divisor of a dilated window is in doubt. PyTorch settles that of the others."""
    attributes, rank = node.attributes, len(found)
    strides, dilations = (attributes.get(key, [1] * rank) for key in ("strides", "dilations"))
    if not attributes.get("count_include_pad") or max(dilations) == 1:
        return False
    pads, shape = attributes.get("pads", [0] * 2 * rank), graph.values[node.inputs[0]].shape[2:]
    return any(
        (found[i] - 1) * strides[i] + (taps - 1) * dilations[i]
        >= pads[i] + shape[i] + pads[rank + i]
        for i, taps in enumerate(attributes["kernel_shape"])
    )


def refuse_disputed_window(graph: Graph, node: Node, result: Array | None) -> None:
    automatic = node.attributes.get("auto_pad") or "NOTSET"
    if result is None or node.op not in WINDOWS:
        return
    if automatic == "NOTSET":
        if averages_beyond_its_padding(graph, node, result.shape[2:]):
            raise NotComputable(
                "onnxruntime departs from the specification where ceil_mode and count_include_pad"
                " meet dilations; give explicit pads in place of ceil_mode"
            )
    elif cause := departure(graph, node, result.shape[2:]):
        raise NotComputable(
            f"onnxruntime departs from the specification where auto_pad {automatic} meets {cause};"
            " give explicit pads"
        )
