"""Imports point one way. Each part is named with what it must not import."""

import ast
from pathlib import Path

import pytest

import snap_threads

PACKAGE = Path(snap_threads.__file__).parent
THREADS_CLOCK_AND_IO = "threading queue concurrent time datetime io os sys pathlib subprocess"
FORBIDDEN = {
    "rules": f".threads .human .recording .forecast .batch .cli {THREADS_CLOCK_AND_IO}",
    "threads": ".human .recording .forecast .batch .cli",
    "human": ".recording .forecast .batch .cli termios select",
    "human/game.py": f".threads {THREADS_CLOCK_AND_IO}",
    "recording": ".human.table .human.threads .threads .forecast .batch .cli",
    "forecast.py": ".threads .recording .batch .cli",
    "batch": ".human .recording .cli",
    "cli/options": ".cli.main .cli.commands .cli.output .cli.live",
    "cli/output": ".cli.main .cli.commands .cli.options .cli.live argparse",
    "cli/live": ".cli.main .cli.commands .cli.options argparse",
    "cli/commands": ".cli.main argparse",
}


def imports_of(part):
    """Full names, in which our own package is just a dot."""
    files = [PACKAGE / part] if part.endswith(".py") else (PACKAGE / part).rglob("*.py")
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((prefix + a.name).removeprefix("snap_threads") for a in node.names)


@pytest.mark.parametrize("part", FORBIDDEN)
def test_no_import_points_the_wrong_way(part):
    forbidden = tuple(f"{name}." for name in FORBIDDEN[part].split())
    imports = list(imports_of(part))
    assert imports
    assert [name for name in imports if f"{name}.".startswith(forbidden)] == []
