"""The `sweep` command."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from snap_threads.batch.plan import Plan
from snap_threads.cli.many_games.comparison import Comparison, sweep_report
from snap_threads.cli.many_games.report import batch_to_json
from snap_threads.cli.many_games.runs import (
    BATCH,
    CSV,
    JSON,
    plan_from,
    play_batches,
    warnings_about,
)
from snap_threads.cli.shared import advice, files, packages, text
from snap_threads.cli.shared import game_flags as game
from snap_threads.cli.shared.flags import Flag, Given, Group, parse
from snap_threads.cli.shared.stop import Stop
from snap_threads.cli.shared.values import read_range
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

_IN_WORDS: dict[Flag[Any], str] = {
    game.WINDOW: "window in ms",
    game.PLAYERS: "number of players",
    game.DECKS: "number of decks",
    game.MATCH: "kind of match",
    game.MAX_CARDS: "card limit",
    game.REACTION: "shared reaction range",
    game.SPEED: "speed of the clock",
}
_CAN_VARY = {flag.name.removeprefix("--"): flag for flag in _IN_WORDS}

SWEEP = Group("sweep options")
RANGES = SWEEP.add(
    "RANGE", read_range, default=None, help="as 250-400", nargs="*", action="extend"
)
VARY = SWEEP.add(
    "--vary",
    str.strip,
    default="",
    help=f"give each VALUE in turn to one of: {', '.join(_CAN_VARY)}",
    metavar=("OPTION", "VALUE"),
    nargs="+",
    action="extend",
)
PLOT = SWEEP.add(
    "--plot FILE", str, default=None, help="draw a chart, as .png, .svg or .pdf"
)


def run(arguments: Sequence[str], stop: Stop) -> None:
    given = parse(arguments, [SWEEP, game.GAME, BATCH], ABOUT)
    flag, values = _what_to_vary(given)
    plans = [plan_from(_with_one(given, flag, value)) for value in values]
    files.check_apart(given[CSV], plot := given[PLOT])
    if plot is not None:
        _check_plot(plot)

    labels = list(map(text.label, values))
    advice.warn(_warnings(given, flag, plans, labels))
    results = play_batches(plans, given, stop, labels)

    varied = _IN_WORDS.get(
        flag, f"{plans[0].settings.players[0].name}'s reaction range"
    )
    comparison = Comparison(text.printable(varied), values[: len(results)], results)
    print(
        json.dumps([*map(batch_to_json, results)])
        if given[JSON]
        else sweep_report(comparison)
    )
    if plot is not None and not stop.requested():
        from snap_threads.cli.many_games.chart import save_chart  # needs matplotlib

        save_chart(comparison, plot)


def _what_to_vary(given: Given) -> tuple[Flag[Any], list[Any]]:
    match given.all(RANGES), given.all(VARY):
        case [_, *_] as ranges, []:
            return RANGES, ranges
        case [], [name, *texts] if texts and _CAN_VARY.keys().isdisjoint(texts):
            if not (flag := _CAN_VARY.get(name.lower().replace("_", "-"))):
                raise UsageError(
                    f"bad --vary {quote(name)}: try {', '.join(_CAN_VARY)}"
                )
            if flag in given:
                raise UsageError(
                    f"{flag.name} cannot be given and also varied with --vary"
                )
            return flag, list(map(flag.read, texts))
    raise UsageError("sweep takes either RANGE ... or one --vary OPTION VALUE ...")


def _with_one(given: Given, flag: Flag[Any], value: Any) -> Given:
    if flag is not RANGES:
        return given.with_value(flag, value)
    first, *rivals = given.all(game.PLAYER) or [game.PLAYER.default]
    return given.with_value(game.PLAYER, first._replace(own_range=value), *rivals)


def _warnings(
    given: Given, flag: Flag[Any], plans: list[Plan], labels: list[str]
) -> Iterator[str]:
    for name, own_range in given.all(game.PLAYER)[:1]:
        if flag is RANGES and own_range:
            own = f"{text.printable(name)}'s own range of {text.label(own_range)}"
            yield f"the sweep replaces {own}; name first the player to vary"
    if len(set(plans)) == 1 < len(set(labels)):
        why = (
            "--ideal has no clock"
            if flag is game.SPEED
            else "every player has their own range"
        )
        yield f"{flag.name} changes nothing here, as {why}"
    # A flag that is being varied cannot be tried.
    yield from (
        w for w in warnings_about(plans, given, labels) if f"try {flag.name} " not in w
    )


def _check_plot(path: str) -> None:
    if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(f"bad --plot {quote(path)}: must end in .png, .svg or .pdf")
    os.environ.pop(
        "MPLBACKEND", None
    )  # a file needs none, and a notebook's may not be installed
    packages.require("matplotlib.figure", "--plot", '".[plot]"')
    files.check_replaceable(path)
