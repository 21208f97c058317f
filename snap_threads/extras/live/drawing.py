"""Small pieces of the live table. All are Text, which rich never reads as markup."""

from rich.cells import set_cell_size
from rich.text import Text

from snap_threads.rules.cards import Card
from snap_threads.views.text import printable

NAME_WIDTH = 14
MARGIN = "  "
NAME_COLUMN_WIDTH = len(MARGIN) + NAME_WIDTH + len(MARGIN)
# Marks of no width could make a name that fits as long as they like.
MOST_CHARACTERS_IN_NAME = 10 * NAME_WIDTH

_SUITS = {
    "C": ("♣", "black"),
    "D": ("♦", "red"),
    "H": ("♥", "red"),
    "S": ("♠", "black"),
}
_TO_ASCII = str.maketrans("♣♦♥♠━▇═░│◆┘└…·", "CDHS=#=.|*''~.")


def card(top: Card | None, lit: bool, mark: str) -> Text:
    """Four columns wide. Nothing is told by colour alone, as there may be none."""
    if top is None:
        return Text(f"  ·{mark}", "dim")
    rank, suit = top[:-1], top[-1]
    symbol, colour = _SUITS[suit]
    style = f"{colour} on bright_white"
    if lit:
        style = f"bold underline {colour} on bright_yellow"
    return Text.assemble((f"{rank:>2}{symbol}", style), (mark, "dim"))


def short_name(full: str) -> str:
    short = Text(printable(full[:MOST_CHARACTERS_IN_NAME]))
    short.truncate(NAME_WIDTH, overflow="ellipsis")
    return short.plain


def name_column(name: str, style: str = "") -> Text:
    padded = set_cell_size(name, NAME_WIDTH) + MARGIN
    return Text.assemble(MARGIN, (padded, style))


def fit(line: Text, width: int, encoding: str) -> Text:
    """Cut to the screen, in characters that the console has."""
    line.truncate(width, overflow="ellipsis")
    if not encoding.startswith("utf"):
        plainer = line.plain.translate(_TO_ASCII)
        line.plain = plainer.encode(encoding, "replace").decode(encoding)
    return line
