"""Values as people type them. Each reader takes text, and may raise SettingError."""

import re
from collections.abc import Callable
from typing import NamedTuple

from snap_threads.errors import SettingError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES, Match
from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Range

_WHOLE = r"\+?(\d{1,100}|\d{1,3}([,_]\d{3}){1,30})"
_NUMBER = r"\d+(?:\.\d+)?|\.\d+"
_TIME = rf"({_NUMBER})\s*(ms|s)?"
_RANGE = rf"{_TIME}(?:\s*(?:-|\.\.|\N{{EN DASH}}|\N{{EM DASH}}|to)\s*{_TIME})?"


class NamedSeat(NamedTuple):
    name: str
    own_range: Range | None = None  # None: the one that --reaction gives


def count_within(limit: Limit) -> Callable[[str], int]:
    def read(text: str) -> int:
        is_whole = re.fullmatch(_WHOLE, text.strip())
        return limit.check(int(text.replace(",", "")) if is_whole else text)

    return read


def read_max_cards(text: str) -> int | None:
    unlimited = text.strip().lower() in ("no limit", "none")
    return None if unlimited else count_within(limits.MAX_CARDS)(text)


def read_match(text: str) -> Match:
    word = text.strip().lower()
    if word in ("rank", "ranks"):
        return "value"
    for match in MODES:
        if word in (match, match[0], match + "s"):
            return match
    return limits.check_match(text)


def read_range(text: str) -> Range:
    found = re.fullmatch(_RANGE, text.strip().lower())
    if not found:
        raise SettingError(
            "reaction", text, "must be MIN-MAX, such as 250-400 or 0.25-0.4s"
        )
    low, low_unit, high, high_unit = found.groups()
    # One unit serves both ends, as in 0.25-0.4s.
    reaction_ms = (
        _ms(low, low_unit or high_unit),
        _ms(high or low, high_unit or low_unit),
    )
    return Range(*limits.check_reaction(reaction_ms))


def read_window(text: str) -> float:
    found = re.fullmatch(_TIME, text.strip().lower())
    if not found:
        raise SettingError("window", text, "must be one number, such as 600 or 0.6s")
    return limits.check_window(_ms(*found.groups()))


def read_speed(text: str) -> float:
    digits = text.strip().lower().removesuffix("x").strip()
    if not re.fullmatch(f"{_WHOLE}|{_NUMBER}", digits):
        raise SettingError("speed", text, "must be a number above 0")
    return limits.check_speed(_tidy(float(digits.replace(",", ""))))


def read_player(text: str) -> NamedSeat:
    """NAME or NAME=RANGE. A name may begin with "=", or hold one if a range follows."""
    name, equals, reaction = text.strip().rpartition("=")
    if not name and not (equals and re.fullmatch(_RANGE, reaction)):
        return NamedSeat(read_name(text))
    return NamedSeat(read_name(name), read_range(reaction))


def read_lone_name(text: str) -> str:
    if re.fullmatch(rf".*=\s*{_RANGE}", text.strip().lower()):
        raise SettingError("name", text, "a human has no range, so give just a name")
    return read_name(text)


def read_name(text: str) -> str:
    return limits.check_name(text.strip())


def _ms(digits: str, unit: str | None) -> float:
    return _tidy(
        float(digits + ("e3" if unit == "s" else ""))
    )  # 1.001 * 1000 is not 1001


def _tidy(value: float) -> float:
    """So that 600 is written back as 600, not 600.0."""
    return int(value) if value.is_integer() else value
