"""Rows of figures, lined up under their headings."""

from collections.abc import Sequence

Row = dict[str, str]  # each cell, by its heading

# Terminals differ on how wide a name is, so this column is not padded. Put it last.
NAMES = "Player"


def in_columns(rows: Sequence[Row]) -> str:
    """The first row has every heading. A cell that a later one lacks is left blank."""
    headings = {heading: heading for heading in rows[0]}
    all_rows = [headings, *rows]
    columns = []
    for heading in headings:
        cells = [row.get(heading, "") for row in all_rows]
        width = 0 if heading == NAMES else max(map(len, cells))
        columns.append([cell.rjust(width) for cell in cells])
    lines = ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
    return "\n".join(lines)
