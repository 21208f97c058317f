import pytest

from snap_threads import Settings, forecast
from snap_threads.cli.shared import advice
from tests.games import equals, players


@pytest.mark.parametrize(
    ("settings", "flag"),
    [
        (Settings(match="both"), "--decks 2"),
        (Settings(players=equals(2, (700, 900))), "--window"),
        (Settings(players=players((300, 700), (600, 900))), "P1 cannot beat the 600 ms window"),
        (Settings(players=players((5, 5), (1, 9), (5, 5))), "--reaction"),
    ],
)
def test_odd_settings_get_one_warning_that_names_a_flag(settings, flag):
    [warning] = advice.about_settings(settings)
    assert flag in warning
    assert len(f"warning: {warning}") <= 80


def test_sound_settings_get_none():
    seats = players((5, 5), (600, 600), (500, 900))
    assert not list(advice.about_settings(Settings(decks=2, match="both", players=seats)))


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
    assert (
        "--max-cards" in "".join(advice.about_length(forecast.threaded_seconds(settings, 100)))
    ) == warned


@pytest.mark.parametrize(
    ("upsets", "races", "warned"), [(6, 50, 1), (4, 50, 0), (49, 49, 0), (280, 4000, 1)]
)
def test_upsets_are_warned_of_once_they_are_surely_above_5_percent(upsets, races, warned):
    assert len(list(advice.about_upsets(upsets, races, "--speed"))) == warned
