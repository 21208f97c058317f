"""The report of `sweep`."""

from itertools import pairwise

from snap_threads.batch.results import BatchResult
from snap_threads.cli.batches import report, verdict
from snap_threads.cli.batches.comparison import Comparison, Value
from snap_threads.cli.shared import text
from snap_threads.cli.shared.text import label


def sweep_report(comparison: Comparison) -> str:
    results = comparison.results
    threaded = not results[0].ideal
    header = ["Value", "Turns", "Missed", "Win rate", "95% interval"]
    rows = [[*header, *(["Perfect timing"] if threaded else []), "Player"]]
    for value, result in zip(comparison.values, results, strict=True):
        rows += _rows(comparison, value, result)

    lines = [
        text.wrap(f"Varied: {comparison.varied}. Use --vary to pick another setting."),
        text.wrap(comparison.held_fixed()),
        "",
        text.table(rows),
        "",
        f"{comparison.games()}. Turns is the length of the median game.",
        *report.time_and_threads(results),
        *map(text.wrap, _cautions(comparison)),
    ]
    return "\n".join(lines)


def _rows(comparison: Comparison, value: Value, result: BatchResult) -> list[list[str]]:
    batch = [label(value), f"{result.median_turns:,.10g}", text.share(result.missed, result.races)]
    rows = []
    for who, rate in comparison.rates(result) if result.games else []:
        control = [] if result.ideal else [text.percent(rate.ideal_share)]
        rows.append(
            [*batch, text.percent(rate.share), text.interval(*rate.interval), *control, who]
        )
        batch = ["", "", ""]
    return rows


def _cautions(comparison: Comparison) -> list[str]:
    cautions = []
    firsts = [comparison.rates(result)[0] for result in comparison.results]
    intervals = sorted(rate.interval for _, rate in firsts)
    if any(low <= high for (_, high), (low, _) in pairwise(intervals)):
        cautions.append("Win rates whose intervals overlap cannot be told apart yet.")
    for value, result in zip(comparison.values, comparison.results, strict=True):
        if sentences := verdict.disagreement(result):
            cautions.append(f"At {label(value)}: {' '.join(sentences)}")
    return cautions
