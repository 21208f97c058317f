import pytest

from snap_threads import Settings, forecast
from snap_threads.cli.shared import advice
from tests.games import equals, players


def warnings_about(settings):
    checks = [advice.about_matches(settings), advice.about_ties(settings)]
    return [str(found) for found in checks if found]


@pytest.mark.parametrize(
    ("settings", "flag"),
    [
        (Settings(match="both"), "--decks 2"),
        (Settings(players=players((5, 5), (1, 9), (5, 5))), "--reaction"),
    ],
)
def test_odd_settings_get_one_warning_that_names_a_flag(settings, flag):
    [warning] = warnings_about(settings)
    assert flag in warning
    assert len(f"warning: {warning}") <= 80


def test_sound_settings_get_none():
    seats = players((5, 5), (600, 600), (500, 900))
    assert not warnings_about(Settings(decks=2, match="both", players=seats))


@pytest.mark.parametrize(
    ("settings", "warned"),
    [
        (Settings(decks=10), False),
        (Settings(decks=100), True),
        (Settings(decks=100, max_cards=100), False),
        (Settings(decks=100, players=players((100, 200), (300, 700))), False),
    ],
)
def test_a_long_game_is_warned_of(settings, warned):
    found = advice.about_length(settings, forecast.threaded_seconds(settings, 100))
    assert ("--max-cards" in str(found)) == warned


def test_a_long_game_with_a_low_limit_is_not_advised_a_higher_one():
    found = advice.about_length(Settings(max_cards=50, speed=0.01), seconds=600)
    assert str(found).endswith("; try a higher --speed")


@pytest.mark.parametrize(
    ("upsets", "races", "warned"), [(6, 50, 1), (4, 50, 0), (49, 49, 0), (280, 4000, 1)]
)
def test_upsets_are_warned_of_once_they_are_surely_above_5_percent(
    upsets, races, warned
):
    assert bool(advice.about_speed(upsets, races, speed=9)) == warned


def test_in_real_time_many_upsets_are_told_of_and_no_slower_speed_is_advised():
    assert advice.about_speed(35, 100, speed=1) is None
    assert (
        advice.contention(35, 100)
        == "The threads, and not the delays, decided 35% of races."
    )
    assert advice.contention(2, 100) is None
    assert advice.contention(1, 1) is None


@pytest.mark.parametrize(
    ("seats", "fault", "window"),
    [
        (equals(2, (500, 900)), "56% of races would be missed", 800),
        (equals(3, (500, 900)), "42% or more of races would be missed", 750),
        (players((300, 700), (600, 900)), "P1 cannot beat the 600 ms window", 830),
        (
            equals(2, (700, 700)),
            "nobody can beat the 600 ms window, and 100% of races",
            710,
        ),
    ],
)
def test_a_window_that_is_too_short_gets_one_warning_whose_advice_works(
    seats, fault, window
):
    warning = str(advice.about_window(Settings(players=seats), chosen=False))
    assert warning.startswith(fault)
    assert warning.endswith(f"; try --window {window}")
    advised = Settings(players=seats, window_ms=window)
    assert advice.about_window(advised, chosen=False) is None
    assert forecast.miss_rate(advised) <= 0.0625


def test_misses_are_not_warned_of_when_the_window_was_chosen():
    assert advice.about_window(Settings(window_ms=320), chosen=True) is None
