"""Recursive division: the one generator that adds walls."""

from webapp.maze.builder import Builder, Generator, Note
from webapp.maze.grid import EAST, SOUTH

DIVIDE = Note("divide", "Divide the room, leaving one gap: build the wall {side} of {cell}.")


def carve(grid: Builder) -> None:
    grid.clear()
    width = grid.width
    rooms = [(range(width), range(grid.height))]
    while rooms:
        xs, ys = rooms.pop()
        if len(xs) == 1 or len(ys) == 1:
            continue
        if len(ys) > len(xs) or (len(ys) == len(xs) and grid.dice.below(2)):
            cut = 1 + grid.dice.below(len(ys) - 1)
            above = ys[cut - 1] * width
            _build_wall(grid, range(above + xs.start, above + xs.stop), SOUTH)
            rooms += [(xs, ys[cut:]), (xs, ys[:cut])]
        else:
            cut = 1 + grid.dice.below(len(xs) - 1)
            _build_wall(grid, range(ys.start * width + xs[cut - 1], ys.stop * width, width), EAST)
            rooms += [(xs[cut:], ys), (xs[:cut], ys)]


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
