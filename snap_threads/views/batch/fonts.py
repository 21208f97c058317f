"""Finding fonts for players' names, which may be in any script."""

from typing import NamedTuple

from matplotlib import get_data_path
from matplotlib.font_manager import FontEntry, FontManager, fontManager, get_font

USUAL_FONT = "DejaVu Sans"  # comes with matplotlib
USUAL_FONT_FILE = f"{get_data_path()}/fonts/ttf/DejaVuSans.ttf"
ONLY_BOXES = "Last Resort"  # a font that claims every letter


class Fonts(NamedTuple):
    families: list[str]  # each has a letter that those before it lack
    missing: str  # the letters that none has


def fonts_for(words: str) -> Fonts:
    letters = "".join(dict.fromkeys(words))  # each one once
    families = [USUAL_FONT]
    missing = _lacking(USUAL_FONT_FILE, letters)
    if not missing:  # then there is no need for a search, which can take seconds
        return Fonts(families, missing)
    for font in _installed_fonts():
        still_missing = _lacking(font.fname, missing)
        if still_missing != missing:
            families.append(font.name)
        missing = still_missing
        if not missing:
            break
    return Fonts(families, missing)


def _installed_fonts() -> list[FontEntry]:
    # matplotlib's cached list knows nothing of fonts installed or removed since.
    fontManager.ttflist = FontManager().ttflist
    return [
        font
        for font in fontManager.ttflist
        if font.style == "normal" and not font.name.startswith(ONLY_BOXES)
    ]


def _lacking(font_file: str, letters: str) -> str:
    font = get_font(font_file)
    return "".join(letter for letter in letters if not font.get_char_index(ord(letter)))
