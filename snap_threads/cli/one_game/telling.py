"""Passing a game's events on to its recording and its view."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from snap_threads.cli.one_game.views import View
from snap_threads.cli.shared.files import OutputFile
from snap_threads.cli.shared.stop import Stop
from snap_threads.recording.lines import to_line
from snap_threads.rules.events import Event, Listener


@contextmanager
def telling(view: View, record: str | None, stop: Stop) -> Iterator[Listener]:
    """One listener for both. A view that fails stops the game, but not the file."""

    def show(event: Event) -> None:
        if stop.error:
            return
        with stop.deferring_errors(Exception):
            for listener in view:
                listener(event)

    if record is None:
        yield show
        return

    with closing(OutputFile(record)) as file:

        def record_and_show(event: Event) -> None:
            file.write(to_line(event))
            show(event)

        yield record_and_show
