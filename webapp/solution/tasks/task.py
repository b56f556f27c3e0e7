"""A problem that a solution is judged on: what it is given, and what counts as right."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice, zip_longest
from typing import ClassVar, NamedTuple

from webapp.dice import Dice
from webapp.dp.orders import Place
from webapp.fields import Fields
from webapp.inputs import Arguments, Inputs, size

NO_ANSWER = ...
"""This stands for the answer to an input for which none is known."""

_DRAWS, _MEDIUM_DRAWS, _EXAMPLES = 250, 160, 8
_MOST_MEDIUM_WORK, _ALL_MEDIUM_WORK = 1_000, 30_000
_MOST_LIGHT_WORK = 3_100
_TINY_WORK = 30
_MOST_WORK_PLAYED, _MOST_WORK_JUDGED = 20_000, 140_000
"""Limits on the user's own input. The higher one is for an input within the constraints.

Such an input is allowed more work because it can change the verdict.
"""
_SHAPES = {
    **dict.fromkeys([int, float], "a single number"),
    bool: "a boolean",
    str: "a string",
    list: "a list",
    dict: "a dict",
}


class TestCase(NamedTuple):
    given: Arguments
    expected: object


class ReferenceTable(NamedTuple):
    """A right table for one input, as a solution might lay it out."""

    values: dict[Place, float | str | None]
    """The values, in fill order. None stands for ∞."""
    sources: dict[Place, list[Place]]
    parts: dict[Place, Arguments]
    """The smaller input that a cell stands for."""
    asked: list[Place]
    """The cells that the answer is made from."""


@dataclass(frozen=True, eq=False)
class Task(ABC):
    name: str
    functions: tuple[str, ...]
    parameters: tuple[str, ...]
    inputs: Inputs
    rule: str = field(default="", kw_only=True)
    """What is asked for, where the problem's name does not say it."""
    tricky_inputs: tuple[Arguments, ...] = field(default=(), kw_only=True)
    """Small inputs that break a well-known wrong approach, which random inputs seldom do."""
    hard_inputs: tuple[Arguments, ...] = field(default=(), kw_only=True)
    """Large inputs to try that would not arise at random."""
    most_work: int = field(default=21_000, kw_only=True)
    """The inputs at the limits of the constraints are made as large as this much work allows."""

    most_steps: ClassVar[int] = 3_000_000
    """No further input is tried once a solution has taken this many steps in all."""

    @abstractmethod
    def read(self, fields: Fields) -> Arguments | None:
        """The user's own input, if they gave one."""

    @abstractmethod
    def answer(self, given: Arguments) -> object:
        """Return a correct answer for this input."""

    @abstractmethod
    def work(self, given: Arguments) -> int:
        """The steps that our own solution takes: its cells, and the candidates that they read."""

    def draw(self, dice: Dice) -> Arguments:
        """Make a random input that is small enough for brute force. It need not be valid."""
        return self.inputs.draw(dice)

    def draw_medium(self, dice: Dice) -> Arguments | None:
        """Make a random input that is larger than those of `draw`, if the task has such inputs."""
        return None

    def large_inputs(self, dice: Dice) -> list[Arguments]:
        return [*self.hard_inputs, *self.inputs.extremes(dice, self.can_afford)]

    def can_afford(self, given: Arguments) -> bool:
        return self.work(given) <= self.most_work

    def is_fair_to_time(self, given: Arguments) -> bool:
        """Whether code that runs out of steps on the user's own input is surely too slow."""
        return True

    @property
    def authority(self) -> str:
        """Names the solution whose steps `work` counts. It is blank if there is none."""
        return "our own solution"

    @property
    def coverage(self) -> str:
        """A sentence about the inputs that are tried."""
        return "The inputs were tiny ones, random ones, known hard ones, and a few large ones."

    @property
    def works_in_place(self) -> bool:
        """Whether the answer may be what the function does to its arguments."""
        return False

    @property
    def ignores_what_is_returned(self) -> bool:
        """Whether only that counts, so that even a right answer in a new list is wrong."""
        return False

    @property
    def shows_an_example(self) -> bool:
        """Whether its first example is played, beside the user's own input."""
        return False

    def planned(self) -> Iterable[list[TestCase]]:
        """Return the inputs to try, in stages. A stage shares one interpreter."""
        # Most wrong code fails on a small input, and then the larger ones are never made.
        yield _small_stage(self)
        yield from _later_stages(self)

    def allows(self, given: Arguments) -> bool:
        return self.inputs.allows(given)

    def doubts(self, given: Arguments, expected: object, got: object) -> list[str]:
        """Return why a failure here may not be a mistake. After a crash, `got` is NO_ANSWER."""
        return []

    @property
    def examples(self) -> list[Arguments]:
        """A few small inputs, which show whether a function is being called in the right way."""
        return _examples(self)

    def own_input(self, fields: Fields) -> tuple[Arguments | None, list[str]]:
        """Return the user's input if it can be played, or else a warning that says why not."""
        given = self.read(fields)
        most = _MOST_WORK_JUDGED if given and self.inputs.allows(given) else _MOST_WORK_PLAYED
        if given and self.work(given) > most:
            return None, ["Your own input is too large to be played."]
        return given, []

    def is_tiny(self, given: Arguments) -> bool:
        return self.work(given) <= _TINY_WORK

    def accepts(self, given: Arguments, expected: object, got: object) -> bool:
        return got == expected

    def explain(self, given: Arguments, expected: object, got: object) -> list[str]:
        """Say what is wrong with a result, if comparing it with the answer does not show that."""
        return []

    def explain_crash(self, error: str) -> list[str]:
        """Say why the code crashed, if it seems to have been written for another kind of input."""
        return []

    def has_shape(self, expected: object, got: object) -> bool:
        """Whether a result is the same kind of thing as the answer, be it right or wrong."""
        return shape_of(got) == shape_of(expected)

    def arguments(self, given: Arguments) -> list[object]:
        """The values for `parameters`."""
        return list(given.values())

    def reference_tables(self, given: Arguments) -> Iterator[ReferenceTable]:
        """Yield the tables that a right solution might fill, our own first."""
        return iter(())

    def answer_with(self, given: Arguments, place: Place, value: int) -> object:
        """Return the answer that our own table would give if one of its cells held that value."""
        return None

    def parts(self, given: Arguments) -> dict[Place, Arguments]:
        """Return the subproblems of an input, by the cell of the table that each belongs to."""
        return {}

    @property
    def sample_input(self) -> Arguments:
        """An input with few ties, on which a table shows what its cells mean."""
        return {}


def stages(task: Task) -> list[list[TestCase]]:
    """Return all the test cases, which are the same each time. A stage shares one interpreter."""
    return [_small_stage(task), *_later_stages(task)]


@cache
def _small_stage(task: Task) -> list[TestCase]:
    dice, inputs = Dice(task.name), task.inputs
    drawn = filter(inputs.allows, (task.draw(dice) for _ in range(_DRAWS)))
    others = sorted([*task.tricky_inputs, *drawn], key=size)
    return _cases(task, [*sorted(inputs.tiny(), key=size), *others])


@cache
def _later_stages(task: Task) -> list[list[TestCase]]:
    """Return the stages after the small inputs.

    Starting an interpreter costs as much as dozens of calls, so the inputs that need little work
    share one. The large ones among those come first, since they stop brute force soonest. The heavy
    inputs follow, with the fewest values first, so that slow code is still tried on most of them.
    """
    large = _cases(task, task.large_inputs(Dice(f"{task.name}, large")))
    light = [case for case in large if task.work(case.given) <= _MOST_LIGHT_WORK]
    medium = _cases(task, sorted(_medium_inputs(task), key=size))
    heavy = sorted((case for case in large if case not in light), key=lambda case: size(case.given))
    groups = [light + medium, *([case] for case in heavy)]
    return [group for group in groups if group]


def _medium_inputs(task: Task) -> Iterator[Arguments]:
    dice, work_left = Dice(f"{task.name}, middling"), _ALL_MEDIUM_WORK
    for given in filter(None, (task.draw_medium(dice) for _ in range(_MEDIUM_DRAWS))):
        work = task.work(given)
        if work <= min(_MOST_MEDIUM_WORK, work_left) and task.inputs.allows(given):
            work_left -= work
            yield given


def _cases(task: Task, inputs: Iterable[Arguments]) -> list[TestCase]:
    different = {repr(given): given for given in inputs}.values()
    return [TestCase(given, task.answer(given)) for given in different]


@cache
def _examples(task: Task) -> list[Arguments]:
    """Choose examples of medium size that have as many different answers as possible."""
    small = [case for case in _small_stage(task) if case.given not in task.tricky_inputs]
    by_answer: dict[str, list[Arguments]] = {}
    for case in small[len(small) // 2 :]:
        by_answer.setdefault(repr(case.expected), []).append(case.given)
    in_turns = chain.from_iterable(zip_longest(*by_answer.values()))
    return list(islice(filter(None, in_turns), _EXAMPLES))


def shape_of(value: object) -> str:
    return _SHAPES.get(type(value), "nothing")
