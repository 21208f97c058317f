"""Putting a scene on the terminal."""

from rich.console import Console

from snap_threads.extras.live.layout import lay_out
from snap_threads.extras.live.scene import Scene
from snap_threads.extras.live.terminal import Terminal


class Screen:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._console = Console(force_terminal=True)

    def draw(self, scene: Scene) -> None:
        self._terminal.draw(self._frame(scene))

    def leave(self, scene: Scene) -> None:
        """Give the terminal back, and print the last frame where it will stay."""
        self._terminal.give_back()
        print(self._frame(scene), end="")

    def _frame(self, scene: Scene) -> str:
        with self._console.capture() as frame:
            self._console.print(*lay_out(scene, self._console), sep="\n")
        return frame.get()
