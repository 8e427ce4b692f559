"""Seeded ONNX models of a given size."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper, parser


def chain(folder: Path, layers: int, width: int, quantised: bool = False) -> Path:
    """Products with a Relu after each. The quantised ones are in the QDQ form."""
    random = np.random.default_rng(0)
    constants = [
        numpy_helper.from_array(np.array(0.05, np.float32), "step"),
        numpy_helper.from_array(np.array(0, np.int8), "zero"),
    ]
    lines = []
    for n in range(layers):
        if quantised:
            codes = random.integers(-8, 9, (width, width), np.int8)
            constants.append(numpy_helper.from_array(codes, f"codes{n}"))
            lines += [
                f"q{n} = QuantizeLinear(x{n}, step, zero)",
                f"d{n} = DequantizeLinear(q{n}, step, zero)",
                f"w{n} = DequantizeLinear(codes{n}, step, zero)",
            ]
        else:
            values = random.standard_normal((width, width), np.float32) * (2 / width) ** 0.5
            constants.append(numpy_helper.from_array(values, f"w{n}"))
        lines.append(f"p{n} = MatMul({'d' if quantised else 'x'}{n}, w{n})")
        lines.append(f"x{n + 1} = Relu(p{n})")
    model = parser.parse_model(
        '<ir_version: 9, opset_import: ["": 17]> '
        f"chain (float[1, {width}] x0) => (float[1, {width}] x{layers}) {{ {' '.join(lines)} }}"
    )
    model.graph.initializer.extend(constants)
    path = folder / "chain.onnx"
    onnx.save(model, path)
    return path
