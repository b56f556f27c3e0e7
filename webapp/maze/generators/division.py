"""Recursive division: the one generator that adds walls."""

from webapp.maze.builder import Builder, Note
from webapp.maze.generators.generator import Generator
from webapp.maze.grid import EAST, SOUTH

DIVIDE = Note("divide", "Divide the room, leaving one gap: build the wall {side} of {cell}.")


def carve(grid: Builder) -> None:
    grid.clear()
    width, below = grid.width, grid.dice.below
    # A room is its top left cell, and how many cells it has across and down.
    rooms = [(0, width, grid.height)]
    while rooms:
        corner, across, down = rooms.pop()
        if across == 1 or down == 1:
            continue
        if down > across or (down == across and below(2)):
            cut = 1 + below(down - 1)
            lower = corner + cut * width
            _build_wall(grid, range(lower - width, lower - width + across), SOUTH)
            rooms += [(lower, across, down - cut), (corner, across, cut)]
        else:
            cut = 1 + below(across - 1)
            _build_wall(grid, range(corner + cut - 1, corner + down * width, width), EAST)
            rooms += [(corner + cut, across - cut, down), (corner, cut, down)]


def _build_wall(grid: Builder, cells: range, side: int) -> None:
    gap = grid.dice.pick(cells)
    for cell in cells:
        if cell != gap and grid.sides[cell] & side:
            grid.close(cell, side, DIVIDE)


GENERATOR = Generator(
    title="Recursive division",
    carve=carve,
    outline="""
        rooms = [the whole empty grid]
        while a room is 2x2 or more:
            cut across its longer side
            wall the cut, but for one gap  #: divide
            the two halves are new rooms
    """,
    texture="Long straight walls, and rooms within rooms.",
    aliases=("recursive-division", "divide"),
    ignores_pattern=True,
)
