"""The report of one batch, in words or as JSON. `sweep` shares some of its lines."""

from snap_threads import forecast
from snap_threads.batch.results import BatchResult
from snap_threads.cli.many_games import verdict
from snap_threads.cli.shared import advice, text
from snap_threads.recording.keys import JsonObject, settings_to_json
from snap_threads.rules.cards import MODES
from snap_threads.threads.speed import speed_of


def batch_report(result: BatchResult) -> str:
    lines = [
        text.wrap(f"Snap with {', '.join(game_facts(result))}."),
        text.wrap(f"Played with {', '.join(timing_facts(result))}."),
        "",
        _scores(result),
        "",
        *(_totals(result) if result.games else []),
        *time_and_threads([result]),
        "",
        *map(text.wrap, verdict.disagreement(result) or verdict.leader(result)),
    ]
    return "\n".join(lines)


def game_facts(result: BatchResult) -> list[str]:
    settings, limit = result.settings, result.settings.max_cards
    return [
        f"{len(settings.players)} players",
        text.count(settings.decks, "deck"),
        f"matching on {MODES[settings.match].meaning}",
        f"at most {text.count(limit, 'card')} each" if limit else "no card limit",
    ]


def timing_facts(result: BatchResult) -> list[str]:
    settings = result.settings
    return [
        "perfect timing" if result.ideal else "real threads",
        *(
            []
            if result.ideal or result.speed_found
            else [f"speed {text.label(settings.speed)}"]
        ),
        f"a {text.label(settings.window_ms)} ms window",
        f"seed {settings.seed}",
    ]


def time_and_threads(results: list[BatchResult]) -> list[str]:
    games = sum(result.games for result in results)
    seconds = sum(result.seconds for result in results)
    rate = games / seconds
    ended = "Interrupted after" if results[-1].interrupted else "Played in"
    lines = [
        f"{ended} {seconds:,.1f} s, at {rate:,.{1 if rate < 10 else 0}f} games a second."
    ]
    if found := sorted(
        speed_of(result.settings) for result in results if result.speed_found
    ):
        speeds = " to ".join(map(text.label, dict.fromkeys([found[0], found[-1]])))
        lines += [
            f"The speed was not given, but found from the upsets. It ended at {speeds}."
        ]
    if not results[0].ideal:
        changed = sum(result.changed_winners for result in results)
        lines += [
            f"The threads changed the winner in {changed:,} of {text.count(games, 'game')}."
        ]
    return lines


def _scores(result: BatchResult) -> str:
    control = [] if result.ideal else ["Perfect timing"]
    rows = [
        ["Wins", "Win rate", "95% interval", *control, "Snaps", "Reaction", "Player"]
    ]
    for player, score in zip(result.settings.players, result.players, strict=True):
        wins = [f"{score.wins:,}", text.share(score.wins, result.games)]
        ideal = [text.share(score.ideal_wins, result.games)] if control else []
        snaps = text.share(score.snaps, result.races - result.missed)
        who = [text.label(player.reaction_ms), text.printable(player.name)]
        rows.append([*wins, text.interval(*score.win_rate_ci95), *ideal, snaps, *who])
    return text.table(rows)


def _totals(result: BatchResult) -> list[str]:
    expected = text.percent(forecast.miss_rate(result.settings), places=2)
    while_all_in = " while all are in" if len(result.players) > 2 else ""
    missed, upsets = (
        text.share(part, result.races) for part in (result.missed, result.upsets)
    )
    races = (
        f"Races: {result.races:,}, with {missed} missed"
        f" ({expected} expected{while_all_in}) and {upsets} upsets."
    )
    return [
        f"Games: {result.games:,}, with {text.count(result.draws, 'draw')}.",
        f"Turns: median {result.median_turns:,.10g}, mean {result.turns / result.games:,.1f},"
        f" 95th percentile {result.p95_turns:,}, longest {result.max_turns:,}.",
        text.wrap(races) if result.races else "Races: none.",
        *advice.contention(result.upsets, result.races),
    ]


def batch_to_json(result: BatchResult) -> JsonObject:
    """The keys are written out, so that no rename changes them."""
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
        "speed_found": result.speed_found,
    }
