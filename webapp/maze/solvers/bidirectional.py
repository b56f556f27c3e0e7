"""Two breadth-first searches, from the entry and from the exit, until they touch."""

from webapp.listing import Listing
from webapp.maze.grid import Grid
from webapp.maze.search import Search, Solver, begin_at, route_to


def search(grid: Grid, entry: int, exit: int) -> Search:
    # They take turns by whole levels: turns by single cells can meet on a longer route.
    level, waiting = [entry], [exit]
    mine, theirs = begin_at(grid, entry), begin_at(grid, exit)
    taken, queued = [], bytearray()
    while level:
        following = []
        for cell in level:
            taken.append(cell)
            queued.append(0)
            for side, step in grid.passages[grid.walls[cell]]:
                near = cell + step
                if theirs[near]:
                    route = route_to(grid, mine, cell) + route_to(grid, theirs, near)[::-1]
                    from_entry = route if route[0] == entry else route[::-1]
                    return Search([entry, exit], taken, queued, from_entry)
                if not mine[near]:
                    mine[near] = side
                    following.append(near)
                    queued[-1] += side
        level, waiting, mine, theirs = waiting, following, theirs, mine
    return Search([entry, exit], taken, queued, route=[])


SOLVER = Solver(
    search=search,
    title="Bidirectional",
    listing=Listing(
        "Bidirectional search",
        """
        def meet(queue, other, mine, theirs):
            while queue:
                for _ in range(len(queue)):
                    {current|cell} = queue.popleft()
                    for near in passages(cell):
                        if near in theirs:
                            return cell, near  #: arrive
                        if near not in mine:  #: seen
                            mine[near] = cell
                            queue.append({second|near})  #: queue
                queue, other = other, queue
                mine, theirs = theirs, mine
        a, b = {entry: None}, {exit: None}
        ends = deque([entry]), deque([exit])  #: start
        route = join(a, b, meet(*ends, a, b))  #: route
        """,
    ),
    shortest=True,
    frontier="Two queues",
    verb="Queue",
)
