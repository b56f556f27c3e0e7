"""The file that the checker opens on: a good maze with typical faults planted in it."""

from functools import cache

from webapp.maze.grid import EAST, NORTH, OPPOSITE, SIDES, Cell, Grid
from webapp.maze.hexfile import join_maze_file
from webapp.maze.maze import MazeGenerator
from webapp.maze.survey import block_around


@cache
def example_file() -> str:
    maze = MazeGenerator(15, 11, seed=7).generate()
    grid = Grid(15, 11, maze.board.walls)
    _clear(grid, block_around(grid, grid.index(Cell(12, 2))))
    _cut_off(grid, [grid.index(Cell(x, 10)) for x in range(3)])
    grid.walls[grid.index(Cell(6, 0))] -= NORTH
    grid.walls[grid.index(Cell(2, 5))] ^= EAST
    one_letter_lost = maze.solution[:14] + maze.solution[15:]
    return join_maze_file(grid, maze.entry, maze.exit, one_letter_lost)


def _clear(grid: Grid, cells: list[int]) -> None:
    for cell in cells:
        for side in SIDES:
            if cell + grid.step[side] in cells:
                grid.walls[cell] &= ~side


def _cut_off(grid: Grid, cells: list[int]) -> None:
    _clear(grid, cells)
    for cell in cells:
        for side, step in grid.passages[grid.walls[cell]]:
            if cell + step not in cells:
                grid.walls[cell] |= side
                grid.walls[cell + step] |= OPPOSITE[side]
