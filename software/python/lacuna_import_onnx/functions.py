"""The operators that ONNX, or the model, defines by others."""

from collections.abc import Iterator, Mapping, Sequence

import onnx

from .protos import Opsets, bodies, domain_of, schema_of


def has_definition(node: onnx.NodeProto, opsets: Opsets) -> bool:
    schema = schema_of(node, opsets)
    return schema is not None and (schema.has_function or schema.has_context_dependent_function)  # type: ignore[attr-defined]


def standard_definition(
    node: onnx.NodeProto, opsets: Opsets, types: Sequence[onnx.TypeProto]
) -> onnx.FunctionProto | None:
    """Some definitions depend on the node's attributes and on the types of its inputs."""
    if not has_definition(node, opsets):
        return None
    schema = schema_of(node, opsets)
    assert schema is not None
    fixed: list[int] = schema.function_opset_versions  # type: ignore[attr-defined]
    versions = fixed or schema.context_dependent_function_opset_versions  # type: ignore[attr-defined]
    own = opsets.get(domain_of(node), 1)
    version = max((each for each in versions if each <= own), default=min(versions))
    if fixed:
        text = schema.get_function_with_opset_version(version)  # type: ignore[attr-defined]
    else:
        text = schema.get_context_dependent_function_with_opset_version(  # type: ignore[attr-defined]
            version, node.SerializeToString(), [each.SerializeToString() for each in types]
        )
    return onnx.FunctionProto.FromString(text) if text else None


def bind(node: onnx.NodeProto, given: Mapping[str, onnx.AttributeProto], absent: set[str]) -> None:
    for index, name in enumerate(node.input):
        if name in absent:
            node.input[index] = ""
    for attribute in list(node.attribute):
        if attribute.ref_attr_name in given:
            name = attribute.name
            attribute.CopyFrom(given[attribute.ref_attr_name])
            attribute.name = name
        elif attribute.ref_attr_name:
            node.attribute.remove(attribute)
    for body in bodies(node):
        for inner in body.node:
            bind(inner, given, absent)


def bound_nodes(
    function: onnx.FunctionProto, call: onnx.NodeProto, opsets: Opsets, absent: set[str]
) -> Iterator[onnx.NodeProto]:
    """The function's nodes with the call's attributes, and without the inputs that it omits."""
    schema = schema_of(call, opsets)
    defaults = [each.default_value for each in schema.attributes.values()] if schema else []
    given = {a.name: a for a in (*defaults, *function.attribute_proto, *call.attribute) if a.name}
    for original in function.node:
        node = onnx.NodeProto()
        node.CopyFrom(original)
        bind(node, given, absent)
        yield node
