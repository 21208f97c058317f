"""The same table and the same lock, with what a human needs as well."""

from snap_threads.extras.human.game import HumanGame
from snap_threads.rules.events import Event
from snap_threads.threads.clock import Clock
from snap_threads.threads.table import Table


class HumanTable(Table):
    """Nobody's time starts until the card is on the screen."""

    _game: HumanGame

    def __init__(self, game: HumanGame, clock: Clock) -> None:
        super().__init__(game, clock)
        self._turn_on_screen = 0

    # For the referee

    def start_clock(self) -> None:
        """The card is on the screen, so everyone's time begins."""
        with self._lock:
            self._turn_on_screen = self._game.turn
            self._clock.restart()
            self._changed.notify_all()

    def wait_for_events(self) -> tuple[Event, ...]:
        """Wait for anything new to happen, and give it.

        Empty once any race is over and the card has stood its time.
        """
        with self._lock:
            while not self._events and not self._stopped:
                seconds_left = self._clock.seconds_until(self._game.pause_ms())
                if self._game.at_stake:
                    self._changed.wait()
                elif seconds_left > 0:
                    self._changed.wait(seconds_left)
                else:
                    break
        return self.take_events()  # a second step is safe, as nobody else takes them

    # For the other players and the timer

    def wait(self, turn: int, until_ms: float) -> None:
        """Two waits. A gap between them is safe, as the second checks the turn."""
        with self._lock:
            self._wait_for_screen()
        super().wait(turn, until_ms)

    # For the human

    def press_key(self) -> None:
        """Snap! A human's call is for the newest card, as soon as that is drawn."""
        with self._lock:
            self._wait_for_screen()
            if not self._stopped:
                self._game.call(self._clock.now_ms())
                self._changed.notify_all()

    def is_stopped(self) -> bool:
        with self._lock:
            return self._stopped

    def _wait_for_screen(self) -> None:
        while self._turn_on_screen < self._game.turn and not self._stopped:
            self._changed.wait()
