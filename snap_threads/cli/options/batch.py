"""The options that `simulate` and `sweep` share, and the Plan that they add up to."""

from dataclasses import dataclass
from functools import partial

from snap_threads.batch import plan
from snap_threads.batch.plan import Plan
from snap_threads.cli.options import values
from snap_threads.cli.options.game import GameOptions, add_game_options
from snap_threads.cli.options.parser import Option, Parser

GAMES = Option(
    flag="--games",
    metavar="N",
    reader=partial(values.read_count, plan.GAMES),
    example="10000",
    help=f"games to play, {plan.GAMES} (default {Plan.games:,})",
)
JOBS = Option(
    flag="--jobs",
    metavar="N",
    reader=partial(values.read_count, plan.JOBS),
    example="2",
    help="processes to play in (default: one for each core)",
)
TABLES = Option(
    flag="--tables",
    metavar="N",
    reader=partial(values.read_count, plan.TABLES),
    example="16",
    help="games at once in each process (default: as many as keep good time)",
)


def add_batch_options(parser: Parser) -> None:
    add_game_options(parser)
    group = parser.add_argument_group("batch options")
    for option in (GAMES, JOBS, TABLES):
        option.add_with(group.add_argument)
    group.add_argument("--ideal", action="store_true", help="use perfect timing and no threads")
    group.add_argument("--scheduler", metavar="ADDRESS", type=str.strip, help="use a Dask cluster")
    group.add_argument("--csv", metavar="FILE", help="write a row for each game")
    group.add_argument("--json", action="store_true", help="print the result as JSON")


@dataclass(frozen=True, kw_only=True)
class BatchOptions(GameOptions):
    games: int = Plan.games
    jobs: int | None = None
    tables: int | None = None
    ideal: bool = False
    scheduler: str | None = None
    csv: str | None = None
    json: bool = False

    def plan(self) -> Plan:
        return Plan(self.settings(), self.games, self.ideal, self.jobs, self.tables, self.scheduler)
