"""A real Dask cluster on loopback, for one test alone."""

import json
import os
from contextlib import ExitStack, contextmanager

from tests.commands.batches import wait_until
from tests.commands.process import start

PLACE = "--scheduler-file address --no-dashboard --dashboard-address 127.0.0.1:0"
NO_PROFILER = {"WORKER__PROFILE__ENABLED": "False"}  # as docs/batches.md advises


class DaskCluster:
    """Its processes have no nanny, so one that is killed stays dead."""

    def __init__(self, stack, folder, config):
        self._stack = stack
        self._folder = folder
        self._env = {f"DASK_DISTRIBUTED__{key}": value for key, value in config.items()}
        self.workers = []
        self.scheduler = self._start("scheduler", "--host 127.0.0.1 --port 0")
        wait_until(lambda: "Scheduler at" in self.log())
        file = folder / "address"
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self, flags="--host 127.0.0.1", preload=""):
        """`preload` is code for it to run as it starts."""
        number = len(self.workers)
        (self._folder / f"preload_{number}.py").write_text(preload)
        flags += f" --preload preload_{number}.py --no-nanny --nthreads 1"
        self.workers.append(self._start("worker", flags))
        wait_until(lambda: self.log().count("Starting worker compute") > number)

    def log(self):
        return (self._folder / "scheduler.log").read_text()

    def _start(self, role, flags):
        log = self._stack.enter_context((self._folder / f"{role}.log").open("a"))
        process = start(
            f"{role} {PLACE} {flags}",
            python="-m dask",
            env=self._env | {"DASK_TEMPORARY_DIRECTORY": os.fspath(self._folder)},
            cwd=self._folder,
            stdout=log,
            stderr=log,
        )
        return self._stack.enter_context(process)


@contextmanager
def dask_cluster(folder, workers, **config):
    with ExitStack() as stack:
        cluster = DaskCluster(stack, folder, NO_PROFILER | config)
        for _ in range(workers):
            cluster.add_worker()
        yield cluster
