"""One game, as the library offers it."""

from snap_threads.rules.events import Listener, Result, ignore
from snap_threads.rules.settings import Settings, with_seed_and_window
from snap_threads.stopping import Stop
from snap_threads.threads.threaded_game import play_threaded


def play(settings: Settings, on_event: Listener | None = None) -> Result:
    """Play one game on real threads and return its result.

    `on_event` hears each event in order, on the referee's thread, and the game waits
    for it. An error in it or in any thread stops the game, and is raised here once all
    threads have ended. The game skips its waits unless the settings choose a speed.
    """
    tell = ignore if on_event is None else on_event
    return play_threaded(with_seed_and_window(settings), tell, Stop())
