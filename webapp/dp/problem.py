"""What a DP problem tells the engine and the page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from webapp.dice import Dice
from webapp.fields import Fields

Place = tuple[int, int]
"""Row i, column j."""

Role = Literal["first", "second", "third"]
ROLES: tuple[Role, ...] = ("first", "second", "third")


class Source(NamedTuple):
    """A neighbour that a cell may read."""

    name: str
    down: int
    right: int

    def of(self, place: Place) -> Place:
        return place[0] + self.down, place[1] + self.right


ABOVE, LEFT, DIAGONAL = Source("above", -1, 0), Source("left", 0, -1), Source("above left", -1, -1)
BELOW, RIGHT = Source("below", 1, 0), Source("right", 0, 1)


@dataclass(frozen=True, eq=False)
class Case:
    """One branch of a recurrence.

    `formula` and `sentence` may name `{own}`, each role that it reads, and the letters `{a}` and
    `{b}`. `slips` maps what a common mistake computes to its explanation: a sum of numbers, `own`,
    roles, `winner` and `loser`, such as `own + loser`.
    """

    tag: str
    formula: str
    sentence: str
    reads: tuple[Role, ...] = ()
    winner: Role | None = None
    slips: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Input:
    grid: list[list[int]]
    """Each table cell's own value."""
    parameters: dict[str, str]
    """The link parameters that give this input again."""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    input: Input
    values: list[list[int]]
    cases: list[list[Case]]

    def own(self, place: Place) -> int:
        return self.input.grid[place[0]][place[1]]

    def value(self, place: Place) -> int:
        return self.values[place[0]][place[1]]

    def case(self, place: Place) -> Case:
        return self.cases[place[0]][place[1]]


class Stop(NamedTuple):
    """A cell of the traceback, what is written beside it, and its sentence."""

    place: Place
    label: str
    sentence: str


class Traceback(NamedTuple):
    stops: list[Stop]
    conclusion: str


class Words(NamedTuple):
    meaning: str
    order: str
    combine: str


@dataclass(frozen=True)
class Scoring:
    """How a route of the user's own is judged, from the values of the cells on it."""

    noun: str
    moves: Mapping[str, Source]
    total: Callable[[list[int]], int]
    outlook: Callable[[list[int], int], int]
    """The best total within reach, from the values so far and the next cell's table value."""
    temptation: Callable[[int], int]
    """The greedy route takes the neighbour for whose value this is least."""
    so_far: str
    """A clause about `{sum}`, the sum of the values so far."""


@dataclass(frozen=True)
class Problem:
    title: str
    leetcode: int
    read: Callable[[Fields], Input]
    sources: tuple[Source, ...]
    rule: Callable[..., tuple[int, Case]]
    """From a cell's own value and each source's value, or None outside the table."""
    explain: Callable[[Table, list[Place]], Traceback]
    code: str
    """A listing for every layout: see `webapp.dp.layouts`."""
    words: Words
    examples: Mapping[str, dict[str, str]]
    random: Callable[[Dice, int], dict[str, str]]
    picture: Literal["blank", "obstacles", "numbers", "triangle", "letters"] = "numbers"
    """How the page draws and edits the input."""
    in_place: bool = True
    rolling_code: str = ""
    """For a problem whose rolling row needs more than the shared listing."""
    time: str = "O(m·n)"
    scoring: Scoring | None = None

    @property
    def upward(self) -> bool:
        """A cell is filled after those it reads, which settles the order."""
        return any(source.down > 0 for source in self.sources)

    @property
    def leftward(self) -> bool:
        return RIGHT in self.sources

    @property
    def example(self) -> dict[str, str]:
        return next(iter(self.examples.values()))


def name_place(place: Place) -> str:
    return f"[{place[0]}][{place[1]}]"
