"""The README's examples run, and print what it says that they print."""

import re

import pytest

from tests.commands.process import ROOT, snap, terminal

README = (ROOT / "README.md").read_text(encoding="utf-8")


def blocks(language):
    found = re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)
    assert found
    return found


COMMANDS = re.findall(
    r"^python -m snap_threads([^#\n]*)", "".join(blocks("sh")), re.MULTILINE
)


def test_the_commands_run(tmp_path):
    for arguments in COMMANDS:
        if "--human" not in arguments:
            hurry = "--speed 100" if "--watch" in arguments else ""
            if arguments.startswith((" simulate", " sweep")):
                arguments = re.sub(r"--games \d+", "", arguments)
                hurry = "--games 20"
            done = snap(f"{arguments} {hurry}", cwd=tmp_path)
            assert done.returncode == 0, done.stderr
            assert re.search("^(Winner: |Draw: |Played in )", done.stdout, re.MULTILINE)
            # Upsets depend on how busy the machine is.
            assert not re.search("^warning: (?!.*upsets)", done.stderr, re.MULTILINE)


@pytest.mark.parametrize("flag", ["--watch", "--human"])
def test_the_live_commands_begin_with_no_warning(flag):
    [arguments] = [command for command in COMMANDS if flag in command]
    with terminal(arguments) as screen:
        screen.expect("No race yet.")
        assert "warning" not in screen.screen


def test_the_game_shown_begins_as_shown():
    """Only its opening is certain, since the threads can change the rest."""
    [block] = blocks("console")
    command, shown = block.split("\n", 1)
    printed = snap(command.removeprefix("$ python -m snap_threads")).stdout
    assert printed.split("Turn 4: ")[0] == shown.split("Turn 4: ")[0]


def test_the_program_plays_a_game(capsys):
    [program] = blocks("python")
    exec(program, {})
    assert capsys.readouterr().out.splitlines()[-1] in ("('Ada',)", "('Bob',)")


def test_the_manuals_pandas_example_gives_the_win_rate():
    manual = (ROOT / "docs/batches.md").read_text(encoding="utf-8")
    names = {}
    exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0], names)
    result = names["simulate"](names["settings"], ideal=True)
    assert names["win_rate"] == result.players[0].win_rate > 0.5


def test_the_manuals_sweep_shows_what_a_quicker_reaction_is_worth(capsys):
    manual = (ROOT / "docs/batches.md").read_text(encoding="utf-8")
    exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    quickest, quicker, equal = map(float, capsys.readouterr().out.split())
    assert quickest > quicker > equal


def anchors_in(page):
    headings = re.findall("^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [heading.lower().replace(" ", "-") for heading in headings]


def test_links_lead_to_files_and_headings():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\(([^)]+)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.is_file(), f"{page.name} links to {link}"
            assert not anchor or anchor in anchors_in(target), f"{page.name}: {link}"
