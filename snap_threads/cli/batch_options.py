"""The options that `simulate` and `sweep` share, and the Plan that they add up to."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from snap_threads.batch import plan
from snap_threads.cli import values
from snap_threads.cli.game_options import GAME_OPTIONS, to_settings
from snap_threads.cli.parser import Option, Parser

GAMES = Option(
    flag="--games",
    metavar="N",
    reader=partial(values.read_count, plan.GAMES),
    example="10000",
    help=f"games to play, {plan.GAMES} (default {plan.Plan.games:,})",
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
    parser.add_options("game options", *GAME_OPTIONS)
    group = parser.add_options("batch options", GAMES, JOBS, TABLES)
    group.add_argument("--ideal", action="store_true", help="use perfect timing and no threads")
    group.add_argument("--scheduler", metavar="ADDRESS", type=str.strip, help="use a Dask cluster")
    group.add_argument("--csv", metavar="FILE", help="write a row for each game")
    group.add_argument("--json", action="store_true", help="print the result as JSON")


def to_plan(given: Mapping[str, Any]) -> plan.Plan:
    chosen = {name: given[name] for name in ("games", "ideal", "jobs", "tables") if name in given}
    return plan.Plan(to_settings(given), **chosen)
