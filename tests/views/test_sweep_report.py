from dataclasses import replace

from snap_threads import Settings, simulate
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import Tally
from snap_threads.views.batch.comparison import Comparison
from snap_threads.views.batch.sweep_report import print_sweep_report

WINDOWS = [400, 500, 600]
PLANS = [Plan(Settings(window_ms=ms, seed=1), games=10, ideal=True) for ms in WINDOWS]


def report_of(results, capsys):
    print_sweep_report(Comparison("window in ms", WINDOWS, PLANS, results))
    return " ".join(capsys.readouterr().out.split())


def test_a_sweep_stopped_in_its_first_batch_does_not_call_the_setting_fixed(capsys):
    first = replace(simulate(PLANS[0].settings, 4, ideal=True), interrupted=True)
    report = report_of([first], capsys)
    assert "ms window" not in report
    assert "Stopped after 4 of 30 games." in report


def test_a_batch_with_no_games_gets_no_row(capsys):
    results = [simulate(PLANS[0].settings, 10, ideal=True), Tally(PLANS[1]).result(1)]
    report = report_of(results, capsys)
    assert " 400 " in report
    assert " 500 " not in report
    assert "Interrupted after" in report
