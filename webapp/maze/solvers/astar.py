"""A*: moves made plus the Manhattan distance left."""

from webapp.listing import Listing
from webapp.maze.grid import Grid
from webapp.maze.search import Search, Solver
from webapp.maze.solvers.best_first import best_first


def search(grid: Grid, entry: int, exit: int) -> Search:
    return best_first(grid, entry, exit, lambda moves, guess: moves + guess, improves=True)


SOLVER = Solver(
    search=search,
    title="A*",
    listing=Listing(
        "A* search",
        """
        heap = [(0, 0, entry)]  #: start
        came_from = {entry: None}
        moves = {entry: 0}
        while heap:
            f, h, {current|cell} = heappop(heap)
            if f - h > moves[cell]:
                continue
            if cell == exit:
                break  #: arrive
            for near in passages(cell):
                g = moves[cell] + 1
                if g < moves.get(near, inf):  #: seen
                    moves[near] = g
                    came_from[near] = cell
                    h = manhattan(near, exit)
                    heappush(heap, (g+h, h, {second|near}))  #: queue
        route = trace(came_from, exit)  #: route
        """,
    ),
    shortest=True,
    frontier="Heap",
    verb="Add",
)
