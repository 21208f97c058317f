"""Settings for hypothesis to draw."""

from hypothesis import strategies as st

from snap_threads import Settings
from snap_threads.rules.cards import MODES
from tests.games import equals


@st.composite
def any_settings(draw, most_players=200):
    count = draw(st.integers(2, 5) | st.integers(2, most_players))
    fewest_decks = count // 52 + 1
    decks = draw(st.integers(fewest_decks, fewest_decks + 1))
    some_limit = st.integers(1, 1 + 200 // count)
    return Settings(
        decks=decks,
        match=draw(st.sampled_from(list(MODES))),
        max_cards=draw(st.none() | some_limit if count <= 3 else some_limit),
        players=equals(
            count, sorted(draw(st.tuples(st.floats(0, 900), st.floats(0, 900))))
        ),
        window_ms=draw(st.floats(1, 900)),
        seed=draw(st.integers(0)),
    )
