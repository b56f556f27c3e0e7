"""The search behind A* and greedy: always take the cell that looks best."""

from array import array
from collections.abc import Callable
from heapq import heappop, heappush

from webapp.maze.grid import Grid
from webapp.maze.search import Search, begin_at, route_to

Rank = Callable[[int, int], int]
"""A cell's rank, from the moves made to reach it and a guess at the moves left."""


def best_first(grid: Grid, entry: int, exit: int, rank: Rank, *, improves: bool) -> Search:
    """Ties go to the cell nearer the exit, then to the first in reading order.

    If it `improves`, a waiting cell is queued again when a shorter way to it turns up.
    """
    goal = grid.cell(exit)
    came_by, done = begin_at(grid, entry), bytearray(len(grid))
    moves = array("i", [0]) * len(grid)
    heap, taken, queued = [(0, 0, entry)], [], bytearray()
    while heap:
        *_, cell = heappop(heap)
        if done[cell]:
            continue
        done[cell] = True
        taken.append(cell)
        queued.append(0)
        if cell == exit:
            break
        for side, step in grid.passages[grid.walls[cell]]:
            near = cell + step
            if not came_by[near] or (improves and moves[cell] + 1 < moves[near]):
                came_by[near], moves[near] = side, moves[cell] + 1
                guess = abs(near % grid.width - goal.x) + abs(near // grid.width - goal.y)
                heappush(heap, (rank(moves[near], guess), guess, near))
                queued[-1] += side
    return Search([entry], taken, queued, route_to(grid, came_by, exit))
