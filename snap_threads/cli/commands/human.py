"""`play --human`: the same command, with a human in the first seat."""

import os

from snap_threads.cli.commands.views import has_screen, recorded
from snap_threads.cli.live.terminal import IS_POSIX, Terminal
from snap_threads.cli.output import advice
from snap_threads.cli.packages import require
from snap_threads.cli.stop import Stop
from snap_threads.errors import UsageError
from snap_threads.human.threads import play_with_human
from snap_threads.rules.settings import Settings


def run(settings: Settings, record: str | None, stop: Stop) -> None:
    if not IS_POSIX:
        raise UsageError("--human reads keys from a POSIX terminal, which this system lacks")
    if not (os.isatty(0) and has_screen()):
        raise UsageError("--human needs a terminal for both its input and its output")
    require("rich", "--human", ".")
    from snap_threads.cli.live.human import HumanView
    from snap_threads.cli.live.keyboard import wait_for_call

    advice.warn(advice.about_settings(settings))
    with Terminal() as terminal:
        view = HumanView(terminal, 1, stop.requested)
        with recorded(view, record) as tell:
            stop.defer()
            play_with_human(settings, tell, view.show_card, wait_for_call, stop.requested)
