"""The report of one batch, in words. A sweep's report shares some of its parts."""

from snap_threads.extras.batch.reports import verdict
from snap_threads.extras.batch.results import BatchResult, Score
from snap_threads.rules import odds
from snap_threads.rules.settings import Player
from snap_threads.views import facts, text
from snap_threads.views.columns import Row, in_columns

NO_GAMES = "Interrupted before any game could be counted."


def print_batch_report(result: BatchResult) -> None:
    game = facts.of_game(result.settings)
    timing = facts.of_timing(result.settings, result.ideal)
    print(text.wrap(f"Snap with {', '.join(game)}."))
    print(text.wrap(f"Played with {', '.join(timing)}."))
    print()
    if not result.games:
        print(NO_GAMES)
        return
    print(_scores(result))
    print()
    _print_totals(result)
    print_time_and_threads([result], result.interrupted)
    print()
    for sentence in verdict.conclusion(result):
        print(text.wrap(sentence))


def print_time_and_threads(results: list[BatchResult], interrupted: bool) -> None:
    games = sum(result.games for result in results)
    seconds = sum(result.seconds for result in results)
    ended = "Interrupted after" if interrupted else "Played in"
    print(f"{ended} {seconds:,.1f} s, at {_rate(games / seconds)} games a second.")
    if not results[0].ideal:
        changed = sum(result.changed_winners for result in results)
        of_games = f"{changed:,} of {text.count(games, 'game')}"
        print(f"The threads changed the winner in {of_games}.")


def _rate(per_second: float) -> str:
    return f"{per_second:.2g}" if per_second < 10 else f"{per_second:,.0f}"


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
    miss_rate = text.percent(odds.miss_rate(result.settings), decimals=2)
    expected = f"{miss_rate} expected"
    if len(result.players) > 2:
        expected += " until a player is out"
    missed = text.share(result.missed, result.races)
    races = f"{result.races:,}, with {missed} missed ({expected})"
    if not result.ideal:
        races += f" and {text.share(result.upsets, result.races)} upsets"
    return races
