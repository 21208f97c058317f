"""The table: all that the threads share, behind one lock."""

from collections.abc import Callable
from threading import Condition
from typing import NamedTuple

from snap_threads.rules.cards import Card
from snap_threads.rules.events import Dealt, Event, Result
from snap_threads.rules.game import Game


class Glance(NamedTuple):
    """What a player sees of the table."""

    turn: int
    card: Card  # the one just placed
    tops: tuple[Card | None, ...]
    races: int  # settled so far


class Table:
    """Lets many threads play one Game. Whoever gets its lock first decides the race.

    Each public method takes the lock, checks and acts in one step, and gives back only
    frozen values. What is private is for use under the lock, here or in a subclass.
    """

    def __init__(
        self, game: Game, speed: float, changed: Condition, clock: Callable[[], float]
    ) -> None:
        self._clock = clock  # in real seconds
        # Its lock guards all below. It is notified of each change that anyone waits on.
        self._changed = changed
        self._game = game
        self._speed = speed
        self._glance: Glance | None = None
        self._landed = 0.0  # when the last card was placed
        self._events: list[Event] = []  # that the referee has yet to collect
        self._stopped = False
        game.listener = self._events.append

    # For the referee

    def deal(self, dealt: Dealt) -> None:
        with self._changed:
            self._game.deal(dealt)

    def place(self) -> int | None:
        """Play the next card and return its turn, unless the game is over."""
        with self._changed:
            return None if self._is_over() else self._place()

    def move_on(self) -> tuple[Event, ...]:
        """Return all that happened in this turn. A race still open is missed."""
        with self._changed:
            if self._is_open(self._game.turn):
                self._settle(winner=None, called_ms=None)
            return self._collect_events()

    def result(self) -> Result:
        with self._changed:
            return self._game.result()

    # For the players

    def watch(self, seat: int, seen: int) -> Glance | None:
        """Wait for a turn later than `seen`. None once this seat's game is over."""
        with self._changed:
            while not self._is_over() and seat in self._game.still_in:
                if self._game.turn > seen:
                    return self._glance
                self._changed.wait()
            return None

    def call(self, seat: int, turn: int) -> None:
        """Snap! It counts only if the race of that turn is still open."""
        with self._changed:
            if self._is_open(turn):
                self._settle(winner=seat, called_ms=self._elapsed_ms())

    # For everyone

    def wait(self, turn: int, until_ms: float) -> None:
        """Wait while that turn's race is open, until that long after its card."""
        with self._changed:
            while self._is_open(turn):
                seconds = self._seconds_until(until_ms)
                if seconds <= 0:
                    break
                self._changed.wait(seconds)

    def stop(self) -> None:
        """End the game where it stands, and every wait with it."""
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def _is_over(self) -> bool:
        return self._stopped or self._game.ending is not None

    def _is_open(self, turn: int) -> bool:
        race_is_open = bool(self._game.at_stake) and not self._stopped
        return race_is_open and turn == self._game.turn

    def _elapsed_ms(self) -> float:
        """Since the last card landed, on the game's clock."""
        return (self._clock() - self._landed) * 1000 * self._speed

    def _seconds_until(self, ms: float) -> float:
        """The real time until the game's clock gets there."""
        return (ms - self._elapsed_ms()) / 1000 / self._speed

    def _place(self) -> int:
        card = self._game.place()
        tops = tuple(self._game.tops)
        self._glance = Glance(self._game.turn, card, tops, self._game.races)
        self._landed = self._clock()
        self._changed.notify_all()
        return self._game.turn

    def _collect_events(self) -> tuple[Event, ...]:
        events = tuple(self._events)
        self._events.clear()
        return events

    def _settle(self, winner: int | None, called_ms: float | None) -> None:
        self._game.settle(winner, called_ms, self._game.delays())
        self._changed.notify_all()
