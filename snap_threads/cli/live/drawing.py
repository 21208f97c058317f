"""Small pieces of the live table. All are Text, which rich never reads as markup."""

from rich.text import Text

from snap_threads.cli.shared.text import printable
from snap_threads.rules.cards import Card

NAME_WIDTH = 14

_SUITS = {
    "C": ("♣", "black"),
    "D": ("♦", "red"),
    "H": ("♥", "red"),
    "S": ("♠", "black"),
}
_TO_ASCII = str.maketrans("♣♦♥♠━▇═░│◆┘└…·", "CDHS=#=.|*''~.")


def card(top: Card | None, lit: bool, mark: str) -> Text:
    """Four columns wide. Nothing is told by colour alone, as some terminals have none."""
    if top is None:
        return Text(f"  ·{mark}", "dim")
    symbol, colour = _SUITS[top[-1]]
    style = (
        f"bold underline {colour} on bright_yellow"
        if lit
        else f"{colour} on bright_white"
    )
    return Text.assemble((f"{top[:-1]:>2}{symbol}", style), (mark, "dim"))


def short_name(full: str) -> str:
    short = Text(printable(full[: 10 * NAME_WIDTH]))
    short.truncate(NAME_WIDTH, overflow="ellipsis")
    return short.plain


def fit(line: Text, width: int, encoding: str) -> Text:
    """Cut to the screen, in characters that the console has."""
    line.truncate(width, overflow="ellipsis")
    if not encoding.startswith("utf"):
        line.plain = (
            line.plain.translate(_TO_ASCII).encode(encoding, "replace").decode(encoding)
        )
    return line
