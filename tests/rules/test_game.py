import pytest
from hypothesis import given
from hypothesis import strategies as st

from snap_threads import Out, Placed, Race
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.game import Game, IllegalMoveError
from tests import model
from tests.games import cards_in, deal_by_hand, game_of, play_out
from tests.strategies import any_settings


def game_with(*hands, **settings):
    return game_of(deal_by_hand(*hands, **settings))


def turn(game, winner=None):
    """Play one turn, and return its card, its race and who went out."""
    events = []
    game.listener = events.append
    game.place()
    if game.at_stake:
        game.settle(winner, None, game.delays())
    by_kind = {type(event): event for event in events}
    return by_kind[Placed], by_kind.get(Race), by_kind.get(Out)


def turns(game, count, winner=None):
    return [turn(game, winner) for _ in range(count)][-1]


def test_seats_take_turns_in_order_from_the_seed():
    game = game_with("2C 3C", "4C 5C", "6C 7C", seed=5)
    placed = [turn(game)[0] for _ in range(4)]
    assert [(p.seat, p.card) for p in placed] == [
        (2, "6C"),
        (0, "2C"),
        (1, "4C"),
        (2, "7C"),
    ]


@pytest.mark.parametrize(
    ("match", "matches"),
    [
        ("suit", {"10H", "2H"}),
        ("value", {"10H", "10S"}),
        ("both", {"10H"}),
        ("either", {"10H", "10S", "2H"}),
    ],
)
@pytest.mark.parametrize("card", ["10H", "10S", "2H", "2S"])
def test_a_match_opens_a_race(match, matches, card):
    placed, _, _ = turns(game_with("10H AC", f"{card} KC", match=match), 2)
    assert placed.stacks == ((0, 1) if card in matches else ())


def test_a_card_does_not_match_the_one_it_covers():
    assert turns(game_with("QH QS 2C", "3C 4C 5C"), 3)[1] is None


def test_anyone_may_take_every_matching_stack_in_seat_order_oldest_card_first():
    game = game_with("2C QH AC", "3C QS KC", "4C QD JC", "5C 6C 7C")
    turns(game, 6)
    _, race, _ = turn(game, winner=3)
    assert (race.stacks, race.tops, race.cards) == ((0, 1, 2), ("QH", "QS", "QD"), 6)
    assert list(game.seats[3].hand) == ["6C", "7C", "2C", "QH", "3C", "QS", "4C", "QD"]
    assert game.tops == [None, None, None, "5C"]


def test_a_missed_snap_leaves_the_cards_and_is_no_new_match():
    game = game_with("QH 2C", "QS 3C", "4C 5C")
    _, race, _ = turns(game, 2)
    assert (race.winner, race.cards, game.tops) == (None, 0, ["QH", "QS", None])
    assert turn(game)[1] is None


def test_a_move_out_of_order_is_refused_and_changes_nothing():
    dealt = deal_by_hand("QH 2C", "QS 3C", max_cards=1)
    game = Game(dealt.settings)

    def refuses(complaint, move, *arguments):
        before = game.result()
        with pytest.raises(IllegalMoveError, match=complaint):
            move(*arguments)
        assert game.result() == before

    refuses("not dealt yet", game.place)
    game.deal(dealt)
    refuses("already dealt", game.deal, dealt)
    game.place()
    refuses("no race is open", game.settle, 0, 400, (300, 400))
    game.place()
    refuses("a race is open", game.place)
    game.settle(0, 400, (300, 400))
    refuses("no race is open", game.settle, 1, 400, (300, 400))
    refuses("the game is over", game.place)


def test_a_last_card_can_win_cards_back():
    game = game_with("QH 2C", "QS")
    assert turns(game, 2, winner=1)[2] is None
    assert game.ending is None


def test_a_player_who_is_out_neither_places_nor_calls_but_leaves_a_stack_to_win():
    game = game_with("QH", "2C QS 5C", "3C 4C")
    assert turn(game)[2] == Out(turn=1, seat=0)
    turns(game, 2)
    assert game.place() == "QS"
    assert game.delays()[0] is None
    with pytest.raises(ValueError, match="seat 0 is not in the game"):
        game.settle(0, 400, game.delays())
    assert game.at_stake == (0, 1)


def test_the_last_player_in_wins():
    game = game_with("2C", "3C", max_cards=1)
    turn(game)
    assert (game.result().ending, game.result().winners) == ("last-player", ("P1",))


def test_at_the_card_limit_the_last_race_counts_and_the_largest_hand_wins():
    game = game_with("QH 2C", "QS 3C", max_cards=1)
    turns(game, 2, winner=0)
    assert (game.result().ending, game.result().winners) == ("card-limit", ("P0",))


def test_equal_largest_hands_are_a_draw():
    game = game_with("2C 3C 4C", "5C 6C", "7C 8C 9C", max_cards=1)
    turns(game, 3)
    assert game.result().winners == ("P0", "P2")


@pytest.mark.parametrize(
    ("drawn_ms", "winner", "upset"),
    [
        ((300, 400), 0, False),
        ((300, 400), 1, True),
        ((300, 400), None, True),
        ((300, 300), 1, False),
        ((600, 700), 0, False),
        ((601, 700), None, False),
        ((601, 700), 0, True),
    ],
)
def test_an_upset_is_any_ending_but_that_of_perfect_timing(drawn_ms, winner, upset):
    game = game_with("QH 2C", "QS 3C")
    turn(game)
    game.place()
    game.settle(winner, None, drawn_ms)
    assert game.upsets == upset


@given(any_settings(), st.randoms(use_true_random=True))
def test_any_game_follows_the_model_and_no_card_is_lost_or_copied(settings, chance):
    dealt = shuffle_and_deal(settings)
    cards = sorted(card for hand in dealt.hands for card in hand)

    def anyone_or_nobody(game):
        assert cards_in(game) == cards
        return chance.choice([None, *game.still_in])

    model.check_deal(dealt)
    model.check_game(list(play_out(dealt, anyone_or_nobody)))
