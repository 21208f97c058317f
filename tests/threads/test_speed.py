import pytest

from snap_threads import Settings
from snap_threads.threads.speed import automatic_speed
from tests.games import equals, players


@pytest.mark.parametrize(
    ("seats", "speed"),
    [
        (equals(2), 100),
        (equals(10), 20),
        (equals(200), 1),
        (equals(2, (1, 5)), 1),
        (players((300, 300), (340, 340)), 10),
        (players((300, 300), (300, 300)), 75),
        (players((599, 599), (700, 700)), 1),  # a photo finish with the referee
        (equals(2, (0, 60_000)), 150),
        (
            players((300, 700), (300, 700), (900, 901), (900, 901)),
            37,
        ),  # close, but never in it
    ],
)
def test_closer_rivals_and_more_players_get_a_slower_clock(seats, speed):
    assert automatic_speed(Settings(decks=4, players=seats)) == speed
