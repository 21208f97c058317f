"""The chart of a sweep."""

import textwrap
import warnings
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from snap_threads.batch.results import BatchResult
from snap_threads.cli.output import report, text
from snap_threads.cli.output.files import naming_errors
from snap_threads.cli.output.narration import describe

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # so that a name with dollar signs stays text
    "text.usetex": False,
    "svg.fonttype": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_BACKING = {"color": "white", "pad": 0}


def save_plot(results: list[BatchResult], path: str) -> None:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings(), naming_errors(path):
        warnings.simplefilter("ignore")  # of each letter that the font lacks
        _chart(results).savefig(Path(path).expanduser(), dpi=130)


def _chart(results: list[BatchResult]) -> Figure:
    """A line for each range, in the table's order, so that any number of them stays legible."""
    figure = Figure(figsize=(7.5, 1.9 + 0.35 * len(results)), layout="constrained")
    axes = figure.subplots()
    for line, result in enumerate(results):
        score = result.players[0]
        axes.hlines(line, *score.win_rate_ci95, linewidth=2, clip_on=False)
        axes.plot(score.win_rate, line, "o", color="C0", markersize=5, clip_on=False)
        axes.text(score.win_rate, line - 0.2, f"{score.win_rate:.1%}", ha="center", bbox=_BACKING)

    first = results[0]
    even = axes.axvline(1 / len(first.players), color="grey", linestyle=":")
    axes.legend([even], ["an even share"], frameon=False)
    ranges = [text.reaction(result.settings.players[0].reaction_ms) for result in results]
    axes.set_yticks(range(len(results)), ranges)
    axes.set(xlim=(0, 1), ylim=(len(results) - 0.5, -0.8), ylabel="Reaction range")
    axes.set_xlabel("Games won, with the 95% interval")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.25)

    timing = "under perfect timing" if first.ideal else "on real threads"
    games = text.count(sum(result.games for result in results), "game")
    title = textwrap.fill(report.matchup(first), 60, max_lines=2)
    axes.set_title(title, fontweight="bold")
    figure.supxlabel(textwrap.fill(f"{describe(first.settings)}; {games} {timing}", 90), size=9)
    return figure
