"""The flags that `simulate` and `sweep` share, and the Plan that they add up to."""

from snap_threads.batch.plan import GAMES_LIMIT, TABLES_LIMIT, Plan
from snap_threads.batch.sizing import JOBS_LIMIT
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.game_flags import settings_from
from snap_threads.cli.shared.readers import count_within

BATCH_FLAGS = Group("batch options")
GAMES = BATCH_FLAGS.add(
    "--games",
    "N",
    count_within(GAMES_LIMIT),
    default=Plan.games,
    help=f"games to play, {GAMES_LIMIT} (default {Plan.games})",
)
JOBS = BATCH_FLAGS.add(
    "--jobs",
    "N",
    count_within(JOBS_LIMIT),
    default=None,
    help="processes to play in (default: up to one for each core)",
)
TABLES = BATCH_FLAGS.add(
    "--tables",
    "N",
    count_within(TABLES_LIMIT),
    default=None,
    help="games at once in each process (default: automatic)",
)
IDEAL = BATCH_FLAGS.add_switch("--ideal", help="use perfect timing and no threads")
SCHEDULER = BATCH_FLAGS.add(
    "--scheduler", "ADDRESS", str.strip, default=None, help="use a Dask cluster"
)
CSV = BATCH_FLAGS.add(
    "--csv", "FILE", str, default=None, help="write a row for each game"
)
JSON = BATCH_FLAGS.add_switch("--json", help="print the result as JSON")


def plan_from(given: Given) -> Plan:
    return Plan(
        settings_from(given),
        games=given[GAMES],
        ideal=given[IDEAL],
        tables=given[TABLES],
    )
