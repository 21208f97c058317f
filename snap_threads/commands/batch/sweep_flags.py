"""The flags of `sweep` alone, and the settings that they give to each batch."""

from pathlib import Path
from typing import Any, NamedTuple

from snap_threads.cli.flags import Flag, Group, Options
from snap_threads.cli.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    PLAYERS,
    REACTION,
    SPEED,
    WINDOW,
    settings_from,
)
from snap_threads.cli.readers import NamedSeat, read_path, read_range
from snap_threads.errors import SettingError, UsageError, quote
from snap_threads.rules.settings import USUAL_REACTION, Settings
from snap_threads.views import text

# The flags that a sweep can vary, and what its report then calls the setting
VARIABLE: dict[Flag[Any], str] = {
    WINDOW: "window in ms",
    PLAYERS: "number of players",
    DECKS: "number of decks",
    MATCH: "kind of match",
    MAX_CARDS: "card limit",
    REACTION: "shared reaction range",
    SPEED: "speed of the clock",
}

_FLAG_BY_WORD = {flag.word: flag for flag in VARIABLE}
_CHOICES = ", ".join(_FLAG_BY_WORD)
_ONE_OR_THE_OTHER = "sweep takes either RANGE ... or --vary OPTION VALUE ..."


def chart_kind(path: str) -> str:
    return Path(path).suffix.removeprefix(".").lower()


def _read_chart_path(path: str) -> str:
    if chart_kind(read_path(path)) not in ("png", "svg", "pdf"):
        raise SettingError("plot", path, "must end in .png, .svg or .pdf")
    return path


# In no group, as argparse would take any later bare word for one more range.
RANGES = Flag(("RANGE",), read_range, default=USUAL_REACTION, repeatable=True)

SWEEP_FLAGS = Group("sweep options")
VARY = SWEEP_FLAGS.add(
    "--vary",
    ("OPTION", "VALUE"),
    str.strip,
    default="",
    help=f"give each VALUE in turn to one of: {_CHOICES}",
    nargs="+",
)
PLOT = SWEEP_FLAGS.add(
    "--plot",
    "FILE",
    _read_chart_path,
    default=None,
    help="draw a chart, as .png, .svg or .pdf",
)


class Sweep(NamedTuple):
    subject: str  # what is varied, in words
    values: list[Any]
    variants: list[Settings]  # one for each value


def sweep_from(options: Options) -> Sweep:
    if RANGES in options and VARY not in options:
        return _sweep_of_first_player(options)
    if VARY in options and RANGES not in options:
        return _sweep_of_option(options)
    raise UsageError(_ONE_OR_THE_OTHER)


def _sweep_of_first_player(options: Options) -> Sweep:
    ranges = options.all(RANGES)
    _refuse_equal_values(ranges)
    first, *rivals = options.all(PLAYER) or [PLAYER.default]
    whose = text.whose(text.printable(first.name))
    if first.own_range:
        hint = "the first --player is the one varied, so give them no range"
        raise UsageError(f"the sweep would discard {whose} own range; {hint}")
    each = [
        options.with_value(PLAYER, NamedSeat(first.name, reaction), *rivals)
        for reaction in ranges
    ]
    return Sweep(f"{whose} reaction range", ranges, _variants(each))


def _sweep_of_option(options: Options) -> Sweep:
    option, *typed_values = options.all(VARY)
    if not typed_values:
        raise UsageError("give at least one value, as in --vary OPTION VALUE ...")
    flag = _FLAG_BY_WORD.get(option.lower().replace("_", "-"))
    if flag is None:
        raise UsageError(f"bad --vary {quote(option)}: try {_CHOICES}")
    if flag in options:
        raise UsageError(f"{flag.name} cannot be given and also varied with --vary")
    _refuse_list_with_commas(typed_values)
    values = [flag.read(typed) for typed in typed_values]
    _refuse_equal_values(values)
    each = [options.with_value(flag, value) for value in values]
    return Sweep(VARIABLE[flag], values, _variants(each))


def _refuse_list_with_commas(typed_values: list[str]) -> None:
    """A lone 50,100 would be read as one number, but was surely meant as two."""
    first, *others = typed_values
    if "," in first and not others:
        hint = "separate the values with spaces, and leave out the commas"
        raise UsageError(f"bad --vary value {quote(first)}: {hint}")


def _refuse_equal_values(values: list[Any]) -> None:
    """They would play the same games twice, under one label."""
    place_by_label: dict[str, int] = {}
    for place, label in enumerate(map(text.label, values), start=1):
        if earlier := place_by_label.get(label):
            problem = f"values {earlier} and {place} are both {quote(label)}"
            raise UsageError(f"{problem}; give each value only once")
        place_by_label[label] = place


def _variants(options_of_each: list[Options]) -> list[Settings]:
    return [settings_from(options) for options in options_of_each]
