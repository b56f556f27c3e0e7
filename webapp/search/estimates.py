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
    exits: Collection[int],
    width: int,
    height: int,
    heuristic: str = DEFAULT_HEURISTIC,
    weight: float = 1,
) -> Estimate:
    """Measures to the smallest rectangle around the exits, which none of them is nearer than."""
    measure = HEURISTICS[heuristic]
    across = _distances(width, [exit % width for exit in exits])
    down = _distances(height, [exit // width for exit in exits])
    return lambda cell: weight * measure(across[cell % width], down[cell // width])


def _distances(length: int, places: list[int]) -> list[int]:
    """From each place on a line to the stretch that holds all of `places`."""
    first, last = min(places), max(places)
    return [max(first - place, place - last, 0) for place in range(length)]
