"""Seeded workloads of a given size. JSON is YAML too."""

import json
from pathlib import Path


def write(path: Path, tensors: dict[str, object], ops: list[dict[str, object]]) -> Path:
    document = {"version": 1, "tensors": tensors, "ops": ops, "outputs": [ops[-1]["output"]]}
    path.write_text(json.dumps(document))
    return path


def product(folder: Path, rows: int, ratio: str = "1:1", width: int = 768) -> Path:
    """A topology that SCALE-Sim reads too."""
    path = folder / f"product{rows}_{width}_{ratio.replace(':', '_')}.csv"
    path.write_text(f"Layer,M,N,K,Sparsity,\nproduct,{rows},{width},{width},{ratio},\n")
    return path


def chain(folder: Path, layers: int) -> Path:
    tensors: dict[str, object] = {"x0": {"shape": [64, 256], "dtype": "int8"}}
    ops: list[dict[str, object]] = []
    for layer in range(layers):
        tensors[f"w{layer}"] = {"shape": [256, 256], "dtype": "int8"}
        operands = {"input": f"x{layer}", "weight": f"w{layer}", "output": f"x{layer + 1}"}
        ops.append({"op": "linear", "scale": 0.001, "dtype": "int8", **operands})
    return write(folder / f"chain{layers}.yaml", tensors, ops)


def blocks(folder: Path, operators: int) -> Path:
    """Residual blocks of five operators each, so small that the graph is most of the work."""
    tensors: dict[str, object] = {"x0": {"shape": [16, 64], "role": "input"}}
    ops: list[dict[str, object]] = []
    for n in range(operators // 5):
        tensors[f"w{n}"] = {"shape": [64, 64], "dtype": "bf16"}
        ops += [
            {"op": "linear", "input": f"x{n}", "weight": f"w{n}", "output": f"a{n}"},
            {"op": "gelu", "input": f"a{n}", "output": f"b{n}"},
            {"op": "mul", "a": f"b{n}", "b": 0.5, "output": f"c{n}"},
            {"op": "add", "a": f"c{n}", "b": f"x{n}", "output": f"d{n}"},
            {"op": "layernorm", "input": f"d{n}", "output": f"x{n + 1}"},
        ]
    return write(folder / f"blocks{operators}.yaml", tensors, ops)


def bags(folder: Path, count: int) -> Path:
    tensors: dict[str, object] = {
        "table": {"shape": [100_000, 64], "dtype": "fp32"},
        "indices": {"shape": [count, 64], "dtype": "int32", "range": [0, 99_999]},
    }
    op: dict[str, object] = {"op": "embedding_bag", "table": "table", "indices": "indices"}
    return write(folder / f"bags{count}.yaml", tensors, [op | {"mode": "sum", "output": "y"}])


def softmax(folder: Path, rows: int) -> Path:
    tensors: dict[str, object] = {"x": {"shape": [rows, 512], "dtype": "fp32"}}
    op: dict[str, object] = {"op": "softmax", "input": "x", "output": "y"}
    return write(folder / f"softmax{rows}.yaml", tensors, [op])


def top_k(folder: Path, scores: int) -> Path:
    op: dict[str, object] = {"op": "topk", "input": "x", "k": 8, "output": "y"}
    return write(folder / f"topk{scores}.yaml", {"x": {"shape": [8, scores]}}, [op])


def linear(folder: Path, outputs: int, dtype: str = "bf16") -> Path:
    """So few rows that the weights are most of the work."""
    tensors: dict[str, object] = {
        "x": {"shape": [8, 4096], "dtype": dtype},
        "w": {"shape": [outputs, 4096], "dtype": dtype},
    }
    op: dict[str, object] = {"op": "linear", "input": "x", "weight": "w", "output": "y"}
    return write(folder / f"linear{outputs}.yaml", tensors, [op])


def spilling(folder: Path, rows: int) -> Path:
    """The activations between its products are half zeros, and go through DRAM."""
    tensors: dict[str, object] = {
        "x": {"shape": [rows, 256], "dtype": "int8", "role": "input"},
        "v": {"shape": [512, 256], "dtype": "int8"},
        "w": {"shape": [64, 512], "dtype": "int8"},
    }
    stage = {"scale": 0.001, "relu": True, "dtype": "int8"}
    ops: list[dict[str, object]] = [
        {"op": "linear", "input": "x", "weight": "v", "output": "h", **stage},
        {"op": "linear", "input": "h", "weight": "w", "output": "y", **stage},
    ]
    return write(folder / f"spilling{rows}.yaml", tensors, ops)


def language_model(folder: Path, blocks: int = 2, experts: int = 0) -> Path:
    """Its vocabulary is so small that the blocks are most of the work."""
    config = {
        "model_type": "mixtral" if experts else "llama",
        "vocab_size": 512,
        "hidden_size": 256,
        "intermediate_size": 1024,
        "num_hidden_layers": blocks,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": 1 << 20,
    }
    if experts:
        config |= {"num_local_experts": experts, "num_experts_per_tok": 2}
    path = folder / f"model{blocks}_{experts}.json"
    path.write_text(json.dumps(config))
    return path


def trace(folder: Path, requests: int) -> Path:
    """Runs of 16 bursts at scattered places, in DRAMsim3's form."""
    path = folder / f"requests{requests}.trace"
    with path.open("w") as file:
        for n in range(requests):
            address = (n // 16 * 7919 % 1_000_003 * 16 + n % 16) * 64
            file.write(f"{address:#x} {'WRITE' if n % 64 < 16 else 'READ'} {4 * n}\n")
    return path


def seeds(folder: Path, points: int) -> Path:
    path = folder / f"seeds{points}.yaml"
    axes = {"seed": [*range(points)]}
    path.write_text(json.dumps({"workloads": [softmax(folder, 8).name], "axes": axes}))
    return path


def sweep(folder: Path) -> Path:
    axes = {
        "scratchpad.kib": [128, 256, 512, 2048],
        "dram.channels": [1, 2],
        "mac.fill": ["half", "full"],
        "sparsity": [0, "2:4", 0.75, 0.9],
    }
    path = folder / "sweep.yaml"
    path.write_text(json.dumps({"workloads": [product(folder, 512).name], "axes": axes}))
    return path
