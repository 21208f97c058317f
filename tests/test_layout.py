"""Imports point one way, and the core stays small."""

import ast
from pathlib import Path

import pytest

import snap_threads

PACKAGE = Path(snap_threads.__file__).parent
MAY_IMPORT = {
    "rules": {"rules"},
    "threads": {"threads", "rules"},
    "forecast.py": {"rules"},
    "recording.py": {"rules"},
    "replay.py": {"recording", "rules"},
    "batch": {"batch", "forecast", "threads", "rules"},
}


def imports_of(part):
    for file in [PACKAGE / part] if part.endswith(".py") else (PACKAGE / part).glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((prefix + alias.name).split(".") for alias in node.names)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_point_one_way(part):
    assert {path[1] for path in imports_of(part) if path[0] == "snap_threads"} == MAY_IMPORT[part]


def test_the_rules_have_no_threads_clock_or_io():
    pure = {"collections", "dataclasses", "functools", "hashlib", "math", "random", "typing"}
    assert {path[0] for path in imports_of("rules")} == {"snap_threads", *pure}


def test_released_names_stay_public():
    released = "BatchResult Dealt Out Placed Player Race Result Settings play simulate"
    assert [
        getattr(snap_threads, name).__name__ for name in snap_threads.__all__
    ] == released.split()
