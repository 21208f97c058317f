import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from snap_threads import Dealt, Placed
from snap_threads.extras.recording.keys import NEWEST_FORMAT
from snap_threads.extras.recording.lines import LONGEST_LINE, to_line
from snap_threads.extras.recording.replay import replay
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.stopping import Stop
from snap_threads.views.narration import Narration
from tests import model
from tests.extras.recording.samples import LINES
from tests.games import play_out, replayed, show
from tests.strategies import any_settings

MISS, SNAP, OUT, AFTER_OUT, END = 11, 33, 57, 60, 76  # its line numbers


def with_line(number, *new):
    return "".join([*LINES[: number - 1], *new, *LINES[number:]])


def changed(number, **keys):
    return with_line(number, json.dumps(json.loads(LINES[number - 1]) | keys) + "\n")


def with_setting(**setting):
    return changed(1, settings=json.loads(LINES[0])["settings"] | setting)


def test_a_format_1_recording_opens_whole():
    events = replayed("".join(LINES))
    assert len(events) == len(LINES)
    result = events[-1]
    assert result.winners == ("Zoë",)
    assert result.turns == 67
    assert result.races == 5
    assert result.missed == 3
    assert [(p.hand, p.stack, p.snaps) for p in result.players] == [
        (0, 11, 1),
        (0, 4, 0),
        (11, 25, 1),
    ]


@given(any_settings(), st.randoms())
def test_any_game_comes_back_as_it_was_recorded(settings, chance):
    dealt = shuffle_and_deal(settings)
    events = list(
        play_out(dealt, lambda game: chance.choice([None, game.still_in[-1]]))
    )
    assert replayed("".join(map(to_line, events))) == events


@pytest.mark.parametrize("last", [1, 5, SNAP - 1, SNAP, OUT])
def test_a_game_stopped_by_ctrl_c_is_a_whole_recording(last):
    ended = '{"event": "ended", "ending": "interrupted", "winners": []}\n'
    assert replayed("".join([*LINES[:last], ended]))[-1].ending == "interrupted"


def test_events_come_as_their_lines_are_read():
    file = io.StringIO("".join(LINES))
    heard = []
    replay(
        file.readline, lambda event: heard.append((type(event), file.tell())), Stop()
    )
    assert heard[:2] == [(Dealt, len(LINES[0])), (Placed, len(LINES[0] + LINES[1]))]


FAULTS = {
    "empty": ("", 1, "no game"),
    "foreign": ("name,score\n", 1, "not a line of a recording"),
    "foreign JSON": ('{"level": "info"}\n', 1, "not a recording of Snap"),
    "newer": (changed(1, format=NEWEST_FORMAT + 1), 1, "newer release"),
    "forged deal": (
        "".join(LINES).replace('"KC"', '"AS"', 1),
        1,
        "do not make up the decks",
    ),
    "no seed": (with_setting(seed=None), 1, "incomplete"),
    "no window": (with_setting(window_ms=None), 1, "incomplete"),
    "wrong starter": (changed(1, first=0), 1, '"first" must be 2'),
    "wrong card": (changed(2, card="AS"), 2, '"card" must be "JC"'),
    "lost card": (with_line(2), 2, '"turn" must be 1'),
    "lost race": (with_line(SNAP), SNAP, "a race must follow"),
    "race twice": (
        with_line(SNAP, LINES[SNAP - 1] * 2),
        SNAP + 1,
        '"event" must be "placed"',
    ),
    "greedy winner": (changed(SNAP, cards=20), SNAP, '"cards" must be 19'),
    "false start": (changed(SNAP, called_ms=1), SNAP, "sooner than"),
    "timed miss": (changed(MISS, called_ms=1), MISS, '"called_ms" must be null'),
    "early miss": (changed(MISS, missed_ms=1), MISS, "sooner than the window"),
    "endless miss": (changed(MISS, missed_ms=1e308), MISS, "missed_ms must be a time"),
    "miss in words": (changed(MISS, missed_ms="900"), MISS, "missed_ms must be a time"),
    "missed snap": (changed(SNAP, missed_ms=900), SNAP, "only a miss"),
    "impossible delay": (changed(MISS, drawn_ms=[1, 500, 500]), MISS, "seat 0 cannot"),
    "lost out": (with_line(OUT), OUT, '"event" must be "out"'),
    "winner is out": (changed(AFTER_OUT, winner=1), AFTER_OUT, "not in the game"),
    "wrong winner": (changed(END, winners=[0]), END, '"winners" must be [2]'),
    "ends too soon": (with_line(5, LINES[-1]), 5, '"ending" must be "interrupted"'),
    "goes on": ("".join(LINES * 2), END + 1, "already ended"),
    "cut between lines": ("".join(LINES[:20]), 21, "stops early"),
    "cut in a line": ("".join(LINES[:20]) + LINES[20][:9], 21, "stops early"),
    "long line": (with_line(3, " " * LONGEST_LINE + "\n"), 3, "too long"),
    "deep line": (with_line(3, "[" * 200_000 + "\n"), 3, "not a line of a recording"),
    "not UTF-8": (with_line(3, "\udcff\n"), 3, "not UTF-8"),
}


@pytest.mark.parametrize(("text", "line", "complaint"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_line(text, line, complaint):
    with pytest.raises(ValueError, match=f"^line {line}: .*{re.escape(complaint)}"):
        replayed(text)


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 3)
    | st.integers()
    | st.floats()
    | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2)
    ),
    max_leaves=3,
)


@st.composite
def text_spliced(draw):
    text = "".join(LINES)
    start = draw(st.integers(0, len(text)))
    return (
        text[:start]
        + draw(st.text(max_size=3))
        + text[start + draw(st.integers(0, 200)) :]
    )


@st.composite
def line_moved(draw):
    return with_line(
        draw(st.integers(1, END)), *draw(st.lists(st.sampled_from(LINES), max_size=2))
    )


@st.composite
def value_replaced(draw):
    number = draw(st.sampled_from([1, 2, MISS, SNAP, OUT, AFTER_OUT, END]))
    holder = record = json.loads(LINES[number - 1])
    while True:
        key = draw(
            st.sampled_from(
                list(holder if type(holder) is dict else range(len(holder)))
            )
        )
        if type(holder[key]) not in (list, dict) or not draw(st.integers(0, 3)):
            holder[key] = draw(ANY_JSON)
            return with_line(number, json.dumps(record) + "\n")
        holder = holder[key]


@settings(max_examples=500)
@given(text_spliced() | line_moved() | value_replaced())
def test_any_damage_gives_a_lawful_game_or_a_refusal_that_names_a_line(text):
    try:
        events = replayed(text)
    except ValueError as error:
        assert re.fullmatch(r"line \d+: .{10,300}", str(error))  # noqa: PT017
    else:
        model.check_game(events)
        show(Narration(verbose=True), events)
