"""Kruskal's algorithm, with a shuffle in place of weights."""

from webapp.maze.builder import Builder, Note
from webapp.maze.disjoint_sets import DisjointSets
from webapp.maze.generators.generator import Generator

MERGE = Note("merge", "No route joins {cell} and {near} yet, so open the wall between them.")


def carve(grid: Builder) -> None:
    trees = DisjointSets(len(grid))
    for cell, side in grid.shuffled_walls(range(len(grid))):
        if trees.join(cell, cell + grid.step[side]):
            grid.open(cell, side, MERGE)


GENERATOR = Generator(
    title="Kruskal",
    carve=carve,
    outline="""
        each cell is a set of its own
        for wall in all walls, shuffled:
            if it parts two sets:
                open it, and merge them  #: merge
    """,
    texture="Short dead ends spread evenly, with no direction to them.",
)
