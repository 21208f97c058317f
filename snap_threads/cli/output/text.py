"""Small pieces of wording that the views share."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

from snap_threads.rules.settings import Player, Range

# Python calls these unprintable, but names and emoji are spelled with them.
_JOINERS_AND_SPACES = "\u200c\u200d\u00a0\u3000"


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer the terminal."""
    return "".join(
        char if char.isprintable() or char in _JOINERS_AND_SPACES else ascii(char)[1:-1]
        for char in text
    )


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def number(value: float) -> str:
    return f"{value:.10g}"


def percent(share: float) -> str:
    return f"{round(100 * share, 2):g}%"


def delay(ms: float) -> str:
    return f"{ms:.{2 if ms < 10 else 1}f} ms"


def reaction(reaction_ms: Range) -> str:
    low, high = reaction_ms
    return f"{number(low)} ms" if low == high else f"{number(low)}-{number(high)} ms"


def names(everyone: Sequence[str]) -> str:
    first, *rest = map(printable, everyone)
    return f"{first} and {len(rest)} more" if len(rest) > 1 else " and ".join([first, *rest])


def reactions(players: Sequence[Player]) -> str:
    """Neighbours with the same range are told together, so 200 players fit on a line."""
    groups = groupby(players, key=lambda player: player.reaction_ms)
    return ", ".join(f"{names([p.name for p in group])} {reaction(ms)}" for ms, group in groups)


def table(rows: Sequence[Sequence[str]]) -> str:
    """Line up the columns: the first to the left and the rest to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        others = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        lines.append("  ".join([row[0] + gaps[0], *others]))
    return "\n".join(lines)


def _width(text: str) -> int:
    spacing = [char for char in text if unicodedata.category(char) not in ("Mn", "Cf")]
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
