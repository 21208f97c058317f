"""Keeping a recording of a game while it is shown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from snap_threads.errors import FileError
from snap_threads.extras.recording.lines import to_line
from snap_threads.rules.events import Event, Listener, Result, together
from snap_threads.stopping import Stop, StopOnError
from snap_threads.views.view import View


class RecordedView(View):
    """A view, and a recording beside it.

    If either fails the game is stopped, and the other still hears how it ended.
    But if the recording's pipe is closed, the game just ends, with no more shown.
    """

    def __init__(self, view: View, write: Callable[[bytes], None]) -> None:
        self._view = view
        self._write = write

    @contextmanager
    def open(self, stop: Stop) -> Iterator[Listener]:
        with self._view.open(stop) as tell:
            record = StopOnError(self._record, FileError, stop)
            show = StopOnError(tell, Exception, stop)
            yield together(record, show)
        if show.error is not None:
            raise show.error  # so that a view that has failed announces nothing

    def announce(self, result: Result) -> None:
        self._view.announce(result)

    def _record(self, event: Event) -> None:
        self._write(to_line(event).encode())
