"""The values that a setting may take. The library, flags and answers all check with these.

Each check returns its value in Python's own types, so that numpy's numbers go no further.
"""

import math
from dataclasses import dataclass
from numbers import Integral, Real

from snap_threads.errors import SettingError
from snap_threads.rules.cards import MATCHES, Match

LONGEST_WAIT_MS = 60_000
LONGEST_NAME = 1_000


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
        raise SettingError(self.name, value, f"must be a whole number, {self}")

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
        return name
    raise SettingError("name", name, f"must have 1 to {LONGEST_NAME:,} characters")


def check_match(match: object) -> Match:
    for known in MATCHES:
        if match == known:
            return known
    raise SettingError("match", match, "must be suit, value, both or either")


def check_reaction(reaction_ms: object) -> tuple[float, float]:
    # To `match`, a numpy array is no sequence.
    match reaction_ms.tolist() if hasattr(reaction_ms, "tolist") else reaction_ms:
        case (first, second):
            low, high = as_number(first), as_number(second)
            if 0 <= low <= high <= LONGEST_WAIT_MS:
                return low, high
            if low > high:
                raise SettingError(
                    "reaction_ms", reaction_ms, "must have the shorter first"
                )
    raise SettingError(
        "reaction_ms", reaction_ms, f"must be two delays, 0 to {LONGEST_WAIT_MS:,} ms"
    )


def check_window(window_ms: object) -> float:
    if 0 < (number := as_number(window_ms)) <= LONGEST_WAIT_MS:
        return number
    raise SettingError(
        "window_ms", window_ms, f"must be above 0, up to {LONGEST_WAIT_MS:,} ms"
    )


def check_speed(speed: object) -> float:
    if 0.01 <= (number := as_number(speed)) <= 1_000_000:
        return number
    raise SettingError("speed", speed, "must be from 0.01 to 1,000,000")


def as_number(value: object) -> float:
    """An int or a float. What is no number becomes nan, which lies within no limits."""
    if isinstance(value, bool) or not isinstance(value, Real):
        return math.nan
    return int(value) if isinstance(value, Integral) else float(value)
