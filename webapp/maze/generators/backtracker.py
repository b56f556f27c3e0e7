"""Depth-first search with an explicit stack."""

from webapp.maze.builder import Builder, Generator, Note

CARVE = Note("carve", "Carve {side} from {cell} into {near}, which is unvisited.")
RESUME = Note("resume", "Stuck, so back up to {cell} and carve {side} into {near}.")


def carve(grid: Builder) -> None:
    width, sides, moves, below = grid.width, grid.sides, grid.moves, grid.dice.below
    # The spare row catches looks past either end of the grid; `sides` then masks them out.
    fresh = bytearray([1]) * (len(grid) + width)
    stack: list[int] = []
    cell, note = 0, CARVE
    while True:
        fresh[cell] = 0
        around = fresh[cell - width] + 2 * fresh[cell + 1] + 4 * fresh[cell + width]
        if options := moves[(around + 8 * fresh[cell - 1]) & sides[cell]]:
            side, step = options[below(len(options))]
            stack.append(cell)
            grid.mark(cell)
            grid.open(cell, side, note)
            cell, note = cell + step, CARVE
        elif stack:
            cell, note = stack.pop(), RESUME
            grid.unmark(cell)
        else:
            return


GENERATOR = Generator(
    title="Backtracker",
    carve=carve,
    outline="""
        stack = [top left cell]
        while stack:
            cell = top of the stack
            if it has an unvisited neighbour:
                carve to one, and push it  #: carve resume
            else:
                pop the stack  #: resume
    """,
    texture="Long, winding corridors with few branches.",
    marks="on the stack",
    aliases=(
        "dfs",
        "backtrack",
        "backtracking",
        "depth-first",
        "depth-first-search",
        "iterative-backtracker",
        "iterative-backtracking",
        "iterative-dfs",
        "recursive-backtracker",
        "recursive-backtracking",
    ),
)
