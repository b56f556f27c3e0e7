"""Wilson's algorithm: loop-erased random walks. Every spanning tree is equally likely."""

from webapp.maze.builder import Builder, Note
from webapp.maze.generators.generator import Generator

BEGIN = Note("walk", "A random walk from {cell} met the maze. Its loops erased, carve {side}.")
FOLLOW = Note("follow", "Follow the walk {side}, from {cell} to {near}.")


def carve(grid: Builder) -> None:
    in_maze = bytearray(len(grid))
    in_maze[grid.random_cell()] = True
    left_by = bytearray(len(grid))
    for start in range(len(grid)):
        if grid.sides[start] and not in_maze[start]:
            note = BEGIN
            for cell in _loop_erased_walk(grid, start, in_maze, left_by):
                in_maze[cell] = True
                grid.unmark(cell)
                grid.open(cell, left_by[cell], note)
                note = FOLLOW


def _loop_erased_walk(
    grid: Builder, start: int, in_maze: bytearray, left_by: bytearray
) -> list[int]:
    moves, sides, pick = grid.moves, grid.sides, grid.dice.pick
    # Keeping only the last way out of each cell is what erases the loops.
    cell = start
    while not in_maze[cell]:
        left_by[cell], step = pick(moves[sides[cell]])
        cell += step
    walk, cell = [], start
    while not in_maze[cell]:
        walk.append(cell)
        grid.mark(cell)
        cell += grid.step[left_by[cell]]
    return walk


GENERATOR = Generator(
    title="Wilson",
    carve=carve,
    outline="""
        maze = {a random cell}
        for cell not yet in the maze:
            walk at random to the maze  #: walk
            erase the loops of the walk  #: walk
            carve along what is left  #: walk follow
    """,
    texture="No bias at all: every perfect maze is equally likely.",
    marks="the walk",
    wanders=True,
)
