"""The options of `sweep`, and the plan that each of its values adds up to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from snap_threads.batch.plan import Plan
from snap_threads.cli.options import game
from snap_threads.cli.options.batch import BatchOptions, add_batch_options
from snap_threads.cli.options.parser import Parser
from snap_threads.errors import UsageError, quote
from snap_threads.rules.settings import Range

_RANGE = replace(game.REACTION, flag="RANGE")
_CAN_VARY = {
    "window": (game.WINDOW, "window in ms"),
    "players": (game.PLAYERS, "number of players"),
    "decks": (game.DECKS, "number of decks"),
    "match": (game.MATCH, "kind of match"),
    "max-cards": (game.MAX_CARDS, "card limit"),
    "reaction": (game.REACTION, "shared reaction range"),
}
_CHOICES = ", ".join(_CAN_VARY)


def add_sweep_options(parser: Parser) -> None:
    parser.add_argument("ranges", metavar="RANGE", nargs="*", type=_RANGE.read, help="as 250-400")
    parser.add_argument(
        "--vary",
        metavar=("OPTION", "VALUE"),
        nargs="+",
        action="append",
        help=f"give each VALUE in turn to one of: {_CHOICES}",
    )
    parser.add_argument("--plot", metavar="FILE", help="draw a chart, as .png, .svg or .pdf")
    add_batch_options(parser)


class Sweep(NamedTuple):
    varied: str  # in words
    values: list[Any]
    plans: list[Plan]  # one for each value


@dataclass(frozen=True, kw_only=True)
class SweepOptions(BatchOptions):
    ranges: tuple[Range, ...] = ()
    vary: tuple[Sequence[str], ...] = ()
    plot: str | None = None

    def sweep(self) -> Sweep:
        match self.vary, self.ranges:
            case [], [_, *_]:
                return self._vary_first_player()
            case [[name, *texts]], [] if texts:
                return self._vary(name, texts)
        raise UsageError("sweep takes either RANGE ... or one --vary OPTION VALUE ...")

    def _vary_first_player(self) -> Sweep:
        plan = self.plan()
        first, *rivals = plan.settings.players
        tables = ([replace(first, reaction_ms=ms), *rivals] for ms in self.ranges)
        plans = [replace(plan, settings=replace(plan.settings, players=each)) for each in tables]
        return Sweep(f"{first.name}'s reaction range", list(self.ranges), plans)

    def _vary(self, name: str, texts: list[str]) -> Sweep:
        choice = _CAN_VARY.get(name.strip().lower().replace("_", "-"))
        if not choice:
            raise UsageError(f"bad --vary {quote(name)}: try {_CHOICES}")
        option, words = choice
        if self.has(option):
            raise UsageError(f"{option.flag} cannot be given as a flag and also varied with --vary")
        plans = [self.with_value(option, text).plan() for text in texts]
        return Sweep(words, [option.read(text) for text in texts], plans)
