"""Batches on a real Dask cluster of two processes, on loopback."""

import os
import signal

import dask
import pytest
from distributed import Client, LocalCluster

from snap_threads import Settings, simulate
from snap_threads.batch import cluster
from snap_threads.errors import WorkerError
from tests.batch.test_simulate import FOREGONE, totals

ON_LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
NO_PROFILER = {"distributed.worker.profile.enabled": False}  # as docs/batches.md advises
SHORT = Settings(max_cards=5, seed=1)


def start_cluster(workers):
    with dask.config.set(NO_PROFILER):
        return LocalCluster(n_workers=workers, threads_per_worker=1, **ON_LOOPBACK)


@pytest.fixture(scope="module")
def client():
    with start_cluster(workers=2) as local, Client(local, set_as_default=False) as client:
        yield client


@pytest.mark.parametrize("ideal", [True, False])
def test_a_cluster_plays_the_same_games(client, ideal):
    result = simulate(FOREGONE, 40, ideal=ideal, scheduler=client.scheduler.address)
    assert totals(result) == totals(simulate(FOREGONE, 40, ideal=True))


def test_another_version_of_dask_is_reported_as_that(client, monkeypatch):
    monkeypatch.setattr(cluster, "version", lambda package: "1999.1.0")
    with pytest.raises(WorkerError, match=r"versions must match: this is 1999\.1\.0"):
        simulate(SHORT, scheduler=client.scheduler.address)


@pytest.mark.parametrize("blow", [signal.SIGSTOP, signal.SIGKILL])
def test_the_games_of_a_paused_or_killed_worker_are_played_by_others(client, monkeypatch, blow):
    monkeypatch.setattr(cluster, "SILENT_SECONDS", 1)
    victim, games = min(client.run(os.getpid).values()), []

    def on_game(record):
        games.append(record.game)
        if record.game == 0:
            os.kill(victim, blow)

    try:
        address = client.scheduler.address
        result = simulate(SHORT, 16_000, ideal=True, scheduler=address, on_game=on_game)
    finally:
        if blow == signal.SIGSTOP:
            os.kill(victim, signal.SIGCONT)
    assert games == list(range(16_000))
    assert totals(result) == totals(simulate(SHORT, 16_000, ideal=True))


def test_a_lost_scheduler_is_one_clear_error(monkeypatch):
    with start_cluster(workers=1) as local, pytest.raises(WorkerError, match="was lost"):
        simulate(
            SHORT,
            100_000_000,
            ideal=True,
            scheduler=local.scheduler_address,
            on_game=lambda record: record.game or local.sync(local.scheduler.close),
        )
