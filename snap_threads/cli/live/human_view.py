"""The live table for a human who is playing."""

from snap_threads.cli.live import keyboard
from snap_threads.cli.live.watch import Watch
from snap_threads.human.game import HUMAN
from snap_threads.rules.events import Event, FailedCall, Out, Placed, Race

COUNTDOWN_SECONDS = 3
PROMPT = "Press Space or Enter when two top cards match."


class HumanView(Watch):
    """Draws things as they happen, and never holds the game up once it has begun."""

    def __call__(self, event: Event) -> None:
        if isinstance(event, Out) and event.seat == HUMAN:
            self._scene.reveal()
            self._scene.prompt, self._scene.penalty = "You are out of cards.", ""
            self._draw()
        super().__call__(event)

    def wait_for_call(self) -> bool:
        self._terminal.hold_keys()
        return keyboard.wait_for_call()

    def show_card(self) -> None:
        """Without a hint of whether it matches."""
        self._scene.place()
        self._draw()

    def _begin(self) -> None:
        for seconds in range(COUNTDOWN_SECONDS, 0, -1):
            self._scene.prompt = f"{PROMPT} Starting in {seconds}..."
            self._show(1)
            self._timer.wait()
        self._scene.prompt = PROMPT

    def _placed(self, placed: Placed) -> None:
        """The card is already showing."""

    def _raced(self, race: Race) -> None:
        self._scene.reveal()
        self._scene.settle(race)
        self._draw()

    def _called(self, call: FailedCall) -> None:
        self._scene.hear(call)
        self._draw()
