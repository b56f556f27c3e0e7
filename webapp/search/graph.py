"""What a search is given. A cell is a number from 0, whatever it stands for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

Move = tuple[int, int]
"""A move is a bit that is unique among the cell's moves, and the offset to the neighbour."""

Estimate = Callable[[int], float]
"""A guess at the cost from a cell to an exit."""

DIAGONAL_BITS = (16, 32, 64, 128)
"""A move with one of these bits is diagonal, and costs √2 times as much as a straight one."""

PARTS_OF_ONE = 2**29
"""Lengths are multiples of 1 / PARTS_OF_ONE, so that floats add them exactly.

That holds for sums below 2**24, and every route costs less than that.
"""

DIAGONAL_LENGTH = round(sqrt(2) * PARTS_OF_ONE) / PARTS_OF_ONE
"""√2 to ten decimal places. With sqrt(2) itself, the same moves in another order could add up to a
slightly different cost, and a search would take that for a cheaper way or miss a tie."""

LENGTH_OF_MOVE = dict.fromkeys((1, 2, 4, 8), 1.0) | dict.fromkeys(DIAGONAL_BITS, DIAGONAL_LENGTH)
"""The length of a move, by its bit."""


@dataclass(frozen=True)
class Graph:
    moves: Sequence[Sequence[Move]]
    """Each cell's moves, in the order that a search tries them."""
    costs: bytes
    """What it costs to enter each cell by a straight move."""
    has_diagonals: bool = False

    def __len__(self) -> int:
        return len(self.moves)

    def cost_of(self, route: Sequence[int]) -> float:
        """Return the cost of a route, which is an integer if there are no diagonal moves.

        With diagonal moves, routes of equal cost give exactly the same float.
        """
        total = sum(self.costs[cell] for cell in route[1:])
        if not self.has_diagonals:
            return total
        diagonal = sum(
            self.costs[near]
            for cell, near in pairwise(route)
            for bit, step in self.moves[cell]
            if cell + step == near and bit in DIAGONAL_BITS
        )
        return total - diagonal + diagonal * sqrt(2)


def no_estimate(cell: int) -> float:
    return 0


@dataclass(frozen=True)
class SearchInput:
    graph: Graph
    entry: int
    exits: Collection[int] = ()
    """The search stops at any one of these. If there are none, it visits all that it can reach."""
    estimate: Estimate = no_estimate
