import pytest

from snap_threads.stopping import Stop


def test_a_request_ends_only_what_is_under_way():
    stop, ended = Stop(), []
    with stop.calling(lambda: ended.append("over")):
        pass
    with stop.calling(lambda: ended.append("under way")):
        stop.request()
    assert ended == ["under way"]


def test_work_that_begins_after_a_request_is_ended_at_once():
    stop, ended = Stop(), []
    stop.request()
    with stop.calling(lambda: ended.append("late")):
        assert ended == ["late"]
    stop.sleep(3600)


def test_the_first_error_is_kept_and_other_kinds_go_through():
    stop = Stop()
    with pytest.raises(ValueError, match="bug"), stop.on_error(OSError):
        raise ValueError("bug")
    assert not stop.requested
    for message in ("first", "second"):
        with stop.on_error(OSError):
            raise OSError(message)
    assert stop.requested
    assert str(stop.error) == "first"
