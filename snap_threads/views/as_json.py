"""A game as JSON. The keys are spelled out, so that no rename changes them."""

import json
from typing import Any

from snap_threads.rules.events import Result
from snap_threads.rules.settings import Player, Settings

JsonObject = dict[str, Any]


def json_line(result: Result) -> str:
    return json.dumps(result_to_json(result))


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
                "name": player.name,
                "hand": player.hand,
                "stack": player.stack,
                "placed": player.placed,
                "snaps": player.snaps,
            }
            for player in result.players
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
            {"name": player.name, "reaction_ms": player.reaction_ms}
            for player in settings.players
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
