"""The lines of a recording, written and read one at a time."""

import json
from collections.abc import Callable

from snap_threads.errors import RecordingError
from snap_threads.recording.keys import JsonObject, event_to_json
from snap_threads.rules.events import Event

LONGEST_LINE = 4_000_000  # characters; the largest deal takes under three million

ReadLine = Callable[[int], str]  # of a file opened with errors="surrogateescape"


def to_line(event: Event) -> str:
    return json.dumps(event_to_json(event)) + "\n"


class Reader:
    def __init__(self, readline: ReadLine) -> None:
        self._readline = readline
        self.number = 0  # of the last line read

    def read(self) -> JsonObject | None:
        """The next line, or None where the file ends, even if that is part way along a line."""
        text = " "
        while text.isspace():
            self.number += 1
            text = self._readline(LONGEST_LINE)
            if len(text) == LONGEST_LINE:
                raise RecordingError("the line is too long for a recording")
        try:
            line = json.loads(text.encode())
        except UnicodeError:
            raise RecordingError("this is not UTF-8 text") from None
        except (ValueError, RecursionError):
            if not text or (text.startswith("{") and not text.endswith("\n")):
                return None
            line = None
        if not isinstance(line, dict):
            raise RecordingError(
                "this is not a line of a recording, which is a JSON object"
            )
        return line


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise RecordingError(complaint)
