"""Which mechanisms acted in a run, as its own statistics tell."""

from collections.abc import Iterator

from .accounting import Stats

CHOICES = {
    "runs_as": "product map softmax layernorm pool row_sums attention rope append topk look_up "
    "experts copy view host",
    "stays": "rows weights nothing",
    "result": "scratchpad spilled dram fused",
    "sorted": "True",
    "permuted": "True",
}
"""What the compiler can decide for a layer."""


def counts(name: str, component: Stats) -> Iterator[tuple[str, bool]]:
    for key, count in component.get("counters", component).items():
        if isinstance(count, int):
            yield f"{name}.{key}", count > 0
    if "parts" not in component:  # Otherwise its stalls are a selection of theirs.
        for cause, cycles in component["stalls"].items():
            yield f"{name}.stalls.{cause}", cycles > 0
    for part, inner in component.get("parts", {}).items():
        yield from counts(f"{name}.{part}", inner)


def activity(stats: Stats) -> dict[str, bool]:
    """For each counter, stall cause and choice of the compiler, whether the run has it."""
    acted = {f"mapping.{key}.{word}": False for key in CHOICES for word in CHOICES[key].split()}
    mappings = [layer["mapping"] for layer in stats["layers"]]
    acted |= {f"mapping.{key}.{m[key]}": True for m in mappings for key in CHOICES if m.get(key)}
    acted["mapping.slices"] = any("slices" in mapping.get("tile", ()) for mapping in mappings)
    acted["mapping.running_softmax"] = any(
        mapping["runs_as"] == "attention" and mapping["fused_with"] for mapping in mappings
    )
    for name, component in (stats["units"] | stats["memory"]).items():
        acted.update(counts(name, component))
    return acted
