from _thread import interrupt_main
from functools import partial
from threading import Timer

import pytest

from snap_threads.stopping import Stop, StopOnError


def test_a_request_ends_only_what_is_under_way():
    stop, ended = Stop(), []
    end_what_is_over = partial(ended.append, "over")
    stop.add_callback(end_what_is_over)
    stop.remove_callback(end_what_is_over)
    stop.add_callback(partial(ended.append, "under way"))
    stop.request()
    assert ended == ["under way"]


def test_work_that_begins_after_a_request_is_ended_at_once():
    stop, ended = Stop(), []
    stop.request()
    stop.add_callback(partial(ended.append, "late"))
    assert ended == ["late"]
    stop.sleep(3600)


def test_a_signal_that_does_not_wake_a_long_sleep_still_ends_it():
    """`interrupt_main` wakes nobody, just like a signal that lands as a wait begins."""

    def sleep_into_a_signal():
        Timer(0.05, interrupt_main).start()
        Stop().sleep(3600)

    with pytest.raises(KeyboardInterrupt):
        sleep_into_a_signal()


def test_the_first_error_is_kept():
    stop = Stop()
    for message in ("first", "second"):
        stop.fail(OSError(message))
    assert stop.requested
    assert str(stop.error) == "first"


def test_a_guarded_listener_that_fails_hears_no_more_and_other_errors_go_through():
    stop, heard = Stop(), []
    listen = StopOnError(
        lambda number: heard.append(6 / number), ZeroDivisionError, stop
    )
    with pytest.raises(TypeError):
        listen("bug")
    assert not stop.requested
    for number in (2, 0, 3):
        listen(number)
    assert heard == [3]
    assert isinstance(stop.error, ZeroDivisionError)
