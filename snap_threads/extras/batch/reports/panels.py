"""The chart of a sweep: a panel for who wins, and one for each other measure."""

import math
import textwrap
from collections import defaultdict

from matplotlib.axes import Axes
from matplotlib.container import ErrorbarContainer
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from snap_threads.extras.batch.reports.comparison import Comparison
from snap_threads.extras.batch.reports.scale import Scale, draw_scale
from snap_threads.extras.batch.results import Score
from snap_threads.views import text

# In inches
WIDTH = 8
WINS_HEIGHT = 3.5
PANEL_HEIGHT = 1.5
TITLES_HEIGHT = 1.8
LEGEND_LINE_HEIGHT = 0.22

# In characters
LONGEST_NAME = 80
LEGEND_WIDTH = 24
TITLE_WIDTH = 60
FOOTNOTE_WIDTH = 100
LONGEST_SENTENCE = 400  # of the footnote

HEADROOM = 1.1  # a panel's top, as a multiple of its highest point
MARKERS = "osD^vP*X<>"  # one for each colour, so that nothing is told by colour alone

WINS = "Games won, with the 95% interval"
TURNS = "Median turns"


def draw_figure(comparison: Comparison) -> Figure:
    shares = _shares_by_heading(comparison)
    heights = {}
    if not comparison.has_equal_players:
        heights[WINS] = max(WINS_HEIGHT, _legend_height(comparison))
    for heading in [TURNS, *shares]:
        heights[heading] = PANEL_HEIGHT
    figure, panels = _stack_panels(heights)
    bottom_panel = figure.axes[-1]
    scale = draw_scale(bottom_panel, _subject(comparison), comparison)
    bottom_panel.set_xlabel(_wrapped(scale.caption, TITLE_WIDTH))

    if WINS in panels:
        _draw_wins(panels[WINS], scale, comparison)
    turns = [result.median_turns for result in comparison.results]
    _draw_amounts(panels[TURNS], scale, turns)
    for heading, amounts in shares.items():
        _draw_amounts(panels[heading], scale, amounts)
        panels[heading].yaxis.set_major_formatter(PercentFormatter(xmax=1))
    _add_titles(figure, comparison)
    return figure


def _shares_by_heading(comparison: Comparison) -> dict[str, list[float]]:
    """Those that ever rise above zero. 0 out of 0 is nan, and gets no mark."""
    shares = defaultdict(list)
    for result in comparison.results:
        for heading, (part, whole) in comparison.shares(result).items():
            shares[heading].append(part / whole if whole else math.nan)
    return {
        heading: amounts
        for heading, amounts in shares.items()
        if any(amount > 0 for amount in amounts)
    }


def _stack_panels(heights: dict[str, float]) -> tuple[Figure, dict[str, Axes]]:
    ratios = list(heights.values())
    size = (WIDTH, TITLES_HEIGHT + sum(ratios))
    figure = Figure(figsize=size, layout="constrained")
    figure.subplots(len(ratios), sharex=True, height_ratios=ratios)
    panels = dict(zip(heights, figure.axes, strict=True))
    for heading, panel in panels.items():
        panel.set_ylabel(heading)
    return figure, panels


def _draw_wins(panel: Axes, scale: Scale, comparison: Comparison) -> None:
    scores_by_name: dict[str, dict[float, Score]] = defaultdict(dict)
    for position, result in zip(scale.positions, comparison.results, strict=True):
        for score in result.players:
            scores_by_name[score.name][position] = score

    label_by_name = _legend_labels(comparison)
    lines = [
        _draw_player(panel, scale, scores_by_name[name], marker)
        for name, marker in zip(label_by_name, MARKERS, strict=False)
    ]
    left_out = len(scores_by_name) - len(label_by_name)
    panel.legend(
        lines,
        label_by_name.values(),
        title=f"{left_out} more left out" if left_out else None,
        loc="upper left",
        bbox_to_anchor=(1, 1),  # beside the panel
    )
    panel.set_ylim(0, 1)
    panel.yaxis.set_major_formatter(PercentFormatter(xmax=1))


def _legend_labels(comparison: Comparison) -> dict[str, str]:
    """By name, for as many players as there are markers."""
    players = max((result.players for result in comparison.results), key=len)
    return {
        player.name: _wrapped(_short_name(player.name), LEGEND_WIDTH)
        for player in players[: len(MARKERS)]
    }


def _legend_height(comparison: Comparison) -> float:
    labels = _legend_labels(comparison).values()
    return LEGEND_LINE_HEIGHT * sum(len(label.splitlines()) for label in labels)


def _draw_player(
    panel: Axes, scale: Scale, scores_by_position: dict[float, Score], marker: str
) -> ErrorbarContainer:
    positions = sorted(scores_by_position)
    rates, below, above = [], [], []
    for position in positions:
        score = scores_by_position[position]
        low, high = score.win_rate_ci95
        rates.append(score.win_rate)
        below.append(score.win_rate - low)
        above.append(high - score.win_rate)
    return panel.errorbar(
        positions,
        rates,
        yerr=[below, above],
        marker=marker,
        markerfacecolor="none",  # so that equal players do not hide each other
        linestyle=scale.line_style,
        clip_on=False,
    )


def _draw_amounts(panel: Axes, scale: Scale, amounts: list[float]) -> None:
    left_to_right = sorted(zip(scale.positions, amounts, strict=True))
    panel.plot(
        [position for position, _ in left_to_right],
        [amount for _, amount in left_to_right],
        color="black",
        marker="o",
        linestyle=scale.line_style,
        clip_on=False,
        gid=panel.get_ylabel(),  # its id in an SVG
    )
    highest = max(amount for amount in amounts if not math.isnan(amount))
    panel.set_ylim(0, HEADROOM * highest)


def _add_titles(figure: Figure, comparison: Comparison) -> None:
    topic = "Games between equals" if comparison.has_equal_players else "Who wins"
    title = f"{topic}, by {_subject(comparison)}"
    figure.suptitle(_wrapped(title, TITLE_WIDTH), fontweight="bold")
    sentences = [comparison.games_played(), *comparison.held_fixed()]
    footnote = " ".join(each for each in sentences if len(each) <= LONGEST_SENTENCE)
    figure.supxlabel(_wrapped(footnote, FOOTNOTE_WIDTH), size=9)


def _subject(comparison: Comparison) -> str:
    """What was varied. If that holds the first player's name, it is shortened."""
    name = comparison.results[0].players[0].name
    return comparison.subject.replace(text.printable(name), _short_name(name))


def _short_name(name: str) -> str:
    ending = "..." if len(name) > LONGEST_NAME else ""
    return text.printable(name[:LONGEST_NAME]) + ending


def _wrapped(words: str, width: int) -> str:
    return textwrap.fill(words, width, break_on_hyphens=False)
