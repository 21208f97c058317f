"""However a run ends, it leaves one plain message and no thread to hold up its exit."""

import json
import os
import resource
import signal
import sys
import sysconfig
import time

import psutil
import pytest

from snap_threads.commands.main import main
from snap_threads.threads.table import Table
from tests.commands.batches import wait_until
from tests.commands.process import (
    FOREGONE,
    GAME,
    after,
    assert_one_error,
    finish,
    patched,
    snap,
    start,
    status_after,
    terminal,
)
from tests.extras.recording.samples import LINES
from tests.platforms import linux_only

ENDLESS = "--decks 1000 --match suit --reaction 0-0.01ms --speed 1 --seed 1"
STUCK_IN_A_RACE = f"{GAME} -v --reaction 59s-60s --window 60s --speed 0.01"


def read_until(process, text):
    assert any(text in line for line in process.stdout)


def wait_until_asleep(process):
    """A signal just before a read is only noticed once that read returns.

    On a Mac, psutil is reported never to give this status.
    """
    wait_until(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)


def assert_interrupted(done, number=signal.SIGINT):
    assert done.returncode == status_after(number)
    assert done.stdout.endswith("\nInterrupted: no winner\n")
    assert all(
        line.startswith(("warning: ", "This is Python"))
        for line in done.stderr.splitlines()
    )


@linux_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_at_a_question_restores_the_terminal(number):
    with terminal("") as screen:
        screen.expect("How many decks? [1] ")
        wait_until_asleep(screen.process)
        screen.process.send_signal(number)
        assert screen.process.wait() == status_after(number)
        assert screen.echoes()
        screen.type("the end")
        screen.expect("the end")
        assert "Traceback" not in screen.screen
        assert ("No game was played." in screen.screen) == (number == signal.SIGINT)


@pytest.mark.parametrize("pipe", ["", "| cat"])
def test_ctrl_c_ends_a_shells_loop_even_if_it_kills_the_reader_too(tmp_path, pipe):
    batch = f"{sys.executable} -m snap_threads simulate --ideal --games 100000000"
    loop = f"for seed in 1 2; do {batch} --seed $seed --json --csv $seed {pipe}; done"
    become_shell = after(f"import os; os.execvp('bash', ['bash', '-c', {loop!r}])")
    with start("", python=become_shell, cwd=tmp_path) as shell:
        wait_until(lambda: any(file.stat().st_size for file in tmp_path.iterdir()))
        os.killpg(shell.pid, signal.SIGINT)
        done = finish(shell)
    assert done.stderr == ""
    assert pipe or json.loads(done.stdout)["interrupted"]
    assert os.listdir(tmp_path) == ["1"]


def test_on_windows_ctrl_c_is_status_130():
    on_windows = """if True:
        import signal, sys
        from snap_threads.views import narration
        def press_ctrl_c(dealt):
            sys.platform = "win32"
            signal.raise_signal(signal.SIGINT)
        narration.print_heading = press_ctrl_c"""
    assert snap(STUCK_IN_A_RACE, python=after(on_windows)).returncode == 130


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_matplotlib_loads_leaves_no_traceback(tmp_path, number):
    """Python 3.11 turns any exception in `__set_name__` into a RuntimeError."""
    (tmp_path / "matplotlib.py").write_text(
        f"""if True:
        import signal
        class Part:
            def __set_name__(self, *_):
                signal.raise_signal({number})
        class Whole:
            part = Part()"""
    )
    done = snap("sweep 300 --plot a.png", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (-number, "")


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_during_a_long_delay(presses):
    with start(STUCK_IN_A_RACE) as process:
        read_until(process, "Turn 3:")
        for _ in range(presses):
            process.send_signal(signal.SIGINT)
            time.sleep(0.001)
        assert_interrupted(finish(process))


def test_a_second_ctrl_c_at_the_very_end_leaves_no_traceback():
    press_again_at_the_end = """if True:
        import signal
        from snap_threads.commands import main
        from snap_threads.cli import signals
        def die_by_sigint():
            signal.raise_signal(signal.SIGINT)
            signals.die_by_sigint()
        main.die_by_sigint = die_by_sigint"""
    with start(STUCK_IN_A_RACE, python=after(press_again_at_the_end)) as process:
        read_until(process, "Turn 3:")
        process.send_signal(signal.SIGINT)
        assert_interrupted(finish(process))


def test_ctrl_c_that_arrives_while_the_program_is_suspended():
    with start(STUCK_IN_A_RACE) as process:
        read_until(process, "Turn 3:")
        for number in (signal.SIGSTOP, signal.SIGINT, signal.SIGCONT):
            process.send_signal(number)
        assert_interrupted(finish(process))


@linux_only
def test_ctrl_c_while_replay_waits_on_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with (
        start("replay pipe -v", cwd=tmp_path) as process,
        open(tmp_path / "pipe", "w") as pipe,
    ):
        print(*LINES[:3], sep="", end="", file=pipe, flush=True)
        read_until(process, "Turn 2:")
        wait_until_asleep(process)
        process.send_signal(signal.SIGINT)
        done = finish(process)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, "")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_request_to_end_a_flat_out_game_leaves_a_whole_recording(tmp_path, number):
    with start(f"{ENDLESS} --record game.jsonl", cwd=tmp_path) as process:
        read_until(process, "Snap!")
        process.send_signal(number)
        done = finish(process)
    assert_interrupted(done, number)
    _, *events, end = map(
        json.loads, (tmp_path / "game.jsonl").read_text().splitlines()
    )
    assert end == {"event": "ended", "ending": "interrupted", "winners": []}
    turns = [event["turn"] for event in events if event["event"] == "placed"]
    assert turns == list(range(1, len(turns) + 1))
    assert f"Stopped after {len(turns):,} turns" in done.stdout


def test_a_closed_pipe_ends_the_game_silently():
    with start(f"--decks 1000 --match value {FOREGONE} -v") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(timeout=30) == 141
        assert all(
            line.startswith(("warning: ", "This is Python")) for line in process.stderr
        )


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 1)])
def test_on_windows_an_invalid_argument_is_a_closed_pipe(platform, status):
    failing_output = f"""if True:
        import errno, sys
        from snap_threads.views import narration
        def fail(dealt):
            sys.platform = {platform!r}
            raise OSError(errno.EINVAL, "Invalid argument")
        narration.print_heading = fail"""
    done = snap(GAME, python=after(failing_output))
    assert done.returncode == status
    assert ("Invalid argument" in done.stderr) == (status == 1)


def test_a_reader_that_never_reads_cannot_hold_off_ctrl_c_for_ever():
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    os.write(writer, bytes(2**20))  # as much as fits
    os.set_blocking(writer, True)
    with start(f"{ENDLESS} -v", stdout=writer) as process, open(reader), open(writer):
        process.stderr.readline()  # the Python's name, just before the game
        while process.poll() is None:
            time.sleep(0.2)
            process.send_signal(signal.SIGINT)
        assert process.returncode == -signal.SIGINT


@linux_only
@pytest.mark.skipif(
    bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
    reason="free-threaded Python's own Thread.start() hangs under this limit",
)
def test_a_thread_that_cannot_start():
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_STACK, (2**23, 2**23))
        resource.setrlimit(resource.RLIMIT_AS, (400_000 * 1024,) * 2)

    done = snap(
        "--decks 4 --match value --players 200 --max-cards 1", preexec_fn=limit_memory
    )
    assert_one_error(done, 1, "cannot start the thread", "fewer players")


@linux_only
def test_a_full_disk_for_the_recording():
    assert_one_error(
        snap(f"{GAME} --record /dev/full"), 1, "/dev/full", "No space left"
    )


@linux_only
def test_a_full_disk_for_the_output():
    with open("/dev/full", "w") as full:
        assert_one_error(snap(GAME, stdout=full), 1, "No space left")


@linux_only
@pytest.mark.parametrize(
    "command", ["simulate --ideal --games 20 --csv", f"{GAME} -q --record"]
)
def test_a_full_disk_for_a_file_and_then_the_output_names_the_file(command):
    with open("/dev/full", "w") as full:
        done = snap(f"{command} /dev/full", stdout=full)
    assert_one_error(done, 1, "cannot write '/dev/full'")


@linux_only
@pytest.mark.parametrize("env", [{}, {"PYTHONUNBUFFERED": "1"}])
@pytest.mark.parametrize("command", ["--help", "help sweep", "--version"])
def test_a_full_disk_for_the_help(command, env):
    with open("/dev/full", "w") as full:
        assert_one_error(snap(command, stdout=full, env=env), 1, "No space left")


def test_a_closed_pipe_ends_the_help_silently():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        done = snap("--help", stdout=pipe)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("method", ["watch", "place_card"])
def test_a_bug_in_a_player_or_the_referee_keeps_its_traceback(method):
    done = snap(STUCK_IN_A_RACE, python=patched(Table, method, "lambda *_: 1 / 0"))
    assert done.returncode == 1
    assert "Traceback" in done.stderr
    assert done.stderr.endswith("ZeroDivisionError: division by zero\n")


def test_main_takes_its_arguments_and_leaves_the_signal_handlers_alone(capsys):
    handler = signal.getsignal(signal.SIGINT)
    assert main(f"{GAME} {FOREGONE} -q".split()) == 0
    assert main(["--decks", "0"]) == 2
    assert capsys.readouterr().out == "Winner: Ada\n"
    assert signal.getsignal(signal.SIGINT) is handler
