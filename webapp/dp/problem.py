"""All that a DP problem tells the engine and the page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from webapp import limits
from webapp.dice import Dice
from webapp.dp.inputs import Field
from webapp.dp.recurrence import Recurrence
from webapp.dp.table import Place, Role
from webapp.fields import Fields
from webapp.paste import Argument, Reading, with_input


class Neighbour(NamedTuple):
    """A cell that lies so far down and to the right of another."""

    name: str
    down: int
    right: int
    stride: str = ""
    """A slot, such as `weight`, whose value multiplies `right`."""

    def of(self, place: Place) -> Place:
        return place[0] + self.down, place[1] + self.right


ABOVE, BELOW = Neighbour("above", -1, 0), Neighbour("below", 1, 0)
LEFT, RIGHT = Neighbour("left", 0, -1), Neighbour("right", 0, 1)
DIAGONAL = Neighbour("above left", -1, -1)


class Words(NamedTuple):
    statement: str
    meaning: str
    order: str
    combine: str
    legend: Mapping[Role, str]


class Code(NamedTuple):
    """The parts that `webapp.dp.listings` makes each listing from, written for a whole table."""

    head: str
    """The `def`, and lines that set `m` and `n` to the table's rows and columns."""
    cell: str
    """Sets `dp[i][j]`, as the last thing in each branch."""
    answer: str = "return dp[m-1][n-1]"
    tally: str = ""
    """A line to run on each cell, where the answer is not in a corner."""
    row_length: str = "n"


class Example(NamedTuple):
    inputs: dict[str, str]
    catches: str = ""
    """The classic mistake that fails on it, and why."""


@dataclass(frozen=True)
class Scoring:
    """How a route of the user's own is judged, from the values of the cells on it."""

    noun: str
    moves: Mapping[str, Neighbour]
    total: Callable[[list[int]], int]
    outlook: Callable[[list[int], int], int]
    """The best total within reach, from the values so far and the next cell's table value."""
    temptation: Callable[[int], int]
    """The greedy route takes the neighbour for whose value this is least."""
    slip: str
    """Explains a wrong move: see `Trial.explain_slip` for its slots."""


@dataclass(frozen=True)
class Input:
    arguments: dict[str, object]
    parameters: dict[str, str]
    """The link parameters that give this input again."""
    readings: list[Reading]
    """Warnings, and other ways to read what was pasted."""


@dataclass(frozen=True)
class Problem:
    title: str
    leetcode: int | None
    fields: tuple[Field, ...]
    """In argument order."""
    recurrence: Callable[..., Recurrence]
    code: Code
    words: Words
    examples: Mapping[str, Example]
    random: Callable[[Dice, int], dict[str, str]]
    largest_random: int = limits.DP_SIDE
    neighbours: tuple[Neighbour, ...] = (ABOVE, LEFT, DIAGONAL, BELOW, RIGHT)
    """What Predict offers: every cell that may be read, and some that tempt."""
    in_place: bool = False
    counts: bool = False
    """Its cells are counts, which grow by orders of magnitude."""
    scoring: Scoring | None = None
    goals: Mapping[str, "Problem"] = field(default_factory=dict)
    """The problem for each `goal`, the default first, where there is a choice."""

    @property
    def example(self) -> dict[str, str]:
        return next(iter(self.examples.values())).inputs

    @property
    def arguments(self) -> list[Argument]:
        return [Argument(field.name, field.kind, (field.leetcode,)) for field in self.fields]

    def caught_by(self, given: Input) -> str:
        """The classic mistake that fails on this input, if it is one of the examples."""
        examples = self.examples.values()
        return next((catches for inputs, catches in examples if inputs == given.parameters), "")

    def read(self, fields: Fields) -> Input:
        fields, pasted = with_input(fields, self.arguments)
        given = {field.name: field.read(fields) for field in self.fields}
        return Input(
            {name: one.value for name, one in given.items()},
            {name: one.text for name, one in given.items()},
            [*pasted, *(reading for one in given.values() for reading in one.readings)],
        )
