"""Fonts for the players' names, which may be in any script."""

from matplotlib.font_manager import FontManager, fontManager, get_font

_USUAL = "DejaVu Sans"  # comes with matplotlib
_ONLY_BOXES = "Last Resort"  # claims every letter


def covering(words: str) -> tuple[list[str], str]:
    """The font families that between them have these letters, and the letters that none has."""
    # matplotlib's cached list knows nothing of fonts that were installed or removed since.
    fontManager.ttflist = FontManager().ttflist
    families = []
    missing = "".join(dict.fromkeys(words))
    for entry in sorted(fontManager.ttflist, key=lambda entry: (entry.name != _USUAL, entry.name)):
        if missing and entry.style == "normal" and not entry.name.startswith(_ONLY_BOXES):
            font = get_font(entry.fname)
            lacking = "".join(char for char in missing if not font.get_char_index(ord(char)))
            if lacking != missing:
                families.append(entry.name)
            missing = lacking
    return families, missing
