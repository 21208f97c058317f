"""The same table and the same lock, with what a human and their referee also need."""

from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.rules.events import Event
from snap_threads.threads.running import Work
from snap_threads.threads.table import Table


class HumanTable(Table):
    """A subclass, as each method must check and act in one step under Table's lock."""

    _game: HumanGame

    # For the human

    def hear_human(self) -> None:
        """Snap! A human's call is for whichever card is showing."""
        with self._changed:
            if not self._stopped:
                self._game.call(self._elapsed_ms(), self._game.delays())
                self._changed.notify_all()

    def is_stopped(self) -> bool:
        with self._changed:
            return self._stopped

    # For the referee

    def show_and_place(self, show_card: Work, speed: float) -> int | None:
        """As `place`. In one step, so that a card that can be seen can be called on.

        The card is shown first, so that nobody's time runs while it is being drawn.
        """
        with self._changed:
            if self._is_over():
                return None
            show_card()
            self._speed = speed
            return self._place()

    def human_is_in(self) -> bool:
        with self._changed:
            return HUMAN in self._game.still_in

    def had_race(self) -> bool:
        with self._changed:
            return self._game.last_card.opened_race

    def news(self, until_ms: float) -> tuple[Event, ...]:
        """Wait for events, but only until that long after the card landed."""
        with self._changed:
            while not (self._events or self._stopped):
                seconds = self._seconds_until(until_ms)
                if seconds <= 0:
                    break
                self._changed.wait(seconds)
            return self._collect_events()
