"""The same table and the same lock, with what a human and their referee also need."""

from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.rules.events import Event
from snap_threads.threads.running import Work
from snap_threads.threads.table import Table


class HumanTable(Table):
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
        """As `place`. In one step, so that a card that can be seen can also be called on.

        The card is drawn first, so that nobody's time runs meanwhile. No race is open to hold up.
        """
        with self._changed:
            if self._is_over():
                return None
            show_card()
            self._ms_per_second = 1000 * speed
            return self._place()

    def human_is_in(self) -> bool:
        with self._changed:
            return HUMAN in self._game.still_in

    def had_race(self) -> bool:
        with self._changed:
            return self._game.matched

    def news(self, until_ms: float) -> tuple[Event, ...]:
        """Wait for events until that long after the card landed. Empty if there were none."""
        with self._changed:
            while not (self._events or self._stopped):
                if (left_ms := until_ms - self._elapsed_ms()) <= 0:
                    break
                self._changed.wait(left_ms / self._ms_per_second)
            return self._collect_events()
