"""The one place where a game's threads are started, stopped and joined."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from queue import SimpleQueue
from threading import Condition, Thread

from snap_threads.rules.events import Result
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings
from snap_threads.threads.player import player
from snap_threads.threads.referee import Listener, referee
from snap_threads.threads.speed import automatic_speed
from snap_threads.threads.table import Table


def play(settings: Settings, on_event: Listener = lambda event: None) -> Result:
    """Play one game on real threads and return its result.

    `on_event` hears each event in order, on the referee's thread, and the game waits for it.
    An error in it or in any thread stops the game and is raised here, once all threads have ended.
    """
    return ThreadedGame(settings, on_event).play()


class ThreadedGame:
    def __init__(self, settings: Settings, on_event: Listener = lambda event: None) -> None:
        speed = settings.speed or automatic_speed(settings)
        self._settings = replace(settings, speed=speed)
        self._on_event = on_event
        self._table = Table(Game(self._settings), speed, Condition(), time.perf_counter)
        self._threads: list[Thread] = []
        self._errors: list[BaseException] = []
        # A queue and not an Event, because a signal handler may safely put to a SimpleQueue.
        self._done: SimpleQueue[None] = SimpleQueue()

    def play(self) -> Result:
        try:
            # Threads wake in the order they waited, so this edge rotates with the starting seat.
            for seat in self._settings.turn_order:
                self._start(f"player-{seat}", partial(player, self._table, self._settings, seat))
            self._start("referee", self._referee)
            self._done.get()  # not join(), which Ctrl-C can corrupt before Python 3.13
        finally:
            self._table.stop()
            for thread in self._threads:
                thread.join()
        if self._errors:
            raise self._errors[0]
        return self._table.result()

    def stop(self) -> None:
        """Make `play` end the game where it stands. Safe from any thread or a signal handler."""
        self._done.put(None)

    def _referee(self) -> None:
        referee(self._table, self._settings, self._on_event)
        self.stop()

    def _start(self, name: str, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            except BaseException as error:
                self._errors.append(error)
                self.stop()

        thread = Thread(target=run, name=name)
        try:
            thread.start()
        except RuntimeError as error:
            raise RuntimeError(f"cannot start the thread {name}; try fewer players") from error
        self._threads.append(thread)
