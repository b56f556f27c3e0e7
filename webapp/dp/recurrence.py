"""A problem on one input: the shape of its table, the rule for a cell, and the traceback."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from webapp.dp.picture import GridPicture, Picture, Strip, StripsPicture
from webapp.dp.table import Case, Order, Place, Table

Outcome = tuple[int, Case]


class Cells(Protocol):
    """The `dp` of a textbook, read as `dp[i, j]`."""

    def __getitem__(self, place: Place, /) -> int: ...


class Stop(NamedTuple):
    """A cell of the traceback."""

    place: Place
    sentence: str
    label: str = ""
    """Written on the input: on this cell of a grid, or on the items picked."""
    picks: tuple[str, ...] = ()
    """The strips whose item at this cell is part of the solution."""
    spans_to: Place | None = None
    """The opposite corner, where the solution is a block of a grid and not a route."""


class Traceback(NamedTuple):
    stops: list[Stop]
    conclusion: str


class Recurrence(ABC):
    """Made from the problem's arguments, by name."""

    order: ClassVar[Order] = Order()

    @property
    @abstractmethod
    def lengths(self) -> list[int]:
        """Of the table's rows."""

    @abstractmethod
    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        """May read only cells that `order` fills earlier."""

    @abstractmethod
    def explain(self, table: Table) -> Traceback: ...

    @abstractmethod
    def picture(self) -> Picture: ...

    @property
    def corner(self) -> Place:
        """The cell that stands for the whole input."""
        lengths = self.lengths
        return (0, 0) if self.order.upward else (len(lengths) - 1, lengths[-1] - 1)

    @property
    def asked(self) -> Sequence[Place]:
        """The cells that the answer is made from. The recursion starts at each in turn."""
        return [self.corner]

    @property
    def infinity(self) -> int | None:
        """The value, if any, that stands for ∞."""
        return None

    def answer(self, table: Table) -> int:
        return table.value(self.corner)


@dataclass(frozen=True)
class OnGrid(Recurrence):
    """A cell for each cell of the grid."""

    grid: list[list[int]]

    @property
    def lengths(self) -> list[int]:
        return [len(row) for row in self.grid]

    def picture(self) -> Picture:
        return GridPicture(self.grid)

    def own(self, place: Place) -> int:
        return self.grid[place[0]][place[1]]


@dataclass(frozen=True)
class OnTexts(Recurrence):
    """A cell for each pair of prefixes. A letter is a Unicode code point."""

    a: str
    b: str

    @property
    def lengths(self) -> list[int]:
        return [len(self.b) + 1] * (len(self.a) + 1)

    def picture(self) -> Picture:
        strips = Strip("a", "a", self.a, "rows"), Strip("b", "b", self.b, "columns")
        return StripsPicture(strips, ["∅", *self.a], ["∅", *self.b])
