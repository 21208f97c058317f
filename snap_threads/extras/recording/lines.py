"""The lines of a recording, written and read one at a time."""

import json
from collections.abc import Callable

from snap_threads.errors import RecordingError
from snap_threads.extras.recording.keys import event_to_json
from snap_threads.rules.events import Event
from snap_threads.views.as_json import JsonObject

LONGEST_LINE = 4_000_000  # characters; the largest deal takes under three million

ReadLine = Callable[[int], str]  # of a file opened with errors="surrogateescape"


def to_line(event: Event) -> str:
    return json.dumps(event_to_json(event)) + "\n"


class Reader:
    def __init__(self, readline: ReadLine) -> None:
        self._readline = readline
        self.number = 0  # of the last line read

    def read(self) -> JsonObject | None:
        """The next line, or None where the file ends, even part way along a line."""
        text = self._next_with_text()
        if not text:
            return None
        line = _parse(text)
        if line is not None:
            return line
        was_cut_short = text.startswith("{") and not text.endswith("\n")
        if was_cut_short:
            return None
        complaint = "this is not a line of a recording, which is a JSON object"
        raise RecordingError(complaint)

    def _next_with_text(self) -> str:
        """Empty at the end of the file."""
        while True:
            self.number += 1
            text = self._readline(LONGEST_LINE)
            require(len(text) < LONGEST_LINE, "the line is too long for a recording")
            if not text.isspace():
                return text


def _parse(text: str) -> JsonObject | None:
    """None for anything but a JSON object."""
    try:
        value = json.loads(text.encode())  # which fails on bytes that were not UTF-8
    except UnicodeError:
        raise RecordingError("this is not UTF-8 text") from None
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise RecordingError(complaint)
