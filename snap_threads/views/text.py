"""Small pieces of wording that the views share."""

import textwrap
from collections.abc import Iterable, Sequence
from decimal import Decimal

from snap_threads.rules.settings import Range

LINE_WIDTH = 80
MOST_NAMES = 3  # in a list; any more are counted
MOST_DECIMALS = 7  # in a percentage

# Python calls these unprintable, but names and emoji are spelled with them.
_JOINERS_AND_SPACES = "\u200c\u200d\u00a0\u3000"


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer the terminal."""
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if character.isprintable() or character in _JOINERS_AND_SPACES:
        return character
    return character.encode("unicode_escape").decode()


def count(number: int, noun: str) -> str:
    ending = "" if number == 1 else "s"
    return f"{number:,} {noun}{ending}"


def percent(share: float, decimals: int = 1) -> str:
    """More decimals are shown where fewer would round to all or nothing."""
    if share in (0, 1):
        return f"{share:.{decimals}%}"
    for shown in range(decimals, MOST_DECIMALS + 1):
        if 0 < round(100 * share, shown) < 100:
            return f"{share:.{shown}%}"
    return f"almost {share:.0%}"


def median(value: float) -> str:
    """Of whole numbers, so it ends in .5 or has no decimals."""
    return f"{value:,.1f}".removesuffix(".0")


def share(part: int, whole: int) -> str:
    return percent(part / whole) if whole else "-"


def interval(low: float, high: float) -> str:
    return f"{percent(low).removesuffix('%')}-{percent(high)}"


def does(name: str, verb: str, after_you: str) -> str:
    """Someone and their verb: "Ada wins", but "You win"."""
    return f"{name} {after_you if name == 'You' else verb}"


def whose(name: str) -> str:
    return "your" if name == "You" else f"{name}'s"


def label(value: object) -> str:
    """The value of a setting, as it could be typed."""
    match value:
        case None:
            return "no limit"
        case Range(low, high) if low == high:
            return f"{label(low)} ms"
        case Range():
            return f"{label(value.low)}-{label(value.high)} ms"
        case float():
            return f"{Decimal(f'{value:.10g}'):f}"  # never with an exponent
    return str(value)


def listed(phrases: Iterable[str]) -> str:
    """As in "A, B and C"."""
    *others, last = phrases
    return f"{', '.join(others)} and {last}" if others else last


def names(everyone: Sequence[str]) -> str:
    if len(everyone) > MOST_NAMES:
        return f"{printable(everyone[0])} and {len(everyone) - 1} others"
    return listed(map(printable, everyone))


def wrap(sentences: str, indent: str = "") -> str:
    return textwrap.fill(
        sentences,
        LINE_WIDTH,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
