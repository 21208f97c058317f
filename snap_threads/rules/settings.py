"""Who plays, and with what. Settings that exist have been checked."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from snap_threads.errors import SettingError
from snap_threads.rules import limits
from snap_threads.rules.cards import DECK, Card, Match


class Range(NamedTuple):
    """The shortest and the longest that a player takes to call, in ms."""

    low: float
    high: float

    @property
    def mean(self) -> float:
        return (self.low + self.high) / 2

    @property
    def width(self) -> float:
        return self.high - self.low


USUAL_REACTION = Range(300, 700)  # docs/rules.md gives the source

SHORTEST_DEFAULT_WINDOW_MS = 600
WINDOW_PER_MEAN_DELAY = 1.2  # as 600 ms is for the usual range


@dataclass(frozen=True, init=False)
class Player:
    """A name, and how quickly this player reacts. Any two numbers serve as a range."""

    name: str
    reaction_ms: Range = USUAL_REACTION

    def __init__(
        self, name: str, reaction_ms: tuple[float, float] = USUAL_REACTION
    ) -> None:
        keep = object.__setattr__  # the one way to set a frozen field
        keep(self, "name", limits.check_name(name))
        keep(self, "reaction_ms", Range(*limits.check_reaction(reaction_ms)))


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Everything that is chosen before a game. A bad value raises ValueError."""

    decks: int = 1
    match: Match = "value"
    max_cards: int | None = None
    window_ms: float | None = None  # None: one that fits the players
    speed: float | None = None  # None: real time, and even one game skips its waits
    seed: int | None = None  # None: a new one for each game, batch or sweep
    players: Sequence[Player] = (Player("Player 1"), Player("Player 2"))

    def __post_init__(self) -> None:
        keep = object.__setattr__  # the one way to set a frozen field
        keep(self, "decks", limits.DECKS.check(self.decks))
        keep(self, "match", limits.check_match(self.match))
        if self.max_cards is not None:
            keep(self, "max_cards", limits.MAX_CARDS.check(self.max_cards))
        if self.speed is not None:
            keep(self, "speed", limits.check_speed(self.speed))
        if self.window_ms is not None:
            keep(self, "window_ms", limits.check_window(self.window_ms))
        if self.seed is not None:
            keep(self, "seed", limits.SEED.check(self.seed))
        keep(self, "players", _check_players(self.players, self.cards))

    @property
    def window_in_force_ms(self) -> float:
        return self.window_ms or default_window_ms(self.ranges)

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card in the game, before the shuffle."""
        return DECK * self.decks

    @property
    def cards(self) -> int:
        return len(self.pack)

    @property
    def ranges(self) -> list[Range]:
        return [player.reaction_ms for player in self.players]

    @property
    def turn_order(self) -> list[int]:
        """Every seat, from the one that starts."""
        seats = len(self.players)
        starter = self.seed or 0
        return [(starter + step) % seats for step in range(seats)]


def with_seed_and_window(settings: Settings) -> Settings:
    """Fill in what was not chosen, as a game begins."""
    return fill_in(settings, new_seed(), default_window_ms(settings.ranges))


def fill_in(settings: Settings, seed: int, window_ms: float) -> Settings:
    """A seed or a window that was chosen is kept."""
    if settings.seed is None:
        settings = replace(settings, seed=seed)
    if settings.window_ms is None:
        settings = replace(settings, window_ms=window_ms)
    return settings


def new_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)  # short enough to type again


def default_window_ms(ranges: Sequence[Range]) -> int:
    """Long enough for the slowest player to have a fair chance."""
    slowest_mean_ms = max(reaction.mean for reaction in ranges)
    window_ms = round(WINDOW_PER_MEAN_DELAY * slowest_mean_ms)
    return min(max(window_ms, SHORTEST_DEFAULT_WINDOW_MS), limits.LONGEST_WAIT_MS)


def _check_players(players: Sequence[Player], cards: int) -> tuple[Player, ...]:
    is_list = isinstance(players, Sequence)
    if not is_list or not all(isinstance(player, Player) for player in players):
        raise SettingError("players", players, "must be a list of Player")
    limits.PLAYERS.check(len(players))
    if len(players) > cards:
        decks = math.ceil(len(players) / len(DECK))
        reason = f"{cards} cards are too few; use {decks} decks"
        raise SettingError("number of players", len(players), reason)
    taken = set()
    for player in players:
        if player.name.casefold() in taken:
            raise SettingError("name", player.name, "two players cannot share a name")
        taken.add(player.name.casefold())
    return tuple(players)
