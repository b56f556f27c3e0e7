"""What a search is given. A cell is a number from 0, whatever it stands for."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

Move = tuple[int, int]
"""A bit that tells it from the cell's other moves, and the step to add to reach the neighbour."""

Estimate = Callable[[int], float]
"""A guess at the cost from a cell to an exit."""


@dataclass(frozen=True)
class Graph:
    moves: Sequence[Sequence[Move]]
    """Each cell's moves, in the order that a search tries them."""
    costs: bytes
    """What it costs to enter each cell."""

    def __len__(self) -> int:
        return len(self.moves)


def no_estimate(cell: int) -> float:
    return 0


@dataclass(frozen=True)
class Task:
    graph: Graph
    entry: int
    exits: Collection[int] = ()
    """Any one will do. With none, a search floods all that the entry reaches."""
    estimate: Estimate = no_estimate
