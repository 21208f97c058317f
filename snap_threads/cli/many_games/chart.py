"""Saving the chart of a sweep, in our own style and in fonts that have its letters."""

import io
import warnings
from pathlib import Path

from matplotlib import style

from snap_threads.cli.many_games.comparison import Comparison
from snap_threads.cli.many_games.fonts import fonts_for
from snap_threads.cli.many_games.panels import draw_figure
from snap_threads.cli.shared import files, text
from snap_threads.cli.shared.warning import Advice, warn

DOTS_PER_INCH = 130
MOST_LETTERS_QUOTED = 10
STYLE = {
    "text.parse_math": False,  # so that a name with dollar signs stays text
    "svg.fonttype": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.alpha": 0.25,
}


def save_chart(comparison: Comparison, path: str) -> None:
    kind = Path(path).suffix.removeprefix(".").lower()
    fonts = fonts_for(_words_in(comparison))
    if fonts.missing and kind != "svg":  # an SVG leaves fonts to its viewer
        letters = fonts.missing[:MOST_LETTERS_QUOTED]
        problem = f"no font here has {letters!r}; install one, or --plot an .svg"
        warn(Advice(problem, remedies=[]))

    picture = io.BytesIO()
    our_style = STYLE | {"font.family": fonts.families}
    # On top of the default style, whatever the user's own settings say.
    with style.context(["default", our_style]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # one for each missing letter
        draw_figure(comparison).savefig(picture, format=kind, dpi=DOTS_PER_INCH)
    files.replace_whole(path, picture.getvalue())


def _words_in(comparison: Comparison) -> str:
    words = comparison.sweep.subject
    for result in comparison.results:
        words += "".join(text.printable(score.name) for score in result.players)
    return words
