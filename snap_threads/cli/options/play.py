"""The options of `play`, and the game that they make for a human."""

from dataclasses import dataclass, replace
from typing import Self

from snap_threads.cli.options import game
from snap_threads.cli.options.game import GameOptions, add_game_options
from snap_threads.cli.options.parser import Option, Parser
from snap_threads.cli.options.view import View, add_view_options
from snap_threads.errors import UsageError
from snap_threads.rules.limits import check_name
from snap_threads.rules.settings import Range

HUMAN = Option(
    flag="--human",
    metavar="NAME",
    reader=check_name,
    example="Ada",
    help="take the first seat yourself, and call with Space or Enter",
)
# About two minutes and fifteen races, against a player whom a human can beat: docs/human.md
_FOR_A_PERSON = {
    game.DECKS: "2",
    game.MATCH: "suit",
    game.MAX_CARDS: "40",
    game.REACTION: "600-1100",
    game.WINDOW: "1200",
    game.SPEED: "1",
}


def add_play_options(parser: Parser) -> None:
    HUMAN.add_with(parser.add_argument, nargs="?", const="You")
    parser.add_argument("--record", metavar="FILE", help="keep the game, as JSON Lines")
    add_game_options(parser)
    add_view_options(parser)


@dataclass(frozen=True, kw_only=True)
class PlayOptions(GameOptions):
    view: View = "narration"
    record: str | None = None
    human: str | None = None

    def with_human(self, name: str) -> Self:
        if self.view in ("json", "quiet"):
            raise UsageError(f"--human shows the live table, so it cannot go with --{self.view}")
        if self.speed not in (None, 1):
            raise UsageError("--human plays in real time, so --speed can only be 1")
        options = self
        for option, default in _FOR_A_PERSON.items():
            options = options.with_default(option, default)
        # Nothing is drawn from this range. It only says that a call may come at any time.
        return replace(options, player=((name, Range(0, options.window)), *options.player))
