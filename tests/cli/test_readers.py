import pytest

from snap_threads.cli.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    PLAYERS,
    REACTION,
    SEED,
    SPEED,
    WINDOW,
)
from snap_threads.cli.readers import NamedSeat, typed_range, typed_time
from snap_threads.commands.batch.batches import GAMES, JOBS
from snap_threads.errors import UsageError, quote
from snap_threads.rules.settings import Range

RANGES = [
    "250-400",
    " 250 - 400\r",
    "250..400",
    "250\N{EN DASH}400",
    "250MS-400ms",
    "250-400ms",
]
RANGES += ["0.25s-0.4s", "0.25-0.4s", "250ms-.4 s", "250 to 400"]


@pytest.mark.parametrize(
    ("flag", "typed", "value"),
    [
        *[(REACTION, typed, Range(250, 400)) for typed in RANGES],
        (REACTION, "0.5-2.5ms", Range(0.5, 2.5)),
        (REACTION, "1.001s", Range(1001, 1001)),
        (WINDOW, "0.6 S", 600),
        (WINDOW, "0.6ms", 0.6),
        (REACTION, "0-1", Range(0, 1)),
        (SPEED, "10x", 10),
        (SPEED, "0.01", 0.01),
        (DECKS, " 1,000 ", 1000),
        (SPEED, "10_000", 10_000),
        (SEED, "007", 7),
        (SEED, "0", 0),
        *[(MAX_CARDS, typed, None) for typed in ("No limit", "no", "n", " N ")],
        *[(MATCH, typed, "value") for typed in ("V", "Values", "rank", "RANKS")],
        (MATCH, "suits", "suit"),
        (MATCH, "b", "both"),
        (MATCH, "e", "either"),
        (PLAYER, "Ada", NamedSeat("Ada")),
        (PLAYER, " Ada L = 250 - 400 ", NamedSeat("Ada L", Range(250, 400))),
        (PLAYER, "=1+1", NamedSeat("=1+1")),
        (PLAYER, "=1+1=5", NamedSeat("=1+1", Range(5, 5))),
    ],
)
def test_values_are_read_as_people_type_them(flag, typed, value):
    assert repr(flag.read(typed)) == repr(value)


@pytest.mark.parametrize(
    ("flag", "typed"),
    [
        *[
            (REACTION, t)
            for t in ("400-250", "nan", "1,5", "-5", "1-2-3", "61s", "", "9" * 400)
        ],
        *[(WINDOW, typed) for typed in ("0", "inf", "1-2")],
        *[(SPEED, typed) for typed in ("0", "nan", "1,5", "2000000")],
        *[(DECKS, typed) for typed in ("0", "1001", "1.5", "two", "1,5")],
        *[(REACTION, typed) for typed in ("0.25-0.4", "0-0.5", "0.5-2.5")],
        (WINDOW, "0.6"),
        (SEED, "-5"),
        (MAX_CARDS, "0"),
        (MATCH, "smell"),
        *[(PLAYER, typed) for typed in ("", "=250-400", "Ada=", "Ada=fast")],
    ],
)
def test_anything_else_is_refused_with_the_value_and_a_reason(flag, typed):
    with pytest.raises(UsageError) as refusal:
        flag.read(typed)
    message = str(refusal.value)
    assert message.startswith(f"bad {flag.name} {quote(typed)}: ")
    assert "must " in message


@pytest.mark.parametrize("flag", [DECKS, PLAYERS, MAX_CARDS, SPEED, SEED, GAMES, JOBS])
@pytest.mark.parametrize("typed", ["0,050", "0_050", "+0,050", "00,050", "01,000"])
def test_a_grouped_number_cannot_begin_with_0(flag, typed):
    with pytest.raises(UsageError, match="must not begin with 0"):
        flag.read(typed)


@pytest.mark.parametrize("ms", [0.00001, 0.25, 1, 1.5, 60_000])
def test_a_suggested_time_is_read_back_as_it_was_meant(ms):
    assert WINDOW.read(typed_time(ms)) == ms
    assert REACTION.read(typed_range(Range(0, ms))) == (0, ms)
