"""Guesses at the cost that is left, on a grid whose cells are numbered row by row."""

from collections.abc import Callable, Collection
from math import hypot
from operator import add

from webapp.search.graph import Estimate

HEURISTICS: dict[str, Callable[[int, int], float]] = {
    "manhattan": add,
    "euclidean": hypot,
    "zero": lambda across, down: 0,
}
"""By the name that links use: each makes a distance of so many columns and rows."""

DEFAULT_HEURISTIC = next(iter(HEURISTICS))


def toward(
    exits: Collection[int], width: int, heuristic: str = DEFAULT_HEURISTIC, weight: float = 1
) -> Estimate:
    """Measures to the smallest rectangle around the exits, which none of them is nearer than."""
    measure = HEURISTICS[heuristic]
    columns, rows = [exit % width for exit in exits], [exit // width for exit in exits]
    left, right, top, bottom = min(columns), max(columns), min(rows), max(rows)

    def estimate(cell: int) -> float:
        y, x = divmod(cell, width)
        return weight * measure(max(left - x, x - right, 0), max(top - y, y - bottom, 0))

    return estimate
