"""The source includes only what docs/design/architecture.md allows."""

import re

import pytest

from testbenches.command import ROOT

KERNEL = ("models/arch/", "models/kernel/", "tlm/")
HARDWARE = ("models/", "tlm/")
SOFTWARE = (
    *("base", "graph", "frontends", "reference", "compiler"),
    *("runtime", "simulator", "cost", "analysis", "study", "cli"),
)
WITH_SYSTEMC = ("simulator", "cli")


def may_include():
    layers = {f"models/{folder.name}/": KERNEL for folder in (ROOT / "models").iterdir()}
    layers |= {"tlm/": (), "models/arch/": (), "models/accelerator/": HARDWARE}
    layers["models/lockstep/"] = HARDWARE
    for place, name in enumerate(SOFTWARE):
        below = [each for each in SOFTWARE[:place] if name == "cli" or each != "simulator"]
        hardware = HARDWARE if name in WITH_SYSTEMC else ("models/arch/",)
        layers[f"software/{name}/"] = (*hardware, *(f"software/{each}/" for each in below))
    return layers


def test_every_folder_of_the_software_has_its_place():
    assert {folder.name for folder in (ROOT / "software").iterdir()} == {*SOFTWARE, "python"}


@pytest.mark.parametrize(("layer", "below"), sorted(may_include().items()))
def test_a_layer_includes_only_itself_and_those_below(layer, below):
    files = [*(ROOT / layer).rglob("*.h"), *(ROOT / layer).rglob("*.cpp")]
    assert files
    for file in files:
        text = file.read_text()
        for header in re.findall(
            r'#include ["<]((?:models|tlm|software|testbenches)/.*)[">]', text
        ):
            assert header.startswith((layer, *below)), f"{file} includes {header}"
        assert '#include "..' not in text, file
        if "tlm/" not in (layer, *below):
            assert not re.search("#include <(systemc|tlm)", text), file


def test_no_source_uses_what_systemc_3_deprecates():
    """`using SC_CURRENT_USER_MODULE = Module;` does the same in 2.3, and is silent in 3."""
    for folder in ("examples", "models", "software", "testbenches", "tlm"):
        for file in [*(ROOT / folder).rglob("*.h"), *(ROOT / folder).rglob("*.cpp")]:
            assert "SC_HAS_PROCESS" not in file.read_text(), file
