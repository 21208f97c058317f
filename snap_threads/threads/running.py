"""The one place where a game's threads are started, stopped and joined."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from snap_threads.errors import ThreadStartError
from snap_threads.threads.table import Table

# Python handles a signal only once the main thread's wait ends, so that thread waits in steps.
STEP_SECONDS = 0.1

Work = Callable[[], None]
Stopped = Callable[[], bool]  # says whether the caller wants to stop early


def run_threads(table: Table, referee: Work, players: dict[int, Work], stopped: Stopped) -> None:
    """Give the referee and each seat a thread, and return once they have all ended.

    The first error in any of them stops the game, and is then raised here.
    """
    errors: list[BaseException] = []
    done: SimpleQueue[None] = SimpleQueue()  # not an Event, which Ctrl-C can leave locked

    def run(work: Work) -> None:
        try:
            work()
        except BaseException as error:
            errors.append(error)
        if errors or work is referee:
            done.put(None)

    threads = []
    try:
        for seat, player in players.items():
            threads.append(_start(Thread(target=run, args=[player], name=f"player-{seat}")))
        threads.append(_start(Thread(target=run, args=[referee], name="referee")))
        _wait(done, stopped)
    finally:
        table.stop()
        for thread in threads:
            while thread.is_alive():
                thread.join(STEP_SECONDS)
    if errors:
        raise errors[0]


def _start(thread: Thread) -> Thread:
    try:
        thread.start()
    except RuntimeError as error:
        message = f"cannot start the thread {thread.name}; try fewer players"
        raise ThreadStartError(message) from error
    return thread


def _wait(done: SimpleQueue[None], stopped: Stopped) -> None:
    while not stopped():
        with suppress(Empty):
            return done.get(timeout=STEP_SECONDS)
    return None
