"""A batch as JSON. The keys are spelled out, so that no rename changes them."""

from snap_threads.extras.batch.results import BatchResult
from snap_threads.views.as_json import JsonObject, settings_to_json


def batch_to_json(result: BatchResult) -> JsonObject:
    return {
        "settings": settings_to_json(result.settings),
        "ideal": result.ideal,
        "interrupted": result.interrupted,
        "games": result.games,
        "draws": result.draws,
        "seconds": result.seconds,
        "turns": result.turns,
        "races": result.races,
        "missed": result.missed,
        "upsets": result.upsets,
        "players": [
            {
                "name": score.name,
                "wins": score.wins,
                "win_rate": score.win_rate,
                "win_rate_ci95": score.win_rate_ci95,
                "snaps": score.snaps,
                "ideal_wins": score.ideal_wins,
            }
            for score in result.players
        ],
        "changed_winners": result.changed_winners,
        "median_turns": result.median_turns,
        "p95_turns": result.p95_turns,
        "max_turns": result.max_turns,
    }
