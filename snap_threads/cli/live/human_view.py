"""The live table for a human who has a seat at it."""

from snap_threads.cli.live.frames import FrameTimer
from snap_threads.cli.live.scene import Scene
from snap_threads.cli.live.screen import Screen
from snap_threads.human.game import HUMAN
from snap_threads.rules.events import Dealt, Event, FailedCall, Out, Race, Result
from snap_threads.stopping import Stopped
from snap_threads.threads.speed import REAL_TIME

COUNTDOWN_SECONDS = 3
PROMPT = "Press Space or Enter when two top cards match."


class HumanView:
    """Draws things as they happen, and adds no pauses once the game has begun."""

    _scene: Scene  # from the deal on

    def __init__(self, screen: Screen, stopped: Stopped) -> None:
        self._screen = screen
        self._timer = FrameTimer(REAL_TIME, stopped)

    def show_card(self) -> None:
        """Without a hint of whether it matches. This stands in for the event Placed."""
        self._scene.place()
        self._screen.draw(self._scene)

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._scene = Scene(event)
                self._count_down()
                self._announce(PROMPT)
            case Race():
                self._scene.settle(event)
                self._screen.draw(self._scene)
            case FailedCall():
                self._scene.hear(event)
                self._screen.draw(self._scene)
            case Out() if event.seat == HUMAN:
                self._scene.reveal()
                self._announce("You are out of cards.")
            case Result():
                self._scene.reveal()
                self._scene.announce("")
                self._screen.leave(self._scene)

    def _count_down(self) -> None:
        for seconds in range(COUNTDOWN_SECONDS, 0, -1):
            self._announce(f"{PROMPT} Starting in {seconds}...")
            self._timer.pause(seconds=1)

    def _announce(self, prompt: str) -> None:
        self._scene.announce(prompt)
        self._screen.draw(self._scene)
