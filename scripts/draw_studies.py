"""Runs the shipped studies, and gathers charts from their reports into a picture for each."""

import argparse
import csv
import html
import json
import re
import subprocess
import textwrap
from dataclasses import dataclass
from pathlib import Path

import matplotlib
import numpy as np
import yaml
from matplotlib.figure import Figure

ROOT = Path(__file__).resolve().parents[1]
WIDTH = 1120
MARGIN = 16

# Beside a study's own plots: sections of the report of its first point with these values.
FROM_A_POINT: dict[str, tuple[dict[str, str], list[str]]] = {
    "sparsity": ({}, []),
    "memory": (
        {"workload": "workloads/batch4.csv", "scratchpad.kib": "32"},
        ["Roofline", "DRAM bytes against the least possible"],
    ),
    "embeddings": ({}, []),
    "softmax": ({"workload": "workloads/tokens256.yaml"}, ["Timeline"]),
    "area": ({"config": "default", "mac.inputs": "32"}, ["Floor plan"]),
    "designs": ({}, []),
    "decode": ({}, []),
    "prefill": ({}, []),
}


@dataclass
class Chart:
    title: str
    remark: str
    legend: list[tuple[str, str]]
    drawings: list[tuple[str, str, str]]  # Width, height and SVG, from the top.

    @staticmethod
    def of(report: Path, title: str) -> "Chart":
        heading = f"<h2>{html.escape(title)}</h2><p class=remark>"
        section = report.read_text().partition(heading)[2].partition("</section>")[0]
        drawings = re.findall(r'<svg viewBox="0 0 (\d+) (\d+)">(.*?)</svg>', section)
        if not drawings:
            raise SystemExit(f"{report} has no chart '{title}'")
        legend = re.findall(r'background:(#\w+)"></i>(.*?)</span>', section)
        return Chart(title, section.partition("</p>")[0], legend, drawings)

    @property
    def width(self) -> int:
        return int(self.drawings[0][0])

    def place(self, left: int, top: int) -> tuple[str, int]:
        """The chart with its heading and legend as SVG, and the y of its lower edge."""
        svg = f'<text y="16" font-size="16" font-weight="bold">{html.escape(self.title)}</text>'
        lines = textwrap.wrap(self.remark, self.width // 6)
        for number, line in enumerate(lines):
            svg += f'<text y="{33 + 15 * number}" fill="#5a6675">{line}</text>'
        x, y = 0, 38 + 15 * len(lines)
        for colour, name in self.legend:
            length = 28 + round(6.5 * len(name))
            if x + length > self.width:
                x, y = 0, y + 16
            svg += f'<rect x="{x}" y="{y - 9}" width="10" height="10" fill="{colour}"/>'
            svg += f'<text x="{x + 14}" y="{y}">{name}</text>'
            x += length
        y += 12
        for _, height, drawing in self.drawings:
            svg += f'<g transform="translate(0 {y})">{drawing}</g>'
            y += int(height)
        return f'<g transform="translate({left} {top})">{svg}</g>\n', top + y


def picture(charts: list[Chart]) -> str:
    body, left, top, bottom = "", 0, 0, 0
    for chart in charts:
        if left + chart.width > WIDTH:
            left, top = 0, bottom + MARGIN
        svg, edge = chart.place(left + MARGIN, top + MARGIN)
        body, left, bottom = body + svg, left + chart.width + 40, max(bottom, edge)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH + 2 * MARGIN} '
        f'{bottom + MARGIN}" font-family="sans-serif" font-size="12" fill="#1d2733">'
        '<style>line{stroke:#dfe4ea}</style><rect width="100%" height="100%" fill="#fff"/>\n'
        f"{body}</svg>\n"
    )


def charts_of(study: str, out: Path) -> list[Chart]:
    plots = yaml.safe_load((ROOT / f"configs/sweeps/{study}.yaml").read_text())["plots"]
    charts = [Chart.of(out / "report.html", plot["title"]) for plot in plots]
    values, titles = FROM_A_POINT[study]
    with open(out / "results.csv", newline="") as table:
        point = next(row for row in csv.DictReader(table) if values.items() <= row.items())
    for title in titles:
        charts.append(Chart.of(out / point["point"] / "report.html", title))
        charts[-1].remark = "At " + ", ".join(f"{key}={value}" for key, value in values.items())
    return charts


def draw_verdict(out: Path, file: Path) -> None:
    """For the README: the default machine against the largest dense one of the study `area`."""
    with open(out / "results.csv", newline="") as table:
        cycles = {
            (row["workload"], row["config"], row["mac.inputs"], row["sparsity"]): int(row["cycles"])
            for row in csv.DictReader(table)
            if row["status"] == "ok" and ":" not in row["sparsity"]
        }
    zeros = sorted({key[-1] for key in cycles}, key=float)
    figure = Figure(figsize=(8, 2.6), layout="constrained")
    axes = figure.subplots()
    for shift, colour, name, workload in [
        (-0.2, "#2166ac", "ResNet-18", "resnet18.csv"),
        (0.2, "#b35806", "Transformer encoder", "workloads/encoder.csv"),
    ]:
        speeds = [
            cycles[workload, "dense", "48", each] / cycles[workload, "default", "32", each]
            for each in zeros
        ]
        bars = axes.bar(np.arange(len(zeros)) + shift, speeds, 0.4, color=colour, label=name)
        axes.bar_label(bars, fmt="%.2f", label_type="center", color="white", fontsize=8)
    axes.axhline(1, color="black", linestyle="--", linewidth=1, label="The dense machine")
    axes.set_xticks(range(len(zeros)), [f"{float(each):.0%}" for each in zeros])
    axes.set(xlabel="Zeros in the weights", ylabel="Relative speed")
    axes.set_title("The sparse machine against a dense one of the same area")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    with matplotlib.rc_context({"svg.hashsalt": "lacuna"}):  # The same bytes each time.
        figure.savefig(file, metadata={"Date": None})


def print_softmax_errors(program: Path, out: Path) -> None:
    """A sweep keeps no tensors, so these are runs of their own."""
    workload = yaml.safe_load((ROOT / "configs/sweeps/workloads/tokens256.yaml").read_text())
    file = out / "errors.yaml"
    file.write_text(yaml.safe_dump(workload | {"outputs": ["scores", "softmax"]}))
    print(
        "| Degree | Segments | Table bytes | Cycles | Worst relative error |\n|--:|--:|--:|--:|--:|"
    )
    for degree, segments in [(1, 4), (1, 64), (2, 16), (3, 4), (3, 16), (3, 64)]:
        run = out / "errors"
        settings = [f"--set=fit.degree={degree}", f"--set=fit.segments={segments}"]
        command = [str(program), "run", str(file), f"--out={run}", *settings]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        powers = np.exp(np.load(run / "outputs/scores.npy").astype(np.float64))
        exact = powers / powers.sum(axis=-1, keepdims=True)
        error = np.abs(np.load(run / "outputs/softmax.npy") / exact - 1).max()
        stats = json.loads((run / "stats.json").read_text())
        table_bytes, cycles = stats["fit"]["table_bytes"], stats["cycles"]
        print(f"| {degree} | {segments} | {table_bytes:,} | {cycles:,} | {error:.0e} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", default=list(FROM_A_POINT))
    parser.add_argument("--program", type=Path, default=ROOT / "build/lacuna")
    parser.add_argument("--out", type=Path, default=ROOT / "build/studies")
    parser.add_argument("--images", type=Path, default=ROOT / "docs/images")
    options = parser.parse_args()
    for study in options.studies:
        if study not in FROM_A_POINT:
            parser.error(f"unknown study '{study}'; expected one of {', '.join(FROM_A_POINT)}")
        out = options.out / study
        subprocess.run([options.program, "sweep", study, "--out", out], check=True)
        (options.images / f"study-{study}.svg").write_text(picture(charts_of(study, out)))
        if study == "area":
            draw_verdict(out, options.images / "worth-its-area.svg")
        if study == "softmax":
            print_softmax_errors(options.program, out)


if __name__ == "__main__":
    main()
