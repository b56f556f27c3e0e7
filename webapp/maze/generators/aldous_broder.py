"""The Aldous-Broder algorithm: one random walk. Every spanning tree is equally likely."""

from webapp import limits
from webapp.maze.builder import Builder, Note
from webapp.maze.generators.generator import Generator
from webapp.maze.grid import CLOSED

ENTER = Note("enter", "The walk steps {side} from {cell} and enters {near} for the first time.")


def carve(grid: Builder) -> None:
    walls, moves, sides, pick = grid.walls, grid.moves, grid.sides, grid.dice.pick
    cell = grid.random_cell()
    unvisited = len(grid) - len(grid.pattern) - 1
    while unvisited:
        grid.mark(cell)
        side, step = pick(moves[sides[cell]])
        if walls[cell + step] == CLOSED:
            grid.open(cell, side, ENTER)
            grid.unmark_all()
            unvisited -= 1
        cell += step


GENERATOR = Generator(
    title="Aldous-Broder",
    carve=carve,
    outline="""
        cell = a random cell
        while a cell is unvisited:
            step to a random neighbour
            if it is new:
                open the wall just crossed  #: enter
    """,
    texture="No bias, like Wilson's, but the last cells take long to find.",
    marks="wandered over",
    aliases=("aldous", "random-walk"),
    wanders=True,
    most_cells=limits.ALDOUS_BRODER_CELLS,
)
