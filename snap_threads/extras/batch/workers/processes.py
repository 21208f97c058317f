"""Workers that are child processes.

A ProcessPoolExecutor would run the caller's script again in each child, give up when
one of them died, and leave them behind if we were killed.
"""

from threading import Condition

from snap_threads.errors import WorkerError
from snap_threads.extras.batch.task import Answer, Task, answer_or_raise, to_pickle
from snap_threads.extras.batch.workers.child import Child
from snap_threads.extras.batch.workers.cores import Share
from snap_threads.extras.batch.workers.kinds import Workers


class Processes(Workers):
    """Each task borrows an idle child."""

    def __init__(self, count: int) -> None:
        self._changed = Condition()  # its lock guards the next two
        self._alive: set[Child] = set()
        self._idle: list[Child] = []
        try:
            for place in range(count):
                child = Child(Share(place, workers=count))
                self._alive.add(child)
                self._idle.append(child)
        except BaseException:
            self.close()
            raise

    def count(self) -> int:
        """At least 1, so that with no child left `play` is called, and raises."""
        with self._changed:
            return max(1, len(self._alive))

    def play(self, task: Task) -> Answer:
        pickled_task = to_pickle(task)
        while True:
            child = self._borrow()
            reply = child.ask(pickled_task)
            if reply is not None:
                self._give_back(child)
                return answer_or_raise(reply)
            self._give_up_on(child)

    def close(self) -> None:
        with self._changed:
            while self._alive:
                self._alive.pop().kill()
            self._changed.notify_all()

    def _borrow(self) -> Child:
        with self._changed:
            self._changed.wait_for(lambda: self._idle or not self._alive)
            if not self._alive:
                raise WorkerError("every worker process was killed or crashed")
            return self._idle.pop()

    def _give_back(self, child: Child) -> None:
        with self._changed:
            self._idle.append(child)
            self._changed.notify_all()

    def _give_up_on(self, child: Child) -> None:
        child.kill()
        with self._changed:
            self._alive.discard(child)
            self._changed.notify_all()
