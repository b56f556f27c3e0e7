"""The kinds of field that a problem's input is made of."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from webapp import limits
from webapp.dice import Dice
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.numbers import Reader, write_array, write_grid
from webapp.text import counted

Kind = Literal["number", "text", "array", "grid"]


class Given(NamedTuple):
    value: object
    text: str
    """The link parameter that gives the value again."""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Field(ABC):
    kind: ClassVar[Kind]

    name: str
    label: str
    leetcode: str
    """What LeetCode calls this argument."""

    @abstractmethod
    def read(self, fields: Fields) -> Given: ...


@dataclass(frozen=True)
class Number(Field):
    kind = "number"

    low: int
    high: int

    def read(self, fields: Fields) -> Given:
        number = fields.bounded(self.name, self.low, self.high)
        return Given(number, str(number))


@dataclass(frozen=True)
class Text(Field):
    kind = "text"

    def read(self, fields: Fields) -> Given:
        text, most = fields.text(self.name), limits.LCS_CHARACTERS
        if len(text) > most:
            raise fields.error(
                self.name, f"may have at most {most:,} characters, got {len(text):,}"
            )
        if broken := re.search(r"[\ud800-\udfff]", text):
            raise fields.error(self.name, f"has half of a character at index {broken.start()}")
        return Given(text, text, tuple(self._easily_missed(text)))

    def _easily_missed(self, text: str) -> Iterator[str]:
        if text != text.strip():
            yield f"The white space around {self.name} counts as letters."
        if re.search(r"""(^|=) *(["']).*\2\s*$""", text):
            yield (
                f"The quote marks in {self.name} count as letters. Give just what is between them."
            )


@dataclass(frozen=True)
class Array(Field):
    kind = "array"

    low: int
    high: int = limits.DP_VALUE

    def read(self, fields: Fields) -> Given:
        reader = Reader(self.name, self.low, self.high)
        values = reader.array(fields.text(self.name, also=(list,)), limits.DP_ITEMS)
        return Given(values, write_array(values))


@dataclass(frozen=True)
class Grid(Field):
    kind = "grid"

    low: int = -limits.DP_VALUE
    high: int = limits.DP_VALUE
    triangular: bool = False

    def read(self, fields: Fields) -> Given:
        reader = Reader(self.name, self.low, self.high)
        grid = reader.grid(fields.text(self.name, also=(list,)), limits.DP_SIDE)
        reason = "a triangle needs" if self.triangular else "row 0 has"
        for i, row in enumerate(grid):
            length = i + 1 if self.triangular else len(grid[0])
            if len(row) != length:
                raise InputError(
                    f"row {i}, column {min(len(row), length)}: "
                    f"the row has {counted(len(row), 'value')}, but {reason} {length}",
                    self.name,
                )
        return Given(grid, write_grid(grid))


def random_square(size: int, draw: Callable[[], int]) -> list[list[int]]:
    return [[draw() for _ in range(size)] for _ in range(size)]


def random_strands(dice: Dice, size: int) -> dict[str, str]:
    return {name: "".join(dice.pick("ACGT") for _ in range(size)) for name in "ab"}
