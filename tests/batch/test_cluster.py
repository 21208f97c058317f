"""Batches on a real Dask cluster of two processes, on loopback."""

import json
import os
import signal
from contextlib import closing, contextmanager

import dask
import pytest
from distributed import Client, LocalCluster

import snap_threads
from snap_threads import Settings, simulate
from snap_threads.batch import cluster, workers
from snap_threads.batch.pace import first_pace
from snap_threads.batch.plan import Plan
from snap_threads.batch.task import Task
from snap_threads.errors import WorkerError
from tests.batch.helpers import FOREGONE, totals
from tests.cli.many_games.helpers import batch_under_way, rows_of
from tests.cli.process import assert_one_error, finish, start

ON_LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
NO_PROFILER = {
    "distributed.worker.profile.enabled": False
}  # as docs/batches.md advises
SHORT = Settings(max_cards=5, seed=1)


@pytest.fixture(scope="module")
def client():
    with (
        dask.config.set(NO_PROFILER),
        LocalCluster(n_workers=2, threads_per_worker=1, **ON_LOOPBACK) as local,
        Client(local, set_as_default=False) as client,
    ):
        yield client


@pytest.mark.parametrize("ideal", [True, False])
def test_a_cluster_plays_the_same_games(client, ideal):
    result = simulate(FOREGONE, 40, ideal=ideal, scheduler=client.scheduler.address)
    assert totals(result) == totals(simulate(FOREGONE, 40, ideal=True))


def test_another_version_of_dask_is_reported_as_that(client, monkeypatch):
    monkeypatch.setitem(cluster.VERSIONS, "distributed", "1999")
    with pytest.raises(
        WorkerError, match="scheduler needs distributed 1999, and has 20"
    ):
        simulate(SHORT, scheduler=client.scheduler.address)


@contextmanager
def misfit(client, address, package):
    """Until the block ends, that worker has another package under our name, or none."""
    name = snap_threads.__name__
    client.run(
        exec, f"import sys, types; sys.modules[{name!r}] = {package}", workers=[address]
    )
    try:
        yield
    finally:
        client.restart()


@pytest.mark.parametrize(
    ("package", "has"),
    [("None", "none"), ("types.SimpleNamespace(__version__='0.9')", "0.9")],
)
def test_a_worker_without_our_version_is_refused_by_name(client, package, has):
    address = min(client.nthreads())
    with misfit(client, address, package), pytest.raises(WorkerError) as refusal:
        simulate(SHORT, scheduler=client.scheduler.address)
    needs = f"snap_threads {snap_threads.__version__}"
    assert (
        str(refusal.value)
        == f"the Dask worker at {address} needs {needs}, and has {has}"
    )


def test_such_a_worker_that_joins_later_is_left_idle(client):
    ours, before = (
        cluster.Cluster(client.scheduler.address, None),
        set(client.nthreads()),
    )
    plan = Plan(SHORT, ideal=True)
    ours.start(ours.ready()[0], Task(plan, range(1), first_pace(plan, 1))).result()
    client.restart_workers([min(before)])
    client.wait_for_workers(2)
    [newcomer] = set(client.nthreads()) - before
    with closing(ours), misfit(client, newcomer, "None"):
        assert ours.ready() == [max(before)]


def test_a_batch_outlives_a_restart_of_the_cluster(client):
    def on_game(outcome):
        if outcome.game == 0:
            client.restart()

    result = simulate(
        SHORT, 9000, ideal=True, scheduler=client.scheduler.address, on_game=on_game
    )
    assert totals(result) == totals(simulate(SHORT, 9000, ideal=True))


def test_the_wait_ends_when_every_worker_is_frozen(client, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE_SECONDS", 0.5)
    victims = client.run(os.getpid).values()

    def freeze(_):
        for victim in victims:
            os.kill(victim, signal.SIGSTOP)

    try:
        with pytest.raises(WorkerError, match="no worker"):
            simulate(
                SHORT,
                99_000,
                ideal=True,
                scheduler=client.scheduler.address,
                on_game=freeze,
            )
    finally:
        for victim in victims:
            os.kill(victim, signal.SIGCONT)


@pytest.mark.parametrize("blow", [signal.SIGSTOP, signal.SIGKILL])
def test_the_games_of_a_paused_or_killed_worker_are_played_by_others(client, blow):
    victim, games = min(client.run(os.getpid).values()), []

    def on_game(outcome):
        games.append(outcome.game)
        if outcome.game == 0:
            os.kill(victim, blow)

    try:
        address = client.scheduler.address
        result = simulate(SHORT, 16_000, ideal=True, scheduler=address, on_game=on_game)
    finally:
        if blow == signal.SIGSTOP:
            os.kill(victim, signal.SIGCONT)
    assert games == list(range(16_000))
    assert totals(result) == totals(simulate(SHORT, 16_000, ideal=True))


def test_a_lost_scheduler_is_one_error_and_leaves_a_whole_csv_file(tmp_path):
    place = "--host 127.0.0.1 --scheduler-file address --no-dashboard"
    unused = "--port 0 --dashboard-address 127.0.0.1:0"
    with (
        start(
            f"{place} {unused}", python="-m dask scheduler", cwd=tmp_path
        ) as scheduler,
        start(
            f"{place} --no-nanny --nthreads 1", python="-m dask worker", cwd=tmp_path
        ),
    ):
        with Client(
            scheduler_file=str(tmp_path / "address"), set_as_default=False
        ) as client:
            client.wait_for_workers(1)
            command = f"simulate --ideal --scheduler {client.scheduler.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            scheduler.kill()
            assert_one_error(done := finish(process), 1, "scheduler was lost")
    rows = rows_of(tmp_path / "games.csv")
    assert json.loads(done.stdout)["games"] == len(rows)
    assert [int(row["game"]) for row in rows] == list(range(len(rows)))
    assert rows[-1]["ideal_winner"] is not None
