"""Turns an ONNX model into a Lacuna workload."""

__version__ = "0.1.0"
