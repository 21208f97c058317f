"""A row for each game of a batch, for a spreadsheet. New columns go last."""

import csv
import re
from collections.abc import Sequence

from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.cli.shared import files
from snap_threads.cli.shared.text import printable

_COLUMNS = (
    "game seed first_min_ms first_max_ms ending winner draw turns races missed upsets"
)

# Where a cell would start with anything but a letter. Some spreadsheets split at semicolons.
_NOT_PLAIN_TEXT = re.compile(r'(^"?+|;)(?! *[^\W\d_])')


class CsvFile:
    """The batches of a sweep share one file, with a label for each."""

    def __init__(
        self, file: files.OutputFile, plans: list[Plan], labels: Sequence[str]
    ) -> None:
        file.write("\ufeff")  # Excel needs this mark to know that the file is UTF-8
        self._writer = csv.writer(file)
        self._plans, self._labels = plans, labels
        self._players = max((plan.settings.players for plan in plans), key=len)
        snaps = [_as_text(f"snaps_{player.name}") for player in self._players]
        batch = ["batch"] if labels else []
        self._writer.writerow(
            [*_COLUMNS.split(), *snaps, "ideal_winner", *batch, "ideal_draw"]
        )

    def add(self, batch: int, outcomes: list[Outcome]) -> None:
        players = self._plans[batch].settings.players
        empty_seats = [""] * (len(self._players) - len(players))
        label = [self._labels[batch]] if self._labels else []
        self._writer.writerows(
            [
                *(outcome.game, outcome.seed, *players[0].reaction_ms),
                *(outcome.ending, _winner(outcome.winners), _draw(outcome.winners)),
                *(outcome.turns, outcome.races, outcome.missed, outcome.upsets),
                *(*outcome.snaps, *empty_seats, _winner(outcome.ideal_winners), *label),
                _draw(outcome.ideal_winners),
            ]
            for outcome in outcomes
        )


def _winner(winners: tuple[str, ...]) -> str:
    return _as_text(winners[0]) if len(winners) == 1 else ""


def _draw(winners: tuple[str, ...]) -> str:
    """The cell is itself a line of CSV, so that it splits back into its names."""
    return _as_text(", ".join(map(_quoted, winners))) if len(winners) > 1 else ""


def _quoted(name: str) -> str:
    return (
        '"' + name.replace('"', '""') + '"' if "," in name or name[0] == '"' else name
    )


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking =1+1 for a formula, or 007 for a number."""
    return _NOT_PLAIN_TEXT.sub(r"\1'", printable(cell))
