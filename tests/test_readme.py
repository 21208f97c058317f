"""The README's examples run, and print what it says that they print."""

import re

from tests.cli.process import ROOT, snap

README = (ROOT / "README.md").read_text(encoding="utf-8")


def blocks(language):
    found = re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)
    assert found
    return found


def test_the_commands_run(tmp_path):
    commands = re.findall(r"^python -m snap_threads([^#\n]*)", "".join(blocks("sh")), re.MULTILINE)
    assert commands
    for arguments in commands:
        hurry = "--speed 100" if "--watch" in arguments else ""
        hurry += " --games 20" if arguments.startswith((" simulate", " sweep")) else ""
        done = snap(f"{arguments} {hurry}", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        assert re.search("^(Winner: |Draw: |Played in )", done.stdout, re.MULTILINE)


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


def test_links_lead_to_files():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).is_file(), f"{page.name} links to {link}"
