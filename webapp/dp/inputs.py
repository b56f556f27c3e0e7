"""The kinds of field that a problem's input is made of."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from webapp import limits
from webapp.dice import Dice
from webapp.fields import Fields
from webapp.paste import Reader, Reading, write_array, write_grid

Kind = Literal["number", "text", "array", "grid"]


class Given(NamedTuple):
    value: object
    text: str
    """The link parameter that gives the value again."""
    readings: Sequence[Reading] = ()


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
        spaces = Reading(f"The white space around {self.name} counts as letters.")
        return Given(text, text, [spaces] if text != text.strip() else [])


@dataclass(frozen=True)
class Array(Field):
    kind = "array"

    low: int
    high: int = limits.DP_VALUE

    def read(self, fields: Fields) -> Given:
        reader = Reader(self.name, self.low, self.high)
        values, readings = reader.array(fields.text(self.name, also=(list,)), limits.DP_ITEMS)
        return Given(values, write_array(values), readings)


@dataclass(frozen=True)
class Grid(Field):
    kind = "grid"

    low: int = -limits.DP_VALUE
    high: int = limits.DP_VALUE
    triangular: bool = False

    def read(self, fields: Fields) -> Given:
        reader = Reader(self.name, self.low, self.high)
        read = reader.triangle if self.triangular else reader.rectangle
        grid, readings = read(fields.text(self.name, also=(list,)), limits.DP_SIDE)
        return Given(grid, write_grid(grid), readings)


def random_square(size: int, draw: Callable[[], int]) -> list[list[int]]:
    return [[draw() for _ in range(size)] for _ in range(size)]


def random_strands(dice: Dice, size: int) -> dict[str, str]:
    return {name: "".join(dice.pick("ACGT") for _ in range(size)) for name in "ab"}
