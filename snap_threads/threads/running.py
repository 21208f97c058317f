"""The one place where a game's threads are started, stopped and joined."""

from collections.abc import Callable, Mapping
from threading import Lock, Thread

from snap_threads.errors import ThreadStartError
from snap_threads.stopping import STEP_SECONDS, Stopped
from snap_threads.threads.table import Table

Work = Callable[[], None]


def run_threads(
    table: Table, referee: Work, players: Mapping[int, Work], stopped: Stopped
) -> None:
    """Give the referee and each seat a thread, and return once they have all ended.

    The first error in any of them stops the game, and is then raised here.
    """
    errors: list[BaseException] = []
    # Held until the referee is done. We wait on this and not on `join`, because a `join` that
    # Ctrl-C breaks into can mark its thread as ended, and we would return while it still ran.
    # Ctrl-C can also leave an Event locked, and after Ctrl-Z a timed SimpleQueue.get can hang.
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

    threads = [
        Thread(target=run, args=[players[seat]], name=f"player-{seat}")
        for seat in players
    ]
    threads.append(Thread(target=run, args=[referee], name="referee"))
    try:
        for thread in threads:
            try:
                thread.start()
            except RuntimeError as error:
                message = f"cannot start the thread {thread.name} ({error}); try fewer players"
                raise ThreadStartError(message) from error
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
