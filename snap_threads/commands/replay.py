"""The `replay` command."""

from snap_threads.cli import advice, files, readers, signals
from snap_threads.cli.command import Command
from snap_threads.cli.flags import Group, Options
from snap_threads.commands.choose_view import (
    JSON,
    QUIET,
    VIEW_FLAGS,
    choose_view,
    is_live,
)
from snap_threads.commands.human.next_commands import WithHumanReport
from snap_threads.extras.recording.replay import replay
from snap_threads.stopping import Stop
from snap_threads.threads.clock import REAL_TIME

DESCRIPTION = """\
Check a game that was kept with --record against the rules, and show it again."""

EXAMPLES = """\
examples:
  %(prog)s replay game.jsonl
  %(prog)s replay game.jsonl --watch --speed 2"""

REPLAY_FLAGS = Group("replay options")
FILE = REPLAY_FLAGS.add(
    "FILE", "FILE", str, default="", help="the recording; - is standard input"
)
SPEED = REPLAY_FLAGS.add(
    "--speed",
    "X",
    readers.read_speed,
    default=REAL_TIME,
    help="run --watch X times faster",
)


def run(options: Options) -> None:
    view = choose_view(options, watch_speed=options[SPEED])
    if not options[QUIET] and not options[JSON]:
        view = WithHumanReport(view)  # which adds nothing unless a human played
    if SPEED in options and not is_live(options):
        advice.warn("--speed is ignored, as it applies only to --watch at a terminal")
    stop = Stop()
    with (
        # A signal ends a replay at once, but --watch must give the terminal back.
        signals.handled_by(signals.unwind),
        files.open_to_read(options[FILE]) as file,
        stop.raising_first_error(),
    ):
        with view.open(stop) as tell:
            result = replay(file.readline, tell, stop)
        view.announce(result)


COMMAND = Command(
    name="replay",
    usage="%(prog)s replay FILE [options]",
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[REPLAY_FLAGS, VIEW_FLAGS],
    run=run,
    stray_hint="replay takes one file",
)
