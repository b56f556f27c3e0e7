"""Runs to the east, each with one way north."""

from webapp.maze.builder import Builder, Generator, Note
from webapp.maze.grid import EAST, NORTH

TOP = Note("top", "The top row has no north, so it is one corridor: {cell} to {near}.")
EXTEND = Note("extend", "The coin says go on: extend the run from {cell} to {near}.")
FINISH = Note("finish", "The run ends. One of its cells, {cell}, opens north to {near}.")


def carve(grid: Builder) -> None:
    for cell in range(grid.width - 1):
        grid.open(cell, EAST, TOP)
    run_start = grid.width
    for cell in range(grid.width, len(grid)):
        if grid.sides[cell]:
            grid.mark(cell)
        if (cell + 1) % grid.width and grid.dice.below(2):
            grid.try_open(cell, EAST, EXTEND)
        else:
            grid.try_open(grid.dice.pick(range(run_start, cell + 1)), NORTH, FINISH)
            grid.unmark_all()
            run_start = cell + 1


GENERATOR = Generator(
    title="Sidewinder",
    carve=carve,
    outline="""
        open the whole top row  #: top
        for cell in the other rows:
            add it to the run
            if heads, carve east  #: extend
            else end the run, and
                open one of its cells north  #: finish
    """,
    texture="One corridor along the top, and every run has a way up to it.",
    marks="this run",
    ignores_pattern=True,
)
