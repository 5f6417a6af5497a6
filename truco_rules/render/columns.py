"""Tables for a terminal, aligned in any script."""

import unicodedata
from collections.abc import Container, Sequence

from truco_rules.text import printable


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def aligned(rows: Sequence[Sequence[str]], left: Container[int]) -> list[str]:
    """One line for each row. Columns whose index is not in `left` are aligned to the right."""
    cells = [[printable(cell).replace("\t", " ").replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]

    def padded(cell: str, column: int) -> str:
        gap = " " * (widths[column] - _width(cell))
        return cell + gap if column in left else gap + cell

    return ["  ".join(padded(cell, column) for column, cell in enumerate(row)).rstrip() for row in cells]
