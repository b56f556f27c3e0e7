"""The grid that a generator works on, and the same grid keeping a record for the Build view."""

from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, SupportsIndex

from webapp import limits
from webapp.dice import Dice
from webapp.maze.grid import CLOSED, EAST, OPPOSITE, SIDES_IN, SOUTH, Grid
from webapp.maze.pattern import Pattern42

_OTHER_SIDES = bytes(CLOSED ^ mask for mask in range(256))


class Note(NamedTuple):
    """Why a wall changes: the tag of a line in the outline, and a sentence.

    The sentence may name `{cell}`, `{side}` and `{near}`, the cell on that side.
    """

    tag: str
    sentence: str


@lru_cache(maxsize=4)
def sides_that_may_open(width: int, height: int) -> bytes:
    """For each cell, its sides that belong neither to the border nor to the "42"."""
    grid = Grid(width, height)
    return bytes(grid.inner_sides(map(grid.index, Pattern42.for_size(width, height))))


class Builder(Grid):
    """Starts with every wall closed. Only the walls in `sides` may be opened."""

    def __init__(self, width: int, height: int, dice: Dice) -> None:
        super().__init__(width, height)
        self.dice = dice
        self.pattern = Pattern42.for_size(width, height)
        self.sides = bytearray(sides_that_may_open(width, height))

    def open(self, cell: int, side: int, note: Note) -> None:
        self.walls[cell] -= side
        self.walls[cell + self.step[side]] -= OPPOSITE[side]

    def close(self, cell: int, side: int, note: Note) -> None:
        self.walls[cell] += side
        self.walls[cell + self.step[side]] += OPPOSITE[side]

    def try_open(self, cell: int, side: int, note: Note) -> None:
        """Opens the wall unless it belongs to the "42"."""
        if self.sides[cell] & side:
            self.open(cell, side, note)

    def attach(self, cell: int, side: int, note: Note) -> None:
        """Opens the wall from its far side, so that the sentence's `{near}` is this cell."""
        self.open(cell + self.step[side], OPPOSITE[side], note)

    def clear(self) -> None:
        """Starts from an empty room instead."""
        self.walls[:] = self.sides.translate(_OTHER_SIDES)

    def mark(self, cell: int) -> None:
        """Points out a cell that the generator has in mind. Only a recording keeps it."""

    def unmark(self, cell: int) -> None:
        """Takes a mark back."""

    def unmark_all(self) -> None:
        """Takes every mark back."""

    def marked_stack(self) -> list[int]:
        """An empty stack, whose cells are marked while they are on it."""
        return []

    def random_cell(self) -> int:
        """Any cell outside the "42"."""
        while not self.sides[cell := self.dice.below(len(self))]:
            pass
        return cell

    def sides_facing(self, cell: int, states: bytearray, wanted: int) -> list[int]:
        """The sides of `cell` whose neighbour has the `wanted` state."""
        moves = self.moves[self.sides[cell]]
        return [side for side, step in moves if states[cell + step] == wanted]

    def shuffled_walls(self, cells: Iterable[int]) -> Iterable[tuple[int, int]]:
        """The (cell, side) of each closed east or south wall of `cells` that may be opened."""
        # One number a wall: a million tuples would be slow to shuffle, and heavy.
        walls = array("i")
        for cell in cells:
            for side in SIDES_IN[self.walls[cell] & self.sides[cell] & (EAST | SOUTH)]:
                walls.append(cell * 16 + side)
        self.dice.shuffle(walls)
        return (divmod(wall, 16) for wall in walls)


@dataclass(frozen=True)
class Generator:
    """An algorithm that leaves a spanning tree, and what the page says about it."""

    title: str
    carve: Callable[[Builder], None]
    outline: str
    texture: str
    marks: str = ""
    """What its marked cells are, for the legend."""
    aliases: tuple[str, ...] = ()
    ignores_pattern: bool = False
    """It works as if the "42" were not there, so the pieces need rejoining."""
    wanders: bool = False
    """It is a random walk, and much slower than the others."""
    most_cells: int = limits.MAZE_SIDE**2


class Action(IntEnum):
    OPEN = 0
    CLOSE = 1
    MARK = 2
    UNMARK = 3


class Event(NamedTuple):
    action: Action
    cell: int
    side: int = 0
    note: int = 0


class RecordingBuilder(Builder):
    """Keeps every event; once there are too many, the wall changes alone."""

    def __init__(self, width: int, height: int, dice: Dice) -> None:
        super().__init__(width, height, dice)
        self.start = bytes(self.walls)
        self.events: list[Event] = []
        self.notes: dict[Note, int] = {}
        self.keeps_marks = True
        self._marked: set[int] = set()

    def open(self, cell: int, side: int, note: Note) -> None:
        super().open(cell, side, note)
        self._record(Event(Action.OPEN, cell, side, self._number(note)))

    def close(self, cell: int, side: int, note: Note) -> None:
        super().close(cell, side, note)
        self._record(Event(Action.CLOSE, cell, side, self._number(note)))

    def clear(self) -> None:
        super().clear()
        self.start = bytes(self.walls)

    def mark(self, cell: int) -> None:
        if self.keeps_marks and cell not in self._marked:
            self._marked.add(cell)
            self._record(Event(Action.MARK, cell))

    def unmark(self, cell: int) -> None:
        if self.keeps_marks and cell in self._marked:
            self._marked.remove(cell)
            self._record(Event(Action.UNMARK, cell))

    def unmark_all(self) -> None:
        for cell in sorted(self._marked):
            self.unmark(cell)

    def marked_stack(self) -> list[int]:
        return _MarkedStack(self)

    def _number(self, note: Note) -> int:
        return self.notes.setdefault(note, len(self.notes))

    def _record(self, event: Event) -> None:
        self.events.append(event)
        if self.keeps_marks and len(self.events) > limits.BUILD_EVENTS:
            self.keeps_marks = False
            self._marked.clear()
            self.events = [event for event in self.events if event.side]


class _MarkedStack(list[int]):
    def __init__(self, grid: Builder) -> None:
        self._grid = grid

    def append(self, cell: int) -> None:
        super().append(cell)
        self._grid.mark(cell)

    def pop(self, place: SupportsIndex = -1) -> int:
        cell = super().pop(place)
        self._grid.unmark(cell)
        return cell
