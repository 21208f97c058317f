"""The chart of a sweep: who wins, and under it how long games are and how much is missed."""

import math
import textwrap
import warnings
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from matplotlib.transforms import ScaledTranslation

from snap_threads.cli.batches import fonts
from snap_threads.cli.batches.comparison import DRAWS, Comparison
from snap_threads.cli.shared import advice
from snap_threads.cli.shared.files import naming_errors
from snap_threads.cli.shared.text import label

_STYLE = {
    "text.parse_math": False,  # so that a name with dollar signs stays text
    "text.usetex": False,
    "svg.fonttype": "none",
    "axes.spines.top": False,
}
_MARKERS = "osD^v"  # so that nothing is told by colour alone

Line = Literal["-", "none"]


def save_chart(comparison: Comparison, path: str) -> None:
    names = (who for result in comparison.results for who, _ in comparison.rates(result))
    families, missing = fonts.covering("".join([comparison.varied, *names]))
    if missing and not path.lower().endswith(".svg"):  # an SVG leaves fonts to its viewer
        advice.warn([f"no font here has {missing[:10]!r}; install one, or --plot an .svg"])
    style: dict[Any, Any] = {**_STYLE, "font.family": families}
    with matplotlib.rc_context(style), warnings.catch_warnings(), naming_errors(path):
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        _chart(comparison).savefig(Path(path).expanduser(), dpi=130)


def _chart(comparison: Comparison) -> Figure:
    figure = Figure(figsize=(8, 7), layout="constrained")
    wins, lengths = figure.subplots(2, sharex=True, height_ratios=(3, 2))
    numbers = [value for value in comparison.values if isinstance(value, int | float)]
    on_a_scale = len(numbers) == len(comparison.values)
    places = numbers if on_a_scale else range(len(comparison.values))
    line: Line = "-" if on_a_scale else "none"  # nothing lies between two categories

    _draw_wins(wins, comparison, places, line)
    _draw_lengths(lengths, comparison, places, line)
    if on_a_scale:
        lengths.locator_params("x", integer=True)
    else:
        lengths.set_xticks(places, map(label, comparison.values))
        lengths.set_xlim(-0.5, len(places) - 0.5)
        lengths.tick_params("x", labelrotation=90 if len(places) > 6 else 0)
    lengths.set_xlabel(_short(comparison.varied))
    figure.suptitle(_short(f"Who wins, by {comparison.varied}"), fontweight="bold")
    figure.supxlabel(_short(f"{comparison.held_fixed()} {comparison.games()}.", 100, 4), size=9)
    return figure


def _draw_wins(axes: Axes, comparison: Comparison, places: Sequence[float], line: Line) -> None:
    series = defaultdict(list)
    for place, result in zip(places, comparison.results, strict=True):
        for who, rate in comparison.rates(result):
            low, high = rate.interval
            series[who].append((place, rate.share, rate.share - low, high - rate.share))

    drawn = []
    for index, (who, points) in enumerate(series.items()):
        x, y, below, above = zip(*sorted(points), strict=True)
        # Side by side, so that equal players do not hide each other.
        shift = 24 * (index - (len(series) - 1) / 2) / max(len(series), 4)
        beside = ScaledTranslation(shift / 72, 0, axes.figure.dpi_scale_trans)
        bars = axes.errorbar(
            x,
            y,
            (below, above),
            color="grey" if who == DRAWS else f"C{index}",
            marker=_MARKERS[index % len(_MARKERS)],
            linestyle=line,
            transform=axes.transData + beside,
            clip_on=False,
        )
        drawn.append(bars)
    axes.legend(
        drawn, [_short(who, 24, 1) for who in series], loc="upper left", bbox_to_anchor=(1, 1)
    )
    axes.set(ylim=(0, 1), ylabel="Games won, with the 95% interval")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.25)


def _draw_lengths(axes: Axes, comparison: Comparison, places: Sequence[float], line: Line) -> None:
    points = (
        (place, result.median_turns, result.missed / result.races if result.races else math.nan)
        for place, result in zip(places, comparison.results, strict=True)
    )
    x, turns, missed = zip(*sorted(points), strict=True)
    misses = axes.twinx()
    axes.plot(x, turns, "ko", linestyle=line, clip_on=False)
    misses.plot(x, missed, "x", color="C3", linestyle=line, markersize=9, clip_on=False)
    axes.set(ylim=(0, 1.1 * max(turns)), ylabel="\N{BLACK CIRCLE} Turns in the median game")
    misses.set_ylim(0, min(1, max(0.1, *(1.2 * share for share in missed))))
    misses.locator_params("y", steps=[1, 2, 5, 10])  # no tick at 2.5%, which would read 2%
    misses.set_ylabel("\N{MULTIPLICATION SIGN} Races missed", color="C3")
    misses.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(alpha=0.25)


def _short(words: str, width: int = 60, lines: int = 2) -> str:
    return textwrap.fill(words, width, max_lines=lines, placeholder="...")
