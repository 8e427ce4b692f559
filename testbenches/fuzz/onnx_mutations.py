"""Random changes to an ONNX model that leave it a well-formed message."""

import math
from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import Message
from lacuna_import_onnx.operators import HANDLERS
from lacuna_import_onnx.protos import type_name

WHOLES = [0, 1, -1, 2, -2, 3, 4, 5, 7, 8, 16, 22, -128, 255, 2**31 - 1, 2**40, -(2**63)]
REALS = [0.0, 1.0, -1.0, 0.5, 1e-30, 3e38, math.inf, math.nan]
WORDS = ["", "x", "SAME_UPPER", "VALID", "reflect", "linear", "ij,jk->ik", "...", "a/../b", "$x"]
WORDS += ["1.5", "\x1b[2J\n", "com.microsoft", "y" * 300]


def messages_in(message: Message) -> Iterator[Any]:
    yield message
    for field, value in message.ListFields():
        if field.message_type:
            for inner in [value] if isinstance(value, Message) else value:
                yield from messages_in(inner)


class Mutator:
    def __init__(self, model: onnx.ModelProto, random: Random) -> None:
        self.model = model
        self.random = random

    def __call__(self) -> None:
        changes = [self.any_field, self.attribute, self.tensor, self.operand, self.operator]
        self.random.choices(changes, weights=[4, 3, 3, 2, 1])[0]()

    def some(self, kind: type[Message]) -> Any:
        """One that belongs to no model if this has none."""
        found = [each for each in messages_in(self.model) if isinstance(each, kind)]
        return self.random.choice(found) if found else kind()

    def like(self, value: Any) -> Any:
        if isinstance(value, bytes):
            word = self.random.choice(WORDS).encode()
            return self.random.choice([word, value[:-1], value * 2, b"\xff"])
        if isinstance(value, str):
            return self.random.choice([self.random.choice(WORDS), self.tensor_name()])
        return self.random.choice(REALS if isinstance(value, float) else [*WHOLES, value + 1])

    def tensor_name(self) -> str:
        node = self.some(onnx.NodeProto)
        return self.random.choice(["", *node.input, *node.output])

    def change_list(self, items: Any) -> None:
        place = self.random.randrange(len(items))
        way = self.random.randrange(3)
        if way == 0:
            items.append(items[place])
        elif way == 1 or isinstance(items[place], Message):
            del items[place]
        else:
            items[place] = self.like(items[place])

    def change_field(self, message: Message) -> None:
        if not message.ListFields():
            return
        field, value = self.random.choice(message.ListFields())
        try:
            if not isinstance(value, Message | bytes | str | int | float):
                self.change_list(value)
            elif isinstance(value, Message) or self.random.random() < 0.15:
                message.ClearField(field.name)
            else:
                setattr(message, field.name, self.like(value))
        except ValueError:  # The field's type does not hold the value.
            self.change_field(message)

    def any_field(self) -> None:
        self.change_field(self.random.choice([*messages_in(self.model)]))

    def attribute(self) -> None:
        """Changes one that a node has, or adds one that its operator knows."""
        node = self.some(onnx.NodeProto)
        known = onnx.defs.get_schema(node.op_type).attributes if onnx.defs.has(node.op_type) else {}
        absent = sorted({*known} - {attribute.name for attribute in node.attribute})
        if absent and (not node.attribute or self.random.random() < 0.5):
            name = self.random.choice(absent)
            wholes = self.random.choices(WHOLES[:8], k=self.random.choice([1, 2, 4]))
            values = {"INT": self.like(0), "FLOAT": self.like(0.0), "STRING": self.like("")}
            value = values.get(type_name(known[name]), wholes)
            node.attribute.append(onnx.helper.make_attribute(name, value))
        elif node.attribute:
            self.change_field(self.random.choice(node.attribute))

    def tensor(self) -> None:
        """Gives a constant another value, shape or type, with data that fits them."""
        tensor = self.some(onnx.TensorProto)
        try:
            array = onnx.numpy_helper.to_array(tensor).copy()
            way = self.random.randrange(3)
            if way == 0:
                value = self.like(0.0 if array.dtype.kind == "f" else 0)
                array.flat[self.random.randrange(array.size)] = np.array(value).astype(array.dtype)
            elif way == 1:
                rank = self.random.choice([0, 1, array.ndim, array.ndim + 1])
                array = np.resize(array, self.random.choices([0, 1, 1, 2, *array.shape], k=rank))
            else:
                array = array.astype(self.random.choice(["?", "i1", "u1", "i8", "f2", "f4", "f8"]))
            tensor.CopyFrom(onnx.numpy_helper.from_array(array, tensor.name))
        except Exception:  # It holds text, or an earlier change has spoilt it.
            self.change_field(tensor)

    def operand(self) -> None:
        node = self.some(onnx.NodeProto)
        if node.input:
            node.input[self.random.randrange(len(node.input))] = self.tensor_name()

    def operator(self) -> None:
        node = self.some(onnx.NodeProto)
        node.domain, _, node.op_type = self.random.choice(sorted(HANDLERS)).rpartition(".")
