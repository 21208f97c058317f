import json
from dataclasses import replace

import pytest

from snap_threads import Settings
from snap_threads.errors import RecordingError
from snap_threads.extras.human.game import game_for
from snap_threads.extras.recording.keys import event_to_json
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.views.narration import Narration
from tests import model
from tests.commands.process import snap
from tests.extras.recording.samples import FORMAT_2
from tests.games import replayed, show


def events_of(lines):
    return replayed("".join(json.dumps(line) + "\n" for line in lines))


def recorded_lines():
    return list(map(json.loads, FORMAT_2.read_text().splitlines()))


def test_the_recording_follows_the_model_and_is_told_with_its_calls():
    assert len(events_of(recorded_lines())) == len(recorded_lines())
    model.check_game(events_of(recorded_lines()))
    told = snap(f"replay {FORMAT_2}").stdout
    assert "Turn 9: You call 269 ms late, at no cost." in told
    assert "Turn 15: Wrong call! You sit out the next race." in told
    assert "13 on a match (7 won, 6 late), 1 wrong and 1 while sitting out." in told
    assert "Your times: fastest 516 ms, median 756 ms." in told
    assert "Your range: 408-1101 ms." in told


@pytest.mark.parametrize(
    ("find", "changes", "complaint"),
    [
        ({"verdict": "wrong"}, {"verdict": "late"}, '"verdict" must be "wrong"'),
        ({"verdict": "late"}, {"called_ms": -1}, "must be a time"),
        ({"verdict": "late"}, {"called_ms": 1e308}, "must be a time"),
        ({"winner": 0}, {"called_ms": 1e308}, "must be a time"),
        ({"verdict": "late"}, {"called_ms": 5}, "sooner than what came before"),
        ({"verdict": "late"}, {"seat": 1}, '"seat" must be 0'),
        ({"event": "race", "turn": 19}, {"winner": 0}, "sitting out"),
        ({"event": "race"}, {"drawn_ms": [500, 800]}, "seat 0 cannot have drawn"),
        ({"event": "race"}, {"event": "call", "verdict": "late"}, "no such call"),
        ({"format": 2}, {"format": 1}, "seat 0 cannot have drawn"),
    ],
)
def test_an_impossible_line_is_refused(find, changes, complaint):
    lines = recorded_lines()
    next(line for line in lines if line.items() >= find.items()).update(changes)
    with pytest.raises(RecordingError, match=complaint):
        events_of(lines)


def late_call_after_a_miss(missed_ms, called_ms):
    """The lines of a game in which the second card matches."""
    settings = Settings(decks=2, match="suit", max_cards=1, window_ms=600, seed=16)
    dealt = replace(shuffle_and_deal(settings), human=True)
    game, events = game_for(dealt), [dealt]
    game.listener = events.append
    game.place()
    game.place()
    game.settle(None, missed_ms, game.delays())
    game.call(called_ms)
    return [event_to_json(event) for event in [*events, game.result()]]


@pytest.mark.parametrize(("missed_ms", "late_ms"), [(640, 60), (None, 100)])
def test_a_late_call_counts_from_the_miss_or_in_an_older_file_from_the_window(
    capsys, missed_ms, late_ms
):
    events = events_of(late_call_after_a_miss(missed_ms, called_ms=700))
    show(Narration(verbose=False), events)
    assert f"Player 1 calls {late_ms} ms late" in capsys.readouterr().out


def test_a_late_call_cannot_be_sooner_than_the_miss():
    with pytest.raises(RecordingError, match="sooner than what came before"):
        events_of(late_call_after_a_miss(missed_ms=640, called_ms=620))


def test_a_wrong_call_on_a_last_card_replays_and_is_not_said_to_cost_a_race(capsys):
    """No card can match, and the human starts, so they are the first to run out."""
    settings = Settings(match="both", window_ms=600, seed=0)
    dealt = replace(shuffle_and_deal(settings), human=True)
    game, events = game_for(dealt), [dealt]
    game.listener = events.append
    while not game.ending:
        game.place()
    game.call(400)
    show(
        Narration(verbose=False),
        events_of(map(event_to_json, [*events, game.result()])),
    )
    told = capsys.readouterr().out
    assert "Turn 51: Player 1 is out of cards.\nTurn 51: Wrong call!\n" in told
