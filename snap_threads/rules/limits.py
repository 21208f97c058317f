"""The values that a setting may take. The library, flags and answers all check with these."""

import math
from dataclasses import dataclass
from typing import TypeGuard

LONGEST_WAIT_MS = 60_000
LONGEST_NAME = 1_000


class SettingError(ValueError):
    def __init__(self, name: str, value: object, reason: str) -> None:
        super().__init__(f"bad {name} {value!r}: {reason}")
        self.reason = reason


def is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


@dataclass(frozen=True)
class Count:
    """A setting that is a whole number."""

    name: str
    least: int
    most: float = math.inf

    def check(self, value: object) -> None:
        if not (is_number(value) and isinstance(value, int) and self.least <= value <= self.most):
            raise SettingError(self.name, value, f"must be a whole number, {self}")

    def __str__(self) -> str:
        return (
            f"{self.least} or more" if self.most == math.inf else f"{self.least} to {self.most:,}"
        )


DECKS = Count("decks", 1, 1_000)
PLAYERS = Count("number of players", 2, 200)
MAX_CARDS = Count("max_cards", 1)
SEED = Count("seed", 0)


def check_name(name: object) -> None:
    if not (isinstance(name, str) and name.strip() and len(name) <= LONGEST_NAME):
        raise SettingError("name", name, f"a name must have 1 to {LONGEST_NAME:,} characters")


def check_reaction(reaction_ms: object) -> None:
    match reaction_ms:
        case (low, high) if is_number(low) and is_number(high):
            if 0 <= low <= high <= LONGEST_WAIT_MS:
                return
    reason = f"must be two delays from 0 to {LONGEST_WAIT_MS:,} ms, the shorter first"
    raise SettingError("reaction_ms", reaction_ms, reason)


def check_window(window_ms: object) -> None:
    if not (is_number(window_ms) and 0 < window_ms <= LONGEST_WAIT_MS):
        reason = f"must be above 0 and at most {LONGEST_WAIT_MS:,} ms"
        raise SettingError("window_ms", window_ms, reason)


def check_speed(speed: object) -> None:
    if not (is_number(speed) and 0.01 <= speed <= 1_000_000):
        raise SettingError("speed", speed, "must be a number from 0.01 to 1,000,000")
