"""Prim's algorithm as mazes use it: grow from a random cell of the frontier."""

from webapp.maze.builder import Builder, Note
from webapp.maze.generators.generator import Generator

JOIN = Note("join", "Pick {near} from the frontier, and join it to the maze at {cell}.")

OUTSIDE, FRONTIER, INSIDE = range(3)


def carve(grid: Builder) -> None:
    state = bytearray(len(grid))
    frontier: list[int] = []

    def take_in(cell: int) -> None:
        state[cell] = INSIDE
        for _, step in grid.moves[grid.sides[cell]]:
            if state[cell + step] == OUTSIDE:
                state[cell + step] = FRONTIER
                frontier.append(cell + step)
                grid.mark(cell + step)

    take_in(grid.random_cell())
    while frontier:
        place = grid.dice.below(len(frontier))
        frontier[place], frontier[-1] = frontier[-1], frontier[place]
        cell = frontier.pop()
        grid.unmark(cell)
        take_in(cell)
        grid.attach(cell, grid.dice.pick(grid.sides_facing(cell, state, INSIDE)), JOIN)


GENERATOR = Generator(
    title="Prim",
    carve=carve,
    outline="""
        maze = {a random cell}
        frontier = its neighbours
        while frontier:
            take a random frontier cell
            join it to the maze  #: join
            its new neighbours are frontier
    """,
    texture="Many short dead ends, fanning out from where it began.",
    marks="frontier",
)
