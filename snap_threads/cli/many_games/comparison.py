"""The batches of a sweep set side by side, and its report. The chart draws the same."""

from collections import Counter
from collections.abc import Iterator

from snap_threads.batch.results import BatchResult
from snap_threads.cli.many_games import report, verdict
from snap_threads.cli.shared import text


class Comparison:
    def __init__(
        self, varied: str, values: list[object], results: list[BatchResult]
    ) -> None:
        self.varied = varied  # in words
        self.values = values
        self.results = results  # one for each value
        self.all_equal = all(
            map(verdict.has_equal_players, results)
        )  # so wins show only luck
        # What may change from value to value, besides the length of a game: parts and their wholes.
        self.shares = {"Missed": [(result.missed, result.races) for result in results]}
        if any(result.draws for result in results):
            self.shares["Draws"] = [(result.draws, result.games) for result in results]
        if not results[0].ideal:
            self.shares["Upsets"] = [
                (result.upsets, result.races) for result in results
            ]

    def held_fixed(self) -> str:
        first, *rest = (
            report.game_facts(r) + report.timing_facts(r) for r in self.results
        )
        shared = [fact for fact in first if all(fact in facts for facts in rest)]
        everyone = dict.fromkeys(
            player for r in self.results for player in r.settings.players
        )
        ranges = Counter(player.name for player in everyone)
        steady = [player for player in everyone if ranges[player.name] == 1]
        reactions = (
            f" Reactions: {text.reactions(steady, len(ranges))}." if steady else ""
        )
        return f"Held fixed: {', '.join(shared)}.{reactions}"

    def games(self) -> str:
        first, last = self.results[0].games, self.results[-1].games
        cut_short = f", but {last:,} for the last" if last < first else ""
        return f"{text.count(first, 'game')} for each value{cut_short}."


def sweep_report(comparison: Comparison) -> str:
    lines = [
        text.wrap(f"Varied: {comparison.varied}. Use --vary to pick another setting."),
        text.wrap(comparison.held_fixed()),
        "",
        text.table(list(_rows(comparison))),
        "",
        f"{comparison.games()} Turns is the length of the median game.",
        *report.time_and_threads(comparison.results),
        *map(text.wrap, _remarks(comparison)),
    ]
    return "\n".join(lines)


def _rows(comparison: Comparison) -> Iterator[list[str]]:
    control = [] if comparison.results[0].ideal else ["If --ideal"]
    wins = (
        [""]
        if comparison.all_equal
        else ["Win rate", "95% interval", *control, "Player"]
    )
    yield ["Value", "Turns", *comparison.shares, *wins]
    for row, result in enumerate(comparison.results):
        cells = [text.label(comparison.values[row]), f"{result.median_turns:,.10g}"]
        cells += [text.share(*column[row]) for column in comparison.shares.values()]
        if comparison.all_equal:
            yield [*cells, ""]
            continue
        for score in result.players:
            cells += [
                text.share(score.wins, result.games),
                text.interval(*score.win_rate_ci95),
            ]
            cells += [text.share(score.ideal_wins, result.games)] if control else []
            yield [*cells, text.printable(score.name)]
            cells = [""] * (2 + len(comparison.shares))


def _remarks(comparison: Comparison) -> Iterator[str]:
    results = comparison.results
    if (
        len(results) > 1
        and len({(r.settings.decks, len(r.players)) for r in results}) == 1
    ):
        yield "The rows play the same games: the same deals, and the same luck in the delays."
    if comparison.all_equal and not any(map(verdict.disagreement, results)):
        yield verdict.ONLY_LUCK
    for value, result in zip(comparison.values, results, strict=True):
        if sentences := verdict.disagreement(result):
            yield f"At {text.label(value)}: {' '.join(sentences)}"
        elif verdict.has_equal_players(result) and not comparison.all_equal:
            yield f"At {text.label(value)}: {verdict.ONLY_LUCK}"
