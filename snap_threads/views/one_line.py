"""A game told in a single line, once it is over."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from snap_threads.rules.events import Listener, Result, ignore
from snap_threads.stopping import Stop
from snap_threads.views.view import View


class OneLine(View):
    def __init__(self, line_for: Callable[[Result], str]) -> None:
        self._line_for = line_for

    @contextmanager
    def open(self, stop: Stop) -> Iterator[Listener]:
        yield ignore

    def announce(self, result: Result) -> None:
        print(self._line_for(result))
