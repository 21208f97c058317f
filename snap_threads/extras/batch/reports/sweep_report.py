"""The report of a sweep, in words."""

from collections.abc import Iterator

from snap_threads.extras.batch.reports import report, verdict
from snap_threads.extras.batch.reports.comparison import Comparison
from snap_threads.extras.batch.results import BatchResult, Score
from snap_threads.views import text
from snap_threads.views.columns import Row, in_columns

MEANING_OF_TURNS = "Turns is the length of the median game."
SAME_DEALS = "Each value had the same deals, and the same luck in the delays."


def print_sweep_report(comparison: Comparison) -> None:
    print(text.wrap(f"Varied: {comparison.subject}."))
    print(text.wrap(" ".join(comparison.held_fixed())))
    print()
    if not comparison.results:
        print(report.NO_GAMES)
        return
    print(in_columns(list(_rows(comparison))))
    print()
    print(text.wrap(f"{comparison.games_played()} {MEANING_OF_TURNS}"))
    report.print_time_and_threads(comparison.begun, comparison.was_stopped)
    for remark in _remarks(comparison):
        print(text.wrap(remark))


def _rows(comparison: Comparison) -> Iterator[Row]:
    """A row for each player of each batch, unless their wins could only be luck."""
    for label, result in zip(comparison.labels, comparison.results, strict=True):
        batch = _batch_cells(comparison, label, result)
        if comparison.has_equal_players:
            yield batch
            continue
        first, *others = result.players
        yield batch | _player_cells(result, first)
        for score in others:
            yield _player_cells(result, score)


def _batch_cells(comparison: Comparison, label: str, result: BatchResult) -> Row:
    cells = {"Value": label, "Turns": text.median(result.median_turns)}
    for heading, (part, whole) in comparison.shares(result).items():
        cells[heading] = text.share(part, whole)
    return cells


def _player_cells(result: BatchResult, score: Score) -> Row:
    cells = {
        "Win rate": text.share(score.wins, result.games),
        "95% interval": text.interval(*score.win_rate_ci95),
        "If ideal": text.share(score.ideal_wins, result.games),
        "Player": text.printable(score.name),
    }
    if result.ideal:
        del cells["If ideal"]
    return cells


def _remarks(comparison: Comparison) -> Iterator[str]:
    if comparison.repeats_its_deals():
        yield SAME_DEALS
    moved_by_threads, with_equal_ranges = [], []  # the labels of such batches
    for label, result in zip(comparison.labels, comparison.results, strict=True):
        if verdict.disagreement(result):
            moved_by_threads.append(label)
        elif verdict.has_equal_players(result):
            with_equal_ranges.append(label)

    table_shows_wins = not comparison.has_equal_players
    if moved_by_threads:
        values = text.listed(moved_by_threads)
        yield f"At {values}, the threads moved wins by more than chance."
        if table_shows_wins:
            yield 'At those values, only "If ideal" shows what the reactions are worth.'
    if with_equal_ranges and table_shows_wins:
        yield f"At {text.listed(with_equal_ranges)}: {verdict.ONLY_LUCK}"
