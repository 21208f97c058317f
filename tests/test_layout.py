"""Imports point one way. Each part is named with what it must not import."""

import ast
from pathlib import Path

import pytest

import snap_threads
from tests.cli.process import GAME, snap

PACKAGE = Path(snap_threads.__file__).parent
THREADS_CLOCK_AND_IO = (
    "threading queue concurrent time datetime io os sys pathlib subprocess"
)
FORBIDDEN = {
    "rules": f".threads .human .recording .forecast .batch .cli {THREADS_CLOCK_AND_IO}",
    "threads": ".human .recording .forecast .batch .cli",
    "human": ".recording .forecast .batch .cli termios select",
    "human/game.py": f".threads {THREADS_CLOCK_AND_IO}",
    "recording": ".human.table .human.threads .threads .forecast .batch .cli",
    "forecast.py": ".threads .recording .batch .cli",
    "batch/ideal.py": ".threads",
    "batch": ".human .recording .cli",
    "cli/shared": ".cli.main .cli.one_game .cli.many_games .cli.live .batch",
    "cli/live": ".cli.main .cli.one_game .cli.many_games .batch",
    "cli/one_game": ".cli.main .cli.many_games .batch",
    "cli/many_games": ".cli.main .cli.one_game .cli.live",
}


def imports_of(part):
    """Full names, in which our own package is just a dot."""
    files = (
        [PACKAGE / part]
        if str(part).endswith(".py")
        else (PACKAGE / part).rglob("*.py")
    )
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from (
                    (prefix + a.name).removeprefix("snap_threads") for a in node.names
                )


@pytest.mark.parametrize("part", FORBIDDEN)
def test_no_import_points_the_wrong_way(part):
    forbidden = tuple(f"{name}." for name in FORBIDDEN[part].split())
    imports = list(imports_of(part))
    assert imports
    assert [name for name in imports if f"{name}.".startswith(forbidden)] == []


def test_no_two_modules_of_the_command_share_a_name():
    names = [file.name for file in (PACKAGE / "cli").rglob("[!_]*.py")]
    assert len(names) == len(set(names))


def test_a_single_game_loads_nothing_for_batches():
    loaded = snap(f"{GAME} -q", python="-X importtime -m snap_threads").stderr
    assert "snap_threads.threads" in loaded
    assert "batch" not in loaded


def test_no_test_file_imports_another():
    assert [
        name for name in imports_of(Path(__file__).parent) if ".test_" in name
    ] == []
