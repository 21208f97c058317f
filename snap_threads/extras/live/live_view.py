"""What the live table does for an onlooker and for a human player alike."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from snap_threads.extras.live.frames import FrameTimer
from snap_threads.extras.live.scene import Scene
from snap_threads.extras.live.screen import Screen
from snap_threads.extras.live.terminal import Terminal
from snap_threads.rules.events import Event, Listener, Result
from snap_threads.stopping import Stop
from snap_threads.views.summary import print_summary
from snap_threads.views.view import View


class LiveView(View):
    """Borrows the terminal for the length of a game."""

    _timer: FrameTimer  # from `open` on
    _scene: Scene  # from the deal on

    def __init__(self, terminal: Terminal, speed: float) -> None:
        self._terminal = terminal
        self._screen = Screen(terminal)
        self._speed = speed

    @contextmanager
    def open(self, stop: Stop) -> Iterator[Listener]:
        self._timer = FrameTimer(self._speed, stop)
        with self._terminal:
            yield self._show

    def announce(self, result: Result) -> None:
        print_summary(result)

    @abstractmethod
    def _show(self, event: Event) -> None:
        """Bring the scene up to date, and draw it."""
