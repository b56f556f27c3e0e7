import networkx as nx
import pytest
from hypothesis import given

import judge
from search.listing_run import Run
from webapp.maze import MazeGenerator
from webapp.search.solvers import SOLVERS

MAY_LOSE = ["dfs", "greedy"]

every_solver = pytest.mark.parametrize("name", SOLVERS)


def solve(name, maze):
    return SOLVERS[name].search(maze.task())


@every_solver
@given(maze=judge.mazes())
def test_a_route_is_walkable_and_shortest_where_it_claims_to_be(name, maze):
    graph = judge.graph_of(maze.grid)
    route = [maze.board.cell(cell) for cell in solve(name, maze).route]
    assert (route[0], route[-1]) == (maze.entry, maze.exit)
    assert nx.is_simple_path(graph, route)
    if name not in MAY_LOSE:
        assert len(route) - 1 == nx.shortest_path_length(graph, maze.entry, maze.exit)


@pytest.mark.parametrize("name", MAY_LOSE)
def test_the_others_really_can_lose(name):
    mazes = (MazeGenerator(20, 15, seed=seed).generate() for seed in range(5))
    assert any(len(solve(name, maze).route) - 1 > len(maze.solution) for maze in mazes)


@every_solver
@given(maze=judge.mazes())
def test_a_listing_visits_the_cells_in_the_order_shown(name, maze):
    run, search = Run(name, judge.graph_of(maze.grid), maze.entry, maze.exit), solve(name, maze)
    assert run.taken == [maze.board.cell(cell) for cell in search.taken]
    assert run.route == [maze.board.cell(cell) for cell in search.route]
