"""The chart of a sweep: a panel for who wins, and one for each other thing that may change."""

import io
import math
import textwrap
import warnings
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontManager, fontManager, get_font
from matplotlib.ticker import PercentFormatter

from snap_threads.cli.many_games.comparison import Comparison
from snap_threads.cli.shared import advice, files, text

MOST_LABELS = 20  # along the bottom
_USUAL_FONT = "DejaVu Sans"  # comes with matplotlib
_ONLY_BOXES = "Last Resort"  # a font that claims every letter
_STYLE = {
    "text.parse_math": False,  # so that a name with dollar signs stays text
    "svg.fonttype": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.alpha": 0.25,
}
_MARKERS = "osD^vP*X<>"  # one for each colour, so that nothing is told by colour alone


def save_chart(comparison: Comparison, path: str) -> None:
    kind = Path(path).suffix[1:].lower()
    names = {
        text.printable(p.name) for result in comparison.results for p in result.players
    }
    families, missing = _fonts_for("".join([comparison.varied, *names]))
    if missing and kind != "svg":  # an SVG leaves fonts to its viewer
        advice.warn(
            [f"no font here has {missing[:10]!r}; install one, or --plot an .svg"]
        )
    picture = io.BytesIO()
    # From the default style, whatever the user's own settings say.
    with (
        style.context(["default", _STYLE, {"font.family": families}]),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph")
        _chart(comparison).savefig(picture, format=kind, dpi=130)
    files.replace_whole(path, picture.getvalue())


def _chart(comparison: Comparison) -> Figure:
    heights = ([] if comparison.all_equal else [3.5]) + [1.5] * (
        1 + len(comparison.shares)
    )
    figure = Figure(figsize=(8, 1.8 + sum(heights)), layout="constrained")
    panels = list(figure.subplots(len(heights), sharex=True, height_ratios=heights))
    places, line = _lay_out(panels[-1], comparison)

    if not comparison.all_equal:
        _draw_wins(panels.pop(0), comparison, places, line)
    turns = [result.median_turns for result in comparison.results]
    _draw(panels.pop(0), "Median turns", places, turns, line)
    for axes, (name, counts) in zip(panels, comparison.shares.items(), strict=True):
        shares = [part / whole if whole else math.nan for part, whole in counts]
        _draw(axes, name, places, shares, line)
        axes.yaxis.set_major_formatter(PercentFormatter(1))

    subject = "Games between equals" if comparison.all_equal else "Who wins"
    figure.suptitle(
        _short(f"{subject}, by {comparison.varied}", 60, 2), fontweight="bold"
    )
    figure.supxlabel(
        _short(f"{comparison.games()} {comparison.held_fixed()}", 100, 4), size=9
    )
    return figure


def _lay_out(axes: Axes, comparison: Comparison) -> tuple[Sequence[float], str]:
    """Where the values stand, and the line that joins them. Nothing lies between two categories."""
    axes.set_xlabel(_short(comparison.varied, 60, 2))
    numbers = [value for value in comparison.values if isinstance(value, int | float)]
    if len(numbers) == len(comparison.values):
        axes.locator_params("x", integer=True)
        return numbers, "-"
    places = range(len(comparison.values))
    step = math.ceil(len(places) / MOST_LABELS)
    labels = map(text.label, comparison.values[::step])
    axes.set_xticks(places[::step], labels, rotation=90 if len(places) > 6 else 0)
    axes.set_xlim(-0.5, len(places) - 0.5)
    return places, "none"


def _draw_wins(
    axes: Axes, comparison: Comparison, places: Sequence[float], line: str
) -> None:
    series = defaultdict(list)
    for place, result in zip(places, comparison.results, strict=True):
        for score in result.players:
            rate, (low, high) = score.win_rate, score.win_rate_ci95
            series[text.printable(score.name)].append(
                (place, rate, rate - low, high - rate)
            )

    bars = []
    for marker, points in zip(_MARKERS, series.values(), strict=False):
        x, y, *errors = zip(*sorted(points), strict=True)
        # Hollow, so that equal players do not hide each other.
        bars.append(
            axes.errorbar(
                x, y, errors, marker=marker, ls=line, mfc="none", clip_on=False
            )
        )
    left_out = len(series) - len(bars)
    axes.legend(
        bars,
        [_short(who, 24, 1) for who in list(series)[: len(bars)]],
        title=f"{left_out} more are left out" if left_out else None,
        loc="upper left",
        bbox_to_anchor=(1, 1),
    )
    axes.set(ylim=(0, 1), ylabel="Games won, with the 95% interval")
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _draw(
    axes: Axes, name: str, places: Sequence[float], amounts: list[float], line: str
) -> None:
    x, y = zip(*sorted(zip(places, amounts, strict=True)), strict=True)
    axes.plot(x, y, "ko", linestyle=line, clip_on=False, gid=name)
    axes.set(ylabel=name, ylim=(0, 1.1 * max(0.01, *y)))


def _short(words: str, width: int, lines: int) -> str:
    kept = textwrap.wrap(words, width, break_on_hyphens=False)
    return "\n".join(kept[:lines]) + ("..." if kept[lines:] else "")


def _fonts_for(words: str) -> tuple[list[str], str]:
    """The font families that between them have these letters, and the letters that none has."""
    # matplotlib's cached list knows nothing of fonts that were installed or removed since.
    fontManager.ttflist = FontManager().ttflist
    families = []
    missing = "".join(dict.fromkeys(words))
    for entry in sorted(fontManager.ttflist, key=lambda font: font.name != _USUAL_FONT):
        if (
            missing
            and entry.style == "normal"
            and not entry.name.startswith(_ONLY_BOXES)
        ):
            font = get_font(entry.fname)
            lacking = "".join(
                char for char in missing if not font.get_char_index(ord(char))
            )
            if lacking != missing:
                families.append(entry.name)
            missing = lacking
    return families, missing
