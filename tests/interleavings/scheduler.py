"""A stand-in for the table's lock, condition and clock: the test picks every step.

Each thread is a greenlet that pauses when it goes for the lock or waits. The steps:

    run:NAME      the thread gets the lock, and runs until it next pauses
    expire:NAME   its timed wait runs out now, and it runs
    stir:NAME     its wait returns for no reason, and it runs
"""

from dataclasses import dataclass

from greenlet import getcurrent, greenlet


@dataclass
class Thread:
    routine: greenlet
    asleep: bool = False
    deadline: float | None = None

    def seconds_left(self, now):
        return None if self.deadline is None else max(0, self.deadline - now)


class Scheduler:
    def __init__(self):
        self.threads = {}
        self.now = 0.0
        self._holder = None

    # As the test sees it

    def start(self, name, work, *arguments):
        self.threads[name] = Thread(greenlet(work))
        self.threads[name].routine.switch(*arguments)

    def alive(self):
        return {
            name: thread
            for name, thread in self.threads.items()
            if not thread.routine.dead
        }

    def steps(self):
        """What could happen next."""
        steps = []
        for name, thread in self.alive().items():
            steps.append(f"stir:{name}" if thread.asleep else f"run:{name}")
            if thread.deadline is not None:
                steps.append(f"expire:{name}")
        return steps

    def take(self, step):
        action, name = step.split(":")
        thread = self.threads[name]
        if action == "expire":
            self.now = max(self.now, thread.deadline)
        thread.asleep, thread.deadline = False, None
        thread.routine.switch()

    def abandon(self):
        for thread in self.alive().values():
            thread.routine.throw()

    # As the table sees it

    def clock(self):
        return self.now

    def __enter__(self):
        assert not self.is_held(), "the lock was taken twice"
        self._queue_for_the_lock()

    def __exit__(self, *_):
        self._holder = None

    def wait(self, timeout=None):
        assert self.is_held(), "a wait without the lock"
        thread = next(t for t in self.threads.values() if t.routine is getcurrent())
        thread.asleep = True
        thread.deadline = None if timeout is None else self.now + timeout
        self._holder = None
        self._queue_for_the_lock()

    def notify_all(self):
        assert self.is_held(), "a notify without the lock"
        for thread in self.threads.values():
            thread.asleep, thread.deadline = False, None

    def is_held(self):
        return self._holder is getcurrent()

    def _queue_for_the_lock(self):
        getcurrent().parent.switch()
        self._holder = getcurrent()
