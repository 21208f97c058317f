"""The scale along the bottom of a sweep's chart, which every panel shares."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from snap_threads.extras.batch.reports.comparison import Comparison
from snap_threads.rules.settings import Range
from snap_threads.views import text

MOST_LABELS = 20
MOST_HORIZONTAL_LABELS = 6  # any more are turned on end
LOGARITHMIC_RATIO = 100  # the largest value, as a multiple of the smallest
WIDTH_DECIMALS = 9  # as floats give 1-1.2 and 2-2.2 slightly different widths


class Scale(NamedTuple):
    caption: str
    positions: Sequence[float]  # one for each value of the sweep
    line_style: str  # between them


def draw_scale(panel: Axes, subject: str, comparison: Comparison) -> Scale:
    """Mark the axis, and say where each value goes and whether a line joins them."""
    values = comparison.values
    if all(isinstance(value, int | float) for value in values):
        return _scale_of_numbers(panel, subject, values)
    if _are_ranges_of_one_width(values):
        return _scale_of_means(panel, subject, values)
    return _scale_of_labels(panel, subject, comparison.labels)


def _scale_of_numbers(panel: Axes, subject: str, numbers: Sequence[float]) -> Scale:
    if max(numbers) >= LOGARITHMIC_RATIO * min(numbers):
        panel.set_xscale("log")
        panel.xaxis.set_major_formatter(lambda value, _: text.label(value))
        panel.xaxis.set_minor_locator(NullLocator())
    else:
        panel.locator_params("x", integer=True)
    return Scale(subject, numbers, line_style="solid")


def _scale_of_means(panel: Axes, subject: str, ranges: Sequence[Range]) -> Scale:
    """It is never logarithmic, as a mean can be 0."""
    panel.ticklabel_format(axis="x", useOffset=False)  # 300.01, not 0.01 and "+3e2"
    caption = f"{subject}: mean in ms"
    if width := _rounded_width(ranges[0]):
        caption += f", width {text.label(width)} ms"
    means = [reaction.mean for reaction in ranges]
    return Scale(caption, means, line_style="solid")


def _scale_of_labels(panel: Axes, subject: str, labels: Sequence[str]) -> Scale:
    """In even steps, and in the order in which they were given."""
    positions = range(len(labels))
    step = math.ceil(len(positions) / MOST_LABELS)
    rotation = 90 if len(positions) > MOST_HORIZONTAL_LABELS else 0
    panel.set_xticks(positions[::step], labels[::step], rotation=rotation)
    panel.set_xlim(positions[0] - 0.5, positions[-1] + 0.5)
    return Scale(subject, positions, line_style="none")


def _are_ranges_of_one_width(values: Sequence[Any]) -> bool:
    if len(values) < 2 or not all(isinstance(value, Range) for value in values):
        return False
    widths = {_rounded_width(reaction) for reaction in values}
    return len(widths) == 1


def _rounded_width(reaction: Range) -> float:
    return round(reaction.width, WIDTH_DECIMALS)
