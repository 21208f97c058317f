"""The live table: one more listener to a game's events.

A turn's events arrive once its race is over, so what is animated is the race just run, and
drawing never competes with one. The real race passes while the card before it is on screen.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Self

from rich.console import Console, ScreenContext

from snap_threads.cli import tempo
from snap_threads.cli.narration import introduction, standings
from snap_threads.cli.scene import Scene
from snap_threads.rules.events import Dealt, Event, Placed, Race, Result


class Watch:
    # From the deal on
    _screen: ScreenContext
    _scene: Scene

    def __init__(self, speed: float, stopped: Callable[[], bool]) -> None:
        self._speed = speed
        self._tempo = tempo.Tempo(speed, stopped)
        self._console = Console(force_terminal=True)
        self._full_screen = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._full_screen.close()

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                print(introduction(event.settings), end="\n\n")
                self._screen = self._full_screen.enter_context(self._console.screen())
                self._scene = Scene(event, self._speed)
                self._show(tempo.AFTER_CARD)
            case Placed():
                self._scene.place()
                self._show(0 if event.stacks else tempo.AFTER_CARD)
            case Race():
                for seconds in self._tempo.moments(self._scene.start_race(event) / 1000):
                    self._scene.now_ms = 1000 * seconds
                    self._screen.update(self._scene)
                self._scene.settle(event)
                self._show(tempo.AFTER_RACE)
            case Result():
                self._tempo.wait()
                self._full_screen.close()
                print(standings(event))

    def _show(self, seconds: float) -> None:
        if self._tempo.take_frame(seconds):
            self._screen.update(self._scene)
