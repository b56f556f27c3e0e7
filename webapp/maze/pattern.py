"""The "42": closed cells in the middle of every maze that has room for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from webapp.maze.grid import Cell

TOO_SMALL = 'maze too small for the "42" pattern'

_DRAWING = (
    "X...XXX",
    "X.....X",
    "XXX.XXX",
    "..X.X..",
    "..X.XXX",
)
_WIDTH, _HEIGHT = len(_DRAWING[0]), len(_DRAWING)


@dataclass(frozen=True)
class Pattern42:
    """The cells of the "42", row by row. Empty, and so false, where it does not fit."""

    cells: tuple[Cell, ...] = ()

    @classmethod
    @lru_cache(maxsize=64)
    def for_size(cls, width: int, height: int) -> "Pattern42":
        if width < _WIDTH + 2 or height < _HEIGHT + 2:
            return cls()
        left, top = (width - _WIDTH) // 2, (height - _HEIGHT) // 2
        return cls(
            tuple(
                Cell(left + x, top + y)
                for y, row in enumerate(_DRAWING)
                for x, mark in enumerate(row)
                if mark == "X"
            )
        )

    def surroundings(self) -> list[Cell]:
        """The cells of the pattern's box and of the ring around it."""
        if not self.cells:
            return []
        first, last = self.cells[0], self.cells[-1]
        columns, rows = range(first.x - 1, last.x + 2), range(first.y - 1, last.y + 2)
        return [Cell(x, y) for y in rows for x in columns]

    def __contains__(self, cell: object) -> bool:
        return cell in self.cells

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self.cells)
