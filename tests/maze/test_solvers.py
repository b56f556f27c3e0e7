from collections import deque
from heapq import heappop, heappush
from math import inf

import networkx as nx
import pytest
from hypothesis import given

import judge
from webapp.maze import MazeGenerator
from webapp.maze.solvers import SOLVERS

every_solver = pytest.mark.parametrize("name", SOLVERS)


def solve(name, maze):
    return SOLVERS[name].search(maze.board, *map(maze.board.index, (maze.entry, maze.exit)))


def trace(came_from, cell):
    return [] if cell is None else [*trace(came_from, came_from[cell]), cell]


def join(from_entry, from_exit, meeting):
    near, far = meeting if meeting[0] in from_entry else meeting[::-1]
    return trace(from_entry, near) + trace(from_exit, far)[::-1]


@every_solver
@given(maze=judge.mazes())
def test_a_route_is_walkable_and_shortest_where_it_claims_to_be(name, maze):
    graph = judge.graph_of(maze.grid)
    route = [maze.board.cell(cell) for cell in solve(name, maze).route]
    assert (route[0], route[-1]) == (maze.entry, maze.exit)
    assert nx.is_simple_path(graph, route)
    if SOLVERS[name].shortest:
        assert len(route) - 1 == nx.shortest_path_length(graph, maze.entry, maze.exit)


@pytest.mark.parametrize("name", [name for name, solver in SOLVERS.items() if not solver.shortest])
def test_the_others_really_can_lose(name):
    mazes = (MazeGenerator(20, 15, seed=seed).generate() for seed in range(5))
    assert any(len(solve(name, maze).route) - 1 > len(maze.solution) for maze in mazes)


@every_solver
@given(maze=judge.mazes())
def test_a_listing_visits_the_cells_in_the_order_shown(name, maze):
    # Cells are (y, x) here, so that a heap breaks its ties in reading order.
    graph, visited = judge.graph_of(maze.grid), []

    def passages(cell):
        visited.append(cell)
        around = (judge.walk(cell[::-1], letter)[1] for letter in "NESW")
        return [near[::-1] for near in around if graph.has_edge(cell[::-1], near)]

    names = {"entry": maze.entry[::-1], "exit": maze.exit[::-1], "inf": inf}
    names |= {tool.__name__: tool for tool in (deque, heappop, heappush, passages, trace, join)}
    names["manhattan"] = lambda one, other: abs(one[0] - other[0]) + abs(one[1] - other[1])
    exec(SOLVERS[name].listing.code, names)

    search = solve(name, maze)
    arrival = [] if name == "bidirectional" else [maze.exit[::-1]]
    assert visited + arrival == [divmod(cell, maze.config.width) for cell in search.taken]
    assert names["route"] == [divmod(cell, maze.config.width) for cell in search.route]
