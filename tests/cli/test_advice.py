import pytest

from snap_threads import Settings
from snap_threads.cli import advice
from tests.commands.process import snap
from tests.games import equals, players

BY_THE_THREADS = "the threads settle any tie, and a tie between players is not an upset"


@pytest.fixture
def warnings_about(capsys):
    def warnings(**settings):
        advice.warn_about_settings(Settings(**settings))
        return capsys.readouterr().err.splitlines()

    return warnings


def test_a_game_with_no_matches_is_warned_of(warnings_about):
    [warning] = warnings_about(match="both")
    assert "--decks 2" in warning


@pytest.mark.parametrize(
    ("command", "settled"),
    [
        ("--json", BY_THE_THREADS),
        ("simulate --games 1", BY_THE_THREADS),
        ("simulate --games 1 --ideal", "the seed settles any tie"),
        ("sweep --vary decks 1 2 --games 1 --ideal", "the seed settles any tie"),
    ],
)
def test_the_warning_about_ties_says_what_settles_them(command, settled):
    done = snap(f"{command} --reaction 500 --max-cards 1")
    assert done.stderr == f"warning: some players share a fixed delay, so {settled}\n"


@pytest.mark.parametrize(
    "settings",
    [
        {"decks": 2, "match": "both"},
        {"players": players((5, 5), (600, 600), (500, 900))},
        {"players": players((650, 700), (900, 1000))},
        {"window_ms": 320},
        {"decks": 1000},
    ],
)
def test_sound_settings_get_no_warning(warnings_about, settings):
    assert warnings_about(**settings) == []


@pytest.mark.parametrize(
    ("seats", "fault"),
    [
        (players((300, 700), (600, 900)), "the 600 ms window is too short for P1"),
        (equals(2, (700, 701)), "the 600 ms window is too short for everyone"),
    ],
)
def test_a_chosen_window_that_is_too_short_gets_a_warning_whose_advice_works(
    warnings_about, seats, fault
):
    [warning] = warnings_about(players=seats, window_ms=600)
    problem, advised = warning.split("; try --window ")
    assert problem == f"warning: {fault}"
    assert warnings_about(players=seats, window_ms=int(advised)) == []


@pytest.mark.parametrize(
    ("speed", "upsets", "races", "warned"),
    [
        (9, 280, 4000, True),
        (9, 80, 4000, False),
        (9, 3, 3, False),
        (1, 280, 4000, False),
        (None, 280, 4000, False),
    ],
)
def test_surely_many_upsets_are_warned_of_at_a_chosen_speed_above_real_time(
    capsys, speed, upsets, races, warned
):
    advice.warn_about_speed(speed, upsets, races)
    assert ("upsets, at --speed 9" in capsys.readouterr().err) == warned


@pytest.mark.parametrize(
    "command", ["--decks 9 --match suit --max-cards 99", "simulate --games 30"]
)
def test_many_upsets_are_counted_and_not_called_all_that_the_threads_decided(command):
    report = snap(f"{command} --speed 1000000 --seed 1").stdout
    assert "upsets" in report
    assert "decided" not in report
