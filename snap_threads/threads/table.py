"""The table: all that the threads share, behind one lock."""

from threading import Condition, Lock
from typing import NamedTuple

from snap_threads.rules.cards import Card
from snap_threads.rules.events import Dealt, Event, Result
from snap_threads.rules.game import Game
from snap_threads.threads.clock import Clock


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

    def __init__(self, game: Game, clock: Clock) -> None:
        self._lock = Lock()  # guards all below
        self._changed = Condition(self._lock)  # a wait on this lets go of the lock
        self._game = game
        self._clock = clock
        self._glance: Glance | None = None
        self._events: list[Event] = []  # that the referee has yet to take
        self._stopped = False
        game.listener = self._events.append  # kept, to be told outside the lock

    # For the referee

    def deal(self, dealt: Dealt) -> None:
        with self._lock:
            self._game.deal(dealt)

    def place_card(self) -> bool:
        """Play the next card. False if the game is over."""
        with self._lock:
            if self._is_over():
                return False
            card = self._game.place()
            tops = tuple(self._game.tops)
            self._glance = Glance(self._game.turn, card, tops, self._game.races)
            self._clock.restart()
            self._changed.notify_all()
            return True

    def wait_for_snap_or_miss(self) -> None:
        """If the last card opened no race, this returns at once."""
        with self._lock:
            while self._is_open(self._game.turn):
                self._changed.wait()

    def take_events(self) -> tuple[Event, ...]:
        """All that has happened since they were last taken."""
        with self._lock:
            events = tuple(self._events)
            self._events.clear()
            return events

    def result(self) -> Result:
        with self._lock:
            return self._game.result()

    # For the referee's timer

    def wait_for_race(self) -> int | None:
        """Wait for an open race, and return its turn. None once the game is over."""
        with self._lock:
            while not self._is_over():
                if self._is_open(self._game.turn):
                    return self._game.turn
                self._changed.wait()
            return None

    def declare_miss(self, turn: int) -> None:
        """Time's up! It counts only if the race of that turn is still open."""
        with self._lock:
            if self._is_open(turn):
                self._settle(winner=None)

    # For the players

    def watch(self, seat: int, seen: int) -> Glance | None:
        """Wait for a turn later than `seen`. None once this seat's game is over."""
        with self._lock:
            while not self._is_over() and seat in self._game.still_in:
                if self._game.turn > seen:
                    return self._glance
                self._changed.wait()
            return None

    def call_snap(self, seat: int, turn: int) -> None:
        """Snap! It counts only if the race of that turn is still open."""
        with self._lock:
            if self._is_open(turn):
                self._settle(winner=seat)

    # For everyone

    def wait(self, turn: int, until_ms: float) -> None:
        """Sleep until `until_ms` after that turn's card landed, or its race ends.

        Each player, and the timer, waits once in a race. When all of them are waiting,
        the clock may skip.
        """
        with self._lock:
            if self._is_open(turn):
                self._clock.add_deadline(until_ms)
                self._let_clock_skip()
            while self._is_open(turn) and self._clock.now_ms() < until_ms:
                self._changed.wait(self._clock.seconds_until(until_ms))

    def stop(self) -> None:
        """End the game where it stands, and every wait with it."""
        with self._lock:
            self._stopped = True
            self._changed.notify_all()

    def _is_over(self) -> bool:
        return self._stopped or self._game.ending is not None

    def _is_open(self, turn: int) -> bool:
        race_is_open = bool(self._game.at_stake) and not self._stopped
        return race_is_open and turn == self._game.turn

    def _let_clock_skip(self) -> None:
        racers = len(self._game.still_in) + 1  # and the referee's timer
        if self._clock.skip_if_all_are_waiting(racers):
            self._changed.notify_all()  # each then works out what is left of its wait

    def _settle(self, winner: int | None) -> None:
        self._game.settle(winner, at_ms=self._clock.now_ms())
        self._changed.notify_all()
