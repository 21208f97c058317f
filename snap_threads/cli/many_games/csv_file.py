"""A row for each game of a batch, for a spreadsheet."""

import csv
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.batch.progress import Progress
from snap_threads.cli.shared.files import OutputFile
from snap_threads.cli.shared.text import printable
from snap_threads.rules.settings import Settings

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not know that the file is UTF-8


class Played(NamedTuple):
    """One game, and the batch that it was part of."""

    outcome: Outcome
    settings: Settings  # the batch's
    label: str


class Column(NamedTuple):
    heading: str
    cell: Callable[[Played], object]


def _columns(names: list[str], is_sweep: bool) -> list[Column]:
    """Programs rely on their places, so a new one goes last."""
    columns = [
        Column("game", lambda game: game.outcome.game),
        Column("seed", lambda game: game.outcome.seed),
        Column("first_min_ms", lambda game: game.settings.players[0].reaction_ms.low),
        Column("first_max_ms", lambda game: game.settings.players[0].reaction_ms.high),
        Column("ending", lambda game: game.outcome.ending),
        Column("winner", lambda game: _winner(game.outcome.winners)),
        Column("draw", lambda game: _draw(game.outcome.winners)),
        Column("turns", lambda game: game.outcome.turns),
        Column("races", lambda game: game.outcome.races),
        Column("missed", lambda game: game.outcome.missed),
        Column("upsets", lambda game: game.outcome.upsets),
    ]
    for seat, name in enumerate(names):
        columns.append(Column(_as_text(f"snaps_{name}"), partial(_snaps, seat)))
    columns.append(
        Column("ideal_winner", lambda game: _winner(game.outcome.ideal_winners))
    )
    if is_sweep:
        columns.append(Column("batch", lambda game: game.label))
    columns += [
        Column("ideal_draw", lambda game: _draw(game.outcome.ideal_winners)),
        Column("batch_seed", lambda game: game.settings.seed),
    ]
    return columns


class CsvFile:
    """The batches of a sweep share one file, with a label for each."""

    def __init__(
        self, file: OutputFile, plans: Sequence[Plan], labels: Sequence[str]
    ) -> None:
        self._plans = plans
        self._labels = labels
        most_players = max((plan.settings.players for plan in plans), key=len)
        names = [player.name for player in most_players]
        self._columns = _columns(names, is_sweep=bool(labels))
        self._writer = csv.writer(file)
        file.write(BYTE_ORDER_MARK)
        self._writer.writerow(column.heading for column in self._columns)

    def __call__(self, progress: Progress) -> None:
        settings = self._plans[progress.batch].settings
        label = self._labels[progress.batch] if self._labels else ""
        for outcome in progress.outcomes:
            game = Played(outcome, settings, label)
            self._writer.writerow(column.cell(game) for column in self._columns)


def _snaps(seat: int, game: Played) -> int | str:
    """Empty for a seat that only other batches have."""
    snaps = game.outcome.snaps
    return snaps[seat] if seat < len(snaps) else ""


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
