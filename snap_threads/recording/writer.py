"""The lines of a recording, written one at a time."""

import json

from snap_threads.recording.keys import event_to_json
from snap_threads.rules.events import Event


def to_line(event: Event) -> str:
    return json.dumps(event_to_json(event)) + "\n"
