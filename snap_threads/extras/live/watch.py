"""The live table for an onlooker."""

from snap_threads.extras.live.live_view import LiveView
from snap_threads.extras.live.scene import Scene
from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Placed,
    Race,
    Result,
)
from snap_threads.views.heading import print_heading

# How long each stays on the screen, at speed 1
CARD_SECONDS = 0.6
OUTCOME_SECONDS = 2.5


class Watch(LiveView):
    """A race is animated once it is over, so drawing never competes with one."""

    def _show(self, event: Event) -> None:
        match event:
            case Dealt():
                print_heading(event)
                self._scene = Scene(event, self._speed)
                self._show_for(CARD_SECONDS)
            case Placed():
                self._scene.place()
                self._scene.reveal()
                race_follows = bool(event.stacks)
                self._show_for(0 if race_follows else CARD_SECONDS)
            case Race():
                self._animate(event)
                self._scene.settle(event)
                self._show_for(OUTCOME_SECONDS)
            case FailedCall():
                self._scene.show_call(event)
                self._show_for(CARD_SECONDS)
            case Result():
                self._timer.wait()
                self._screen.leave(self._scene)

    def _animate(self, race: Race) -> None:
        timeline = self._scene.start_race(race)
        # Animate no more than the window, as Ctrl-Z can make a race last for hours.
        animated_ms = min(timeline.end_ms, self._scene.settings.window_in_force_ms)
        for seconds in self._timer.moments(animated_ms / 1000):
            timeline.advance_to(1000 * seconds)
            self._screen.draw(self._scene)

    def _show_for(self, seconds: float) -> None:
        self._timer.wait()
        if self._timer.book(seconds):
            self._screen.draw(self._scene)
