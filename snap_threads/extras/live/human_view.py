"""The live table for a human who has a seat at it."""

from snap_threads.extras.human.game import HUMAN
from snap_threads.extras.live.live_view import LiveView
from snap_threads.extras.live.scene import Scene
from snap_threads.extras.live.terminal import Terminal
from snap_threads.rules.cards import MODES, Match
from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Out,
    Placed,
    Race,
    Result,
)
from snap_threads.threads.clock import REAL_TIME
from snap_threads.views.heading import print_heading

COUNTDOWN_SECONDS = 3


def instruction(match: Match) -> str:
    """One line of 80 columns, so the timeline stays put when a penalty replaces it."""
    meaning = MODES[match].meaning
    return f"Press Space or Enter if the new card (<) matches on {meaning}."


class HumanView(LiveView):
    """Draws things as they happen, and adds no pauses once the game has begun."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(terminal, REAL_TIME)
        self._human_is_out = False

    def _show(self, event: Event) -> None:
        match event:
            case Dealt():
                print_heading(event)
                self._scene = Scene(event)
                prompt = instruction(event.settings.match)
                self._count_down(prompt)
                self._show_prompt(prompt)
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
                self._show_prompt("You are out of cards.")
            case Result():
                self._scene.reveal()
                self._scene.set_prompt("")
                self._screen.leave(self._scene)

    def _draw_move(self) -> None:
        """Once the human is out, moves come so quickly that most get no frame."""
        if not self._human_is_out or self._timer.book(seconds=0):  # a frame is due
            self._screen.draw(self._scene)

    def _count_down(self, prompt: str) -> None:
        """This line may wrap, as there is no timeline yet."""
        for seconds in range(COUNTDOWN_SECONDS, 0, -1):
            self._show_prompt(f"{prompt} Starting in {seconds}...")
            self._timer.pause(seconds=1)

    def _show_prompt(self, prompt: str) -> None:
        self._scene.set_prompt(prompt)
        self._screen.draw(self._scene)
