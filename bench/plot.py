"""Draws one of the manual's plots. It reads the JSON of a `Plot` in `xtask/src/bench/plot.rs`."""

import json
import sys

import matplotlib
from matplotlib.figure import Figure


def main() -> None:
    plot = json.load(sys.stdin)
    # Text stays text, and equal figures give an equal file.
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "tablenaut"})
    figure = Figure(figsize=(7.5, 3.6), layout="constrained")
    axes = figure.subplots()
    names = list(dict.fromkeys(point["line"] for point in plot["points"]))
    for name in names:
        points = [point for point in plot["points"] if point["line"] == name]
        x, y, errors = ([point[key] for point in points] for key in ("x", "y", "error"))
        if name == names[-1]:
            axes.errorbar(x, y, errors, label=name, color="black", linewidth=2, marker="o", capsize=3)
        else:
            axes.plot(x, y, label=name, linewidth=1, marker=".")
    if plot["is_logarithmic"]:
        axes.set_xscale("log")
        axes.set_xticks(x, [f"{place:,.0f}" for place in x])
    axes.set(xlabel=plot["x_label"], ylabel=plot["y_label"])
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="0.9")
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(plot["file"], metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))


if __name__ == "__main__":
    main()
