"""The `sweep` command."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from snap_threads.batch.plan import Plan
from snap_threads.cli.batches.as_json import batch_to_json
from snap_threads.cli.batches.comparison import Comparison
from snap_threads.cli.batches.runs import BATCH, CSV, JSON, plan_from, play_batches, warnings_about
from snap_threads.cli.batches.sweep_report import sweep_report
from snap_threads.cli.shared import advice, text
from snap_threads.cli.shared import game_flags as game
from snap_threads.cli.shared.files import check_apart, check_replaceable
from snap_threads.cli.shared.flags import Flag, Given, Group
from snap_threads.cli.shared.packages import require
from snap_threads.cli.shared.parser import parse
from snap_threads.cli.shared.stop import Stop
from snap_threads.cli.shared.values import NamedSeat, read_range
from snap_threads.errors import UsageError, quote

ABOUT = """\
%(prog)s sweep RANGE ... [options]
       %(prog)s sweep --vary OPTION VALUE ... [options]

Play a batch for each value of one setting, and compare them. Without --vary,
that setting is the first player's reaction range.

examples:
  %(prog)s sweep 200-600 250-650 300-700 --player Ada
  %(prog)s sweep --vary window 400 500 600 --plot window.png
  %(prog)s sweep --vary match suit value either --ideal"""

_CAN_VARY: dict[str, tuple[Flag[Any], str]] = {
    "window": (game.WINDOW, "window in ms"),
    "players": (game.PLAYERS, "number of players"),
    "decks": (game.DECKS, "number of decks"),
    "match": (game.MATCH, "kind of match"),
    "max-cards": (game.MAX_CARDS, "card limit"),
    "reaction": (game.REACTION, "shared reaction range"),
    "speed": (game.SPEED, "speed of the clock"),
}

SWEEP = Group("sweep options")
RANGES = SWEEP.add("RANGE", read_range, default=None, help="as 250-400", nargs="*", action="extend")
VARY = SWEEP.add(
    "--vary",
    str.strip,
    default="",
    help=f"give each VALUE in turn to one of: {', '.join(_CAN_VARY)}",
    metavar=("OPTION", "VALUE"),
    nargs="+",
    action="extend",
)
PLOT = SWEEP.add("--plot FILE", str, default=None, help="draw a chart, as .png, .svg or .pdf")


class Sweep(NamedTuple):
    flag: Flag[Any]
    varied: str  # in words
    values: list[Any]
    plans: list[Plan]  # one for each value


def run(arguments: Sequence[str], stop: Stop) -> None:
    given = parse(arguments, [SWEEP, game.GAME, BATCH], ABOUT)
    flag, varied, values, plans = _sweep_from(given)
    check_apart(given[CSV], plot := given[PLOT])
    if plot is not None:
        _check_plot(plot)

    labels = list(map(text.label, values))
    # A flag that is being varied cannot be tried.
    advice.warn(w for w in warnings_about(plans, given, labels) if f"try {flag.name} " not in w)
    results = play_batches(plans, given, stop, labels)
    comparison = Comparison(text.printable(varied), values[: len(results)], results)
    print(
        json.dumps(list(map(batch_to_json, results))) if given[JSON] else sweep_report(comparison)
    )
    if plot is not None and not stop.requested():
        from snap_threads.cli.batches.chart import save_chart  # needs matplotlib

        save_chart(comparison, plot)


def _sweep_from(given: Given) -> Sweep:
    match given.all(RANGES), given.all(VARY):
        case [_, *_], []:
            return _vary_first_player(given)
        case [], [name, *texts] if texts and _CAN_VARY.keys().isdisjoint(texts):
            return _vary(given, name, texts)
    raise UsageError("sweep takes either RANGE ... or one --vary OPTION VALUE ...")


def _vary_first_player(given: Given) -> Sweep:
    first, *rivals = given.all(game.PLAYER) or [game.PLAYER.default]
    seats = [NamedSeat(first.name, ms) for ms in given.all(RANGES)]
    plans = [plan_from(given.with_value(game.PLAYER, seat, *rivals)) for seat in seats]
    if first.own_range:
        own = f"{text.printable(first.name)}'s own range of {text.label(first.own_range)}"
        advice.warn([f"the sweep replaces {own}; name first the player to vary"])
    return Sweep(RANGES, f"{first.name}'s reaction range", given.all(RANGES), plans)


def _vary(given: Given, name: str, texts: list[str]) -> Sweep:
    choice = _CAN_VARY.get(name.lower().replace("_", "-"))
    if not choice:
        raise UsageError(f"bad --vary {quote(name)}: try {', '.join(_CAN_VARY)}")
    flag, words = choice
    if flag in given:
        raise UsageError(f"{flag.name} cannot be given as a flag and also varied with --vary")
    values = list(map(flag.read, texts))
    plans = [plan_from(given.with_value(flag, value)) for value in values]
    if len(set(plans)) == 1 < len(set(values)):
        why = "--ideal has no clock" if flag is game.SPEED else "every player has their own range"
        advice.warn([f"{flag.name} changes nothing here, as {why}"])
    return Sweep(flag, words, values, plans)


def _check_plot(path: str) -> None:
    if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(f"bad --plot {quote(path)}: must end in .png, .svg or .pdf")
    os.environ.pop("MPLBACKEND", None)  # a file needs none, and a notebook's may not be installed
    require("matplotlib.figure", "--plot", '".[plot]"')
    check_replaceable(path)
