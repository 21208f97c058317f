"""The lines of a recording, written one at a time."""

import json
from collections.abc import Callable

from snap_threads.recording.keys import event_to_json
from snap_threads.rules.events import Event, Listener


def recorder(write: Callable[[str], object]) -> Listener:
    return lambda event: write(to_line(event))


def to_line(event: Event) -> str:
    return json.dumps(event_to_json(event)) + "\n"
