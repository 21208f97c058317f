import pytest

from snap_threads import SettingError, Settings, simulate, sweep
from tests.extras.batch.helpers import totals
from tests.games import players

QUICK_AND_SLOW = [players((200, 600), (300, 700)), players((900, 1100), (300, 700))]


def test_each_value_gets_the_batch_that_simulate_would_play():
    outcomes = []
    results = sweep(Settings(), "decks", [1, 2], 5, ideal=True, on_game=outcomes.append)
    seed = results[0].settings.seed
    for decks, result in zip([1, 2], results, strict=True):
        alone = simulate(Settings(decks=decks, seed=seed), 5, ideal=True)
        assert totals(result) == totals(alone)
    assert [outcome.game for outcome in outcomes] == [*range(5), *range(5)]
    assert [outcome.batch_number for outcome in outcomes] == [0] * 5 + [1] * 5
    assert outcomes[-1][-1] == 1


@pytest.mark.parametrize(
    ("settings", "setting", "values", "windows"),
    [
        (Settings(), "players", QUICK_AND_SLOW, [1200, 1200]),
        (Settings(window_ms=600), "players", QUICK_AND_SLOW, [600, 600]),
        (Settings(), "window_ms", [400, 500], [400, 500]),
    ],
)
def test_one_window_fits_every_value_unless_it_was_chosen_or_is_varied(
    settings, setting, values, windows
):
    results = sweep(settings, setting, values, games=1, ideal=True)
    assert [result.settings.window_ms for result in results] == windows


@pytest.mark.parametrize(
    ("setting", "values", "complaint"),
    [
        ("window", [400], "one of .*window_ms"),
        ("decks", [], "at least one"),
        ("match", "suit", "bad values 'suit': must be a list of values"),
        ("decks", 2, "bad values 2: must be a list of values"),
        ("decks", [1, 0], "bad decks 0"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(setting, values, complaint):
    with pytest.raises(SettingError, match=complaint):
        sweep(Settings(), setting, values, games=100_000_000)


def test_the_library_plays_a_value_that_is_given_twice():
    one, other = sweep(Settings(seed=1), "decks", [1, 1], games=5, ideal=True)
    assert one.players == other.players
