"""The chart of a sweep as a picture, in our style and in fonts with its letters."""

import io
import re
import warnings
from typing import NamedTuple

from matplotlib import style
from matplotlib.font_manager import FontProperties, findfont, get_font, get_font_names

from snap_threads.extras.batch.reports.comparison import Comparison
from snap_threads.extras.batch.reports.panels import draw_figure

DOTS_PER_INCH = 130
USUAL_FONT = "DejaVu Sans"  # comes with matplotlib
LAST_CHOICE = "sans-serif"  # for a viewer of an .svg that has none of our fonts
# matplotlib's and Apple's. They claim to have every letter, and draw each as a box.
FONTS_OF_BOXES = ("Last Resort", ".LastResort", "LastResort")
STYLE = {
    "text.parse_math": False,  # so that a name with dollar signs stays text
    "svg.fonttype": "none",
    "savefig.bbox": "tight",  # so that a wide name widens the picture
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.alpha": 0.25,
}


class Chart(NamedTuple):
    picture: bytes
    missing_letters: str  # which none of the fonts has


def draw_chart(comparison: Comparison, kind: str) -> Chart:
    """The kind is png, svg or pdf."""
    chart = _draw(comparison, kind, fonts=[USUAL_FONT])
    if other_fonts := _fonts_with(chart.missing_letters):
        chart = _draw(comparison, kind, fonts=[USUAL_FONT, *other_fonts])
    return chart


def _draw(comparison: Comparison, kind: str, fonts: list[str]) -> Chart:
    picture = io.BytesIO()
    our_style = STYLE | {"font.family": [*fonts, LAST_CHOICE]}
    with (
        style.context(["default", our_style]),  # whatever the user's own settings say
        warnings.catch_warnings(record=True, action="always") as complaints,
    ):
        draw_figure(comparison).savefig(picture, format=kind, dpi=DOTS_PER_INCH)
    reported = " ".join(str(complaint.message) for complaint in complaints)
    missing = {chr(int(code)) for code in re.findall(r"Glyph (\d+)", reported)}
    return Chart(picture.getvalue(), "".join(sorted(missing)))


def _fonts_with(letters: str) -> list[str]:
    """For each letter, the first installed font that has it."""
    fonts = []
    lacking = set(map(ord, letters))
    names = [name for name in get_font_names() if not name.startswith(FONTS_OF_BOXES)]
    for name in sorted(names):
        if not lacking:
            break
        file = findfont(FontProperties(family=[name]))
        if found := lacking & get_font(file).get_charmap().keys():
            fonts.append(name)
            lacking -= found
    return fonts
