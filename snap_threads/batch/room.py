"""The worker's side of a batch: a room of tables, which play on between the calls to it."""

import time
from concurrent.futures import Future, wait
from threading import Event, Lock

from snap_threads.batch import pace
from snap_threads.batch.ideal import play_ideal
from snap_threads.batch.machine import Share
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import Row
from snap_threads.rules.events import Result
from snap_threads.threads.threaded_game import play_threaded

ROUND_SECONDS = 0.1

Report = tuple[list[Row], int]  # the games just finished, and how many more are wanted


class Room:
    def __init__(self, plan: Plan, share: Share) -> None:
        self._plan = plan
        self._tables, self._gap_seconds = pace.choose_tables(plan, share)
        self._pool = share.pool(self._tables)
        self._lock = Lock()  # guards the games: on Dask, a close can arrive during a round
        self._unfinished: dict[Future[Result], int] = {}
        self._closed = Event()

    def play_round(self, numbers: range) -> Report:
        """Take on these games, and after a moment report any that have finished."""
        deadline = time.monotonic() + ROUND_SECONDS
        with self._lock:
            for number in numbers:
                self._start(number)
            finished, _ = wait(self._unfinished, timeout=max(0, deadline - time.monotonic()))
            rows = [Row.of(self._unfinished.pop(game), game.result()) for game in finished]
            # Enough to fill the tables and to keep them full until the round after next.
            return rows, max(0, self._tables + 1 + 2 * len(rows) - len(self._unfinished))

    def close(self) -> None:
        with self._lock:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._closed.set()
            self._pool.shutdown()

    def _start(self, number: int) -> None:
        if 0 < len(self._unfinished) < self._tables:
            time.sleep(self._gap_seconds)  # games that all start together make each other late
        settings = self._plan.settings_of(number)
        if self._plan.ideal:
            game = self._pool.submit(play_ideal, settings, self._closed.is_set)
        else:
            game = self._pool.submit(play_threaded, settings, None, self._closed.is_set)
        self._unfinished[game] = number


# An Executor can only call functions, so each worker keeps its rooms here between calls.
_rooms: dict[str, Room] = {}


def open_room(key: str, plan: Plan, share: Share) -> Report:
    _rooms[key] = Room(plan, share)
    return play_round(key, range(0))


def play_round(key: str, numbers: range) -> Report:
    if key not in _rooms:
        raise RuntimeError("a worker was restarted and lost its games")
    return _rooms[key].play_round(numbers)


def close_room(key: str) -> None:
    _rooms.pop(key).close()
