"""Breadth-first search: the source of every shortest path that we write."""

from webapp.listing import Listing
from webapp.maze.grid import Grid
from webapp.maze.search import Search, Solver, begin_at, route_to


def search(grid: Grid, entry: int, exit: int | None = None) -> Search:
    """Without an exit it floods all that the entry reaches."""
    walls, passages = grid.walls, grid.passages
    came_by, queued = begin_at(grid, entry), bytearray()
    # The queue is never popped, so that it is also the order of the visit.
    queue = [entry]
    for cell in queue:
        if cell == exit:
            queued.append(0)
            return Search([entry], queue[: len(queued)], queued, route_to(grid, came_by, cell))
        found = 0
        for side, step in passages[walls[cell]]:
            near = cell + step
            if not came_by[near]:
                came_by[near] = side
                queue.append(near)
                found += side
        queued.append(found)
    return Search([entry], queue, queued, route=[])


SOLVER = Solver(
    search=search,
    title="Breadth-first",
    listing=Listing(
        "Breadth-first search",
        """
        queue = deque([entry])  #: start
        came_from = {entry: None}
        while queue:
            {current|cell} = queue.popleft()
            if cell == exit:
                break  #: arrive
            for near in passages(cell):
                if near not in came_from:  #: seen
                    came_from[near] = cell
                    queue.append({second|near})  #: queue
        route = trace(came_from, exit)  #: route
        """,
    ),
    shortest=True,
    frontier="Queue",
    verb="Queue",
)
