"""What the live table draws."""

import io
from dataclasses import replace

import pytest
from rich.cells import cell_len
from rich.console import Console

from snap_threads import Placed, Player, Race, Settings
from snap_threads.cli.live import timeline
from snap_threads.cli.live.scene import Scene
from snap_threads.rules.chance import shuffle_and_deal
from tests.games import deal_by_hand, equals, play_out

AWKWARD_NAMES = ["花子" * 40, "[red]x", "A\x1b[2J\nB"]


def draw(scene, encoding="utf-8"):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    Console(file=file, width=80, height=24).print(scene)
    return file.buffer.getvalue().decode(encoding).splitlines()


def follow(dealt, choose_winner):
    """The scene after each card, half way through each race, and after it."""
    scene = Scene(dealt, speed=1)
    for event in play_out(dealt, choose_winner):
        if isinstance(event, Placed):
            scene.place()
        if isinstance(event, Race):
            scene.now_ms = scene.start_race(event) / 2
            yield scene
            scene.settle(event)
        yield scene


@pytest.mark.parametrize("seats", [3, 13, 14, 200])
def test_the_table_fits_80_by_24(seats):
    players = [*map(Player, AWKWARD_NAMES), *equals(seats - 3)]
    dealt = shuffle_and_deal(Settings(decks=4, match="suit", players=players, seed=0))
    for _, scene in zip(range(15), follow(dealt, lambda game: game.still_in[0]), strict=False):
        lines = draw(scene)
        assert len(lines) <= 24
        assert max(map(cell_len, lines)) <= 80
    assert any("Race at turn" in line for line in lines)


def test_names_stay_text_on_any_console():
    dealt = deal_by_hand("QH", "QS", "2C", players=list(map(Player, AWKWARD_NAMES)))
    for encoding, shown in [("utf-8", "花子花子"), ("ascii", "????")]:
        screen = "\n".join(draw(Scene(dealt, speed=1), encoding))
        assert all(name in screen for name in (shown, "[red]x", r"A\x1b[2J\nB"))


def test_rows_show_the_turn_the_match_the_counts_and_who_is_out():
    *_, scene = follow(deal_by_hand("QH", "2C 3C", "QS 4C", max_cards=1), lambda game: 1)
    assert [line.replace("━", "").split() for line in draw(scene)[3:6]] == [
        ["P0", "Q♥x", "0", "0", "out", "match"],
        ["P1", "2♣", "1", "1", "3"],
        ["▶", "P2", "Q♠", "0", "0", "1", "match"],
    ]


SNAP = Race(2, (0, 1), ("QH", "QS"), 0, 2, called_ms=300, drawn_ms=(300, 450), upset=False)


def race_lines(race):
    settings = Settings(players=equals(2))
    return [line.plain for line in timeline.lines(race, settings, float("inf"), width=80)]


def test_bars_and_marks_are_drawn_to_scale():
    _, winner, loser, *_ = race_lines(SNAP)
    start = winner.index("▇")
    window = winner.index("│") - start
    assert (winner.index("◆") - start) / window == pytest.approx(300 / 600, abs=0.02)
    assert (loser.rindex("░") + 1 - start) / window == pytest.approx(450 / 600, abs=0.02)


@pytest.mark.parametrize(
    ("changes", "explanation"),
    [
        ({}, "Snap! P0 wins 2 cards, 150.0 ms ahead of P1."),
        (
            {"winner": 1, "called_ms": 451, "upset": True},
            "Upset! P1 wins 2 cards; P0 was due 150.0 ms sooner.",
        ),
        (
            {"drawn_ms": (610, 650), "called_ms": 611, "upset": True},
            "Upset! P0 wins 2 cards, 10.0 ms late but before the referee.",
        ),
        (
            {"winner": None, "called_ms": None, "drawn_ms": (650, 620)},
            "Missed! P1 was 20.0 ms too slow.",
        ),
        (
            {"winner": None, "called_ms": None, "upset": True},
            "Upset! Missed, though P0 was due 300.0 ms before the window.",
        ),
    ],
)
def test_each_kind_of_race_explains_itself(changes, explanation):
    assert race_lines(replace(SNAP, **changes))[-1] == explanation
