"""A task: some games for one worker to play. Any worker could play it."""

import time
from concurrent.futures import as_completed, wait
from itertools import takewhile
from threading import Lock
from typing import NamedTuple

from snap_threads.batch.background import in_thread
from snap_threads.batch.outcome import Outcome, play_game
from snap_threads.batch.plan import Plan
from snap_threads.errors import ThreadStartError
from snap_threads.stopping import Stop


class Task(NamedTuple):
    plan: Plan
    tables: int  # how many of its games are played at once
    games: range


class Answer(NamedTuple):
    outcomes: list[Outcome]  # in order
    seconds: float


def play_task(task: Task, stop: Stop) -> Answer:
    return _TaskUnderWay(task, stop).play()


class _TaskUnderWay:
    """Each of its tables is a thread that plays one game after another."""

    def __init__(self, task: Task, stop: Stop) -> None:
        self._task = task
        self._stop = stop
        self._lock = Lock()  # guards the next two
        self._games_to_play = iter(task.games)
        self._outcomes: dict[int, Outcome] = {}  # by game

    def play(self) -> Answer:
        started = time.perf_counter()
        tables = min(self._task.tables, len(self._task.games))
        try:
            self._play_at_tables(tables)
        except ThreadStartError as error:
            if tables > 1:
                raise ThreadStartError(error.problem, try_fewer="tables") from error
            raise
        seconds = time.perf_counter() - started
        return Answer(self._outcomes_in_order(), seconds)

    def _play_at_tables(self, tables: int) -> None:
        playing = []
        try:
            for _ in range(tables):
                playing.append(in_thread(self._play_at_one_table))
            for future in as_completed(playing):
                future.result()  # raises the first error
        except BaseException:
            self._stop.request()
            wait(playing)
            raise

    def _play_at_one_table(self) -> None:
        while (game := self._next_game()) is not None:
            if outcome := play_game(self._task.plan, game, self._stop):
                with self._lock:
                    self._outcomes[game] = outcome

    def _next_game(self) -> int | None:
        with self._lock:
            return None if self._stop.requested else next(self._games_to_play, None)

    def _outcomes_in_order(self) -> list[Outcome]:
        """Up to the first unfinished game. Keeping more would favour short games."""
        with self._lock:
            finished = takewhile(lambda game: game in self._outcomes, self._task.games)
            return [self._outcomes[game] for game in finished]
