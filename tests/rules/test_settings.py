from dataclasses import replace
from math import inf, nan

import numpy as np
import pytest

from snap_threads import Player, Settings, play
from snap_threads.rules.chance import shuffle_and_deal
from tests.games import equals, players

BAD = {
    "decks": [0, 1001, 1.0, "1", True, None],
    "match": ["smell", None, []],
    "max_cards": [0, 2.5],
    "window_ms": [0, 60_001, nan, "600"],
    "speed": [0, 0.001, inf, nan],
    "seed": [-5, 1.5],
    "players": [2, ["Ada", "Bob"], equals(1), equals(53), equals(201)],
}


@pytest.mark.parametrize(
    ("name", "value"), [(name, v) for name in BAD for v in BAD[name]]
)
def test_a_bad_setting_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"^bad .*{name}"):
        Settings(**{name: value})


@pytest.mark.parametrize(
    "reaction_ms", [(400, 250), (-1, 5), (0, 60_001), (nan, 5), 300, "12"]
)
def test_a_bad_range_is_refused(reaction_ms):
    with pytest.raises(ValueError, match="bad reaction_ms"):
        Player("Ada", reaction_ms)


@pytest.mark.parametrize(
    "names", [("Ada", "ada"), ("Ada", " "), ("Ada", 7), ("A", "B" * 1001)]
)
def test_names_must_tell_players_apart(names):
    with pytest.raises(ValueError, match="bad name"):
        Settings(players=[Player(name) for name in names])


def test_the_limits_themselves_are_allowed():
    settings = Settings(
        decks=1000, players=equals(200, (0, 60_000)), window_ms=60_000, speed=0.01
    )
    assert settings.cards == 52_000


def test_settings_keep_no_list_that_the_caller_could_change():
    settings = Settings(players=[Player("Ada", [1, 2]), Player("Bob")])
    assert settings.players == (Player("Ada", (1, 2)), Player("Bob"))


def test_a_range_has_named_ends_and_is_still_a_pair():
    reaction_ms = Player("Ada", (250, 400)).reaction_ms
    assert (reaction_ms.low, reaction_ms.high) == reaction_ms == (250, 400)
    assert Player("Ada").reaction_ms == Player.reaction_ms == (300, 700)


def test_numpys_numbers_become_pythons_own():
    def settings(whole, real):
        players = [Player("Ada", (whole(250), real(400.5))), Player("Bob")]
        numbers = {
            "decks": whole(2),
            "max_cards": whole(9),
            "seed": whole(8),
            "speed": whole(5),
        }
        return Settings(players=players, window_ms=real(0.5), **numbers)

    assert repr(settings(np.int16, np.float32)) == repr(settings(int, float))


def test_a_range_may_be_a_numpy_array():
    assert repr(Player("Ada", np.array([250, 400]))) == repr(Player("Ada", (250, 400)))


@pytest.mark.parametrize(
    ("ranges", "window_ms"),
    [
        ([(300, 700), (300, 700)], 600),
        ([(1, 2), (1, 2)], 600),
        ([(650, 700), (900, 1000)], 1140),
        ([(0, 0), (60_000, 60_000)], 60_000),
    ],
)
def test_the_default_window_fits_the_slowest_player(ranges, window_ms):
    settings = Settings(players=players(*ranges), max_cards=1)
    assert settings.window_ms is None
    assert play(settings).settings.window_ms == window_ms


@pytest.mark.parametrize(
    ("chosen", "window_ms"), [({}, 1140), ({"window_ms": 600}, 600)]
)
def test_slower_players_change_the_window_unless_it_was_chosen(chosen, window_ms):
    copy = replace(Settings(**chosen), players=equals(2, (900, 1000)))
    assert copy.window_in_force_ms == window_ms


def test_settings_that_would_behave_differently_are_not_equal():
    assert Settings() == Settings()
    assert Settings(seed=1) != Settings(seed=1, window_ms=600)


def test_a_window_that_is_copied_from_a_result_stands():
    used_ms = play(Settings(max_cards=1)).settings.window_ms
    slow = Settings(window_ms=used_ms, players=equals(2, (2000, 3000)), max_cards=1)
    assert play(slow).settings.window_ms == 600


def test_with_no_seed_each_game_has_a_new_one_which_deals_it_again():
    settings, events = Settings(max_cards=1), []
    assert len({play(settings).settings.seed for _ in range(9)}) > 5
    result = play(settings, events.append)
    assert shuffle_and_deal(result.settings) == events[0]
    assert settings.seed is None


def test_a_seed_of_zero_is_chosen():
    assert play(Settings(seed=0, max_cards=1)).settings.seed == 0
