"""A filled table: each cell's value, the branch that gave it, and the cells that it read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Place = tuple[int, int]
"""Row i, column j."""

Role = Literal["first", "second", "third"]
"""The colour of a cell that is read: the same in the table, the formula and the code."""


@dataclass(frozen=True, eq=False)
class Case:
    """One branch of a recurrence.

    Its texts may name `{i}`, `{j}`, the roles that it reads, and the slots of the input's picture:
    `{own}` on a grid, or a strip's.
    """

    tag: str
    """Lights the lines of the code that end in it."""
    formula: str
    """Names a role for each cell that the branch reads, in the order that it reads them."""
    sentence: str
    winner: Role | None = None
    hint: str = ""
    """For Predict: why it reads what it does, where the sentence would give the value away."""
    slips: Mapping[str, str] = field(default_factory=dict)
    """What a common mistake computes, with its explanation. The key is a sum of numbers, slots,
    `winner`, `loser` and the names of neighbours, such as `own + loser`."""
    rolling: str = ""
    """Said too when the rolling row is shown."""

    @property
    def roles(self) -> list[Role]:
        return re.findall(r"\{(first|second|third)\}", self.formula)


class Working(NamedTuple):
    """How a cell was worked out. Most cells share theirs with many others."""

    case: Case
    offsets: tuple[Place, ...]
    """How far down and to the right each cell that it read lies."""


class Order(NamedTuple):
    """The order of the fill, which goes row by row."""

    upward: bool = False
    leftward: bool = False

    def rows(self, count: int) -> range:
        return range(count)[::-1] if self.upward else range(count)

    def columns(self, count: int) -> range:
        return range(count)[::-1] if self.leftward else range(count)

    def reversed(self) -> "Order":
        return Order(not self.upward, not self.leftward)

    def places(self, lengths: Sequence[int]) -> Iterator[Place]:
        return ((i, j) for i in self.rows(len(lengths)) for j in self.columns(lengths[i]))


@dataclass(frozen=True)
class Table:
    values: list[list[int]]
    workings: list[list[Working]]

    def value(self, place: Place) -> int:
        return self.values[place[0]][place[1]]

    def case(self, place: Place) -> Case:
        return self.workings[place[0]][place[1]].case

    def reads(self, place: Place) -> list[Place]:
        i, j = place
        return [(i + down, j + right) for down, right in self.workings[i][j].offsets]

    def trace(self, start: Place) -> list[Place]:
        """Back to a base case: by the winners, or where none wins, by the largest cell read."""
        route = [start]
        while reads := self.reads(route[-1]):
            case = self.case(route[-1])
            winner = reads[case.roles.index(case.winner)] if case.winner else None
            route.append(winner or max(reads, key=self.value))
        return route

    def trace_to_origin(self, start: Place) -> list[Place]:
        """The same, and on along the top or left edge to [0][0]."""
        route = self.trace(start)
        i, j = route[-1]
        return route + [(max(0, i - back), max(0, j - back)) for back in range(1, i + j + 1)]


def name_place(place: Place) -> str:
    return f"[{place[0]}][{place[1]}]"
