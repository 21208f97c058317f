"""The one place where a game's threads are started, stopped and joined."""

from collections.abc import Callable
from threading import Lock, Thread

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
    # Held until the referee is done. Ctrl-C can leave an Event locked, and after Ctrl-Z a timed
    # SimpleQueue.get can wait for ever.
    playing = Lock()
    playing.acquire()

    def run(work: Work) -> None:
        try:
            work()
        except BaseException as error:
            errors.append(error)
            table.stop()
        finally:
            if work is referee:
                playing.release()

    threads = []
    try:
        for seat, player in players.items():
            threads.append(_start(Thread(target=run, args=[player], name=f"player-{seat}")))
        threads.append(_start(Thread(target=run, args=[referee], name="referee")))
        while not stopped():
            if playing.acquire(timeout=STEP_SECONDS):
                break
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
