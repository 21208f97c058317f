"""The flags of `sweep` alone, and the settings that they give to each batch."""

from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from snap_threads.batch.plan import with_one_window
from snap_threads.cli.flags import Group, Options, read_value
from snap_threads.cli.game_flags import PLAYER, SEED, VARIABLE, settings_from
from snap_threads.cli.readers import NamedSeat, read_path, read_range
from snap_threads.errors import SettingError, UsageError, quote
from snap_threads.rules.settings import Settings, random_seed
from snap_threads.views import text

_CAN_VARY = {flag.word: flag for flag in VARIABLE}
_CHOICES = ", ".join(_CAN_VARY)
_ONE_OR_THE_OTHER = "sweep takes either RANGE ... or one --vary OPTION VALUE ..."


def chart_kind(path: str) -> str:
    return Path(path).suffix.removeprefix(".").lower()


def _read_chart_path(path: str) -> str:
    if chart_kind(read_path(path)) not in ("png", "svg", "pdf"):
        raise SettingError("plot", path, "must end in .png, .svg or .pdf")
    return path


SWEEP_FLAGS = Group("sweep options")
RANGES = SWEEP_FLAGS.add(
    "RANGE",
    "RANGE",
    str,  # read by `sweep_from`, once they are known to be meant as ranges
    default="",
    repeatable=True,
    help="as 250-400",
    nargs="*",
    action="extend",
)
VARY = SWEEP_FLAGS.add(
    "--vary",
    ("OPTION", "VALUE"),
    str.strip,
    default="",
    repeatable=True,
    help=f"give each VALUE in turn to one of: {_CHOICES}",
    nargs="+",
    action="extend",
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
    _check_ranges_come_first(options)
    options = options.with_default(SEED, random_seed())  # one for all of the batches
    # Counted in the words, as argparse joins the values of two into one list.
    times_vary_was_typed = sum(word.startswith(VARY.name) for word in options.words)
    if RANGES in options and times_vary_was_typed == 0:
        return _sweep_of_first_player(options)
    if RANGES not in options and times_vary_was_typed == 1:
        return _sweep_of_option(options)
    raise UsageError(_ONE_OR_THE_OTHER)


def _check_ranges_come_first(options: Options) -> None:
    """Refuse `sweep --window 400 500 600`, where two windows would pass for ranges."""
    first_words = list(takewhile(lambda word: not word.startswith("-"), options.words))
    # argparse takes any later word that no flag wants for one more range.
    strays = options.all(RANGES)[len(first_words) :]
    if not strays:
        return
    complaint = f"{quote(strays[0])} is out of place: ranges come straight after sweep"
    for flag in VARIABLE:
        if len(options.words_after(flag)) > 1:
            hint = f"to compare values of {flag.name}, use --vary {flag.word}"
            raise UsageError(f"{complaint}; {hint}")
    raise UsageError(complaint)


def _sweep_of_first_player(options: Options) -> Sweep:
    ranges = [read_value("RANGE", read_range, typed) for typed in options.all(RANGES)]
    first, *rivals = options.all(PLAYER) or [PLAYER.default]
    whose = text.whose(text.printable(first.name))
    if first.own_range:
        hint = "name first the player to vary, and give them none"
        raise UsageError(f"the sweep would discard {whose} own range; {hint}")
    each = [
        options.with_value(PLAYER, NamedSeat(first.name, reaction), *rivals)
        for reaction in ranges
    ]
    return Sweep(f"{whose} reaction range", ranges, _variants(each))


def _sweep_of_option(options: Options) -> Sweep:
    option, *typed_values = options.all(VARY)
    if not typed_values:
        raise UsageError(_ONE_OR_THE_OTHER)
    flag = _CAN_VARY.get(option.lower().replace("_", "-"))
    if flag is None:
        raise UsageError(f"bad --vary {quote(option)}: try {_CHOICES}")
    if flag in options:
        raise UsageError(f"{flag.name} cannot be given and also varied with --vary")
    values = [flag.read(typed) for typed in typed_values]
    each = [options.with_value(flag, value) for value in values]
    return Sweep(VARIABLE[flag], values, _variants(each))


def _variants(options_of_each: list[Options]) -> list[Settings]:
    return with_one_window([settings_from(options) for options in options_of_each])
