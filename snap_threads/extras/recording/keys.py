"""The keys of a recording, written out so that no rename changes them."""

from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Out,
    Placed,
    Race,
    Result,
)
from snap_threads.views.as_json import JsonObject, settings_to_json

USUAL_FORMAT = 1
HUMAN_FORMAT = 2
NEWEST_FORMAT = HUMAN_FORMAT


def event_to_json(event: Event) -> JsonObject:
    match event:
        case Dealt():
            return {
                "format": HUMAN_FORMAT if event.human else USUAL_FORMAT,
                "settings": settings_to_json(event.settings),
                "first": event.settings.turn_order[0],
                "hands": event.hands,
                "discarded": event.discarded,
            }
        case Placed():
            return {
                "event": "placed",
                "turn": event.turn,
                "seat": event.seat,
                "card": event.card,
            }
        case Race():
            keys: JsonObject = {
                "event": "race",
                "turn": event.turn,
                "stacks": event.stacks,
                "winner": event.winner,
                "cards": event.cards,
                "called_ms": event.called_ms,
                "drawn_ms": event.drawn_ms,
            }
            if event.missed_ms is not None:
                keys["missed_ms"] = event.missed_ms
            return keys
        case FailedCall():
            return {
                "event": "call",
                "turn": event.turn,
                "seat": event.seat,
                "called_ms": event.called_ms,
                "verdict": event.ruling,
            }
        case Out():
            return {"event": "out", "turn": event.turn, "seat": event.seat}
        case Result():
            names = [player.name for player in event.players]
            seats = [names.index(winner) for winner in event.winners]
            return {"event": "ended", "ending": event.ending, "winners": seats}
