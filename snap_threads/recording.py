"""The lines of a recording. docs/recordings.md gives the format, which later releases must read."""

import json
from dataclasses import asdict
from typing import Any, TextIO

from snap_threads.rules.events import Dealt, Event, Out, Placed, Race, Result

FORMAT = 1
LONGEST_LINE = 4_000_000  # characters; the largest deal takes under three million

Record = dict[str, Any]


def to_line(event: Event) -> str:
    return json.dumps(to_record(event)) + "\n"


def to_record(event: Event) -> Record:
    """An event's keys are spelled out, so that renaming a field cannot change the format."""
    match event:
        case Dealt():
            return {
                "format": FORMAT,
                "settings": asdict(event.settings),
                "first": event.settings.turn_order[0],
                "hands": event.hands,
                "discarded": event.discarded,
            }
        case Placed():
            return {"event": "placed", "turn": event.turn, "seat": event.seat, "card": event.card}
        case Race():
            return {
                "event": "race",
                "turn": event.turn,
                "stacks": event.stacks,
                "winner": event.winner,
                "cards": event.cards,
                "called_ms": event.called_ms,
                "drawn_ms": event.drawn_ms,
            }
        case Out():
            return {"event": "out", "turn": event.turn, "seat": event.seat}
        case Result():
            seats = [seat for seat, p in enumerate(event.players) if p.name in event.winners]
            return {"event": "ended", "ending": event.ending, "winners": seats}


class RecordReader:
    """Reads a line at a time, from a file opened with errors="surrogateescape"."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self.line = 0  # the number of the last one read

    def read(self) -> Record | None:
        """The next record, or None where the file ends, even if that is part way along a line."""
        text = " "
        while text.isspace():
            self.line += 1
            text = self._file.readline(LONGEST_LINE)
            if len(text) == LONGEST_LINE:
                raise ValueError("the line is too long for a recording")
        try:
            record = json.loads(text.encode())
        except UnicodeError:
            raise ValueError("this is not UTF-8 text") from None
        except (ValueError, RecursionError):
            if not text or (text.startswith("{") and not text.endswith("\n")):
                return None
            record = None
        if not isinstance(record, dict):
            raise ValueError("this is not a line of a recording, which is one JSON object")
        return record
