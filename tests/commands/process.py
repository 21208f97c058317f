"""Running the command as a user does."""

import codecs
import inspect
import json
import os
import pty
import select
import shlex
import signal
import subprocess
import sys
import termios
import time
from contextlib import contextmanager
from functools import reduce
from pathlib import Path

import snap_threads

ROOT = Path(__file__).parents[2]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
GAME = "--decks 1 --match value --seed 8"
# Ada wins every race unless her thread is a minute late.
FOREGONE = "--player Ada=0 --player Bob=60s --window 60s --speed 1"
# Source code to put in place of Thread.start
REFUSE_TO_START = "lambda _: exec('raise RuntimeError(404)')"


@contextmanager
def start(arguments, python="-m snap_threads", env=(), **options):
    """In a group of its own, as in a shell. It is killed if the test fails."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    process = subprocess.Popen(
        [sys.executable, *shlex.split(python), *shlex.split(arguments)],
        env={**inherited, "PYTHONPATH": str(ROOT), **dict(env)},
        encoding="utf-8",
        **{"start_new_session": True, **PIPES, **options},
    )
    with process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, 9)


def after(code):
    """Python's arguments to run the command once this code has run."""
    return "-c " + shlex.quote(
        f"{code}\nimport runpy; runpy.run_module({snap_threads.__name__!r})"
    )


def patched(owner, name, value):
    """As `after`, with one attribute of a module or a class set to this source code."""
    assert hasattr(owner, name)
    path = (
        owner.__name__
        if inspect.ismodule(owner)
        else f"{owner.__module__}:{owner.__name__}"
    )
    return after(f"import pkgutil; pkgutil.resolve_name({path!r}).{name} = {value}")


def finish(process, answers=None):
    stdout, stderr = process.communicate(answers, timeout=40)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def snap(arguments="", answers="", **options):
    with start(arguments, **options) as process:
        return finish(process, answers)


def snap_on_a_non_blocking_pipe(arguments, *pieces):
    """Each piece of its input is sent after a pause."""
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with (
        open(reader),
        open(writer, "w") as pipe,
        start(arguments, stdin=reader) as process,
    ):
        for piece in pieces:
            time.sleep(0.5)
            print(piece, end="", file=pipe, flush=True)
        pipe.close()
        done = finish(process)
        assert not os.get_blocking(reader), "the pipe's mode was changed"
    return done


def snap_json(arguments, **options):
    done = snap(f"{arguments} --json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def status_after(number):
    """As `subprocess` tells it: Ctrl-C kills the command, and other signals end it."""
    return -number if number == signal.SIGINT else 128 + number


def assert_one_error(done, status, *words):
    messages = [
        line for line in done.stderr.splitlines() if not line.startswith("warning: ")
    ]
    assert (done.returncode, len(messages)) == (status, 1), done.stderr
    assert all(word in messages[0] for word in ("error: ", *words)), done.stderr


class Terminal:
    """The command on a pseudo-terminal. `screen` is all that it has written so far."""

    def __init__(self, process, keyboard, line):
        self.process, self._keyboard, self.screen = process, keyboard, ""
        self._decoder = codecs.getincrementaldecoder("utf-8")()
        self._line = line
        self._read_to = 0

    def type(self, keys):
        os.write(self._keyboard, keys.encode())
        # Linux delivers the keys in the background, so a signal sent next could
        # overtake them. Polling the command's end of the terminal waits for that.
        select.select([self._line], [], [], 0)

    def expect(self, text):
        while (found := self.screen.find(text, self._read_to)) < 0:
            assert select.select([self._keyboard], [], [], 30)[0], (
                f"no {text!r} in {self.screen!r}"
            )
            self.screen += self._decoder.decode(os.read(self._keyboard, 65536))
        self._read_to = found + len(text)

    def lines(self):
        """As they now stand, after any that were drawn over."""
        rows = self.screen.split("\r\n")
        return [reduce(_draw_over, row.split("\r")).rstrip() for row in rows]

    def hang_up(self):
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self._keyboard)

    def set_echo(self):
        """As a shell does before it hands a job the terminal."""
        modes = termios.tcgetattr(self._line)
        modes[3] |= termios.ECHO | termios.ICANON
        termios.tcsetattr(self._line, termios.TCSANOW, modes)

    def echoes(self):
        return bool(termios.tcgetattr(self._line)[3] & termios.ECHO)

    def left_for_the_shell(self):
        """The keys that the next program to use this terminal would read."""
        self.type("\n")
        return os.read(self._line, 4096).decode().removesuffix("\n")


def _draw_over(old, new):
    return new + old[len(new) :]


@contextmanager
def terminal(arguments, env=(), **options):
    keyboard, line = pty.openpty()
    termios.tcsetwinsize(line, (24, 80))
    try:
        with start(
            arguments, env=env, stdin=line, stdout=line, stderr=line, **options
        ) as process:
            yield Terminal(process, keyboard, line)
    finally:
        os.close(keyboard)
        os.close(line)
