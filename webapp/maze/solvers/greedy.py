"""Greedy best-first search: only the Manhattan distance left counts."""

from webapp.listing import Listing
from webapp.maze.grid import Grid
from webapp.maze.search import Search, Solver
from webapp.maze.solvers.best_first import best_first


def search(grid: Grid, entry: int, exit: int) -> Search:
    return best_first(grid, entry, exit, lambda moves, guess: guess, improves=False)


SOLVER = Solver(
    search=search,
    title="Greedy",
    listing=Listing(
        "Greedy best-first search",
        """
        heap = [(0, entry)]  #: start
        came_from = {entry: None}
        while heap:
            h, {current|cell} = heappop(heap)
            if cell == exit:
                break  #: arrive
            for near in passages(cell):
                if near not in came_from:  #: seen
                    came_from[near] = cell
                    h = manhattan(near, exit)
                    heappush(heap, (h, {second|near}))  #: queue
        route = trace(came_from, exit)  #: route
        """,
    ),
    shortest=False,
    frontier="Heap",
    verb="Add",
)
