"""Small pieces of wording that the views share."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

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


def percent(share: float, places: int = 1) -> str:
    """More places are shown where fewer would round to all or nothing."""
    for shown in range(places, 8):
        if share in (0, 1) or 0 < round(100 * share, shown) < 100:
            return f"{share:.{shown}%}"
    return f"almost {share:.0%}"


def share(part: int, whole: int) -> str:
    return percent(part / whole) if whole else "-"


def interval(low: float, high: float) -> str:
    return f"{percent(low).removesuffix('%')}-{percent(high)}"


def does(name: str, verb: str, after_you: str) -> str:
    return f"{name} {after_you if name == 'You' else verb}"


def label(value: object) -> str:
    """The value of a flag, as it could be typed."""
    match value:
        case Range(low, high):
            return (
                f"{label(low)} ms" if low == high else f"{label(low)}-{label(high)} ms"
            )
        case float():
            return f"{value:.10g}"
    return "no limit" if value is None else str(value)


def names(everyone: Sequence[str]) -> str:
    if len(everyone) > 3:
        return f"{printable(everyone[0])} and {len(everyone) - 1} others"
    *others, last = map(printable, everyone)
    return f"{', '.join(others)} and {last}" if others else last


def reactions(players: Sequence[Player], seats: int) -> str:
    """Players with the same range are told together, so that 200 of them fit on a line."""
    groups = defaultdict(list)
    for player in players:
        groups[label(player.reaction_ms)].append(player.name)
    return "; ".join(
        f"{ms} for {'everyone' if len(group) == seats else names(group)}"
        for ms, group in groups.items()
    )


def wrap(sentences: str, indent: str = "") -> str:
    return textwrap.fill(
        sentences,
        80,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def table(rows: Sequence[Sequence[str]]) -> str:
    """Names go in the last column, where it cannot matter how wide a terminal draws them."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join([*map(str.rjust, row[:-1], widths), row[-1]]) for row in rows)
    return "\n".join(map(str.rstrip, lines))
