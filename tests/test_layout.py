"""Imports point one way: a folder uses only those before it."""

import ast
from pathlib import Path

import pytest

import snap_threads

PACKAGE = Path(snap_threads.__file__).parent
FOLDERS = ["rules", "threads", "human", "recording", "batch", "views", "cli"]


def imports_of(folder):
    """By their full names."""
    for file in (PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", FOLDERS[:-1])
def test_no_import_points_the_wrong_way(folder):
    later_folders = FOLDERS[FOLDERS.index(folder) + 1 :]
    forbidden = ("argparse", *(f"snap_threads.{later}." for later in later_folders))
    imports = list(imports_of(folder))
    assert imports
    assert [name for name in imports if name.startswith(forbidden)] == []


def test_the_rules_have_no_threads_clock_or_files():
    modules = {name.split(".")[0] for name in imports_of("rules")}
    assert not modules & {"threading", "concurrent", "time", "io", "os", "pathlib"}
