"""Eller's algorithm: one row at a time, knowing only which of its cells are connected."""

from collections import defaultdict

from webapp.maze.builder import Builder, Note
from webapp.maze.disjoint_sets import DisjointSets
from webapp.maze.generators.generator import Generator
from webapp.maze.grid import EAST, SOUTH

JOIN = Note("join", "{cell} and {near} are in different sets, and the coin says join them.")
DROP = Note("drop", "Every set must reach the next row: open {cell} down to {near}.")
FINISH = Note("finish", "The last row joins all that is still apart: {cell} and {near}.")


def carve(grid: Builder) -> None:
    sets = DisjointSets(grid.width)
    for start in range(0, len(grid), grid.width):
        is_last = start + grid.width == len(grid)
        grid.unmark_all()
        for x in range(grid.width):
            grid.mark(start + x)
        for x in range(grid.width - 1):
            if (is_last or grid.dice.below(2)) and sets.join(x, x + 1):
                grid.try_open(start + x, EAST, FINISH if is_last else JOIN)
        if not is_last:
            sets = _drop(grid, start, sets)


def _drop(grid: Builder, start: int, sets: DisjointSets) -> DisjointSets:
    """Opens each set downward at least once, and returns the sets of the next row."""
    members = defaultdict(list)
    for x in range(grid.width):
        members[sets.find(x)].append(x)
    below = DisjointSets(grid.width)
    for columns in members.values():
        certain = grid.dice.pick(columns)
        for x in columns:
            if x == certain or grid.dice.below(3) == 0:
                grid.try_open(start + x, SOUTH, DROP)
                below.join(certain, x)
    return below


GENERATOR = Generator(
    title="Eller",
    carve=carve,
    outline="""
        for row in all but the last:
            join some neighbouring sets  #: join
            open each set downward  #: drop
        in the last row, join all sets  #: finish
    """,
    texture="Fairly even, with a long corridor in the last row.",
    marks="this row",
    ignores_pattern=True,
)
