"""The one place where a game's threads are started, stopped and joined."""

from collections.abc import Callable, Mapping
from threading import Lock, Thread

from snap_threads.errors import ThreadStartError
from snap_threads.rules.limits import PLAYERS
from snap_threads.stopping import STEP_SECONDS, Stop
from snap_threads.threads.table import Table

Work = Callable[[], None]


def run_threads(
    table: Table, referee: Work, timer: Work, players: Mapping[int, Work], stop: Stop
) -> None:
    """Give each a thread, and return once they have all ended.

    The players start in the order given, and the first has a slight edge in ties.
    The first error in any thread stops the game, and is then raised here.
    """
    errors: list[BaseException] = []
    # Held until the referee is done, for this thread to wait on. The usual ways fail:
    # - Ctrl-C in a `join` can mark the thread as ended while it still runs.
    # - Ctrl-C can leave an Event locked.
    # - After Ctrl-Z, a timed SimpleQueue.get can hang.
    referee_at_work = Lock()
    referee_at_work.acquire()

    def run(work: Work) -> None:
        try:
            work()
        except BaseException as error:
            errors.append(error)
            table.stop()
        finally:
            if work is referee:
                referee_at_work.release()

    work_by_name = {f"player-{seat}": work for seat, work in players.items()}
    work_by_name["timer"] = timer
    work_by_name["referee"] = referee  # last, so nothing is dealt unless all can start
    threads = [
        Thread(target=run, args=[work], name=name)
        for name, work in work_by_name.items()
    ]
    try:
        with stop.calling(table.stop):
            for thread in threads:
                _start(thread, len(players))
            while not referee_at_work.acquire(timeout=STEP_SECONDS):
                pass
    finally:
        table.stop()  # so these joins are brief, and unlikely to meet a Ctrl-C
        for thread in threads:
            while thread.is_alive():
                thread.join(STEP_SECONDS)
    if errors:
        raise errors[0]


def _start(thread: Thread, players: int) -> None:
    try:
        thread.start()
    except RuntimeError as error:
        problem = f"cannot start the thread {thread.name} ({error})"
        advice = "; try fewer players" if players > PLAYERS.least else ""
        raise ThreadStartError(problem + advice) from error
