"""A file as people and spreadsheets save it gives the clean file's result."""

import json
import re

import numpy as np
import pytest

TOPOLOGY = "Layer,M,N,K,Sparsity,\nfc 1,2,1024,8,2:4,\nfc 2,5,6,7,,\n"
CONFIG = "mac:\n  outputs: 8\n  fill: full\n"
MATRIX = "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 1.5\n2 1 -3\n"

ANY_TEXT = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "empty rows": lambda text: "\n" + text.replace("\n", "\n \n"),
    "no last line end": lambda text: text.rstrip(),
    "non-breaking spaces": lambda text: re.sub(r"(?<=,)| (?!\d,)", "\u00a0", text),
    "title": lambda text: "# Sizes (M, N, K) as of March\n" + text,
}

TABLES = ANY_TEXT | {
    "semicolons": lambda text: "sep=;\n" + text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "totals": lambda text: text + "Total,7,1030,15,,\n",
    "quotes": lambda text: '"' + text.replace(",", '","').replace("\n", '"\n"')[:-1],
    "no last comma": lambda text: text.replace(",\n", "\n"),
    "lower case": str.lower,
    "commas alone": lambda text: ",,,\n" + text.replace("\n", "\n,,,,\n"),
    "section titles": lambda text: text.replace("fc 2", "Decoder,,,\nfc 2"),
    "repeated header": lambda text: text.replace("fc 2", "Layer,M,N,K\nfc 2"),
    "thousands": lambda text: text.replace("1024", '"1,024"'),
    "decimals": lambda text: text.replace("1024", "1024.00"),
    "notes": lambda text: text.replace("y,", "y,Notes").replace(":4,", ':4,"a ""b"",\nc"'),
    "column order": lambda _: "K,Sparsity,N,Layer name,M\n8,2:4,1024,fc 1,2\n7,,6,fc 2,5\n",
}


@pytest.mark.parametrize("change", TABLES)
def test_topology(lacuna, tmp_path, change):
    (tmp_path / "net.csv").write_bytes(TABLES[change](TOPOLOGY).encode())
    result = lacuna.run("net.csv", monitor=False)
    layers = [(layer["name"], layer["input_shapes"]) for layer in result.stats["layers"]]
    assert layers == [("fc 1", [[2, 8], [1024, 8]]), ("fc 2", [[5, 7], [6, 7]])]
    assert result.counter("mac", "effectual_macs") == 2 * 1024 * 4 + 5 * 6 * 7


@pytest.mark.parametrize("change", [*ANY_TEXT.values(), str.upper], ids=[*ANY_TEXT, "upper case"])
def test_config_and_matrix(lacuna, tmp_path, change):
    (tmp_path / "machine.yaml").write_bytes(change(CONFIG).encode())
    clean = lacuna("config", "--set", "mac.outputs=8", "--set", "mac.fill=full").stdout
    assert lacuna("config", "--config", "machine.yaml").stdout == clean

    (tmp_path / "a.mtx").write_bytes(change(MATRIX).encode())
    result = lacuna.run(lacuna.workload({"a": tmp_path / "a.mtx"}, [], ["a"]))
    np.testing.assert_array_equal(result.output("a"), [[0, 1.5], [-3, 0]])


@pytest.mark.parametrize("top", ["Address,Command,Cycle\n", "My trace\n\naddr type cycle\n"])
def test_a_trace_may_have_a_header_and_a_title(lacuna, tmp_path, top):
    (tmp_path / "t.csv").write_text(top + "0x40,READ,0\n0x80,WRITE,0\n")
    dram = lacuna("traffic", "t.csv", "--out", "o", out=tmp_path / "o").stats["memory"]["dram"]
    assert dram["read_bytes"] == dram["write_bytes"] == 64


TRACES = {
    "cr": "0x40 READ 0\r0x1F80 WRITE 1200\r",
    "decimals": "0x40 READ 0.0\n0x1F80 WRITE 1.2E+03\n",
    "column order": "Cycle;Command;Address\n0;READ;0x40\n# a;b;c\n\n1200;WRITE;0x1F80\n",
    "blanks": "time op addr\n0 READ 0x40\n1200 WRITE 0x1F80\n",
    "index and notes": ',address,command,cycle,Notes\n0,0x40,READ,0,"a, b"\n1,0x1F80,WRITE,1200\n',
}


@pytest.mark.parametrize("form", TRACES)
def test_a_trace_from_a_spreadsheet(lacuna, tmp_path, form):
    (tmp_path / "clean").write_text("0x40 READ 0\n0x1F80 WRITE 1200\n")
    (tmp_path / "t.csv").write_bytes(TRACES[form].encode())
    lacuna("traffic", "clean", "--out", "a")
    warnings = lacuna("traffic", "t.csv", "--out", "b").stderr
    assert ("the column 'notes' is ignored" in warnings) == ("notes" in form)
    lacuna("diff", "a", "b")


@pytest.mark.parametrize(
    ("command", "text"), [("traffic", "0x40 READ 0\r\n"), ("run", "Layer,M,N,K\r\na,1,2,3\r\n")]
)
def test_utf16_is_named_as_the_cause(lacuna, tmp_path, command, text):
    (tmp_path / "t.csv").write_bytes(text.encode("utf-16"))
    assert "UTF-16" in lacuna(command, "t.csv", code=2).stderr


def test_a_column_that_has_no_effect_is_named(lacuna, tmp_path):
    (tmp_path / "t.csv").write_text("Layer,M,N,K,Padding\na,1,2,3,1\n")
    assert "column 'Padding' is ignored" in lacuna.run("t.csv").stderr


def test_a_word_may_have_hyphens(lacuna):
    assert "ddr4_3200" in lacuna("config", "--set", "dram.preset=DDR4-3200").stdout


def test_a_shipped_name_may_be_in_any_letter_case(lacuna):
    assert lacuna("config", "--config", "Edge").stdout == lacuna("config", "--config=edge").stdout


def test_an_empty_configuration_gets_a_warning(lacuna, tmp_path):
    (tmp_path / "machine.yaml").touch()
    assert "machine.yaml: found no key" in lacuna("config", "--config", "machine.yaml").stderr


def test_a_slip_in_a_models_json_is_not_called_yaml(lacuna, tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "llama"')
    assert "not valid JSON" in lacuna("run", "config.json", code=2).stderr


def test_stats_that_another_tool_saved_with_floats_are_the_same(lacuna, tmp_path):
    (tmp_path / "t.csv").write_text(TOPOLOGY)
    stats = lacuna.run("t.csv").out / "stats.json"
    (tmp_path / "stats.json").write_text(json.dumps(json.loads(stats.read_text(), parse_int=float)))
    assert "are the same" in lacuna("diff", stats.parent, ".").stdout
