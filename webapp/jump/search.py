"""Breadth-first search for the way out, counting every shortest escape as it goes."""

from dataclasses import dataclass
from enum import IntEnum

from webapp.jump.puzzle import Puzzle
from webapp.listing import Listing

LISTING = Listing(
    "Breadth-first search",
    """
    queue = deque([start])  #: start
    came_from = {start: None}
    exits = []
    while queue and not exits:  #: trapped
        for _ in range(len(queue)):
            {current|k} = queue.popleft()
            if a[k] == 0:
                continue  #: stuck
            for to in k + a[k], k - a[k]:
                if not 0 <= to < len(a):
                    exits.append((k, to))  #: out
                elif to not in came_from:  #: seen
                    came_from[to] = k
                    queue.append({second|to})  #: new
    escapes = trace(came_from, exits)  #: route
    """,
)


class Outcome(IntEnum):
    NEW = 0
    SEEN = 1
    STUCK = 2
    OUT = 3


@dataclass(frozen=True)
class Search:
    puzzle: Puzzle
    taken: list[int]
    """The indices in the order they left the queue."""
    outcomes: bytearray
    """For each index taken, the Outcome of its forward jump and of its backward jump."""
    depth: dict[int, int]
    """The fewest jumps to each index reached."""
    count: int
    """How many shortest escapes there are."""


def search(puzzle: Puzzle) -> Search:
    """Finishes the level that finds a way out, since the rest of it may find more."""
    taken: list[int] = []
    outcomes, depth, count = bytearray(), {puzzle.start: 0}, 0
    # A count can have thousands of digits, so only the level at hand keeps its counts.
    level = {puzzle.start: 1}
    while level and not count:
        following: dict[int, int] = {}
        for index, ways in level.items():
            taken.append(index)
            if not puzzle.values[index]:
                outcomes.extend((Outcome.STUCK, Outcome.STUCK))
            for landing in puzzle.landings(index):
                if not puzzle.holds(landing):
                    outcomes.append(Outcome.OUT)
                    count += ways
                elif landing not in depth:
                    outcomes.append(Outcome.NEW)
                    depth[landing], following[landing] = depth[index] + 1, ways
                else:
                    outcomes.append(Outcome.SEEN)
                    if landing in following:
                        following[landing] += ways
        level = following
    return Search(puzzle, taken, outcomes, depth, count)
