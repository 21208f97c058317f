"""The four commands."""

from snap_threads.cli.command import Program
from snap_threads.cli.game_flags import REACTION
from snap_threads.commands import play, replay
from snap_threads.commands.batch import simulate, sweep
from snap_threads.commands.batch.sweep_flags import VARIABLE

COMMANDS = [play.COMMAND, replay.COMMAND, simulate.COMMAND, sweep.COMMAND]

HINTS_TO_VARY = {
    flag: f"to compare values, use sweep --vary {flag.word}" for flag in VARIABLE
}
# Whoever repeats this one more likely wants a range for each player.
HINT_FOR_REACTION = {REACTION: "for one player's range, use --player Ada=250-400"}

PROGRAM = Program(
    commands={command.name: command for command in COMMANDS},
    default_command=play.COMMAND,
    repeat_hints=HINTS_TO_VARY | HINT_FOR_REACTION,
)
