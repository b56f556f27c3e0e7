"""A problem as a pasted solution meets it: what it is given, and what counts as right."""

import ast
import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from webapp.dice import Dice
from webapp.dp.table import Place
from webapp.fields import Fields
from webapp.solution.rewrite.entry import Signature
from webapp.solution.tasks.shape import Input, Shape, size

_DRAWS = 250
_TINY_WORK = 30
_MOST_WORK_PLAYED = 20_000


class Reading(NamedTuple):
    """A right table for one input, as a solution might lay it out."""

    values: dict[Place, int | None]
    """In the order of the fill. None stands for ∞."""
    sources: dict[Place, list[Place]]
    parts: dict[Place, Input]
    """The smaller input that a cell stands for."""
    asked: list[Place]
    """The cells that the answer is made from."""


@dataclass(frozen=True, eq=False)
class Task(ABC):
    name: str
    functions: tuple[str, ...]
    parameters: tuple[str, ...]
    shape: Shape
    rule: str = field(default="", kw_only=True)
    """What is asked for, where the problem's name does not say it."""

    @abstractmethod
    def read(self, fields: Fields) -> Input | None:
        """The user's own input, if they gave one."""

    @abstractmethod
    def answer(self, given: Input) -> object:
        """A right one."""

    @abstractmethod
    def work(self, given: Input) -> int:
        """The cells that our own solution goes through."""

    @property
    def signature(self) -> Signature:
        return Signature(self.functions, self.parameters)

    def own_input(self, fields: Fields) -> tuple[Input | None, list[str]]:
        """The user's input if it can be played, and else a warning that says why not."""
        given = self.read(fields)
        if given and self.work(given) > _MOST_WORK_PLAYED:
            return None, ["Your own input is too large to be played."]
        return given, []

    def is_tiny(self, given: Input) -> bool:
        return self.work(given) <= _TINY_WORK

    def accepts(self, given: Input, expected: object, got: object) -> bool:
        return got == expected

    def arguments(self, given: Input, parameters: Sequence[str]) -> list[object]:
        """For a function with those parameters."""
        return list(given.values())

    def readings(self, given: Input) -> Iterator[Reading]:
        """Our own table comes first."""
        return iter(())

    def answer_with(self, given: Input, place: Place, value: int) -> int | None:
        """What our own table would come to, if one of its cells held that value."""
        return None

    def parts(self, given: Input) -> dict[Place, Input]:
        """Smaller inputs, laid out as a table."""
        return {}

    @property
    def probe(self) -> Input:
        """An input with few ties, on which a table shows what its cells mean."""
        return {}


class Case(NamedTuple):
    given: Input
    expected: object


@cache
def stages(task: Task) -> list[list[Case]]:
    """All that a solution is tried on, the same each time. A stage shares one interpreter."""
    dice, shape = Dice(task.name), task.shape
    tiny = sorted(shape.tiny(), key=size)
    drawn = sorted((shape.draw(dice) for _ in range(_DRAWS)), key=size)
    small = {repr(given): given for given in tiny + drawn}
    inputs = [small.values(), *([given] for given in shape.extremes(dice))]
    return [[Case(one, task.answer(one)) for one in stage if shape.allows(one)] for stage in inputs]


def read_literal(text: str) -> object:
    """The value whose repr this is. If it is no plain literal, the text, which equals no answer."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
