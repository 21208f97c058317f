import shutil
from inspect import getsource

import pytest

from snap_threads import Settings, play
from snap_threads.rules.game import IllegalMoveError
from snap_threads.threads import threaded_game
from snap_threads.threads.table import Table
from tests.commands.process import ROOT, snap
from tests.interleavings.planted_bugs import ClaimsInTwoSteps
from tests.interleavings.story import TRY_IT


def test_the_story_shows_the_bug_and_then_the_real_table_coming_through():
    story = snap(python="-S -m tests.interleavings.story").stdout  # a bare Python
    races, _ = story.split("\nThis story forced the threads")
    broken, real = races.split("At the real table")
    assert broken.count("with self._lock:") == 2
    assert broken.count("finds the race open, and lets go") == 2
    assert broken.count("claims the cards") == 2
    assert "no race is open" in broken
    assert "The game crashes" in broken

    assert real.count("with self._lock:") == 1
    assert real.count("finds the race open, claims the cards, and lets go") == 1
    assert real.count("finds the race over") == 1
    assert "refuse" not in real
    assert real.endswith("P0 has the cards, and play goes on.\n")


def test_a_refused_claim_does_crash_a_real_game(monkeypatch):
    class ClaimsTwice(Table):
        def _settle(self, winner):
            super()._settle(winner)
            super()._settle(winner)

    monkeypatch.setattr(threaded_game, "Table", ClaimsTwice)
    with pytest.raises(IllegalMoveError, match="no race is open"):
        play(Settings(seed=8))


def test_the_line_that_the_story_gives_brings_the_bug_out(tmp_path):
    """It breaks one of the first few races, and this game has hundreds."""
    command, line = (line for line in TRY_IT.splitlines() if line.startswith("    "))
    check = "        if is_open:"
    broken = getsource(ClaimsInTwoSteps.call_snap).replace(check, f"{line}\n{check}")
    shutil.copytree(ROOT / "snap_threads", tmp_path / "snap_threads")
    table = tmp_path / "snap_threads/threads/table.py"
    source = table.read_text().replace(getsource(Table.call_snap), broken)
    table.write_text(f"import time\n{source}")

    _, flags = command.split("snap_threads")
    done = snap(f"{flags} --seed 1", cwd=tmp_path)
    assert done.stderr.endswith("IllegalMoveError: no race is open\n")
