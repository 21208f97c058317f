"""Small pieces of the live table. All are Text, which rich never reads as markup."""

from rich.text import Text

from snap_threads.cli.text import printable
from snap_threads.rules.cards import Card
from snap_threads.rules.settings import Settings

NAME_WIDTH = 14

_SUITS = {"C": ("♣", "black"), "D": ("♦", "red"), "H": ("♥", "red"), "S": ("♠", "black")}
_TO_ASCII = str.maketrans("♣♦♥♠▶━█░│◆┘…·", "CDHS>=#.|*'~.")


def card(top: Card | None, lit: bool) -> Text:
    """Four columns wide. A lit card is underlined too, for terminals without colour."""
    if top is None:
        return Text("  · ", "dim")
    symbol, colour = _SUITS[top[-1]]
    style = f"bold underline {colour} on bright_yellow" if lit else f"{colour} on bright_white"
    return Text(f"{top[:-1]:>2}{symbol} ", style)


def short_name(settings: Settings, seat: int) -> str:
    return name(settings, seat).plain.rstrip()


def name(settings: Settings, seat: int, style: str = "") -> Text:
    padded = Text(printable(settings.players[seat].name[: 10 * NAME_WIDTH]), style)
    padded.truncate(NAME_WIDTH, overflow="ellipsis", pad=True)
    return padded


def fit(line: Text, width: int, encoding: str) -> Text:
    """Cut to the screen, in characters that the console has."""
    line.truncate(width, overflow="ellipsis")
    if not encoding.startswith("utf"):
        line.plain = line.plain.translate(_TO_ASCII).encode(encoding, "replace").decode(encoding)
    return line
