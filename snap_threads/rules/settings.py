"""Who plays, and with what. Settings that exist have been checked."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from snap_threads.rules import limits
from snap_threads.rules.cards import DECK, MATCHES, Match
from snap_threads.rules.limits import SettingError

Range = tuple[float, float]


@dataclass(frozen=True)
class Player:
    """A name, and the shortest and longest time that this player takes to call."""

    name: str
    reaction_ms: Range = (300, 700)

    def __post_init__(self) -> None:
        limits.check_name(self.name)
        limits.check_reaction(self.reaction_ms)
        object.__setattr__(self, "reaction_ms", tuple(self.reaction_ms))


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Everything that is chosen before a game. A bad value raises ValueError."""

    decks: int = 1
    match: Match = "value"
    max_cards: int | None = None
    window_ms: float = 600
    speed: float | None = None  # None: as fast as the threads keep good time
    seed: int = field(default_factory=lambda: random.randrange(1_000_000))
    players: Sequence[Player] = (Player("Player 1"), Player("Player 2"))

    def __post_init__(self) -> None:
        limits.DECKS.check(self.decks)
        if self.match not in MATCHES:
            raise SettingError("match", self.match, "must be suit, value, both or either")
        if self.max_cards is not None:
            limits.MAX_CARDS.check(self.max_cards)
        limits.check_window(self.window_ms)
        if self.speed is not None:
            limits.check_speed(self.speed)
        limits.SEED.check(self.seed)
        _check_players(self.players, self.cards)
        object.__setattr__(self, "players", tuple(self.players))

    @property
    def cards(self) -> int:
        return self.decks * len(DECK)

    @property
    def turn_order(self) -> list[int]:
        """Every seat, from the one that starts."""
        seats = len(self.players)
        return [(self.seed + step) % seats for step in range(seats)]


def _check_players(players: Sequence[Player], cards: int) -> None:
    if not (isinstance(players, Sequence) and all(isinstance(p, Player) for p in players)):
        raise SettingError("players", players, "must be a list of Player")
    limits.PLAYERS.check(len(players))
    if len(players) > cards:
        decks = math.ceil(len(players) / len(DECK))
        reason = f"{cards} cards do not give each player one (for example, use {decks} decks)"
        raise SettingError("number of players", len(players), reason)
    taken = set()
    for player in players:
        if player.name.casefold() in taken:
            reason = "two players cannot share a name (for example, use Ada and Ada B)"
            raise SettingError("name", player.name, reason)
        taken.add(player.name.casefold())
