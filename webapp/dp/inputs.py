"""Reading and drawing the grids that most problems take."""

from collections.abc import Callable

from webapp import limits
from webapp.dp.problem import Input
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.numbers import Reader, write_grid
from webapp.text import counted


def read_rectangle(fields: Fields, low: int, high: int = limits.DP_VALUE) -> Input:
    given = _read(fields, low, high)
    width = len(given.grid[0])
    _check_rows(given, lambda i: width, "row 0 has")
    return given


def read_triangle(fields: Fields) -> Input:
    given = _read(fields, -limits.DP_VALUE, limits.DP_VALUE)
    _check_rows(given, lambda i: i + 1, "a triangle needs")
    return given


def random_square(size: int, draw: Callable[[], int]) -> list[list[int]]:
    return [[draw() for _ in range(size)] for _ in range(size)]


def _read(fields: Fields, low: int, high: int) -> Input:
    grid = Reader("grid", low, high).grid(fields.text("grid", also=(list,)), limits.DP_SIDE)
    return Input(grid, {"grid": write_grid(grid)})


def _check_rows(given: Input, length_of: Callable[[int], int], reason: str) -> None:
    for i, row in enumerate(given.grid):
        if len(row) != length_of(i):
            raise InputError(
                f"row {i}, column {min(len(row), length_of(i))}: "
                f"the row has {counted(len(row), 'value')}, but {reason} {length_of(i)}",
                "grid",
            )
