"""`make test` on a Python that is too old."""

import subprocess
import sys

import pytest

from tests.commands.process import ROOT

# It runs what follows -c, while it claims to be 3.9.
OLD_PYTHON = f"""#!/bin/sh
exec '{sys.executable}' -c "import sys; sys.version_info = (3, 9); $2"
"""


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "pyproject.toml").touch()
    return tmp_path


def put_old_python_at(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(OLD_PYTHON)
    path.chmod(0o755)


def refusal_of_make_test(clone, python):
    """It must leave every file as it was."""
    before = sorted(clone.rglob("*"))
    command = [
        "make",
        "-f",
        ROOT / "Makefile",
        "test",
        f"PYTHON={python}",
        "VENV=.venv",
    ]
    done = subprocess.run(command, cwd=clone, capture_output=True, text=True)
    assert done.returncode != 0
    assert "Python 3.11 or later is needed" in done.stderr
    assert sorted(clone.rglob("*")) == before
    return done.stderr


def test_it_says_how_to_choose_another_before_anything_is_made(clone):
    put_old_python_at(clone / "old")
    assert "make test PYTHON=" in refusal_of_make_test(clone, "./old")


def test_a_venv_that_an_old_one_made_is_named_and_kept(clone):
    put_old_python_at(clone / ".venv/bin/python")
    (clone / ".venv/bin/pip").touch()
    assert "VENV=.venv-" in refusal_of_make_test(clone, sys.executable)
