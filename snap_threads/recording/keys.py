"""The keys of a recording and of a game's `--json`, written out so that no rename changes them."""

from typing import Any

from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Out,
    Placed,
    Race,
    Result,
)
from snap_threads.rules.settings import Player, Settings

NEWEST_FORMAT = 2  # only a game with a human needs it

JsonObject = dict[str, Any]


def event_to_json(event: Event) -> JsonObject:
    match event:
        case Dealt():
            return {
                "format": 2 if event.human else 1,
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
            return {
                "event": "race",
                "turn": event.turn,
                "stacks": event.stacks,
                "winner": event.winner,
                "cards": event.cards,
                "called_ms": event.called_ms,
                "drawn_ms": event.drawn_ms,
            }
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
            seats = [
                seat for seat, p in enumerate(event.players) if p.name in event.winners
            ]
            return {"event": "ended", "ending": event.ending, "winners": seats}


def result_to_json(result: Result) -> JsonObject:
    return {
        "settings": settings_to_json(result.settings),
        "ending": result.ending,
        "winners": result.winners,
        "turns": result.turns,
        "races": result.races,
        "missed": result.missed,
        "upsets": result.upsets,
        "discarded": result.discarded,
        "players": [
            {
                "name": p.name,
                "hand": p.hand,
                "stack": p.stack,
                "placed": p.placed,
                "snaps": p.snaps,
            }
            for p in result.players
        ],
    }


def settings_to_json(settings: Settings) -> JsonObject:
    return {
        "decks": settings.decks,
        "match": settings.match,
        "max_cards": settings.max_cards,
        "window_ms": settings.window_ms,
        "speed": settings.speed,
        "seed": settings.seed,
        "players": [
            {"name": p.name, "reaction_ms": p.reaction_ms} for p in settings.players
        ],
    }


def settings_from_json(keys: JsonObject) -> Settings:
    return Settings(
        decks=keys["decks"],
        match=keys["match"],
        max_cards=keys["max_cards"],
        window_ms=keys["window_ms"],
        speed=keys["speed"],
        seed=keys["seed"],
        players=[
            Player(player["name"], player["reaction_ms"]) for player in keys["players"]
        ],
    )
