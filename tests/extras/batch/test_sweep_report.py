from dataclasses import replace

import pytest

from snap_threads import Settings, simulate
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.reports.comparison import Comparison
from snap_threads.extras.batch.reports.sweep_report import print_sweep_report
from snap_threads.extras.batch.results import Tally
from tests.extras.batch.helpers import WON, tally
from tests.games import players

WINDOWS = [400, 500, 600]
PLANS = [Plan(Settings(window_ms=ms, seed=1), games=10, ideal=True) for ms in WINDOWS]


def report_of(results, capsys):
    print_sweep_report(Comparison("window in ms", WINDOWS, PLANS, results))
    return " ".join(capsys.readouterr().out.split())


def test_a_sweep_stopped_in_its_first_batch_does_not_call_the_setting_fixed(capsys):
    first = replace(simulate(PLANS[0].settings, 4, ideal=True), interrupted=True)
    report = report_of([first], capsys)
    assert "a window of" not in report
    assert "Stopped after 4 of 30 games." in report


def test_the_value_that_was_cut_short_is_named_and_its_deals_are_not_the_same(capsys):
    whole = simulate(PLANS[0].settings, 10, ideal=True)
    short = replace(simulate(PLANS[1].settings, 7, ideal=True), interrupted=True)
    report = report_of([whole, short], capsys)
    assert "The value 500 was cut short, at 7 of its 10 games." in report
    assert "same deals" not in report


def test_a_batch_with_no_games_gets_no_row(capsys):
    results = [simulate(PLANS[0].settings, 10, ideal=True), Tally(PLANS[1]).result(1)]
    report = report_of(results, capsys)
    assert " 400 " in report
    assert report.count(" 500 ") == 1
    assert "The value 500 was cut short, at 0 of its 10 games." in report
    assert "Interrupted after" in report


def test_but_the_time_that_it_took_is_counted(capsys):
    whole = replace(simulate(PLANS[0].settings, 10, ideal=True), seconds=1)
    report = report_of([whole, Tally(PLANS[1]).result(seconds=3)], capsys)
    assert "Interrupted after 4.0 s, at 2.5 games a second." in report


@pytest.mark.parametrize(("rival", "advice"), [((300, 700), 0), ((301, 700), 1)])
def test_the_values_at_which_the_threads_took_sides_are_listed_once(
    capsys, rival, advice
):
    settings = Settings(players=players((300, 700), rival), seed=1)
    swayed = tally([WON._replace(ideal_winners=("P0",))] * 50, games=50)
    fair = tally([WON] * 50, games=50)
    results = [replace(each, settings=settings) for each in (swayed, fair, swayed)]
    report = report_of(results, capsys)
    assert report.count("by more than chance") == 1
    assert "At 400 and 600, the threads" in report
    assert report.count('only "If ideal" shows') == advice
