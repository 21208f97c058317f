"""The `play` command: ask, play, announce."""

from snap_threads.cli.command import Command
from snap_threads.cli.flags import Options
from snap_threads.cli.game_flags import GAME_FLAGS, ONE_WORD_EACH, SPEED
from snap_threads.cli.signals import stop_on_signals
from snap_threads.commands.choose_view import VIEW_FLAGS, WATCH, choose_view
from snap_threads.commands.human.seat import take_a_seat
from snap_threads.commands.notices import advise_after_game, warn_before_game
from snap_threads.commands.play_flags import (
    DESCRIPTION,
    EXAMPLES,
    HUMAN_NAME,
    PLAY_FLAGS,
)
from snap_threads.commands.questions import ask_for_settings
from snap_threads.commands.record import add_recording, open_recording
from snap_threads.threads.clock import REAL_TIME
from snap_threads.threads.threaded_game import play_threaded
from snap_threads.views.view import View


def run(options: Options) -> None:
    """Choose how the game is shown, and play it. With no flags, it is narrated."""
    if options[WATCH]:
        # With no speed, the game would skip its waits, and be too quick to watch.
        options = options.with_default(SPEED, REAL_TIME)
    with open_recording(options) as recording:
        if name := options[HUMAN_NAME]:
            take_a_seat(name, options, recording)
        else:
            view = choose_view(options, watch_speed=options[SPEED] or REAL_TIME)
            play(options, add_recording(view, recording))


def play(options: Options, view: View) -> None:
    """One whole game. After Ctrl-C it is still announced, as far as it got."""
    settings = ask_for_settings(options)
    warn_before_game(settings, options)
    with stop_on_signals() as stop:
        with view.open(stop) as tell:  # `tell` shows an event, such as a snap
            result = play_threaded(settings, tell, stop)
        view.announce(result)
    advise_after_game(result, options)


COMMAND = Command(
    name="play",
    usage="%(prog)s [play] [options]",
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[PLAY_FLAGS, GAME_FLAGS, VIEW_FLAGS],
    run=run,
    stray_hint=ONE_WORD_EACH,
)
