"""Counts and lists the shortest routes to a puzzle's goal."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from webapp import limits
from webapp.jump.search import JumpSearch


class Escape(NamedTuple):
    """One escape, written three ways."""

    jumps: list[int]
    indices: list[int]
    signs: list[int]


def count_escapes(search: JumpSearch) -> int:
    if search.fewest_jumps is None:
        return 0
    ways = Counter([search.puzzle.start])
    for index, landings in reversed(_onward(search).items()):
        # A count can have thousands of digits, so it is dropped once it has been passed on.
        ways_here = ways.pop(index)
        for landing in landings:
            ways[landing] += ways_here
    return ways.total()


def list_escapes(search: JumpSearch) -> list[Escape]:
    """The first few, forward jump first."""
    if search.fewest_jumps is None:
        return []
    room = limits.ESCAPE_JUMPS_LISTED // max(1, search.fewest_jumps)
    most = max(1, min(limits.ESCAPES_LISTED, room))
    return [_escape(route) for route in islice(_routes(search), most)]


def _onward(search: JumpSearch) -> dict[int, list[int]]:
    """For each index on a shortest escape, the last first, the landings that stay on one."""
    puzzle, depth = search.puzzle, search.depth
    onward: dict[int, list[int]] = {}
    for index in reversed(search.record.taken):
        jumps = depth[index] + 1
        landings = [
            landing
            for landing in puzzle.landings(index)
            if (jumps == search.fewest_jumps and puzzle.is_goal(landing))
            or (landing in onward and depth[landing] == jumps)
        ]
        if landings:
            onward[index] = landings
    return onward


def _routes(search: JumpSearch) -> Iterator[list[int]]:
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
