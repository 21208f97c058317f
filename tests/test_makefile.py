"""`make test` on a Python that will not do, or in a venv that it did not make."""

import subprocess
import sys
import sysconfig

import pytest

from tests.commands.process import ROOT

# It runs what follows -c, while it claims to be 3.9.
OLD_PYTHON = f"""#!/bin/sh
exec '{sys.executable}' -c "import sys; sys.version_info = (3, 9); $2"
"""


@pytest.fixture
def clone(tmp_path):
    """Its pyproject.toml is invalid, so `make test` stops at `pip install`."""
    (tmp_path / "pyproject.toml").write_text("not a project")
    return tmp_path


def put_old_python_at(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(OLD_PYTHON)
    path.chmod(0o755)


def make_test(clone, python):
    command = [
        "make",
        "-f",
        ROOT / "Makefile",
        "test",
        f"PYTHON={python}",
        "VENV=.venv",
    ]
    return subprocess.run(command, cwd=clone, capture_output=True, text=True)


def refusal_of_make_test(clone, python):
    """`make test` must refuse, and add or remove no file."""
    before = sorted(clone.rglob("*"))
    done = make_test(clone, python)
    assert done.returncode != 0
    assert "Python 3.11 or later is needed" in done.stderr
    assert sorted(clone.rglob("*")) == before
    return done.stderr


def test_it_says_how_to_choose_another_python_before_anything_is_made(clone):
    put_old_python_at(clone / "old")
    assert "make test PYTHON=" in refusal_of_make_test(clone, "./old")


def test_a_venv_that_an_old_python_made_is_named_and_kept(clone):
    put_old_python_at(clone / ".venv/bin/python")
    assert "VENV=.venv-" in refusal_of_make_test(clone, sys.executable)


def test_a_venv_whose_python_has_gone_is_named_and_kept(clone):
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to(clone / "gone")
    assert "VENV=.venv-" in refusal_of_make_test(clone, sys.executable)


def test_a_venv_with_no_pip_is_given_one_and_is_not_made_again(clone):
    venv = clone / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    before = (venv / "pyvenv.cfg").read_text()
    make_test(clone, sys.executable)
    assert (venv / "pyvenv.cfg").read_text() == before
    assert subprocess.run([venv / "bin/pip", "--version"]).returncode == 0


def test_with_no_ensurepip_the_package_is_named_and_installing_it_is_enough(
    clone, monkeypatch
):
    """Debian's Python has none, until a package like python3.11-venv is installed."""
    (clone / "debian").mkdir()
    (clone / "debian/ensurepip.py").write_text("raise SystemExit('No ensurepip')")
    monkeypatch.setenv("PYTHONPATH", str(clone / "debian"))
    for _ in range(2):
        done = make_test(clone, sys.executable)
        assert done.returncode != 0
        assert f"python{sysconfig.get_python_version()}-venv" in done.stderr
        assert "delete .venv" in done.stderr

    monkeypatch.delenv("PYTHONPATH")
    make_test(clone, sys.executable)
    assert (clone / ".venv/bin/activate").exists()
    assert (clone / ".venv/bin/pip").exists()
