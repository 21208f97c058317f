import pytest

from snap_threads.views import facts, text
from snap_threads.views.columns import in_columns
from tests.games import equals, players


@pytest.mark.parametrize(
    ("share", "shown"),
    [
        (0, "0.0%"),
        (1, "100.0%"),
        (0.515, "51.5%"),
        (5997 / 6000, "99.95%"),
        (1e-8, "0.000001%"),
        (0.25**200, "almost 0%"),
    ],
)
def test_only_all_or_nothing_is_shown_as_all_or_nothing(share, shown):
    assert text.percent(share) == shown


@pytest.mark.parametrize(
    ("seats", "told"),
    [
        (equals(3, (0, 0)), "0 ms for everyone"),
        (players((1, 2), (3, 4), (1, 2)), "1-2 ms for P0 and P2; 3-4 ms for P1"),
        (players((1, 2), *[(3, 4)] * 9), "1-2 ms for P0; 3-4 ms for P1 and 8 others"),
    ],
)
def test_reactions(seats, told):
    assert facts.reactions(seats, all_share_one="everyone" in told) == told


def test_no_name_can_break_the_columns():
    family = "👩\u200d👩\u200d👧"
    rows = [{"N": "1", "Player": family}, {"N": "22", "Player": "花子"}]
    assert in_columns(rows) == f" N  Player\n 1  {family}\n22  花子"
