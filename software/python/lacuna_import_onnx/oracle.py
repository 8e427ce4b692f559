"""Computes single nodes, for shapes, constants and expected outputs.

onnxruntime does that. Where it lacks the operator's version or type, onnx's own evaluator does.
"""

import warnings
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import onnx
import onnxruntime  # type: ignore[import-untyped]

from .codes import unsaturating
from .errors import NotComputable
from .program import Array
from .protos import Opsets, bodies, captured, domain_of, is_random, schema_of

NUMBER_TYPES = {"bool", "float16", "float", "double"} | {
    f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)
}
OLDEST_OPSET = 7  # Of onnxruntime.
IR_VERSION = 10
LONGEST_ARGUMENT = 64  # Of an operand that lists axes, extents or the like.


@lru_cache(maxsize=1024)
def session_of(model: bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    # Each of the many sessions would keep threads and memory of its own.
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    for item in (*session.get_inputs(), *session.get_outputs()):
        if item.type.removeprefix("tensor(").removesuffix(")") not in NUMBER_TYPES:
            raise TypeError(f"it cannot hand over {item.type}")
    return session


def check_operands(model: onnx.ModelProto, feeds: dict[str, Array]) -> None:
    """The evaluator gives a result even for types, shapes and attributes that do not fit."""
    shaped = onnx.ModelProto()
    shaped.CopyFrom(model)
    for info in shaped.graph.input:
        array, kind = feeds[info.name], info.type.tensor_type.elem_type
        info.type.CopyFrom(onnx.helper.make_tensor_type_proto(kind, array.shape))
        if array.size <= LONGEST_ARGUMENT:
            shaped.graph.initializer.append(onnx.numpy_helper.from_array(array, info.name))
    onnx.shape_inference.infer_shapes(shaped, check_type=True, strict_mode=True)


def run_by_the_specification(model: onnx.ModelProto, feeds: dict[str, Array]) -> Any:
    from onnx.reference import ReferenceEvaluator  # Slow to import, and seldom needed.

    check_operands(model, feeds)
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        return ReferenceEvaluator(model).run(None, feeds)


def run_model(model: onnx.ModelProto, feeds: dict[str, Array]) -> list[Array | None]:
    try:
        if any(node.op_type == "ReverseSequence" for node in model.graph.node):
            check_operands(model, feeds)  # On a vector, onnxruntime aborts the process.
        results = session_of(model.SerializeToString()).run(None, feeds)
    except Exception as error:  # The exceptions of neither have another common base.
        try:
            results = run_by_the_specification(model, feeds)
        except Exception:
            raise NotComputable(f"onnxruntime cannot run it: {error}".strip()) from error
    if any(isinstance(result, list | dict) for result in results):
        raise NotComputable("its result is not a tensor")
    return [None if result is None else np.asarray(result, order="C") for result in results]


class Kernel:
    """One node as a model of its own. Nodes that differ only in names give the same model."""

    def __init__(
        self, node: onnx.NodeProto, opsets: Opsets, functions: Sequence[onnx.FunctionProto] = ()
    ) -> None:
        outer = captured(node)
        self.reads = [*node.input, *outer]
        self.is_random = is_random(node)
        inputs = [name and f"operand:{index}" for index, name in enumerate(node.input)]
        outputs = [name and f"result:{index}" for index, name in enumerate(node.output)]
        self.operands = inputs + outer  # Their names in its model.
        domain, schema = domain_of(node), schema_of(node, opsets)
        self._node = onnx.helper.make_node(node.op_type, inputs, outputs, domain=domain)
        # Other tools hang attributes of their own on standard operators.
        self._node.attribute.extend(
            a for a in node.attribute if schema is None or a.name in schema.attributes
        )
        self._opsets = {domain: 1, **opsets}
        self._functions = functions if any(bodies(node)) else ()
        if not any(bodies(node)):
            # The oldest opset with this version of the operator: the model's own may be too new.
            version = self._opsets[domain]
            oldest = max(schema.since_version, OLDEST_OPSET) if schema else version
            self._opsets = {domain: min(version, oldest)}

    def model(self, operands: Sequence[Array | None]) -> onnx.ModelProto:
        helper = onnx.helper
        inputs = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(array.dtype), None)
            for name, array in self.feeds(operands).items()
        ]
        outputs = [onnx.ValueInfoProto(name=name) for name in self._node.output if name]
        return helper.make_model(
            helper.make_graph([self._node], "node", inputs, outputs),
            opset_imports=[helper.make_opsetid(*entry) for entry in self._opsets.items()],
            functions=self._functions,
            ir_version=IR_VERSION,
        )

    def feeds(self, operands: Sequence[Array | None]) -> dict[str, Array]:
        pairs = zip(self.operands, operands, strict=True)
        return {name: array for name, array in pairs if array is not None}

    def __call__(self, operands: Sequence[Array | None]) -> list[Array | None]:
        """None stands for an operand or a result that is left out."""
        operands = unsaturating(self._node.op_type, operands)
        results = iter(run_model(self.model(operands), self.feeds(operands)))
        return [next(results) if name else None for name in self._node.output]
