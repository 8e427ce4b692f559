"""ResNet-18 as an ONNX model, built from the weights of its Hugging Face checkpoint."""

from pathlib import Path

import onnx
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from .images import Classifier, photograph
from .quantised import Arrays


def resnet18_model(weights: Arrays) -> onnx.ModelProto:
    graph = Classifier()
    node = graph.node

    def normalised_conv(x: str, conv: str, norm: str, stride: int) -> str:
        pad = weights[f"{conv}.weight"].shape[-1] // 2
        x = node("Conv", conv, x, f"{conv}.weight", strides=[stride] * 2, pads=[pad] * 4)
        parts = (f"{norm}.{part}" for part in ("weight", "bias", "running_mean", "running_var"))
        return node("BatchNormalization", norm, x, *parts)

    x = node("Relu", "relu1", normalised_conv("image", "conv1", "bn1", 2))
    x = node("MaxPool", "maxpool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for block in (f"layer{stage}.{index}" for stage in range(1, 5) for index in range(2)):
        halves = f"{block}.downsample.0.weight" in weights
        y = normalised_conv(x, f"{block}.conv1", f"{block}.bn1", 2 if halves else 1)
        y = normalised_conv(node("Relu", f"{block}.relu1", y), f"{block}.conv2", f"{block}.bn2", 1)
        if halves:
            x = normalised_conv(x, f"{block}.downsample.0", f"{block}.downsample.1", 2)
        x = node("Relu", f"{block}.relu2", node("Add", f"{block}.add", x, y))
    x = node("Flatten", "flatten", node("GlobalAveragePool", "avgpool", x))
    node("Gemm", "logits", x, "fc.weight", "fc.bias", transB=1)
    return graph.model("resnet18", weights, opset=17)


def resnet18(folder: Path) -> tuple[Path, Arrays]:
    weights = load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))
    onnx.save(resnet18_model(weights), folder / "resnet18.onnx")
    return folder / "resnet18.onnx", {
        "image": photograph((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
    }
