import os
import signal
import threading

import pytest
from hypothesis import settings

from snap_threads.extras.batch.workers.cores import count_cores

MOST_TEST_PROCESSES = 4  # as a container may show more cores than its quota allows

USUAL_TERMINAL = {
    "TERM": "xterm",
    "COLUMNS": "80",
    "LINES": "24",
    "INPUTRC": os.devnull,  # for the usual keys to edit an answer
}
TERMINAL_PREFERENCES = [
    "COLORTERM",
    "FORCE_COLOR",
    "NO_COLOR",
    "PYTHON_COLORS",
    "TTY_COMPATIBLE",
    "TTY_INTERACTIVE",
]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60
)
settings.load_profile("seeded")

# Under `make test &` or nohup, some of these signals start out ignored. Reset them,
# or the games that the tests start would ignore them too.
signal.signal(signal.SIGINT, signal.default_int_handler)
for number in (signal.SIGHUP, signal.SIGQUIT, signal.SIGTSTP):
    signal.signal(number, signal.SIG_DFL)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """What `--numprocesses auto` means."""
    if os.environ.get("PYTEST_XDIST_AUTO_NUM_WORKERS"):
        return None  # so that xdist reads it
    return min(count_cores(), MOST_TEST_PROCESSES)


@pytest.fixture(autouse=True)
def a_usual_terminal(monkeypatch):
    """Give every test, and each command that it starts, the same terminal settings."""
    for name, value in USUAL_TERMINAL.items():
        monkeypatch.setenv(name, value)
    for name in TERMINAL_PREFERENCES:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def no_thread_outlives_its_game():
    yield
    names = [thread.name for thread in threading.enumerate()]
    assert not [
        name for name in names if name.startswith(("player", "referee", "timer"))
    ]
