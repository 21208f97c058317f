from collections import Counter

from snap_threads import Settings
from snap_threads.rules.chance import draw_delay, shuffle_and_deal
from tests.games import equals


def test_decks_are_dealt_equally_and_the_rest_discarded():
    dealt = shuffle_and_deal(Settings(decks=2, players=equals(5), seed=1))
    assert [len(hand) for hand in dealt.hands] == [20] * 5
    assert len(dealt.discarded) == 4


def test_the_seed_fixes_the_deal():
    one, again, other = (
        shuffle_and_deal(Settings(seed=seed)).hands for seed in (1, 1, 2)
    )
    assert one == again != other


def test_a_delay_depends_on_the_seed_the_seat_and_the_race_alone():
    delay = draw_delay(Settings(seed=1), seat=1, race=7)
    assert delay == draw_delay(
        Settings(seed=1, decks=3, players=equals(9)), seat=1, race=7
    )
    assert delay != draw_delay(Settings(seed=2), seat=1, race=7)
    assert delay != draw_delay(Settings(seed=1), seat=0, race=7)
    assert delay != draw_delay(Settings(seed=1), seat=1, race=8)


def test_delays_are_uniform_over_the_range():
    settings = Settings(seed=1)
    hundreds = Counter(draw_delay(settings, 0, race) // 100 for race in range(8000))
    assert set(hundreds) == {3, 4, 5, 6}
    assert all(1850 < count < 2150 for count in hundreds.values())
