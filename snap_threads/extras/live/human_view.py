"""The live table for a human who has a seat at it."""

from snap_threads.extras.human.game import HUMAN
from snap_threads.extras.live.frames import FrameTimer
from snap_threads.extras.live.scene import Scene
from snap_threads.extras.live.screen import Screen
from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Out,
    Placed,
    Race,
    Result,
)
from snap_threads.stopping import Stop
from snap_threads.threads.clock import REAL_TIME

COUNTDOWN_SECONDS = 3
PROMPT = "Press Space or Enter when the new card (<) matches another."


class HumanView:
    """Draws things as they happen, and adds no pauses once the game has begun."""

    _scene: Scene  # from the deal on

    def __init__(self, screen: Screen, stop: Stop) -> None:
        self._screen = screen
        self._stop = stop
        self._frames = FrameTimer(REAL_TIME, stop)
        self._human_is_out = False

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._scene = Scene(event)
                self._count_down()
                self._announce(PROMPT)
            case Placed():
                self._scene.place()  # with no hint of whether it matches
                self._draw_move()
            case Race():
                self._scene.settle(event)
                self._draw_move()
            case FailedCall():
                self._scene.show_call(event)
                self._screen.draw(self._scene)
            case Out() if event.seat == HUMAN:
                self._human_is_out = True
                self._scene.reveal()
                self._announce("You are out of cards.")
            case Result():
                self._scene.reveal()
                self._scene.announce("")
                self._screen.leave(self._scene)

    def _draw_move(self) -> None:
        """Once the human is out, moves come so quickly that most get no frame."""
        if not self._human_is_out or self._frames.book(seconds=0):
            self._screen.draw(self._scene)

    def _count_down(self) -> None:
        for seconds in range(COUNTDOWN_SECONDS, 0, -1):
            self._announce(f"{PROMPT} Starting in {seconds}...")
            self._stop.sleep(seconds=1)

    def _announce(self, prompt: str) -> None:
        self._scene.announce(prompt)
        self._screen.draw(self._scene)
