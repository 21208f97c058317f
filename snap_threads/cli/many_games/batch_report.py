"""The report of one batch, in words."""

from snap_threads import forecast
from snap_threads.batch.results import BatchResult, Score
from snap_threads.cli.many_games import batch_facts, verdict
from snap_threads.cli.shared import advice, text
from snap_threads.cli.shared.columns import Row, in_columns
from snap_threads.rules.settings import Player


def print_batch_report(result: BatchResult) -> None:
    game = ", ".join(batch_facts.of_game(result).values())
    timing = ", ".join(batch_facts.of_timing(result).values())
    print(text.wrap(f"Snap with {game}."))
    print(text.wrap(f"Played with {timing}."))
    print()
    print(_scores(result))
    print()
    if result.games:
        _print_totals(result)
    batch_facts.print_time_and_threads([result])
    print()
    for sentence in verdict.conclusion(result):
        print(text.wrap(sentence))


def _scores(result: BatchResult) -> str:
    seats = zip(result.settings.players, result.players, strict=True)
    return in_columns([_row(result, player, score) for player, score in seats])


def _row(result: BatchResult, player: Player, score: Score) -> Row:
    row = {
        "Wins": f"{score.wins:,}",
        "Win rate": text.share(score.wins, result.games),
        "95% interval": text.interval(*score.win_rate_ci95),
        "Perfect timing": text.share(score.ideal_wins, result.games),
        "Snaps": text.share(score.snaps, result.races - result.missed),
        "Reaction": text.label(player.reaction_ms),
        "Player": text.printable(player.name),
    }
    if result.ideal:
        del row["Perfect timing"]
    return row


def _print_totals(result: BatchResult) -> None:
    print(f"Games: {result.games:,}, with {text.count(result.draws, 'draw')}.")
    print(f"Turns: {_turns(result)}.")
    print(text.wrap(f"Races: {_races(result)}."))
    if contention := advice.contention(result.upsets, result.races):
        print(contention)


def _turns(result: BatchResult) -> str:
    figures = [
        f"median {text.median(result.median_turns)}",
        f"mean {result.turns / result.games:,.1f}",
        f"95th percentile {result.p95_turns:,}",
        f"longest {result.max_turns:,}",
    ]
    return ", ".join(figures)


def _races(result: BatchResult) -> str:
    if not result.races:
        return "none"
    miss_rate = text.percent(forecast.miss_rate(result.settings), decimals=2)
    expected = f"{miss_rate} expected"
    if len(result.players) > 2:
        expected += " while all are in"
    missed = text.share(result.missed, result.races)
    races = f"{result.races:,}, with {missed} missed ({expected})"
    if not result.ideal:
        races += f" and {text.share(result.upsets, result.races)} upsets"
    return races
