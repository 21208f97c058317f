"""A row for each game of a batch, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from snap_threads.extras.batch.outcome import Outcome
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.runner import Progress
from snap_threads.rules.settings import Settings
from snap_threads.views.text import printable

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not know that a file is UTF-8


class CsvRows:
    """The batches of a sweep share their rows, with a label for each."""

    def __init__(
        self, plans: Sequence[Plan], labels: Sequence[str], for_excel: bool
    ) -> None:
        self._labels = labels
        self._mark = BYTE_ORDER_MARK if for_excel else ""
        self._players = max((plan.settings.players for plan in plans), key=len)
        self._has_begun = False

    def lines(self, progress: Progress) -> Iterator[str]:
        """The headings come with the first row, so that they never stand alone."""
        for outcome in progress.outcomes:
            row = self._row(progress.plan.settings, outcome)
            line = _line(row.values())
            if not self._has_begun:
                self._has_begun = True
                line = self._mark + _line(map(_as_text, row.keys())) + line
            yield line

    def _row(self, settings: Settings, outcome: Outcome) -> dict[str, object]:
        first_range = settings.players[0].reaction_ms
        row: dict[str, object] = {"game": outcome.game, "seed": outcome.seed}
        if self._labels:
            row["batch"] = self._labels[outcome.batch_number]
        row |= {
            "batch_seed": settings.seed,
            "window_ms": settings.window_ms,
            "first_min_ms": first_range.low,
            "first_max_ms": first_range.high,
            "ending": outcome.ending,
            "winner": _winner(outcome.winners),
            "draw": _draw(outcome.winners),
            "ideal_winner": _winner(outcome.ideal_winners),
            "ideal_draw": _draw(outcome.ideal_winners),
            "turns": outcome.turns,
            "races": outcome.races,
            "missed": outcome.missed,
            "upsets": outcome.upsets,
        }
        for seat, player in enumerate(self._players):
            is_seated = seat < len(outcome.snaps)  # other batches may have more seats
            row[f"snaps_{player.name}"] = outcome.snaps[seat] if is_seated else ""
        return row


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _winner(winners: tuple[str, ...]) -> str:
    return _as_text(winners[0]) if len(winners) == 1 else ""


def _draw(winners: tuple[str, ...]) -> str:
    """The cell is itself a line of CSV, with a space after each comma."""
    if len(winners) < 2:
        return ""
    return _as_text(", ".join(map(_quoted, winners)))


def _quoted(name: str) -> str:
    if "," in name or name.startswith('"'):
        escaped = name.replace('"', '""')
        return f'"{escaped}"'
    return name


def _as_text(cell: str) -> str:
    """Put an apostrophe where a spreadsheet could see a formula or a number.

    Some also split at semicolons, so =1 becomes '=1, and a;=1 becomes a;'=1.
    """
    start = r'(^"?+|;)'  # past any quote from `_quoted`, which must stay first
    letter = r"[^\W\d_]"  # in any script
    return re.sub(rf"{start}(?! *{letter})", r"\1'", printable(cell))
