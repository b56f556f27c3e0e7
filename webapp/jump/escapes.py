"""Lists the shortest escapes that a search has counted."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from webapp import limits
from webapp.jump.search import Search


class Escape(NamedTuple):
    """One escape, written three ways."""

    jumps: list[int]
    indices: list[int]
    signs: list[int]


def list_escapes(search: Search) -> list[Escape]:
    """The first few, forward jump first."""
    if not search.count:
        return []
    length = search.depth[search.taken[-1]] + 1
    most = max(1, min(limits.ESCAPES_LISTED, limits.ESCAPE_JUMPS_LISTED // length))
    return [_escape(route) for route in islice(_routes(search), most)]


def _onward(search: Search) -> dict[int, list[int]]:
    """For each index on a shortest escape, the landings that stay on one."""
    puzzle, depth = search.puzzle, search.depth
    onward: dict[int, list[int]] = {}
    for index in reversed(search.taken):
        landings = [
            landing
            for landing in puzzle.landings(index)
            if not puzzle.holds(landing) or (landing in onward and depth[landing] > depth[index])
        ]
        if landings:
            onward[index] = landings
    return onward


def _routes(search: Search) -> Iterator[list[int]]:
    onward = _onward(search)
    route: list[int] = []
    stack = [(0, search.puzzle.start)]
    while stack:
        jumps, index = stack.pop()
        route[jumps:] = [index]
        if index in onward:
            stack += [(jumps + 1, landing) for landing in reversed(onward[index])]
        else:
            yield list(route)


def _escape(route: list[int]) -> Escape:
    jumps = [after - before for before, after in pairwise(route)]
    return Escape(jumps, route[1:], [1 if jump > 0 else -1 for jump in jumps])
