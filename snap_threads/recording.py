"""The lines of a recording. docs/recordings.md gives the format, which later releases must read."""

import json
from dataclasses import asdict
from typing import Any

from snap_threads.rules.events import Dealt, Event, Out, Placed, Race, Result

FORMAT = 1


def to_line(event: Event) -> str:
    return json.dumps(to_record(event)) + "\n"


def to_record(event: Event) -> dict[str, Any]:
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
