import multiprocessing
import pickle

import pytest

from snap_threads import Settings, errors
from snap_threads.rules.game import IllegalMoveError

EXAMPLES = [
    errors.SettingError("decks", lambda: "cannot be pickled", "must be a number"),
    errors.UsageError("bad"),
    errors.FileError("bad"),
    errors.RecordingError("bad"),
    errors.ThreadStartError("no room"),
    errors.WorkerError("lost"),
    IllegalMoveError("no race is open"),
]


def test_there_is_an_example_of_each_kind():
    assert set(errors.SnapError.__subclasses__()) <= set(map(type, EXAMPLES))


@pytest.mark.parametrize("error", EXAMPLES, ids=lambda error: type(error).__name__)
def test_an_error_survives_pickling(error):
    copy = pickle.loads(pickle.dumps(error))
    assert type(copy) is type(error)
    assert str(copy) == str(error)
    assert vars(copy) == vars(error)


def test_bad_settings_in_a_users_pool_reach_the_user():
    with (
        multiprocessing.get_context("spawn").Pool(1) as pool,
        pytest.raises(ValueError, match="bad decks 0"),
    ):
        pool.apply(Settings, kwds={"decks": 0})
