"""Values as people type them. Each reader takes text, and may raise SettingError."""

import os
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from snap_threads.errors import SettingError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES, Match
from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Range
from snap_threads.views.text import label

_WHOLE = r"\+?(\d{1,100}|\d{1,3}([,_]\d{3}){1,30})"  # 1000 or 1,000
_NUMBER = r"\d+(?:\.\d+)?|\.\d+"
_TIME = rf"({_NUMBER})\s*(ms|s)?"
_TO = r"\s*(?:-|\.\.|\N{EN DASH}|\N{EM DASH}|to)\s*"
_RANGE = rf"{_TIME}(?:{_TO}{_TIME})?"
_ENDS_IN_RANGE = rf"{_TIME}{_TO}{_TIME}$"


class NamedSeat(NamedTuple):
    name: str
    own_range: Range | None = None  # None: the one that --reaction gives


def count_within(limit: Limit) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(_WHOLE, text.strip()):
            raise limit.refusal(text)
        return limit.check(int(_ungrouped(text.strip())))

    return read


def read_number_of_players(text: str) -> int:
    if any(character.isalpha() for character in text):
        hint = "for names, use --player Ada --player Bob"
        reason = f"{limits.PLAYERS.refusal(text).reason}; {hint}"
        raise SettingError("players", text, reason)
    read_count = count_within(limits.PLAYERS)
    return read_count(text)


def read_max_cards(text: str) -> int | None:
    if text.strip().lower() in ("no limit", "none", "no", "n"):
        return None
    read_count = count_within(limits.MAX_CARDS)
    return read_count(text)


def read_match(text: str) -> Match:
    word = text.strip().lower()
    if word in ("rank", "ranks"):
        return "value"
    for match in MODES:
        initial, plural = match[0], match + "s"
        if word in (initial, plural):
            return match
    return limits.check_match(word)


def read_range(text: str) -> Range:
    found = re.fullmatch(_RANGE, text.strip().lower())
    if not found:
        reason = "must be MIN-MAX, such as 250-400 or 0.25-0.4s"
        raise SettingError("reaction", text, reason)
    low, low_unit, high, high_unit = found.groups()
    # A lone unit applies to both ends, as in 0.25-0.4s. A lone number is both ends.
    low_ms = _ms(low, low_unit or high_unit)
    high_ms = _ms(high or low, high_unit or low_unit)
    in_order = Range(*limits.check_reaction(sorted([low_ms, high_ms])))
    if low_ms > high_ms:
        example = typed_range(in_order)
        reason = f"must have the shorter first, as in {example}"
        raise SettingError("reaction", text, reason)
    return in_order


def typed_range(reaction_ms: Range) -> str:
    """As one word that `read_range` reads back."""
    word = f"{label(reaction_ms.low)}-{label(reaction_ms.high)}"
    return f"{word}ms" if any(map(_needs_unit, reaction_ms)) else word


def typed_time(ms: float) -> str:
    """As one word that `read_window` reads back."""
    return f"{label(ms)}ms" if _needs_unit(ms) else label(ms)


def read_window(text: str) -> float:
    found = re.fullmatch(_TIME, text.strip().lower())
    if not found:
        raise SettingError("window", text, "must be one number, such as 600 or 0.6s")
    return limits.check_window(_ms(*found.groups()))


def read_speed(text: str) -> float:
    digits = text.strip().lower().removesuffix("x").strip()
    if not re.fullmatch(f"{_WHOLE}|{_NUMBER}", digits):
        span = f"{limits.SLOWEST_SPEED} to {limits.FASTEST_SPEED:,}"
        raise SettingError("speed", text, f"must be a plain number from {span}")
    speed = float(_ungrouped(digits))
    return limits.check_speed(_tidy(speed))


def read_player(text: str) -> NamedSeat:
    """NAME or NAME=RANGE. A name may begin with "=", or hold one if a range follows."""
    name, equals, reaction = text.strip().rpartition("=")
    if name:
        return NamedSeat(read_name(name), read_range(reaction))
    if equals and re.fullmatch(_RANGE, reaction):
        raise SettingError("name", text, "must have a name before the range")
    return NamedSeat(read_name(text))


def read_lone_name(text: str) -> str:
    if re.search(rf"[=:]\s*{_RANGE}$|{_ENDS_IN_RANGE}", comparable(text.strip())):
        raise SettingError("name", text, "a human has no range, so give just a name")
    return read_name(text)


def read_name(text: str) -> str:
    """Refuse what was surely meant as more than a name."""
    name = limits.check_name(text.strip())
    plain = comparable(name)
    if re.fullmatch(f"[+-]?({_WHOLE}|{_NUMBER})", plain):
        reason = "a name cannot be a number; for the number of seats, use --players"
    elif re.search(_ENDS_IN_RANGE, plain):
        reason = "a name cannot end in a range; give one as in --player Ada=250-400"
    elif "," in plain:
        reason = "a name cannot hold a comma; for two, use --player Ada --player Bob"
    elif ":" in plain:
        reason = "a name cannot hold a colon; give a range as in --player Ada=250-400"
    else:
        return name
    raise SettingError("name", text, reason)


def comparable(name: str) -> str:
    """The same for names that look the same, whatever their case and code points."""
    compatible = unicodedata.normalize("NFKC", name)
    return unicodedata.normalize("NFKC", compatible.casefold())


def read_path(text: str) -> str:
    if os.path.basename(text) in ("", os.curdir, os.pardir):
        raise SettingError("path", text, "must name a file, and not a folder")
    return text


def _ungrouped(number: str) -> str:
    """1,000 as 1000. But 0,500 is refused, as it was surely not meant as 500."""
    groups = re.split("[,_]", number.removeprefix("+"))
    if len(groups) > 1 and int(groups[0][0]) == 0:  # a zero in any script
        reason = "must not begin with 0 if it has a comma or an underscore"
        raise SettingError("number", number, reason)
    return "".join(groups)


def _ms(digits: str, unit: str | None) -> float:
    if unit == "s":
        digits += "e3"  # and not a product, as 1.001 * 1000 is not 1001
    elif unit is None and _needs_unit(float(digits)):
        reason = f"a time below 1 must have its unit, as in {digits}s or {digits}ms"
        raise SettingError("time", digits, reason)
    return _tidy(float(digits))


def _needs_unit(time: float) -> bool:
    """Whether a bare number, which would be read as ms, is surely meant as seconds."""
    return 0 < time < 1


def _tidy(value: float) -> float:
    """So that 600 is written back as 600, not 600.0."""
    return int(value) if value.is_integer() else value
