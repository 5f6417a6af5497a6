"""Tables for a terminal, aligned in any script."""

from collections.abc import Container, Sequence

from truco_rules.text import printable


def aligned(rows: Sequence[Sequence[str]], left: Container[int]) -> list[str]:
    """One line for each row. Columns whose index is not in `left` are aligned to the right."""
    from rich.cells import cell_len

    cells = [[printable(cell).replace("\t", " ").replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]

    def padded(cell: str, column: int) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return cell + gap if column in left else gap + cell

    return ["  ".join(padded(cell, column) for column, cell in enumerate(row)).rstrip() for row in cells]
