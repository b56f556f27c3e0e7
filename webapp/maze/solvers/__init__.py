"""The solvers, by the name that links use. The first is the default."""

from webapp.maze.search import Solver
from webapp.maze.solvers import astar, bfs, bidirectional, dfs, greedy

SOLVERS: dict[str, Solver] = {
    "bfs": bfs.SOLVER,
    "dfs": dfs.SOLVER,
    "astar": astar.SOLVER,
    "greedy": greedy.SOLVER,
    "bidirectional": bidirectional.SOLVER,
}
