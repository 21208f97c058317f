"""Batches on a real Dask cluster of two processes, on loopback."""

import os
import signal

import pytest
from distributed import Client, LocalCluster

from snap_threads import Settings, simulate
from snap_threads.batch import room
from tests.batch.test_simulate import MINUTE, totals
from tests.cli.process import assert_one_error, finish
from tests.cli.test_batch_faults import batch_under_way
from tests.games import players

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
    foregone = players((0, 0), (MINUTE, MINUTE))
    settings = Settings(players=foregone, window_ms=MINUTE, speed=1, seed=1)
    result = simulate(settings, 40, ideal=ideal, scheduler=client.scheduler.address)
    assert totals(result) == totals(simulate(settings, 40, ideal=True))
    assert list(client.run(open_rooms).values()) == [0, 0]


def test_a_killed_dask_worker(client, tmp_path):
    command = f"simulate --scheduler {client.scheduler.address}"
    with batch_under_way(command, tmp_path) as (process, _):
        assert list(client.run(open_rooms).values()) == [1, 1]
        os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)
        assert_one_error(finish(process), 1, "worker")
