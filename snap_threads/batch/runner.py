"""The one way to play batches, for the library and the command alike."""

from collections.abc import Sequence

from snap_threads.batch import sizing
from snap_threads.batch.cutter import Cutter
from snap_threads.batch.hand_out import hand_out
from snap_threads.batch.pace import first_speed
from snap_threads.batch.plan import Plan
from snap_threads.batch.progress import ProgressListener, Stopwatch
from snap_threads.batch.results import BatchResult, Tally
from snap_threads.batch.workers.base import Workers
from snap_threads.batch.workers.processes import Processes
from snap_threads.batch.workers.this_process import ThisProcess
from snap_threads.stopping import Stopped


class Runner:
    """Starts workers, plays the plans on them, and ends them when it is closed.

    With no `jobs`, it uses all of a cluster, or as many cores as are worth starting.
    """

    def __init__(
        self, plans: Sequence[Plan], jobs: int | None, scheduler: str | None
    ) -> None:
        self.results: list[BatchResult] = []  # of each plan that has been begun
        self._plans = plans
        if jobs is not None:
            jobs = sizing.JOBS_LIMIT.check(jobs)
        if scheduler is None:
            self._jobs_per_machine = sizing.local_jobs(plans, jobs)
        else:
            self._jobs_per_machine = 1  # for the thread limit; a guess
        sizing.check_threads(plans, self._jobs_per_machine)
        self._workers = self._start_workers(jobs, scheduler)
        self._workers_at_start = self._workers.count()

    def play(self, listeners: Sequence[ProgressListener], stopped: Stopped) -> None:
        """After a stop or an error, the last result holds the games so far."""
        for number in range(len(self._plans)):
            self._play_batch(number, listeners, stopped)
            if self.results[-1].interrupted:
                break

    def close(self) -> None:
        self._workers.shutdown()

    def _start_workers(self, jobs: int | None, scheduler: str | None) -> Workers:
        if scheduler is not None:
            from snap_threads.batch.workers.cluster import Cluster  # needs Dask

            return Cluster(scheduler, jobs)
        if self._jobs_per_machine > 1:
            return Processes(self._jobs_per_machine)
        return ThisProcess()

    def _play_batch(
        self, number: int, listeners: Sequence[ProgressListener], stopped: Stopped
    ) -> None:
        plan = self._plans[number]
        worker_count = self._workers_at_start
        tables = sizing.tables_for(plan, worker_count, self._jobs_per_machine)
        cutter = Cutter(plan, tables, worker_count)
        tally = Tally(plan, first_speed(plan, tables))
        stopwatch = Stopwatch(number, plan.games)
        try:
            for answer in hand_out(cutter, self._workers, stopped):
                if answer is not None:
                    tally.add(answer)
                progress = stopwatch.progress_after(answer, self._workers.count())
                for listener in listeners:
                    listener(progress)
        finally:
            self.results.append(tally.result(stopwatch.seconds()))
