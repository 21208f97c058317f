"""The options that describe a game, and the Settings that they add up to."""

from dataclasses import dataclass, field
from functools import partial

from snap_threads.cli.options import values
from snap_threads.cli.options.parser import Option, Options, Parser
from snap_threads.errors import UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MEANINGS, Match
from snap_threads.rules.settings import USUAL_REACTION, Player, Range, Settings, random_seed

DECKS = Option(
    flag="--decks",
    metavar="N",
    reader=partial(values.read_count, limits.DECKS),
    example="2",
    help=f"52-card decks to shuffle together, {limits.DECKS} (default 1)",
)
MATCH = Option(
    flag="--match",
    metavar="MODE",
    reader=values.read_match,
    example="value",
    help="; ".join(map(": ".join, MEANINGS.items())) + " (default value)",
)
PLAYERS = Option(
    flag="--players",
    metavar="N",
    reader=partial(values.read_count, limits.PLAYERS),
    example="4",
    help=f"seats at the table, {limits.PLAYERS} (default 2)",
)
MAX_CARDS = Option(
    flag="--max-cards",
    metavar="N",
    reader=values.read_max_cards,
    example="100",
    help="end once each player has placed N cards; the largest hand wins (default no limit)",
)
REACTION = Option(
    flag="--reaction",
    metavar="MIN-MAX",
    reader=values.read_range,
    example="250-400",
    help="how long a player takes to call, in ms or as 0.25-0.4s (default 300-700)",
)
PLAYER = Option(
    flag="--player",
    metavar="NAME[=MIN-MAX]",
    reader=values.read_player,
    example="Al=250-400",
    help="name the next seat, and give it a reaction range of its own; repeatable",
    action="append",
)
WINDOW = Option(
    flag="--window",
    metavar="MS",
    reader=values.read_window,
    example="600",
    help="how long the referee leaves a match standing (default 600)",
)
SPEED = Option(
    flag="--speed",
    metavar="X",
    reader=values.read_speed,
    example="10",
    help="run the clock X times faster than real time (default: as fast as keeps good time)",
)
SEED = Option(
    flag="--seed",
    metavar="N",
    reader=partial(values.read_count, limits.SEED),
    example="8",
    help="fixes the deal and the delays, but not what the threads do (default random)",
)


def add_game_options(parser: Parser) -> None:
    group = parser.add_argument_group("game options")
    for option in (DECKS, MATCH, PLAYERS, MAX_CARDS, REACTION, PLAYER, WINDOW, SPEED, SEED):
        option.add_with(group.add_argument)


@dataclass(frozen=True, kw_only=True)
class GameOptions(Options):
    decks: int = Settings.decks
    match: Match = Settings.match
    players: int | None = None
    max_cards: int | None = None
    reaction: Range = USUAL_REACTION
    player: tuple[values.NamedSeat, ...] = ()
    window: float = Settings.window_ms
    speed: float | None = None
    seed: int = field(default_factory=random_seed)

    def settings(self) -> Settings:
        """Each value was checked as it was read. What can still be wrong is how they combine."""
        return Settings(
            decks=self.decks,
            match=self.match,
            max_cards=self.max_cards,
            window_ms=self.window,
            speed=self.speed,
            seed=self.seed,
            players=self._players(),
        )

    def _players(self) -> list[Player]:
        named = [Player(name, reaction or self.reaction) for name, reaction in self.player]
        seats = self.players or max(2, len(named))
        if len(named) > seats:
            raise UsageError(f"bad --players {seats}: the other flags name {len(named)} players")
        unnamed = range(len(named) + 1, seats + 1)
        return named + [Player(f"Player {number}", self.reaction) for number in unnamed]
