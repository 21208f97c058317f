import pytest

from snap_threads.extras.batch.reports import verdict
from snap_threads.extras.batch.reports.report import print_batch_report
from tests.extras.batch.helpers import WON, tally


def batch(both_p0=0, both_p1=0, turned_to_p0=0, turned_to_p1=0):
    """By who won each game on threads, and whether perfect timing agreed."""
    winners = [("P0", "P0")] * both_p0 + [("P1", "P1")] * both_p1
    winners += [("P0", "P1")] * turned_to_p0 + [("P1", "P0")] * turned_to_p1
    outcomes = [
        WON._replace(winners=(real,), ideal_winners=(ideal,)) for real, ideal in winners
    ]
    return tally(outcomes, len(outcomes))


def test_a_lead_that_perfect_timing_reverses_is_credited_to_the_threads(capsys):
    print_batch_report(batch(both_p0=45, both_p1=45, turned_to_p1=410))
    report = capsys.readouterr().out
    assert "The threads changed the winner in 410 of 500 games." in report
    assert "It was the threads, and not the reactions, that gave P1 410 wins." in report
    assert "perfect timing" in report
    assert "wins most often" not in report


def test_a_lead_that_the_threads_only_shrank_is_their_cost():
    _, blame, _ = verdict.disagreement(batch(both_p0=400, turned_to_p1=100)).sentences()
    assert blame.endswith("cost P0 100 wins.")


@pytest.mark.parametrize(("to_p0", "to_p1"), [(0, 0), (0, 6), (40, 55)])
def test_changes_that_chance_explains_are_no_disagreement(to_p0, to_p1):
    assert verdict.disagreement(batch(400, 400, to_p0, to_p1)) is None


def test_more_games_are_not_advised_once_there_are_enough():
    [sentence] = verdict.conclusion(batch(both_p0=5000, both_p1=5000))
    assert (
        sentence == "P0 and P1 cannot be told apart, even to plus or minus one point."
    )


@pytest.mark.parametrize(("wins", "is_told"), [(4, False), (6, True)])
def test_winning_every_game_is_beyond_chance_only_if_a_coin_seldom_would(wins, is_told):
    assert ("more than chance" in verdict.conclusion(batch(both_p0=wins))[0]) == is_told


def test_more_games_are_not_advised_where_no_race_is_won():
    all_missed = WON._replace(races=5, missed=5)
    assert verdict.conclusion(tally([all_missed] * 9, games=9)) == [verdict.NO_SNAPS]


def test_a_report_of_no_games_gives_no_verdict(capsys):
    print_batch_report(tally([], games=10))
    report = capsys.readouterr().out
    assert report.endswith(".\n\nInterrupted before any game could be counted.\n")
    assert "%" not in report
