"""`play --record`. Without that flag, there is no file and the view is unchanged."""

from contextlib import AbstractContextManager

from snap_threads.cli import files
from snap_threads.cli.files import Output
from snap_threads.cli.flags import Options
from snap_threads.commands.choose_view import JSON, WATCH
from snap_threads.commands.play_flags import HUMAN_NAME, RECORD, prints_recording
from snap_threads.extras.recording.recorded_view import RecordedView
from snap_threads.views.view import View


def open_recording(options: Options) -> AbstractContextManager[Output | None]:
    if prints_recording(options):
        because = "--record - takes standard output"
        options.refuse(JSON, WATCH, HUMAN_NAME, because=because)
    files.check_outputs_differ(options[RECORD])  # from stdout and stderr
    return files.open_output(options[RECORD], may_replace=False)


def add_recording(view: View, recording: Output | None) -> View:
    return RecordedView(view, recording.write) if recording else view
