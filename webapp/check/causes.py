"""Finds mistakes in the program that wrote a file, by trying other ways to read the file."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from webapp.check.inspection import Inspection, leads
from webapp.maze import survey
from webapp.maze.grid import CLOSED, EAST, NORTH, SIDE_NAME, SIDES, SOUTH, WEST, Cell, Grid
from webapp.maze.hexfile import MazeFile
from webapp.search.breadth_first import breadth_first
from webapp.search.graph import SearchInput

CAUSES = {
    "bit-order": "The wall bits are in the wrong order. This file has north {north}, east {east}, "
    "south {south} and west {west}; the format has north 1, east 2, south 4 and west 8.",
    "inverted-bits": "The wall bits are inverted. In this file a set bit is an open side; in the "
    "format it is a closed wall. Write 15 minus each digit.",
    "letters": "The path's letters are mixed up: it is right with {pairs} exchanged. N is y - 1, "
    "E is x + 1, S is y + 1 and W is x - 1.",
    "letters-doubled": "Each letter of the path is written twice, as in SSEE for SE. This happens "
    "when the path is found on a grid that also has cells for the walls. "
    "Write one letter for each move to the next cell.",
    "path-reversed": "The path runs backwards: it is right if {reading}. Write the moves from the "
    "entry to the exit.",
    "path-start": "The path starts at 0,0, and not at the entry {entry}. Search from ENTRY.",
    "one-based": "The entry and exit count from 1: the path leads from {start} to {goal}. The "
    "top left cell is 0,0.",
    "swapped-xy": "The entry and exit are taken as y,x: the path leads from {start} to {goal}. "
    "The column comes first, then the row.",
}

_HAS_SIDE = {side: bytes(bool(mask & side) for mask in range(256)) for side in SIDES}


@dataclass(frozen=True)
class Cause:
    kind: str
    message: str


class _Walk(NamedTuple):
    """One way to read the last three lines of a file."""

    cause: Cause
    start: Cell
    goal: Cell
    letters: str


def find_causes(facts: Inspection) -> list[Cause]:
    """Return the mistakes that would explain the walls, then those for the ends and the path."""
    causes, board = _reread_walls(facts.grid) or ([], facts.board)
    return causes + _footer_causes(facts.file, board)


def _reread_walls(grid: Grid) -> tuple[list[Cause], Grid] | None:
    """Look for another meaning of the bits, under which the walls agree and close the border.

    Return the mistakes that it implies and the grid that was meant. Return None if the walls are
    sound already, or if no meaning makes them so.
    """
    if _is_sound(grid):
        return None
    for inverted in (False, True):
        for bits in permutations(SIDES):
            meant = Grid(grid.width, grid.height, grid.walls.translate(_masks(bits, inverted)))
            # Inverting the bits also closes the border of a maze that simply has none, but that
            # maze then falls into separate regions.
            if _is_sound(meant) and (not inverted or _is_in_one_piece(meant)):
                return _wall_causes(bits, inverted), meant
    return None


@cache
def _masks(bits: tuple[int, ...], inverted: bool) -> bytes:
    """Return the wall mask of each digit, if `bits` stand for north, east, south and west."""
    return bytes(
        sum(side for side, bit in zip(SIDES, bits, strict=True) if bool(digit & bit) != inverted)
        for digit in range(256)
    )


def _wall_causes(bits: tuple[int, ...], inverted: bool) -> list[Cause]:
    order = dict(zip(SIDE_NAME.values(), bits, strict=True))
    causes = [] if bits == SIDES else [_cause("bit-order", **order)]
    return [*causes, _cause("inverted-bits")] if inverted else causes


def _is_sound(grid: Grid) -> bool:
    """Whether the border is closed and neighbours agree on their walls.

    For speed, it compares one side of all the cells at once.
    """
    walls, width = grid.walls, grid.width
    if not all(walls[cell] & side for side in SIDES for cell in grid.border(side)):
        return False
    has = {side: walls.translate(_HAS_SIDE[side]) for side in SIDES}
    return has[EAST][:-1] == has[WEST][1:] and has[SOUTH][:-width] == has[NORTH][width:]


def _is_in_one_piece(grid: Grid) -> bool:
    return max(survey.label_regions(grid)) == grid.walls.count(CLOSED) + 1


def _footer_causes(file: MazeFile, board: Grid) -> list[Cause]:
    entry, exit, path = file.entry, file.exit, file.path
    if not (entry and exit and path) or leads(board, entry, exit, path):
        return []
    found: dict[str, Cause] = {}
    for cause, start, goal, letters in _other_walks(board, entry, exit, path):
        if cause.kind not in found and _is_shortest(board, start, goal, letters):
            found[cause.kind] = cause
    return list(found.values())


def _other_walks(board: Grid, entry: Cell, exit: Cell, path: str) -> Iterator[_Walk]:
    opposite = path.translate(str.maketrans("NESW", "SWNE"))
    yield _Walk(_cause("letters", pairs="N and S, and E and W"), entry, exit, opposite)
    for one, other in combinations("NESW", 2):
        exchanged = path.translate(str.maketrans(one + other, other + one))
        yield _Walk(_cause("letters", pairs=f"{one} and {other}"), entry, exit, exchanged)
    if path[::2] == path[1::2]:
        yield _Walk(_cause("letters-doubled"), entry, exit, path[::2])
    yield _Walk(_cause("path-reversed", reading="walked from the exit"), exit, entry, path)
    yield _Walk(_cause("path-reversed", reading="read from its end"), entry, exit, path[::-1])
    if _is_corridor(board, entry) and entry != exit:
        yield _Walk(_cause("path-start", entry=entry), Cell(0, 0), exit, path)
    start, goal = (Cell(x - 1, y - 1) for x, y in (entry, exit))
    yield _Walk(_cause("one-based", start=start, goal=goal), start, goal, path)
    start, goal = (Cell(y, x) for x, y in (entry, exit))
    yield _Walk(_cause("swapped-xy", start=start, goal=goal), start, goal, path)


def _is_corridor(board: Grid, cell: Cell) -> bool:
    return board.holds(cell) and board.walls[board.index(cell)] != CLOSED


def _is_shortest(board: Grid, start: Cell, goal: Cell, letters: str) -> bool:
    # A wrong reading hits a wall within a few moves, so the search is seldom needed.
    if not leads(board, start, goal, letters):
        return False
    shortest = breadth_first(
        SearchInput(board.graph(), board.index(start), {board.index(goal)})
    ).route
    return len(letters) == len(shortest) - 1


def _cause(kind: str, **slots: object) -> Cause:
    return Cause(kind, CAUSES[kind].format(**slots))
