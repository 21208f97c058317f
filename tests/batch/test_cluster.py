"""Batches on a real Dask cluster of two processes, on loopback."""

import os
import signal
import sys

import pytest
from distributed import Client, LocalCluster

from snap_threads import Settings, simulate
from snap_threads.batch import room, rounds
from snap_threads.batch.plan import Plan
from snap_threads.batch.simulate import start_workers
from tests.batch.test_simulate import FOREGONE, totals

ON_LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **ON_LOOPBACK) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def open_rooms():
    return len(room._rooms)


@pytest.mark.parametrize("ideal", [True, False])
def test_a_cluster_plays_the_same_games_and_is_left_clean(client, ideal):
    result = simulate(FOREGONE, 40, ideal=ideal, scheduler=client.scheduler.address)
    assert totals(result) == totals(simulate(FOREGONE, 40, ideal=True))
    assert list(client.run(open_rooms).values()) == [0, 0]


def test_dasks_profiler_is_stopped_only_where_it_can_deadlock_a_worker(client):
    def is_profiling(dask_worker):
        return dask_worker.periodic_callbacks["profile"].is_running()

    simulate(Settings(), 2, ideal=True, scheduler=client.scheduler.address)
    assert list(client.run(is_profiling).values()) == [sys.version_info >= (3, 12)] * 2


def test_a_killed_dask_worker_is_given_up_on(client, monkeypatch):
    victim = min(client.run(os.getpid).values())
    plan = Plan(Settings(), 100_000_000, ideal=True)
    with start_workers(plan, client.scheduler.address) as workers:
        batch = rounds.play_rounds(plan, workers, stopped=lambda: False)
        next(batch)
        assert list(client.run(open_rooms).values()) == [1, 1]
        os.kill(victim, signal.SIGKILL)
        monkeypatch.setattr(rounds, "PATIENCE_SECONDS", 0.4)
        with pytest.raises(TimeoutError, match="worker"):
            list(batch)
