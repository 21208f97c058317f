"""The live table: one more listener to a game's events."""

from rich.console import Console

from snap_threads.cli.live.frames import AFTER_CARD, AFTER_RACE, FrameTimer
from snap_threads.cli.live.scene import Scene
from snap_threads.cli.live.terminal import Terminal
from snap_threads.human import game
from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Out,
    Placed,
    Race,
    Result,
)
from snap_threads.stopping import Stopped

COUNTDOWN_SECONDS = 3
PROMPT = "Press Space or Enter when two top cards match."


class Watch:
    """For an onlooker. A race is animated once it is over, so drawing never competes with one."""

    _scene: Scene  # from the deal on

    def __init__(self, terminal: Terminal, speed: float, stopped: Stopped) -> None:
        self._terminal = terminal
        self._timer = FrameTimer(speed, stopped)
        self._console = Console(force_terminal=True)

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._scene = Scene(event)
                self._show(AFTER_CARD)
            case Placed():
                self._scene.place()
                self._scene.reveal()
                self._show(0 if event.stacks else AFTER_CARD)
            case Race():
                timeline = self._scene.start_race(event)
                for seconds in self._timer.moments(timeline.end_ms / 1000):
                    timeline.now_ms = 1000 * seconds
                    self._terminal.draw(self._frame())
                self._scene.settle(event)
                self._show(AFTER_RACE)
            case FailedCall():
                self._scene.hear(event)
                self._show(AFTER_CARD)
            case Result():
                self._timer.wait()
                self._terminal.give_back()
                self._scene.reveal()
                print(
                    self._frame(), end=""
                )  # again, as the terminal's usual screen is back

    def _show(self, seconds: float) -> None:
        if self._timer.take_frame(seconds):
            self._terminal.draw(self._frame())

    def _frame(self) -> str:
        with self._console.capture() as frame:
            self._console.print(self._scene)
        return frame.get()


class HumanView(Watch):
    """For a player. Draws things as they happen, and never holds the game up once it has begun."""

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._scene = Scene(event)
                for seconds in range(COUNTDOWN_SECONDS, 0, -1):
                    self._scene.prompt = f"{PROMPT} Starting in {seconds}..."
                    self._show(1)
                    self._timer.wait()
                self._scene.prompt = PROMPT
            case Race():
                self._scene.settle(event)
            case FailedCall():
                self._scene.hear(event)
            case Out(seat=game.HUMAN):
                self._scene.reveal()
                self._scene.prompt, self._scene.penalty = "You are out of cards.", ""
            case Result():
                self._scene.prompt = self._scene.penalty = ""
                super().__call__(event)
        if not isinstance(
            event, Placed | Result
        ):  # a card is drawn before it is told of
            self._terminal.draw(self._frame())

    def show_card(self) -> None:
        """Without a hint of whether it matches."""
        self._scene.place()
        self._terminal.draw(self._frame())
