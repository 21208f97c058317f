"""The flags of `sweep` alone, and the Sweep that they ask for."""

from snap_threads.cli.many_games.sweep import SUBJECTS, Sweep
from snap_threads.cli.shared.flags import Given, Group, read_value
from snap_threads.cli.shared.game_flags import PLAYER
from snap_threads.cli.shared.readers import read_range
from snap_threads.errors import UsageError, quote

_CAN_VARY = {flag.name.removeprefix("--"): flag for flag in SUBJECTS}
_CHOICES = ", ".join(_CAN_VARY)
_ONE_OR_THE_OTHER = "sweep takes either RANGE ... or one --vary OPTION VALUE ..."

SWEEP_FLAGS = Group("sweep options")
RANGES = SWEEP_FLAGS.add(
    "RANGE",
    "RANGE",
    str,  # read by `sweep_from`, once a slip has been warned of
    default="",
    help="as 250-400",
    nargs="*",
    action="extend",
)
VARY = SWEEP_FLAGS.add(
    "--vary",
    ("OPTION", "VALUE"),
    str.strip,
    default="",
    help=f"give each VALUE in turn to one of: {_CHOICES}",
    nargs="+",
    action="extend",
)
PLOT = SWEEP_FLAGS.add(
    "--plot", "FILE", str, default=None, help="draw a chart, as .png, .svg or .pdf"
)


def sweep_from(given: Given) -> Sweep:
    if RANGES in given and VARY not in given:
        ranges = [read_value("RANGE", read_range, typed) for typed in given.all(RANGES)]
        return Sweep(given, PLAYER, ranges)
    if VARY in given and RANGES not in given:
        return _sweep_of_option(given)
    raise UsageError(_ONE_OR_THE_OTHER)


def _sweep_of_option(given: Given) -> Sweep:
    option, *typed_values = given.all(VARY)
    has_second_option = any(typed in _CAN_VARY for typed in typed_values)
    if has_second_option or not typed_values:
        raise UsageError(_ONE_OR_THE_OTHER)
    flag = _CAN_VARY.get(option.lower().replace("_", "-"))
    if flag is None:
        raise UsageError(f"bad --vary {quote(option)}: try {_CHOICES}")
    if flag in given:
        raise UsageError(f"{flag.name} cannot be given and also varied with --vary")
    return Sweep(given, flag, [flag.read(typed) for typed in typed_values])
