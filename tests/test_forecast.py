from dataclasses import replace
from statistics import mean

import pytest

from snap_threads import Settings, forecast
from snap_threads.rules.chance import shuffle_and_deal
from tests.games import equals, play_out, players


@pytest.mark.parametrize(
    ("seats", "rate"),
    [
        (equals(2), 0.0625),
        (equals(3), 0.015625),
        (players((250, 400), (300, 700)), 0),
        (equals(2, (600, 600)), 0),
        (equals(2, (601, 601)), 1),
    ],
)
def test_miss_rate(seats, rate):
    assert forecast.miss_rate(Settings(players=seats)) == rate


@pytest.mark.parametrize(
    "settings",
    [
        Settings(decks=3),
        Settings(decks=2, match="suit"),
        Settings(decks=2, players=equals(6)),
        Settings(decks=8, players=players((250, 650), (300, 700))),
        Settings(decks=8, window_ms=320),
        Settings(decks=4, match="suit", players=players((0, 1700), (500, 700))),
        Settings(decks=50, max_cards=100),
    ],
)
def test_length_is_forecast_within_a_factor_of_two(settings):
    def quickest(game):
        return game.perfect_winners(game.delays())[0]

    deals = [shuffle_and_deal(replace(settings, seed=seed)) for seed in range(20)]
    results = [list(play_out(dealt, quickest))[-1] for dealt in deals]
    assert 0.5 < forecast.turns(settings) / mean(result.turns for result in results) < 2
    races = forecast.turns(settings) * forecast.races_per_turn(settings)
    assert 0.5 < races / mean(result.races for result in results) < 2
