"""What a child process does: read a task from its parent, play it, and reply."""

import os
import pickle
import traceback
from contextlib import suppress
from functools import partial

from snap_threads.errors import ThreadStartError, WorkerError
from snap_threads.extras.batch.background import in_thread
from snap_threads.extras.batch.task import Reply, Task, from_pickle, reply_to
from snap_threads.extras.batch.workers.cores import Share, pin_if_it_helps

# Standard input and output by number, as the caller's modules may replace sys.stdout.
FROM_PARENT, TO_PARENT = 0, 1
REPLY_FOLLOWS = b"snap_threads replies:\n"  # needed, as anything may print in a child


def serve() -> None:
    """Play each task on a second thread, so that this one sees when the input closes.

    The parent is then gone, and the child exits even in the middle of a task.
    """
    with (
        open(FROM_PARENT, "rb", closefd=False) as from_parent,
        suppress(EOFError, pickle.UnpicklingError),
    ):
        while True:
            pickled_task, share = pickle.load(from_parent)
            _begin(pickled_task, share)
    os._exit(0)  # without waiting for a game's threads


def _begin(pickled_task: bytes, share: Share) -> None:
    try:
        # This imports the caller's modules, and some import only on the main thread.
        task = from_pickle(pickled_task)
        in_thread(partial(_play_and_reply, task, share))
    except (WorkerError, ThreadStartError) as error:
        _send(error)


def _play_and_reply(task: Task, share: Share) -> None:
    try:
        pin_if_it_helps(task.plan, share)
        _send(reply_to(task))
    except BrokenPipeError:
        pass  # the parent is gone, as `serve` is about to see
    except Exception:
        _crash()


def _crash() -> None:
    """Show the error and exit, or the parent would wait for its reply for ever."""
    try:
        traceback.print_exc()
    finally:
        os._exit(1)


def _send(reply: Reply) -> None:
    """It begins with a newline, to end any line that was half printed."""
    with open(TO_PARENT, "wb", closefd=False) as to_parent:
        to_parent.write(b"\n" + REPLY_FOLLOWS + pickle.dumps(reply))
