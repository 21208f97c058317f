"""The results of batches, told in plain lines."""

from snap_threads import forecast
from snap_threads.batch.results import BatchResult, Score
from snap_threads.cli.output import text
from snap_threads.cli.output.narration import describe


def batch_report(result: BatchResult) -> str:
    rows = [["Player", "Reaction", "Wins", "Win rate", "95% interval", "Snaps"]]
    for player, score in zip(result.settings.players, result.players, strict=True):
        name, reaction = text.printable(player.name), text.reaction(player.reaction_ms)
        rows.append([name, reaction, *_score_cells(score, result)])
    expected = text.percent(forecast.miss_rate(result.settings))
    while_all_in = " while every player is in" if len(result.players) > 2 else ""
    return (
        f"{_heading(result)}\n\n{text.table(rows)}\n\n"
        f"Games: {result.games:,}, with {text.count(result.draws, 'draw')}"
        f" and {result.turns / max(result.games, 1):,.1f} turns on average.\n"
        f"Races: {result.races:,}, of which {_share(result.missed, result.races)} were missed"
        f" ({expected} expected{while_all_in})"
        f" and {_share(result.upsets, result.races)} were upsets.\n"
        f"{_time_taken([result])}\n"
        f"{_verdict(result)}"
    )


def sweep_report(results: list[BatchResult]) -> str:
    rows = [["Reaction", "Games", "Wins", "Win rate", "95% interval", "Snaps", "Missed", "Upsets"]]
    for result in results:
        rows.append(
            [
                text.reaction(result.settings.players[0].reaction_ms),
                f"{result.games:,}",
                *_score_cells(result.players[0], result),
                _share(result.missed, result.races),
                _share(result.upsets, result.races),
            ]
        )
    return (
        f"{_heading(*results)}\n{matchup(results[0])}:\n\n{text.table(rows)}\n\n"
        f"{_time_taken(results)}\n"
        "Ranges whose intervals overlap cannot be told apart yet."
    )


def matchup(result: BatchResult) -> str:
    first, *rivals = result.settings.players
    return f"{text.printable(first.name)} against {text.reactions(rivals)}"


def _heading(*results: BatchResult) -> str:
    settings = results[0].settings
    speeds = dict.fromkeys(text.number(result.settings.speed or 1) for result in results)
    timing = "Perfect timing" if results[0].ideal else f"Real threads at speed {', '.join(speeds)}"
    return (
        f"Snap with {describe(settings)}.\n"
        f"{timing}, a {text.number(settings.window_ms)} ms window, seed {settings.seed}."
    )


def _score_cells(score: Score, result: BatchResult) -> list[str]:
    low, high = score.win_rate_ci95
    return [
        f"{score.wins:,}",
        _share(score.wins, result.games),
        f"{100 * low:.1f}-{high:.1%}",
        _share(score.snaps, result.races - result.missed),
    ]


def _time_taken(results: list[BatchResult]) -> str:
    seconds = sum(result.seconds for result in results)
    rate = sum(result.games for result in results) / seconds
    ended = "Interrupted after" if results[-1].interrupted else "Played in"
    return f"{ended} {seconds:,.1f} s, at {rate:,.{1 if rate < 10 else 0}f} games a second."


def _verdict(result: BatchResult) -> str:
    leader, *others = sorted(result.players, key=lambda score: -score.wins)
    level = [score for score in others if score.win_rate_ci95[1] >= leader.win_rate_ci95[0]]
    if not level:
        return f"{text.printable(leader.name)} wins most often, by more than chance explains."
    names = text.names([score.name for score in (leader, *level)])
    return f"{names} cannot be told apart yet; any gap between them needs more --games."


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"
