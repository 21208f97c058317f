"""The caller's side of a batch. In each round every worker gets games and returns some rows.

Rounds are short however long the games are, so progress, a stop and a lost worker all show soon.
"""

import math
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import suppress

from snap_threads.batch import room
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import Row
from snap_threads.batch.workers import Worker

PATIENCE_SECONDS = 20
GLANCE_SECONDS = 0.2


def play_rounds(
    plan: Plan, workers: list[Worker], stopped: Callable[[], bool]
) -> Generator[list[Row], None, None]:
    """The rows of each round. A game is handed out once and never again, so none counts twice."""
    unsent = range(plan.games)
    unfinished = plan.games
    try:
        calls = [w.executor.submit(room.open_room, w.key, plan, w.share) for w in workers]
        while _all_answer(calls, stopped):
            reports = [call.result() for call in calls]
            rows = [row for finished, _ in reports for row in finished]
            yield rows
            unfinished -= len(rows)
            if not unfinished or stopped():
                return

            calls = []
            fair_share = math.ceil(len(unsent) / len(workers))
            for worker, (_, wanted) in zip(workers, reports, strict=True):
                count = min(wanted, fair_share)
                calls.append(worker.executor.submit(room.play_round, worker.key, unsent[:count]))
                unsent = unsent[count:]
    except BrokenExecutor as error:
        raise OSError("a worker process was killed or crashed") from error
    except CancelledError as error:  # which is how Dask reports it
        raise ConnectionError("the connection to the scheduler was lost") from error
    finally:
        _close_rooms(workers)


def _all_answer(calls: list[Future[room.Report]], stopped: Callable[[], bool]) -> bool:
    # Counts glances and not the time, which would run out while the program was suspended.
    for _ in range(int(PATIENCE_SECONDS / GLANCE_SECONDS)):
        if not wait(calls, GLANCE_SECONDS).not_done:
            return True
        if stopped():
            return False
    raise TimeoutError(f"a worker or its scheduler has not answered for {PATIENCE_SECONDS} s")


def _close_rooms(workers: list[Worker]) -> None:
    calls = []
    for worker in workers:
        with suppress(Exception):  # a lost worker has no room left to close
            calls.append(worker.executor.submit(room.close_room, worker.key))
    wait(calls, GLANCE_SECONDS)
