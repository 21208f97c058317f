"""The live table: one more listener to a game's events."""

from rich.console import Console

from snap_threads.cli.live import frames
from snap_threads.cli.live.scene import Scene
from snap_threads.cli.live.terminal import Terminal
from snap_threads.rules.events import Dealt, Event, FailedCall, Placed, Race, Result
from snap_threads.stopping import Stopped


class Watch:
    """The table for an onlooker.

    A turn's events arrive once its race is over, so drawing never competes with one: what is
    animated is the race just run.
    """

    _scene: Scene  # from the deal on

    def __init__(self, terminal: Terminal, speed: float, stopped: Stopped) -> None:
        self._terminal = terminal
        self._speed = speed
        self._timer = frames.FrameTimer(speed, stopped)
        self._console = Console(force_terminal=True)

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                print()
                self._scene = Scene(event, self._speed)
                self._begin()
            case Placed():
                self._placed(event)
            case Race():
                self._raced(event)
            case FailedCall():
                self._called(event)
            case Result():
                self._timer.wait()
                self._terminal.give_back()
                self._scene.reveal()
                print(self._frame(), end="")  # again, as the terminal's usual screen is back

    def _begin(self) -> None:
        self._show(frames.AFTER_CARD)

    def _placed(self, placed: Placed) -> None:
        self._scene.place()
        self._scene.reveal()
        self._show(0 if placed.stacks else frames.AFTER_CARD)

    def _raced(self, race: Race) -> None:
        timeline = self._scene.start_race(race)
        for seconds in self._timer.moments(timeline.end_ms / 1000):
            timeline.now_ms = 1000 * seconds
            self._draw()
        self._scene.settle(race)
        self._show(frames.AFTER_RACE)

    def _called(self, call: FailedCall) -> None:
        self._scene.hear(call)
        self._show(frames.AFTER_CARD)

    def _show(self, seconds: float) -> None:
        if self._timer.take_frame(seconds):
            self._draw()

    def _draw(self) -> None:
        self._terminal.draw(self._frame())

    def _frame(self) -> str:
        with self._console.capture() as frame:
            self._console.print(self._scene)
        return frame.get()
