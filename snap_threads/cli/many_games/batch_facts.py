"""What the reports of a batch and of a sweep both say."""

from dataclasses import replace

from snap_threads.batch.results import BatchResult
from snap_threads.cli.many_games.batch_flags import IDEAL
from snap_threads.cli.shared import facts, text
from snap_threads.cli.shared.facts import Facts
from snap_threads.threads.speed import speed_of


def of_game(result: BatchResult) -> Facts:
    return facts.of_deal(result.settings) | facts.of_rules(result.settings)


def of_timing(result: BatchResult) -> Facts:
    settings = result.settings
    if result.speed_found:  # that was no setting, and is told with the results
        settings = replace(settings, speed=None)
    threads: Facts = {IDEAL: "perfect timing" if result.ideal else "real threads"}
    return threads | facts.of_timing(settings)


def print_time_and_threads(results: list[BatchResult]) -> None:
    games = sum(result.games for result in results)
    seconds = sum(result.seconds for result in results)
    ended = "Interrupted after" if results[-1].interrupted else "Played in"
    print(f"{ended} {seconds:,.1f} s, at {_rate(games / seconds)} games a second.")
    if results[0].speed_found:
        speeds = _span([speed_of(result.settings) for result in results])
        print(f"The speed was automatic, and ended at {speeds}, where 1 is real time.")
    if not results[0].ideal:
        changed = sum(result.changed_winners for result in results)
        of_games = f"{changed:,} of {text.count(games, 'game')}"
        print(f"The threads changed the winner in {of_games}.")


def _rate(per_second: float) -> str:
    return f"{per_second:.1f}" if per_second < 10 else f"{per_second:,.0f}"


def _span(speeds: list[float]) -> str:
    slowest, fastest = text.label(min(speeds)), text.label(max(speeds))
    return slowest if slowest == fastest else f"{slowest} to {fastest}"
