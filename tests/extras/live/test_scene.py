"""What the live table draws."""

import io
from dataclasses import replace

import pytest
from rich.cells import cell_len
from rich.console import Console

from snap_threads import FailedCall, Placed, Player, Race, Settings
from snap_threads.errors import UsageError
from snap_threads.extras.live.human_view import instruction
from snap_threads.extras.live.layout import lay_out
from snap_threads.extras.live.scene import Scene
from snap_threads.extras.live.timeline import Timeline
from snap_threads.rules.chance import shuffle_and_deal
from tests.games import MISS, SNAP, deal_by_hand, equals, play_out

AWKWARD_NAMES = ["花子" * 40, "[red]x", "A\x1b[2J\nB"]


def draw(scene, encoding="utf-8", width=80, height=24):
    file = io.TextIOWrapper(io.BytesIO(), encoding)
    console = Console(file=file, width=width, height=height)
    console.print(*lay_out(scene, console), sep="\n")
    return file.buffer.getvalue().decode(encoding).splitlines()


def follow(dealt, choose_winner):
    """The scene after each card, half way through each race, and after it."""
    scene = Scene(dealt)
    for event in play_out(dealt, choose_winner):
        if isinstance(event, Placed):
            scene.place()
            scene.reveal()
        if isinstance(event, Race):
            timeline = scene.start_race(event)
            timeline.advance_to(timeline.end_ms / 2)
            yield scene
            scene.settle(event)
        yield scene


@pytest.mark.parametrize("seats", [3, 12, 13, 16, 20, 21, 200])
def test_the_table_fits_80_by_24(seats):
    players = [*map(Player, AWKWARD_NAMES), *equals(seats - 3)]
    dealt = shuffle_and_deal(Settings(decks=4, match="suit", players=players, seed=0))
    for _, scene in zip(
        range(15), follow(dealt, lambda game: game.still_in[0]), strict=False
    ):
        lines = draw(scene)
        assert len(lines) <= 24
        cut_to_fit = [line for line in lines if line.endswith("…")]
        assert not cut_to_fit
    assert any("Race at turn" in line for line in lines)


def test_names_stay_text_on_any_console():
    dealt = deal_by_hand("QH", "QS", "2C", players=list(map(Player, AWKWARD_NAMES)))
    for encoding, shown in [("utf-8", "花子花子"), ("ascii", "????")]:
        screen = "\n".join(draw(Scene(dealt), encoding))
        assert all(name in screen for name in (shown, "[red]x", r"A\x1b[2J\nB"))


def test_rows_show_the_turn_the_match_the_counts_and_who_is_out():
    *_, scene = follow(
        deal_by_hand("QH", "2C 3C", "QS 4C", max_cards=1), lambda game: 1
    )
    assert [line.replace("━", "").split() for line in draw(scene)[2:5]] == [
        ["P0", "Q♥x", "out", "0", "0", "match"],
        ["P1", "2♣", "3", "1", "1"],
        ["P2", "Q♠<", "1", "0", "0", "match"],
    ]


def test_the_hand_survives_at_40_columns():
    assert "1,300" in draw(Scene(shuffle_and_deal(Settings(decks=50))), width=40)[2]


def test_a_card_gives_nothing_away_until_it_is_revealed():
    """Were it no match, this last card would put its player out."""

    def screen(card):
        scene = Scene(deal_by_hand("QH 2C", card, "4C 5C"))
        scene.place()
        scene.place()
        return "\n".join(draw(scene))

    assert screen("QS").replace("Q♠", "3♠") == screen("3S")


def race_lines(race):
    timeline = Timeline(race, ["P0", "P1"], window_ms=600)
    timeline.finish()
    return [line.plain for line in timeline.bars(width=80, height=24)]


def test_bars_and_marks_are_drawn_to_scale():
    _, winner, loser, *_ = race_lines(SNAP)
    start = winner.index("▇")
    window = winner.index("│") - start
    assert (winner.index("◆") - start) / window == pytest.approx(300 / 600, abs=0.02)
    assert (loser.rindex("░") + 1 - start) / window == pytest.approx(
        450 / 600, abs=0.02
    )


def test_the_axis_and_the_digits_fit_a_close_race():
    _, winner, loser, referee, axis, key = race_lines(
        replace(SNAP, drawn_ms=(1.001, 1.004), called_ms=1.1)
    )
    assert axis.strip() == "lock won at 1.1000 ms ┘"
    assert "═◆" in winner
    assert "▇═" in loser
    assert "═ due" in key
    assert winner.count("▇") > 30
    assert winner.endswith(" delay 1.0010 ms Snap!")
    assert loser.endswith(" delay 1.0040 ms")
    assert referee.endswith("▇… window 600 ms")


def test_the_referee_has_a_bar_and_in_a_miss_wins_the_lock():
    *_, beaten, _, _ = race_lines(SNAP)
    assert beaten.startswith("  the referee     ▇")
    assert beaten.endswith("░│ window 600 ms")
    *_, winning, _, _ = race_lines(MISS)
    assert "▇◆" in winning
    assert winning.endswith(" window 600 ms Missed!")


@pytest.mark.parametrize(
    ("changes", "label", "caption"),
    [
        ({"missed_ms": 3000}, "window 600 ms Missed!", "lock won at 3000.0 ms"),
        (
            {"winner": 0, "called_ms": 700},
            "delay 650.0 ms Snap!",
            "lock won at 700.0 ms",
        ),
        (
            {"drawn_ms": (600.00001, 60_000), "missed_ms": 86_400_000},
            "window 600 ms Missed!",
            "lock won at 86400000.000000 ms",
        ),
        ({}, "window 600 ms Missed!", "window 600 ms"),  # as in an older recording
    ],
)
def test_the_winners_wait_and_the_locks_time_are_both_named(changes, label, caption):
    lines = race_lines(replace(MISS, **changes))
    _, *bars, pointer, _ = lines
    [winner] = [bar for bar in bars if "◆" in bar]
    assert winner.endswith(f" {label}")
    assert pointer.strip() == f"{caption} ┘"
    assert pointer.index("┘") == winner.index("◆")
    assert max(map(cell_len, lines)) <= 80


def test_the_locks_time_is_not_shown_while_the_race_runs():
    timeline = Timeline(replace(SNAP, drawn_ms=(1, 2), called_ms=1.1), ["A", "B"], 600)
    assert not any("won at" in line for line in timeline.bars(width=80, height=24))


def test_a_miss_is_drawn_when_the_referee_got_the_lock():
    _, was_due, not_due, referee, *_ = race_lines(
        replace(MISS, drawn_ms=(650, 900), missed_ms=750)
    )
    assert "═" in was_due
    assert "░" not in was_due
    assert "░" in not_due
    start = referee.index("▇")
    window = referee.index("│") - start
    assert (referee.index("◆") - start) / window == pytest.approx(750 / 600, abs=0.03)


@pytest.mark.parametrize("seats", range(2, 25))
@pytest.mark.parametrize("upset", [False, True])
def test_at_80_by_24_a_bar_is_only_left_out_of_a_full_screen(seats, upset):
    hands = ["QH 2C", "QS 3C", *["2D 3D"] * (seats - 2)]
    scene = Scene(deal_by_hand(*hands))
    scene.place()
    scene.place()
    delays = tuple(300 + 10 * seat for seat in range(seats))
    race = replace(SNAP, winner=int(upset), upset=upset, drawn_ms=delays)
    scene.settle(replace(race, called_ms=delays[race.winner] + 1))
    lines = draw(scene)
    players_bars = sum("▇▇" in line for line in lines) - 1
    assert players_bars >= 2
    assert players_bars == seats or len(lines) == 24
    assert len(lines) <= 24


@pytest.mark.parametrize(
    ("seats", "width", "height"),
    [(4, 80, 9), (2, 80, 7), (3, 40, 12), (8, 80, 2), (5, 12, 2)],
)
def test_in_a_small_terminal_every_top_card_is_drawn_once(seats, width, height):
    hands = ["QH 2C", "QS 3C", *(f"{rank}D 2D" for rank in range(3, seats + 1))]
    *_, scene = follow(deal_by_hand(*hands, max_cards=1), lambda game: None)
    scene.prompt = instruction("suit")
    lines = draw(scene, width=width, height=height)
    assert len(lines) <= height
    assert sum(line.count(suit) for line in lines for suit in "♥♠♦") == seats
    assert scene.prompt in " ".join(" ".join(lines).split()) or width == 12


def test_a_terminal_too_small_for_the_top_cards_is_refused(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setenv("LINES", "2")
    with pytest.raises(
        UsageError, match="21 top cards need a terminal of 40x3; this is 40x2"
    ):
        Scene(shuffle_and_deal(Settings(players=equals(21))))


def test_the_title_says_how_much_is_left_and_the_speed():
    dealt = shuffle_and_deal(Settings(players=equals(3), max_cards=5))
    scene = Scene(dealt, speed=0.5)
    scene.place()
    assert draw(scene)[0].startswith("Turn 1 of 15 ")
    assert "Speed 0.5" in draw(scene)[0]


def test_a_human_is_told_what_their_wrong_call_costs_until_it_is_paid():
    scene = Scene(replace(deal_by_hand("QH 2C 3C", "QS 4C 5C"), human=True))
    scene.place()
    scene.show_call(FailedCall(1, 0, 400, "wrong", old_pair=False))
    assert "Wrong call! P0 sits out the next race." in draw(scene)
    scene.place()
    assert "P0 sits out the next race." in draw(scene)
    scene.show_call(FailedCall(2, 0, 400, "sitting-out", old_pair=False))
    assert "P0 is sitting out this race." in draw(scene)
    scene.settle(replace(SNAP, winner=1, drawn_ms=(None, 450), called_ms=451))
    assert "P0 is sitting out this race." in draw(scene)
    scene.place()
    assert " out " not in " ".join(draw(scene))


def test_a_call_on_an_old_pair_is_told_that_its_race_is_over():
    scene = Scene(replace(deal_by_hand("QH 2C", "QS 4C"), human=True))
    scene.show_call(FailedCall(3, 0, 400, "wrong", old_pair=True))
    assert "That pair's race is over." in " ".join(draw(scene))


def test_a_wrong_call_on_their_last_card_costs_a_human_no_race():
    scene = Scene(replace(deal_by_hand("QH", "2C 3C", "4C 5C"), human=True))
    scene.place()
    scene.reveal()
    scene.show_call(FailedCall(1, 0, 400, "wrong", old_pair=False))
    assert "Wrong call!" in draw(scene)
    scene.place()
    assert "next race" not in " ".join(draw(scene))
