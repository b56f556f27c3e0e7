"""The inputs that are a grid, a triangle, or only a grid's sides."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from math import comb

from webapp.dice import Dice
from webapp.solution.tasks.shape import (
    Input,
    Shape,
    Span,
    cuts,
    nearer_zero,
    with_one_lowered,
    without,
)

MOST_ROUTES = 2 * 10**9
"""LeetCode promises that no count of routes is larger."""

_MOST_OF_ONE_OUTLINE = 81


def _filled(lengths: list[int], value: Callable[[], int]) -> Input:
    return {"grid": [[value() for _ in range(length)] for length in lengths]}


def _every_filling(lengths: list[int], values: tuple[int, ...]) -> Iterator[Input]:
    """With as many of the values as keeps them few."""
    while len(values) ** sum(lengths) > _MOST_OF_ONE_OUTLINE:
        values = values[:-1]
    for filling in product(values, repeat=sum(lengths)):
        yield _filled(lengths, iter(filling).__next__)


def _with_lower_values(grid: list[list[int]]) -> Iterator[Input]:
    yield {"grid": [[0] * len(row) for row in grid]}
    yield {"grid": [[int(value / 2) for value in row] for row in grid]}
    for i, row in enumerate(grid):
        for lowered in with_one_lowered(row):
            yield {"grid": [*grid[:i], lowered, *grid[i + 1 :]]}


@dataclass(frozen=True)
class Grid(Shape):
    side: int
    values: Span
    tiny_values: tuple[int, ...]
    largest: tuple[int, int]
    """The rows and columns of the largest one tried."""

    def allows(self, given: Input) -> bool:
        grid = given["grid"]
        fits = bool(grid) and Span(1, self.side).holds(len(grid), len(grid[0]))
        return fits and all(self.values.holds(*row) for row in grid)

    def tiny(self) -> Iterator[Input]:
        for m, n in (1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2):
            yield from _every_filling([n] * m, self.tiny_values)

    def draw(self, dice: Dice) -> Input:
        return _filled([Span(1, 6).draw(dice)] * Span(1, 6).draw(dice), self.values.palette(dice))

    def extremes(self, dice: Dice) -> Iterator[Input]:
        m, n = self.largest
        for lengths in [16] * 17, [self.side] * 2, [2] * self.side:
            yield _filled(lengths, lambda: self.values.low)
            yield _filled(lengths, lambda: self.values.high)
            yield _filled(lengths, lambda: self.values.draw(dice))
        yield _filled(
            [n] * m, lambda: self.values.draw(dice) if dice.below(9) else self.values.high
        )

    def smaller(self, given: Input) -> Iterator[Input]:
        grid = given["grid"]
        yield from ({"grid": without(grid, cut)} for cut in cuts(len(grid)))
        yield from ({"grid": [without(row, cut) for row in grid]} for cut in cuts(len(grid[0])))
        yield from _with_lower_values(grid)


@dataclass(frozen=True)
class Triangle(Shape):
    rows: int
    values: Span

    def allows(self, given: Input) -> bool:
        grid = given["grid"]
        return Span(1, self.rows).holds(len(grid)) and all(self.values.holds(*row) for row in grid)

    def tiny(self) -> Iterator[Input]:
        for lengths in [1], [1, 2], [1, 2, 3]:
            yield from _every_filling(lengths, (0, 1, -1, 2))

    def draw(self, dice: Dice) -> Input:
        return _filled(self._lengths(Span(2, 6).draw(dice)), self.values.palette(dice))

    def extremes(self, dice: Dice) -> Iterator[Input]:
        yield _filled(self._lengths(26), lambda: dice.below(10))
        yield _filled(self._lengths(40), lambda: self.values.low)
        yield _filled(self._lengths(40), lambda: self.values.draw(dice))
        yield _filled(self._lengths(self.rows), lambda: self.values.high)

    def smaller(self, given: Input) -> Iterator[Input]:
        grid = given["grid"]
        for kept in nearer_zero(len(grid)):
            gone = len(grid) - kept
            yield {"grid": grid[:kept]}
            yield {"grid": [row[gone:] for row in grid[gone:]]}
            yield {"grid": [row[:-gone] for row in grid[gone:]]}
        yield from _with_lower_values(grid)

    @staticmethod
    def _lengths(rows: int) -> list[int]:
        return list(range(1, rows + 1))


class Sides(Shape):
    def allows(self, given: Input) -> bool:
        m, n = given["m"], given["n"]
        return Span(1, 100).holds(m, n) and comb(m + n - 2, m - 1) <= MOST_ROUTES

    def tiny(self) -> Iterator[Input]:
        return ({"m": m, "n": n} for m, n in product(range(1, 8), repeat=2))

    def draw(self, dice: Dice) -> Input:
        sides = [Span(1, 4).draw(dice), Span(1, 24).draw(dice)]
        dice.shuffle(sides)
        return dict(zip("mn", sides, strict=True))

    def extremes(self, dice: Dice) -> Iterator[Input]:
        for m, n in (17, 17), (1, 100), (23, 12), (51, 9), (100, 7), (10, 36), (18, 17):
            yield from ({"m": m, "n": n}, {"m": n, "n": m})

    def smaller(self, given: Input) -> Iterator[Input]:
        return (given | {name: side} for name in "mn" for side in nearer_zero(given[name]))


class Obstacles(Grid):
    def allows(self, given: Input) -> bool:
        return super().allows(given) and self._count_routes(given["grid"]) <= MOST_ROUTES

    @staticmethod
    def _count_routes(grid: list[list[int]]) -> int:
        routes = [1] + [0] * len(grid[0])
        for row in grid:
            for j, is_blocked in enumerate(row):
                routes[j] = 0 if is_blocked else routes[j] + routes[j - 1]
        return routes[-2]
