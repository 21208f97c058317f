from tests.cli.process import snap


def test_the_story_shows_the_bug_and_then_the_real_table_coming_through():
    story = snap(python="-S -m tests.interleavings.story").stdout  # a bare Python
    _, broken, real = story.split("\n\n")
    assert len(story.splitlines()) < 20
    assert broken.count("finds the race open, and lets go") == 2
    assert broken.count("claims the cards") == 2
    assert "no race is open" in broken
    assert real.count("finds the race open, claims the cards, and lets go") == 1
    assert real.count("finds the race over") == 1
    assert "refuse" not in real
