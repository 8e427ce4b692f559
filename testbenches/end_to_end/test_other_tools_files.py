"""Topologies with more columns than SCALE-Sim's, and SCALE-Sim's configuration."""

import re

import pytest

HEADER = (
    "Layer name,IFMAP Height,IFMAP Width,Filter Height,Filter Width,Channels,Num Filter,Strides"
)
CONFIG = """[general]
run_name = trial

[architecture_presets]
ArrayHeight:   16
ArrayWidth:    "8"   # A comment
IfmapSramSzkB: 100
filtersramszkb = 50
OfmapSramSz:   6
IfmapOffset:   0
Dataflow : os
Bandwidth : 10

[run_presets]
InterfaceBandwidth: USER
"""


def run_row(lacuna, columns, row, code=0):
    (lacuna.folder / "net.csv").write_text(f"{HEADER},{columns},\n{row},\n")
    return lacuna.run("net.csv", code=code)


@pytest.mark.parametrize(
    ("columns", "row", "weight", "result"),
    [
        ("Type,IFMAP Base Addr", "fc,10,6,6,4,1,1,1,Dir_Gemm,-1", [4, 6], [10, 4]),
        ("Type", "fc,10,6,6,1,1,1,1,gemv", [1, 6], [10, 1]),
        ("Type,Padding", "fc,1,1,1,1,6,4,1,FC,-", [4, 6, 1, 1], [1, 4, 1, 1]),
        ("Type", "c,8,8,3,3,2,4,2,Im2col_conv", [4, 2, 3, 3], [1, 4, 4, 4]),
        ("Layer Type", "c,8,8,3,3,4,4,1,Depthwise", [4, 1, 3, 3], [1, 4, 6, 6]),
        ("Groups", "c,8,8,3,3,4,6,1,2", [6, 2, 3, 3], [1, 6, 6, 6]),
        ("Padding", "c,8,8,3,3,2,4,2,1", [4, 2, 3, 3], [1, 4, 4, 4]),
        ("Padding", "c,8,8,1,1,2,4,2,0", [4, 2, 1, 1], [1, 4, 4, 4]),
        ("pad_h,pad_w", "c,8,8,3,3,2,4,1,0,2", [4, 2, 3, 3], [1, 4, 6, 10]),
        ("Padding,Dilation", "c,7,8,3,3,2,4,2,SAME,2", [4, 2, 3, 3], [1, 4, 4, 4]),
        ("Dilation", "c,8,8,3,3,2,4,1,2", [4, 2, 3, 3], [1, 4, 4, 4]),
        ("M,N,K", "fc,,,,,,,,3,4,5", [4, 5], [3, 4]),
        (
            "Notes,Duration,Group,Repeat",
            "c,8,8,3,3,2,4,1,Gemm,3,stem,1",
            [4, 2, 3, 3],
            [1, 4, 6, 6],
        ),
    ],
)
def test_a_column_that_changes_a_row_is_read(lacuna, columns, row, weight, result):
    run = run_row(lacuna, columns, row)
    assert run.stats["layers"][0]["input_shapes"][1] == weight
    assert list(run.output(row.split(",")[0]).shape) == result


@pytest.mark.parametrize(
    ("columns", "row", "cause"),
    [
        ("Type", "p,8,8,2,2,4,4,2,Pool", "found the type 'Pool'"),
        ("Type", "bn,8,8,1,1,1,1,128,Other", "found the type 'Other'"),
        ("Type", "fc,10,6,5,4,1,1,1,Gemm", "expected M x K and K x N"),
        ("Type", "c,8,8,3,3,4,8,1,dw", "for each or for all"),
        ("Groups", "c,8,8,3,3,4,6,1,4", "expected a divisor"),
        ("Repeat", "c,8,8,3,3,4,6,1,12", "found '12' under 'Repeat'"),
        ("Transposed", "c,8,8,3,3,4,6,1,TRUE", "under 'Transposed'"),
        ("Precision", "c,8,8,3,3,4,6,1,int32", "expected int8, uint8"),
        ("Pading", "c,8,8,3,3,4,6,1,1", "did you mean 'Padding'"),
    ],
)
def test_or_else_it_is_refused(lacuna, columns, row, cause):
    assert cause in run_row(lacuna, columns, row, code=2).stderr


def test_products_have_a_precision_and_any_type_that_is_not_another_operator(lacuna, tmp_path):
    (tmp_path / "net.csv").write_text("Op,M,N,K,Type,dtype\na,2,3,4,attention,bf16\nb,2,3,4,,\n")
    result = lacuna.run("net.csv")
    assert (result.output("a").dtype, result.output("b").dtype) == ("f4", "i1")
    (tmp_path / "net.csv").write_text("Layer,M,N,K,Type\na,2,3,4,softmax\n")
    assert "found the type 'softmax'" in lacuna.run("net.csv", code=2).stderr


def configured(lacuna, text, *flags, code=0):
    (lacuna.folder / "scale.cfg").write_text(text)
    result = lacuna("config", "--config", "scale.cfg", *flags, code=code)
    pairs = re.findall(r"(?m)^  (\w+): ([\d.]+) ", result.stdout.split("\nreduce:")[0])
    rest = re.findall(r"(?m)^  (\w+): ([\d.]+) ", result.stdout.split("\nscratchpad:")[-1])
    return {key: float(value) for key, value in pairs + rest}, result.stderr


def test_scale_sims_configuration(lacuna):
    values, notes = configured(lacuna, CONFIG)
    assert (values["inputs"], values["outputs"], values["kib"]) == (16, 8, 156)
    assert "'os' has no counterpart" in notes and "ignored: 'IfmapOffset'\n" in notes
    assert configured(lacuna, CONFIG, "--set", "mac.inputs=4")[0]["inputs"] == 4
    assert lacuna.run(None, "--config", "scale.cfg").stats["status"] == "ok"


@pytest.mark.parametrize("bandwidth", [1, 10, 50, 600])
def test_its_bandwidth_is_drams_peak(lacuna, bandwidth):
    values, _ = configured(lacuna, CONFIG.replace(": 10\n", f": {bandwidth}\n"))
    peak = values["channels"] * values["bus_bits"] / 8 * 2 / values["tck_ns"]
    assert peak == pytest.approx(bandwidth, rel=0.002)


def test_calc_keeps_the_default_dram_and_says_so(lacuna):
    values, notes = configured(lacuna, CONFIG.replace("USER", "CALC"))
    assert (values["tck_ns"], values["bus_bits"]) == (0.63, 64) and "CALC" in notes


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("ArrayHeight", "ArrayHieght", "scale.cfg:5: unknown key 'ArrayHieght'; did you mean"),
        ("  16", "4096", "scale.cfg:5: mac.inputs"),
        ("OfmapSramSz:   6", "", "found no 'OfmapSramSzkB'"),
        ("IfmapOffset", "ARRAYWIDTH", "repeated"),
        (": 10\n", ": 10,20\n", "expected one bandwidth"),
        ("USER", "AUTO", "expected USER or CALC"),
    ],
)
def test_a_bad_configuration_is_refused(lacuna, old, new, cause):
    assert cause in configured(lacuna, CONFIG.replace(old, new), code=2)[1]
