"""A row for each game of a batch, for a spreadsheet."""

import csv
import heapq

from snap_threads.batch.plan import Plan
from snap_threads.batch.results import Row
from snap_threads.cli.output.files import OutputFile
from snap_threads.cli.output.text import printable

_COLUMNS = "game seed first_min_ms first_max_ms ending winner draw turns races missed upsets"


class CsvFile(OutputFile):
    """Games finish in any order, and each row is held until those before it are written."""

    def __init__(self, path: str, plan: Plan) -> None:
        super().__init__(path, encoding="utf-8-sig")  # Excel needs the mark to know it is UTF-8
        self._writer = csv.writer(self)
        self._plan = plan
        self._next_game = 0
        self._held: list[Row] = []  # a heap
        snaps = [f"snaps_{printable(player.name)}" for player in plan.settings.players]
        self._writer.writerow([*_COLUMNS.split(), *snaps])

    def __exit__(self, *_: object) -> None:
        try:
            while self._held:  # behind games that a stop left unfinished
                self._write_next()
        finally:
            super().__exit__()

    def start_batch(self, plan: Plan) -> None:
        self._plan, self._next_game = plan, 0

    def add(self, rows: list[Row]) -> None:
        for row in rows:
            heapq.heappush(self._held, row)
        while self._held and self._held[0].game == self._next_game:
            self._write_next()

    def _write_next(self) -> None:
        row = heapq.heappop(self._held)
        self._next_game = row.game + 1
        names = _as_text(", ".join(row.winners))
        winner, draw = (names, "") if len(row.winners) == 1 else ("", names)
        self._writer.writerow(
            [
                *(row.game, self._plan.first_seed + row.game),
                *self._plan.settings.players[0].reaction_ms,
                *(row.ending, winner, draw, row.turns, row.races, row.missed, row.upsets),
                *row.snaps,
            ]
        )


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking =1+1 for a formula, or 007 for a number."""
    return printable(cell if cell[0].isalpha() else f"'{cell}")
