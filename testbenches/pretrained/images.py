"""What the networks that classify an image are built from."""

from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageOps
from sklearn.datasets import load_sample_image

from .quantised import Arrays

SIDE = 224


class Classifier:
    """An ONNX graph from `image` to the `logits` of a thousand classes."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []

    def node(self, op: str, name: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(onnx.helper.make_node(op, inputs, [name], name, **attributes))
        return name

    def model(self, name: str, constants: Arrays, opset: int) -> onnx.ModelProto:
        helper, floats = onnx.helper, onnx.TensorProto.FLOAT
        graph = helper.make_graph(
            self._nodes,
            name,
            [helper.make_tensor_value_info("image", floats, [1, 3, SIDE, SIDE])],
            [helper.make_tensor_value_info("logits", floats, [1, 1000])],
            [onnx.numpy_helper.from_array(array, key) for key, array in constants.items()],
        )
        return helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", opset)])


def photograph(mean: ArrayLike, deviation: ArrayLike) -> NDArray[np.float32]:
    """The middle of scikit-learn's china.jpg, normalised as a network was trained."""
    whole = Image.fromarray(load_sample_image("china.jpg"))
    pixels = np.asarray(ImageOps.fit(whole, (SIDE, SIDE), Image.Resampling.BICUBIC)) / 255
    normalised = (pixels - np.asarray(mean)) / np.asarray(deviation)
    return np.ascontiguousarray(normalised.transpose(2, 0, 1)[None], np.float32)
