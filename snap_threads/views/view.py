"""What every way of showing a game can do. `narration.py` has the usual way."""

from contextlib import AbstractContextManager
from typing import Protocol

from snap_threads.rules.events import Listener, Result
from snap_threads.stopping import Stop


class View(Protocol):
    def open(self, stop: Stop) -> AbstractContextManager[Listener]:
        """For the length of a game, give the function that shows each event.

        A view that pauses between events does so only until the stop.
        """

    def announce(self, result: Result) -> None:
        """Print how the game ended, and who won."""
