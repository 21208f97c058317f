"""The table: all that the threads share, behind one lock.

Each public method takes the lock, checks and acts in one step, and gives back only frozen values.
Private methods assume that the lock is held.
"""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Condition

from snap_threads.rules.cards import Card
from snap_threads.rules.events import Dealt, Event, Placed, Result
from snap_threads.rules.game import Game


@dataclass(frozen=True)
class View:
    """What a player sees at a glance."""

    turn: int
    card: Card  # the one just placed
    tops: tuple[Card | None, ...]
    races: int  # settled so far


class Table:
    def __init__(
        self, game: Game, speed: float, changed: Condition, clock: Callable[[], float]
    ) -> None:
        self._clock = clock  # in real seconds
        self._ms_per_second = 1000 * speed
        # Its lock guards everything below, and it is notified of every change that anyone waits on.
        self._changed = changed
        self._game = game
        self._view: View | None = None
        self._landed = 0.0  # when the last card was placed
        self._events: list[Event] = []  # of this turn, until the referee moves on
        self._stopped = False

    # For the referee

    def deal(self, dealt: Dealt) -> None:
        with self._changed:
            self._game.deal(dealt)

    def place(self) -> Placed | None:
        """Play the next card, unless the game is over."""
        with self._changed:
            if self._is_over():
                return None
            placed = self._game.place()
            self._events.append(placed)
            self._view = View(placed.turn, placed.card, tuple(self._game.tops()), self._game.races)
            self._landed = self._clock()
            self._changed.notify_all()
            return placed

    def move_on(self) -> tuple[Event, ...]:
        """End the turn and return all that happened in it. A race still open is missed."""
        with self._changed:
            if self._is_open(self._game.turn):
                self._settle(winner=None, called_ms=None)
            # A stop can leave the race undecided, and then the turn never ends.
            if not self._game.at_stake and (out := self._game.end_turn()):
                self._events.append(out)
            self._changed.notify_all()
            events, self._events = self._events, []
            return tuple(events)

    def result(self) -> Result:
        with self._changed:
            return self._game.result()

    # For the players

    def watch(self, seat: int, seen: int) -> View | None:
        """Wait for a turn later than `seen`. None once the game is over for this seat."""
        with self._changed:
            while not self._is_over() and seat in self._game.still_in:
                if self._game.turn > seen:
                    return self._view
                self._changed.wait()
            return None

    def call(self, seat: int, turn: int) -> None:
        """Snap! It counts only if the race of that turn is still open."""
        with self._changed:
            if self._is_open(turn):
                self._settle(winner=seat, called_ms=self._elapsed_ms())
                self._changed.notify_all()

    # For everyone

    def wait(self, turn: int, until_ms: float) -> None:
        """Wait until that long after the turn's card landed, or until its race closes."""
        with self._changed:
            while self._is_open(turn) and (left_ms := until_ms - self._elapsed_ms()) > 0:
                self._changed.wait(left_ms / self._ms_per_second)

    def stop(self) -> None:
        """End the game where it stands, and every wait with it."""
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def _is_over(self) -> bool:
        return self._stopped or self._game.ending is not None

    def _is_open(self, turn: int) -> bool:
        return turn == self._game.turn and bool(self._game.at_stake) and not self._stopped

    def _elapsed_ms(self) -> float:
        return (self._clock() - self._landed) * self._ms_per_second

    def _settle(self, winner: int | None, called_ms: float | None) -> None:
        self._events.append(self._game.settle(winner, called_ms, self._game.delays()))
