"""Whole batches. A share may be four standard errors from its exact value."""

import math
import sys
import threading
import time
from concurrent.futures import CancelledError
from dataclasses import replace

import psutil
import pytest

from snap_threads import Settings, ThreadStartError, simulate
from snap_threads.extras.batch import outcome as outcome_module
from snap_threads.extras.batch.background import in_thread
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.runner import play_batches, start_workers
from snap_threads.extras.batch.task import Task
from snap_threads.extras.batch.workers.kinds import ThisProcess
from snap_threads.rules.game import Game
from snap_threads.stopping import Stop
from tests.commands.process import snap
from tests.extras.batch.helpers import ENDLESS, FOREGONE, totals
from tests.games import equals, players

ONE_GAME = Task(Plan(Settings(seed=1)), games=range(1))


def assert_share(part, whole, exact):
    assert part / whole == pytest.approx(
        exact, abs=4 * math.sqrt(exact * (1 - exact) / whole)
    )


def test_two_usual_players_miss_a_sixteenth_of_races_and_come_out_even():
    result = simulate(Settings(seed=1), 2000, ideal=True, jobs=1)
    assert_share(result.missed, result.races, 0.0625)
    assert_share(result.players[0].wins, result.games, 0.5)
    assert result.upsets == 0


def test_30_ms_quicker_takes_63_875_percent_of_races():
    settings = Settings(match="suit", players=players((170, 370), (200, 400)), seed=1)
    result = simulate(settings, 500, ideal=True, jobs=1)
    assert_share(result.players[0].snaps, result.races, 0.63875)


def test_perfect_timing_breaks_ties_evenly():
    result = simulate(Settings(players=equals(3, (5, 5)), seed=1), 300, ideal=True)
    for player in result.players:
        assert_share(player.snaps, result.races, 1 / 3)


def test_the_starting_seat_rotates():
    """No card can match, so whoever plays last wins."""
    result = simulate(Settings(match="both", players=equals(4), seed=1), 8)
    assert [player.wins for player in result.players] == [2, 2, 2, 2]


def test_with_no_seed_each_batch_has_a_new_one_which_deals_it_again():
    settings = Settings()
    results = [simulate(settings, 9, ideal=True) for _ in range(9)]
    assert len({result.settings.seed for result in results}) > 5
    assert totals(simulate(results[0].settings, 9, ideal=True)) == totals(results[0])


def test_neighbouring_seeds_share_no_games():
    one, other = (Plan(Settings(seed=seed)).seed_of(0) for seed in (1, 2))
    assert abs(one - other) > 100_000_000


def test_an_ideal_batch_is_the_same_however_many_jobs_play_it():
    before = psutil.Process().children()
    one, three = (
        simulate(Settings(seed=1), 200, ideal=True, jobs=jobs) for jobs in (1, 3)
    )
    assert totals(one) == totals(three)
    assert psutil.Process().children() == before


def test_threads_agree_with_perfect_timing_within_sampling_error():
    """The delays span a real 100 ms, which a busy machine cannot blur much."""
    settings = Settings(
        match="suit", max_cards=10, players=players((0, 200), (40, 240)), seed=1
    )
    settings = replace(settings, window_ms=160, speed=2)
    ideal = simulate(settings, 200, ideal=True)
    threaded = simulate(settings, 200, jobs=1)
    assert_share(threaded.players[0].wins, threaded.games, ideal.players[0].win_rate)
    assert_share(
        threaded.players[0].snaps, threaded.races, ideal.players[0].snaps / ideal.races
    )


def test_with_no_contention_threads_play_the_very_same_games():
    threaded = simulate(FOREGONE, 30, jobs=2)
    assert totals(threaded) == totals(simulate(FOREGONE, 30, ideal=True))


@pytest.mark.parametrize("speed", [0.01, 1, 2])
def test_a_batch_skips_its_waits_at_any_speed(speed):
    """With its waits, this batch would take a quarter of an hour or more."""
    seats = players((20_000, 20_000), (60_000, 60_000))
    settings = Settings(players=seats, window_ms=60_000, speed=speed, seed=1)
    result = simulate(settings, 40)
    assert result.races > 90
    assert totals(result) == totals(simulate(settings, 40, ideal=True))


def test_a_threaded_batch_also_counts_what_perfect_timing_would_have_done():
    settings, outcomes = Settings(speed=1_000_000, seed=1), []
    threaded = simulate(settings, 60, on_game=outcomes.append)
    ideal = simulate(settings, 60, ideal=True)
    for batch in (threaded, ideal):
        assert [p.ideal_wins for p in batch.players] == [p.wins for p in ideal.players]
    assert ideal.changed_winners == 0
    assert (
        0
        < threaded.changed_winners
        == sum(r.winners != r.ideal_winners for r in outcomes)
    )


def test_on_game_gets_a_frozen_outcome_of_each_game_in_order():
    outcomes = []
    result = simulate(
        Settings(seed=1), 2500, ideal=True, jobs=2, on_game=outcomes.append
    )
    assert [outcome.game for outcome in outcomes] == list(range(2500))
    assert sum(outcome.turns for outcome in outcomes) == result.turns
    with pytest.raises(AttributeError):
        outcomes[0].turns = 0


def test_the_library_starts_no_process_unless_asked(monkeypatch):
    monkeypatch.setattr("subprocess.Popen", None)
    assert simulate(Settings(), 1000, ideal=True).games == 1000


@pytest.mark.parametrize(
    ("speed", "ideal", "used"),
    [(None, False, None), (70.5, False, 70.5), (9, True, None)],
)
def test_the_result_has_a_speed_only_if_one_was_chosen_and_used(speed, ideal, used):
    assert simulate(Settings(speed=speed), 4, ideal=ideal).settings.speed == used


@pytest.mark.skipif(
    (3, 12) <= sys.version_info < (3, 12, 3), reason="no thread can start there"
)
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_can_outlive_the_main_thread(jobs):
    script = f"""if True:
        import threading, snap_threads
        def late():
            threading.main_thread().join()
            print(snap_threads.simulate(snap_threads.Settings(), 40, jobs={jobs}).games)
        threading.Thread(target=late).start()"""
    done = snap(python="-", answers=script)
    assert (done.stdout, done.stderr) == ("40\n", "")


def test_a_script_needs_no_main_guard():
    script = """from snap_threads import Settings, simulate
print(simulate(Settings(), 9, ideal=True, jobs=2).games)"""
    done = snap(python="-", answers=script)
    assert (done.stdout, done.stderr) == ("9\n", "")


@pytest.mark.parametrize(
    ("plan", "jobs"),
    [
        (Plan(ENDLESS, 4), 1),
        (Plan(ENDLESS, 4), 2),
        (Plan(ENDLESS, 4, ideal=True), 1),
    ],
)
def test_a_stop_cuts_games_short_and_counts_none_of_them(plan, jobs):
    told, stop = [], Stop()
    threading.Timer(0.5, stop.request).start()
    with start_workers([plan], jobs, None) as workers:
        [result] = play_batches([plan], workers, told.append, stop)
    assert not any(progress.outcomes for progress in told)
    assert result.interrupted
    assert result.games == 0


def test_a_batch_ends_only_once_the_game_under_way_has(monkeypatch):
    begun, ended = threading.Event(), threading.Event()

    def end_slowly(*_):
        begun.set()
        time.sleep(0.2)
        ended.set()

    monkeypatch.setattr(outcome_module, "play_threaded", end_slowly)
    workers = ThisProcess()
    in_thread(lambda: workers.play(ONE_GAME))
    begun.wait()
    workers.close()
    assert ended.is_set()


def test_a_task_that_begins_after_the_batch_has_ended_starts_no_game(monkeypatch):
    """A task may have only just gone out when `on_game` raises, or Ctrl-C comes."""
    threaded_games = []
    monkeypatch.setattr(
        outcome_module, "play_threaded", lambda *args: threaded_games.append(args)
    )
    workers = ThisProcess()
    workers.close()
    late = in_thread(lambda: workers.play(ONE_GAME))
    with pytest.raises(CancelledError):
        late.result()
    assert threaded_games == []


def test_a_stop_between_batches_still_shows_in_the_results():
    plans = [Plan(Settings(seed=1), games=1, ideal=True)] * 3
    stop = Stop()
    with start_workers(plans, 1, None) as workers:
        results = play_batches(
            plans, workers, lambda told: told.outcomes and stop.request(), stop
        )
    assert [result.interrupted for result in results] == [False, True]


def test_slow_players_are_told_apart_with_no_window_given():
    settings = Settings(players=players((650, 700), (900, 1000)), seed=1)
    assert simulate(settings, ideal=True).players[0].win_rate > 0.95


def test_a_thread_that_cannot_start_is_an_error_and_not_a_short_batch(monkeypatch):
    def refuse(_):
        raise RuntimeError

    monkeypatch.setattr(threading.Thread, "start", refuse)
    with pytest.raises(ThreadStartError):
        simulate(Settings(), 10)


def test_an_error_in_a_game_reaches_the_caller(monkeypatch):
    monkeypatch.setattr(Game, "place", lambda game: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        simulate(Settings(), 10, ideal=True)


@pytest.mark.parametrize(
    "choice", [{"games": 0}, {"games": 1.5}, {"jobs": 0}, {"jobs": 256}]
)
def test_bad_choices_are_refused(choice):
    with pytest.raises(ValueError, match=f"bad .*{next(iter(choice))}"):
        simulate(Settings(players=equals(50)), **choice)
