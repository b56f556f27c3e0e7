"""The solvers, by the name that links use."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from webapp.listing import Listing
from webapp.search import listings
from webapp.search.best_first import astar, dijkstra, greedy
from webapp.search.breadth_first import bidirectional, breadth_first
from webapp.search.depth_first import depth_first
from webapp.search.graph import SearchInput
from webapp.search.record import Search

TakingOrder = Literal["oldest", "newest", "cost", "sum", "estimate"]
"""Which waiting cell is next: the oldest, the newest, or the least by cost, sum or estimate."""


@dataclass(frozen=True)
class Solver:
    title: str
    search: Callable[[SearchInput], Search]
    takes: TakingOrder
    listing: Listing
    diagonal_listing: Listing | None = None
    """For a solver whose code differs when some moves are longer than others."""

    def listing_for(self, has_diagonals: bool) -> Listing:
        return self.diagonal_listing if has_diagonals and self.diagonal_listing else self.listing


SOLVERS = {
    "bfs": Solver("Breadth-first", breadth_first, "oldest", listings.BREADTH_FIRST),
    "dfs": Solver("Depth-first", depth_first, "newest", listings.DEPTH_FIRST),
    "dijkstra": Solver(
        "Dijkstra", dijkstra, "cost", listings.DIJKSTRA, listings.DIJKSTRA_WITH_DIAGONALS
    ),
    "astar": Solver("A*", astar, "sum", listings.ASTAR, listings.ASTAR_WITH_DIAGONALS),
    "greedy": Solver("Greedy", greedy, "estimate", listings.GREEDY),
    "bidirectional": Solver("Bidirectional", bidirectional, "oldest", listings.BIDIRECTIONAL),
}
DEFAULT_SOLVER, DEFAULT_RIVAL = "bfs", "astar"
