"""What a problem's inputs look like: which are allowed, which to try, and how to make one less."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from webapp.dice import Dice

Input = dict[str, Any]
"""A problem's arguments, in order, under the names that links use."""

T = TypeVar("T")


class Shape(ABC):
    @abstractmethod
    def allows(self, given: Input) -> bool:
        """Whether it keeps LeetCode's constraints."""

    @abstractmethod
    def tiny(self) -> Iterator[Input]:
        """Every input of the least sizes, over a few values."""

    @abstractmethod
    def draw(self, dice: Dice) -> Input:
        """One that even a brute force can do."""

    @abstractmethod
    def extremes(self, dice: Dice) -> Iterator[Input]:
        """Edge shapes, and the ends of the constraints. The first is too much for a brute force."""

    @abstractmethod
    def smaller(self, given: Input) -> Iterator[Input]:
        """The boldest first. They need not be allowed."""


class Span(NamedTuple):
    """From `low` to `high`, with both."""

    low: int
    high: int

    def holds(self, *numbers: int) -> bool:
        return all(self.low <= number <= self.high for number in numbers)

    def draw(self, dice: Dice) -> int:
        return self.low + dice.below(self.high - self.low + 1)

    def palette(self, dice: Dice) -> Callable[[], int]:
        """Draws for one input: near 0, where ties are common, or from all of it, or its ends."""
        reach = dice.pick((2, 9, 9, self.high, None))
        if reach is None:
            ends = dice.pick(
                ((self.low, self.high), (self.low, *[self.high] * 4), (self.high, *[self.low] * 4))
            )
            return lambda: dice.pick(ends)
        return lambda: Span(max(self.low, -reach), min(self.high, reach)).draw(dice)


def size(given: Input) -> tuple[int, int]:
    """Orders inputs: by how many values they have, and then by how large those are."""
    values = list(_values(list(given.values())))
    return len(values), sum(2 * abs(value) + (value < 0) for value in values)


def weight(given: Input) -> int:
    """About how deep a recursion over it may go."""
    return size(given)[0] + sum(value for value in given.values() if isinstance(value, int))


def _values(nested: Any) -> Iterator[int]:
    if isinstance(nested, int):
        yield nested
    elif isinstance(nested, str):
        yield from map(ord, nested)
    else:
        for item in nested:
            yield from _values(item)


def cuts(length: int) -> Iterator[slice]:
    """Parts to take out of a sequence: its halves, its quarters, and so on to its single items."""
    width = length
    while width:
        yield from (slice(start, start + width) for start in reversed(range(0, length, width)))
        width //= 2


def without(items: Sequence[T], cut: slice) -> list[T]:
    return [*items[: cut.start], *items[cut.stop :]]


def nearer_zero(number: int) -> Iterator[int]:
    """0 first, and then ever closer to the number."""
    sign, gap = (1 if number > 0 else -1), abs(number)
    while gap:
        yield number - sign * gap
        gap //= 2


def with_one_lowered(numbers: Sequence[int]) -> Iterator[list[int]]:
    for index, number in enumerate(numbers):
        for lower in nearer_zero(number):
            yield [*numbers[:index], lower, *numbers[index + 1 :]]
