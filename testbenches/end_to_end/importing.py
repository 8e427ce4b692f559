"""Builds ONNX models, and drives lacuna-import-onnx."""

import contextlib
import io

import numpy as np
import onnx
import onnxruntime
from lacuna_import_onnx.cli import main

BF16 = 0.02  # Of the largest value, where products round their operands.
FP32 = 2e-5


class Importer:
    def __init__(self, lacuna, rng):
        self.lacuna = lacuna
        self.rng = rng
        self.model = lacuna.folder / "model.onnx"
        self.workload = lacuna.folder / "imported/workload.yaml"

    def array(self, value):
        """A tuple is the shape of random floats."""
        array = self.rng.standard_normal(value) if isinstance(value, tuple) else np.asarray(value)
        return array.astype(np.float32) if array.dtype == np.float64 else array

    def build(self, body, inputs, constants=None, opset=17, functions=""):
        """Saves a model in ONNX's text syntax. Its outputs are the results that start with y."""
        domains = f'"": {opset}, "custom": 1, "com.microsoft": 1'
        header = f"<ir_version: 9, opset_import: [{domains}]>"
        model = onnx.parser.parse_model(f"{header} test () => () {{ {body} }} {functions}")
        graph = model.graph
        self.feeds = {name: self.array(value) for name, value in inputs.items()}
        for name, array in self.feeds.items():
            kind = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
            shape = [f"{name}_batch", *array.shape[1:]]
            graph.input.append(onnx.helper.make_tensor_value_info(name, kind, shape))
            np.save(self.lacuna.folder / f"{name}.npy", array)
        for name, value in (constants or {}).items():
            graph.initializer.append(onnx.numpy_helper.from_array(self.array(value), name))
        self.outputs = [name for node in graph.node for name in node.output if name[:1] == "y"]
        graph.output.extend(onnx.ValueInfoProto(name=name) for name in self.outputs)
        onnx.save(model, self.model)
        self.inputs = [f"--input={name}={name}.npy" for name in inputs]

    def __call__(self, *arguments, code=0):
        """The command, within this process: a new one spends half a second on its imports."""
        with contextlib.redirect_stderr(io.StringIO()) as errors:
            try:
                status = main([*map(str, [self.model, *arguments, "--out", self.workload.parent])])
            except SystemExit as ending:
                status = ending.code
        assert status == code, errors.getvalue()
        return errors.getvalue()

    def compare(self, tolerance, *arguments):
        """Holds every output to onnxruntime's, and returns the workload's operators."""
        self(*self.inputs, *arguments)
        result = self.lacuna.run(self.workload)
        session = onnxruntime.InferenceSession(self.model)
        for name, expected in zip(self.outputs, session.run(None, self.feeds), strict=True):
            largest = np.abs(expected[np.isfinite(expected)].astype(float)).max()
            assert result.output(name).shape == expected.shape, name
            np.testing.assert_allclose(
                result.output(name), expected, rtol=0, atol=tolerance * largest, err_msg=name
            )
        assert all(entry["passed"] for entry in result.stats["expected"].values())
        return [layer["op"] for layer in result.stats["layers"]]
