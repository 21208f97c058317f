from snap_threads import Race
from snap_threads.cli.output import text
from snap_threads.cli.output.narration import Narration
from tests.games import deal_by_hand, play_out, players


def test_a_game_is_told_from_the_settings_to_the_winner(capsys):
    seats = players((250, 250), (400, 400))
    dealt = deal_by_hand("QH 7D 2C", "QS 7S", players=seats, speed=10)
    winners = iter([0, None])
    tell = Narration(verbose=False)
    for event in play_out(dealt, lambda game: next(winners)):
        tell(event)
    assert capsys.readouterr().out.splitlines() == [
        "Snap with 2 players and 1 deck, matching on value (same rank).",
        "Reactions: P0 250 ms, P1 400 ms.",
        "The referee waits 600 ms, so about 0% of races should be missed.",
        "The clock runs at speed 10, where 1 is real time.",
        "Seed 0 fixes the deal and the delays; threads can still change the game.",
        "",
        "Turn 2: Snap! P0 calls QH+QS at 250.0 ms and wins 2 cards; P1 was due at 400.0 ms.",
        "Turn 4: Missed! Nobody calls 7D+7S in time; P0 was due at 250.0 ms. An upset!",
        "Turn 4: P1 is out of cards.",
        "",
        "Player  Hand  Stack  Placed  Snaps",
        "P0         3      1       2      1",
        "P1         0      1       2      0",
        "",
        "One player is left after 4 turns: 2 races, 1 missed, 1 upset.",
        "Winner: P0",
    ]


def test_verbose_gives_the_delay_of_everyone_still_in(capsys):
    tell = Narration(verbose=True)
    tell(deal_by_hand("2C", "QH", "QS"))
    tell(Race(3, (1, 2), ("QH", "QS"), 1, 2, 1.5, (None, 1.25, 655), upset=False))
    assert capsys.readouterr().out.endswith("  Delays: P1 1.25 ms, P2 655.0 ms.\n")


def test_columns_line_up_under_wide_and_combining_characters():
    assert text.table([["花子", "1"], ["e\u0301", "22"]]) == "花子   1\ne\u0301     22"
