"""The values that a setting may take, in the library, a flag or an answer alike.

Each check returns its value in Python's own types, so numpy's numbers go no further.
"""

import math
from dataclasses import dataclass
from numbers import Integral, Real

from snap_threads.errors import SettingError
from snap_threads.rules.cards import MODES, Match

LONGEST_WAIT_MS = 60_000
LONGEST_NAME = 1_000
SLOWEST_SPEED = 0.01
FASTEST_SPEED = 1_000_000


@dataclass(frozen=True)
class Limit:
    """The least and the most that a whole-number setting may be."""

    name: str
    least: int
    most: float = math.inf

    def check(self, value: object) -> int:
        number = as_number(value)
        if isinstance(number, int) and self.least <= number <= self.most:
            return number
        raise self.refusal(value)

    def refusal(self, value: object) -> SettingError:
        return SettingError(self.name, value, f"must be a whole number, {self}")

    def __str__(self) -> str:
        if self.most == math.inf:
            return f"{self.least} or more"
        return f"{self.least} to {self.most:,}"


DECKS = Limit("decks", 1, 1_000)
PLAYERS = Limit("number of players", 2, 200)
MAX_CARDS = Limit("max_cards", 1)
SEED = Limit("seed", 0)


def check_name(name: object) -> str:
    if isinstance(name, str) and name.strip() and len(name) <= LONGEST_NAME:
        return str.__str__(name)  # a plain str, even for an enum's member
    raise SettingError("name", name, f"must have 1 to {LONGEST_NAME:,} characters")


def check_match(match: object) -> Match:
    for known in MODES:
        if match == known:
            return known
    *others, last = MODES
    raise SettingError("match", match, f"must be {', '.join(others)} or {last}")


def check_reaction(reaction_ms: object) -> tuple[float, float]:
    low, high = _as_two_numbers(reaction_ms)
    if 0 <= low <= high <= LONGEST_WAIT_MS:
        return low, high
    if low > high:
        raise SettingError("reaction_ms", reaction_ms, "must have the shorter first")
    reason = f"must be two delays, 0 to {LONGEST_WAIT_MS:,} ms"
    raise SettingError("reaction_ms", reaction_ms, reason)


def check_window(window_ms: object) -> float:
    number = as_number(window_ms)
    if 0 < number <= LONGEST_WAIT_MS:
        return number
    reason = f"must be above 0, up to {LONGEST_WAIT_MS:,} ms"
    raise SettingError("window_ms", window_ms, reason)


def check_speed(speed: object) -> float:
    number = as_number(speed)
    if SLOWEST_SPEED <= number <= FASTEST_SPEED:
        return number
    reason = f"must be from {SLOWEST_SPEED} to {FASTEST_SPEED:,}"
    raise SettingError("speed", speed, reason)


def as_number(value: object) -> float:
    """An int or a float. What is no number becomes nan, which lies within no limits."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return math.nan
    return int(value) if isinstance(value, Integral) else float(value)


def _as_two_numbers(pair: object) -> tuple[float, float]:
    if hasattr(pair, "tolist"):  # to `match`, a numpy array is no sequence
        pair = pair.tolist()
    match pair:
        case (first, second):
            return as_number(first), as_number(second)
    return math.nan, math.nan
