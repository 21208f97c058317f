"""The live table: one more listener to a game's events.

A turn's events arrive once its race is over, so what is animated is the race just run, and
drawing never competes with one. The real race passes while the card before it is on screen.
"""

from rich.console import Console

from snap_threads.cli.live import tempo
from snap_threads.cli.live.scene import Scene
from snap_threads.cli.live.terminal import Terminal
from snap_threads.cli.output.narration import introduction, standings
from snap_threads.rules.events import Dealt, Event, Placed, Race, Result
from snap_threads.threads.running import Stopped


class Watch:
    _scene: Scene  # from the deal on

    def __init__(self, terminal: Terminal, speed: float, stopped: Stopped) -> None:
        self._terminal = terminal
        self._speed = speed
        self._tempo = tempo.Tempo(speed, stopped)
        self._console = Console(force_terminal=True)

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                print(introduction(event.settings), end="\n\n")
                self._scene = Scene(event, self._speed)
                self._show(tempo.AFTER_CARD)
            case Placed():
                self._scene.place()
                self._show(0 if event.stacks else tempo.AFTER_CARD)
            case Race():
                for seconds in self._tempo.moments(self._scene.start_race(event) / 1000):
                    self._scene.now_ms = 1000 * seconds
                    self._draw()
                self._scene.settle(event)
                self._show(tempo.AFTER_RACE)
            case Result():
                self._tempo.wait()
                self._terminal.give_back()
                print(standings(event))

    def _show(self, seconds: float) -> None:
        if self._tempo.take_frame(seconds):
            self._draw()

    def _draw(self) -> None:
        with self._console.capture() as frame:
            self._console.print(self._scene)
        self._terminal.draw(frame.get())
