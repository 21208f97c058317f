import signal
import threading
import time

import pytest

from snap_threads.stopping import Stop
from snap_threads.threads.thread_group import ThreadGroup


def group_ended_by(end_all, stop=None):
    return ThreadGroup(stop or Stop(), end_all, advice="")


def fail_after(wait, error):
    wait()
    raise error


def test_a_thread_that_is_waited_for_is_not_ended_early():
    ended, was_ended = threading.Event(), []
    with group_ended_by(ended.set) as threads:
        threads.start("slow", lambda: was_ended.append(ended.wait(0.2)))
        threads.start("quick", lambda: None)
        threads.wait_for("slow")
    assert was_ended == [False]


def test_leaving_the_block_ends_the_other_threads_and_waits_for_them():
    ended, was_ended = threading.Event(), []
    with group_ended_by(ended.set) as threads:
        threads.start("slow", lambda: was_ended.append(ended.wait(30)))
        threads.start("quick", lambda: None)
        threads.wait_for("quick")
    assert was_ended == [True]


def test_the_first_error_ends_the_others_and_is_the_one_raised():
    ended, first = threading.Event(), LookupError()

    def fail_on_two_threads():
        with group_ended_by(ended.set) as threads:
            threads.start("fails-second", fail_after, ended.wait, OSError())
            threads.start("fails-first", fail_after, lambda: None, first)
            threads.wait_for("fails-second")

    with pytest.raises(LookupError) as caught:
        fail_on_two_threads()
    assert caught.value is first


def test_an_error_in_the_block_ends_the_threads_and_waits_for_them():
    ended, finished = threading.Event(), []

    def finish_slowly():
        ended.wait()
        time.sleep(0.2)
        finished.append(True)

    def fail_in_the_block():
        with group_ended_by(ended.set) as threads:
            threads.start("slow", finish_slowly)
            raise LookupError

    with pytest.raises(LookupError):
        fail_in_the_block()
    assert finished


def test_a_stop_is_heeded_from_the_start_of_the_block_and_not_after_its_end():
    stop, ended = Stop(), threading.Event()
    stop.request()
    with group_ended_by(ended.set, stop):
        assert ended.is_set()
    ended.clear()
    stop.request()
    assert not ended.is_set()


def test_a_second_ctrl_c_gets_out_while_a_thread_is_stuck():
    ended, freed = threading.Event(), threading.Event()

    def send_two_ctrl_cs_and_hang():
        time.sleep(0.05)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        ended.wait()
        time.sleep(0.05)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        freed.wait(30)

    def wait_for_a_stuck_thread():
        with group_ended_by(ended.set) as threads:
            threads.start("stuck", send_two_ctrl_cs_and_hang)
            threads.wait_for("stuck")

    with pytest.raises(KeyboardInterrupt) as second:
        wait_for_a_stuck_thread()
    assert "stuck" in [thread.name for thread in threading.enumerate()]
    freed.set()
    assert isinstance(second.value.__context__, KeyboardInterrupt)
