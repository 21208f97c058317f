"""The commands, by name."""

from snap_threads.cli.shared.command import Command

COMMAND_NAMES = ("play", "replay", "simulate", "sweep")


def load_command(name: str) -> Command:
    """Each is imported only when it is needed, so that a single game starts quickly."""
    match name:
        case "play":
            from snap_threads.cli.one_game.play_command import COMMAND
        case "replay":
            from snap_threads.cli.one_game.replay_command import COMMAND
        case "simulate":
            from snap_threads.cli.many_games.simulate_command import COMMAND
        case "sweep":
            from snap_threads.cli.many_games.sweep_command import COMMAND
    return COMMAND
