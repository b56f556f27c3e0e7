"""Joins up a spanning tree that the "42" has cut into pieces."""

from webapp.maze.builder import Builder, Note
from webapp.maze.disjoint_sets import DisjointSets
from webapp.maze.survey import label_regions

OUTLINE = """
for wall near the "42", shuffled:
    if it parts two pieces:
        open it  #: rejoin
"""
REJOIN = Note("rejoin", "The “42” cut the maze apart. Open {cell} to {near} to rejoin two pieces.")


def rejoin(grid: Builder) -> None:
    # Every piece touches the pattern, so the walls around it are enough to join them all.
    nearby = [grid.index(cell) for cell in grid.pattern.surroundings()]
    piece = label_regions(grid, nearby)
    joined = DisjointSets(len(nearby) + 1)
    for cell, side in grid.shuffled_walls(nearby):
        if joined.join(piece[cell], piece[cell + grid.step[side]]):
            grid.open(cell, side, REJOIN)
