import io
import json

import pytest

from snap_threads.errors import RecordingError
from snap_threads.recording.replay import replay
from tests import model
from tests.cli.process import snap
from tests.recording.samples import FORMAT_2


def events_of(lines):
    return list(
        replay(io.StringIO("".join(json.dumps(line) + "\n" for line in lines)).readline)
    )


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
