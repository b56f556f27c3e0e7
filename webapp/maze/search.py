"""What every solver leaves behind, and what the page says about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from webapp.listing import Listing
from webapp.maze.grid import Grid

START = 16
"""In a `came_by` array: the search began here. Other cells hold the side they were reached by."""


@dataclass(frozen=True)
class Search:
    starts: Sequence[int]
    taken: Sequence[int]
    """The cells in the order they left the frontier."""
    queued: bytearray
    """For each cell taken, the sides on which it put a neighbour into the frontier."""
    route: list[int]
    """From entry to exit; empty if there is no way."""


@dataclass(frozen=True)
class Solver:
    search: Callable[[Grid, int, int], Search]
    title: str
    listing: Listing
    """Its lines are tagged `start`, `queue`, `seen`, `arrive` and `route`."""
    shortest: bool
    frontier: Literal["Queue", "Stack", "Heap", "Two queues"]
    verb: str
    """What it does with a new neighbour, to begin a sentence."""


def route_to(grid: Grid, came_by: bytearray, cell: int) -> list[int]:
    """The cells from where the search began to `cell`; empty if it never got there."""
    if not came_by[cell]:
        return []
    route, step = [cell], grid.step
    while came_by[cell] != START:
        cell -= step[came_by[cell]]
        route.append(cell)
    return route[::-1]


def begin_at(grid: Grid, start: int) -> bytearray:
    """A `came_by` array in which only `start` has been reached."""
    came_by = bytearray(len(grid))
    came_by[start] = START
    return came_by
