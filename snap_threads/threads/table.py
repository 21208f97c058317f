"""The table: all that the threads share, behind one lock."""

from collections.abc import Callable
from threading import Condition
from typing import NamedTuple

from snap_threads.rules.cards import Card
from snap_threads.rules.events import Dealt, Event, Listener, Result
from snap_threads.rules.game import Game
from snap_threads.threads.pace import Pace


class Glance(NamedTuple):
    """What a player sees of the table."""

    turn: int
    card: Card  # the one just placed
    tops: tuple[Card | None, ...]
    races: int  # settled so far


class Table:
    """Lets many threads play one Game. Whoever gets its lock first decides the race.

    Each public method takes the lock, checks and acts in one step, and gives back only
    frozen values. What is private is for use under the lock.
    """

    def __init__(
        self,
        game: Game,
        pace: Pace,
        changed: Condition,
        clock: Callable[[], float],
        tell_at_once: Listener | None = None,
    ) -> None:
        """Events are kept for `finish_turn`, unless `tell_at_once` takes them."""
        self._clock = clock  # in real seconds
        # Its lock guards all below. It is notified of each change that anyone waits on.
        self._changed = changed
        self._game = game
        self._pace = pace
        self._speed = pace.speed()  # a turn keeps the speed that it began with
        self._glance: Glance | None = None
        self._landed = 0.0  # when the last card was placed
        self._events: list[Event] = []  # that the referee has yet to collect
        self._stopped = False
        game.listener = tell_at_once or self._events.append

    # For the referee

    def deal(self, dealt: Dealt) -> None:
        with self._changed:
            self._game.deal(dealt)

    def place(self) -> bool:
        """Play the next card. False if the game is over."""
        with self._changed:
            if self._is_over():
                return False
            card = self._game.place()
            tops = tuple(self._game.tops)
            self._glance = Glance(self._game.turn, card, tops, self._game.races)
            self._speed = self._pace.speed()
            self._landed = self._clock()
            self._changed.notify_all()
            return True

    def finish_turn(self) -> tuple[Event, ...]:
        """Wait out any race and any pause, then return all that happened."""
        with self._changed:
            while self._is_open(self._game.turn):
                self._changed.wait()
            self._wait_until(self._game.pause_ms(), unless=lambda: self._stopped)
            events = tuple(self._events)
            self._events.clear()
            return events

    def result(self) -> Result:
        with self._changed:
            return self._game.result()

    # For the referee's timer

    def wait_for_race(self) -> int | None:
        """Wait for an open race, and return its turn. None once the game is over."""
        with self._changed:
            while not self._is_over():
                if self._game.at_stake:
                    return self._game.turn
                self._changed.wait()
            return None

    def call_time(self, turn: int) -> None:
        """Time's up! If the race of that turn is still open, it is missed."""
        with self._changed:
            if self._is_open(turn):
                self._settle(winner=None)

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
                self._settle(winner=seat)

    # For a human

    def make_move(self, move: Callable[[float], None]) -> None:
        """Let `move` act on the game. It is given the time since the card landed."""
        with self._changed:
            if not self._stopped:
                move(self._elapsed_ms())
                self._changed.notify_all()

    def is_stopped(self) -> bool:
        with self._changed:
            return self._stopped

    # For everyone

    def wait(self, turn: int, until_ms: float) -> None:
        """Wait while that turn's race is open, until that long after its card."""
        with self._changed:
            self._wait_until(until_ms, unless=lambda: not self._is_open(turn))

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

    def _wait_until(self, ms: float, unless: Callable[[], bool]) -> None:
        while not unless():
            ms_left = ms - self._elapsed_ms()
            if ms_left <= 0:
                return
            self._changed.wait(ms_left / self._speed / 1000)

    def _settle(self, winner: int | None) -> None:
        now_ms = self._elapsed_ms()
        drawn_ms = self._game.delays()
        called_ms = None if winner is None else now_ms
        self._game.settle(winner, called_ms, drawn_ms)
        late_ms = now_ms - self._game.first_due_ms(drawn_ms)
        self._pace.learn(late_ms / self._speed)
        self._changed.notify_all()
