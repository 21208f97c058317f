"""The `replay` command."""

from snap_threads.cli import advice, files, readers, signals
from snap_threads.cli.command import Command
from snap_threads.cli.flags import Group, Options
from snap_threads.commands import showing
from snap_threads.commands.showing import VIEW_FLAGS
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
    showing.require_packages(options)
    if SPEED in options and not showing.is_live(options):
        advice.warn("--speed is ignored, as it applies only to --watch at a terminal")
    with (
        signals.handled_by(signals.unwind),  # as --watch borrows the terminal
        files.open_to_read(options[FILE]) as file,
        showing.open_view(options, options[SPEED], Stop()) as show,
    ):
        for event in replay(file.readline):
            show(event)


COMMAND = Command(
    name="replay",
    usage="%(prog)s replay FILE [options]",
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[REPLAY_FLAGS, VIEW_FLAGS],
    run=run,
    stray_hint="replay takes one file",
)
