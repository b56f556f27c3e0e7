"""Depth-first search: always go on from the newest cell."""

from webapp.listing import Listing
from webapp.maze.grid import Grid
from webapp.maze.search import Search, Solver, begin_at, route_to


def search(grid: Grid, entry: int, exit: int) -> Search:
    came_by, done = begin_at(grid, entry), bytearray(len(grid))
    stack, taken, queued = [entry], [], bytearray()
    while stack:
        cell = stack.pop()
        if done[cell]:
            continue
        done[cell] = True
        taken.append(cell)
        queued.append(0)
        if cell == exit:
            break
        for side, step in grid.passages[grid.walls[cell]]:
            if not done[cell + step]:
                came_by[cell + step] = side
                stack.append(cell + step)
                queued[-1] += side
    return Search([entry], taken, queued, route_to(grid, came_by, exit))


SOLVER = Solver(
    search=search,
    title="Depth-first",
    listing=Listing(
        "Depth-first search",
        """
        stack = [(entry, None)]  #: start
        came_from = {}
        while stack:
            {current|cell}, parent = stack.pop()
            if cell in came_from:
                continue
            came_from[cell] = parent
            if cell == exit:
                break  #: arrive
            for near in passages(cell):
                if near not in came_from:  #: seen
                    stack.append(({second|near}, cell))  #: queue
        route = trace(came_from, exit)  #: route
        """,
    ),
    shortest=False,
    frontier="Stack",
    verb="Push",
)
