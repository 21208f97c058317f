"""The chart of a sweep as a picture, in our style and in fonts with its letters."""

import io
import warnings
from typing import NamedTuple

from matplotlib import style

from snap_threads.views import text
from snap_threads.views.batch.comparison import Comparison
from snap_threads.views.batch.fonts import fonts_for
from snap_threads.views.batch.panels import draw_figure

DOTS_PER_INCH = 130
STYLE = {
    "text.parse_math": False,  # so that a name with dollar signs stays text
    "svg.fonttype": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.alpha": 0.25,
}


class Chart(NamedTuple):
    picture: bytes
    missing_letters: str  # that no font here has, and so are drawn as boxes


def draw_chart(comparison: Comparison, kind: str) -> Chart:
    """The kind is png, svg or pdf."""
    fonts = fonts_for(_words_in(comparison))
    picture = io.BytesIO()
    our_style = STYLE | {"font.family": fonts.families}
    # On top of the default style, whatever the user's own settings say.
    with style.context(["default", our_style]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # one for each missing letter
        draw_figure(comparison).savefig(picture, format=kind, dpi=DOTS_PER_INCH)
    leaves_fonts_to_viewer = kind == "svg"
    return Chart(picture.getvalue(), "" if leaves_fonts_to_viewer else fonts.missing)


def _words_in(comparison: Comparison) -> str:
    words = comparison.subject
    for result in comparison.results:
        words += "".join(text.printable(score.name) for score in result.players)
    return words
