"""The definition of a DP problem.

Its inputs and its function determine how it works. Everything else explains it to the user.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from webapp import limits
from webapp.dice import Dice
from webapp.dp.cases import Case, ChoiceCase, slots_in
from webapp.dp.engine import PreparedFunction, compile_function
from webapp.dp.fields import Field, write_value
from webapp.dp.listings import TABLE, MemoryLayout
from webapp.dp.orders import FillOrder, Neighbour, Place, RowByRow
from webapp.dp.picture import GridPicture, Picture
from webapp.dp.recurrence import Recurrence
from webapp.dp.stops import Traceback
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.inputs import Arguments, InputRule, Inputs
from webapp.paste import Argument, Reading, with_input

if TYPE_CHECKING:
    from webapp.dp.trial import Scoring


class Words(NamedTuple):
    statement: str
    meaning: str
    order: str
    combine: str
    legend: tuple[str, ...]
    """What each distinct call of `f` stands for, starting with the calls in the last branch."""


class Example(NamedTuple):
    inputs: dict[str, str]
    catches: str = ""
    """The classic mistake that fails on it, and why."""
    opens_recursion: bool = False
    """Whether the Recursion view opens on this example, since a memo saves nothing on the first."""


class LeetCode(NamedTuple):
    """What is needed to judge a solution that was written for LeetCode."""

    number: int | None
    function: str
    mistakes: Mapping[str, str] = {}
    """Maps a title to the body of a function that makes a classic mistake."""
    title: str = ""
    """Its title on LeetCode, if that has words that our title lacks."""
    part: Callable[..., Arguments] | None = None
    """Takes the arguments and a cell's indices, and returns the subproblem that the cell solves."""
    tricky_inputs: tuple[Arguments, ...] = ()
    """Small inputs that break a well-known wrong approach, which random inputs seldom do."""
    hard_inputs: tuple[Arguments, ...] = ()
    """Larger inputs that would not arise at random. Most make a brute-force search too slow."""
    promises: tuple[InputRule, ...] = ()
    """Constraints that test inputs must satisfy, although the page does not require them."""
    largest_answer: int | None = None
    """LeetCode promises that no count is larger."""
    accepts: Callable[..., bool] | None = None
    """Judges a result if several are right. It takes the result, our answer and the arguments."""


class Cost(NamedTuple):
    """The running time of a problem whose cells each read many others."""

    time: str
    steps: Callable[..., int]
    """Takes the arguments, and returns roughly how many candidates are examined."""


@dataclass(frozen=True)
class ReadInput:
    arguments: Arguments
    readings: list[Reading]
    """Warnings, and other ways to read what was pasted."""

    @cached_property
    def parameters(self) -> dict[str, str]:
        """The link parameters that give this input again."""
        return {name: write_value(value) for name, value in self.arguments.items()}


@dataclass(frozen=True, eq=False, kw_only=True)
class Problem:
    title: str
    fields: tuple[Field, ...]
    """The fields, in the order of the function's arguments."""
    function: Callable[..., object]
    """See `webapp.dp.recurrence` for how it is written."""
    words: Words
    examples: Mapping[str, Example]
    leetcode: LeetCode
    rules: tuple[InputRule, ...] = ()
    order: FillOrder = field(default_factory=RowByRow)
    picture: Picture = field(default_factory=GridPicture)
    cases: tuple[str | Case | ChoiceCase, ...] = ()
    """The explanation of each `return` in the rule, from top to bottom."""
    remarks: Callable[..., Mapping[Place, str]] = lambda *_: {}
    """Takes the table and the arguments, and returns an extra sentence for some of the cells."""
    traceback: Callable[..., Traceback] = lambda *_: Traceback([], "")
    """Takes the table, and then the arguments."""
    layouts: tuple[MemoryLayout, ...] = ()
    """The memory layouts that it supports, besides the whole table."""
    neighbours: tuple[Neighbour, ...] = ()
    """The cells that Predict offers as choices. If empty, those of the fill order are used."""
    cost: Cost | None = None
    counts: bool = False
    """Whether its cells are counts, which grow by orders of magnitude."""
    random: Callable[[Dice, int], Arguments] | None = None
    """Makes a random input of a given size, if one made from the types alone would be dull."""
    most_played: int = limits.DP_PLAYED_STEPS
    scoring: "Scoring | None" = None
    maximises: bool = False
    """If true, every `min` in the function's source is replaced by `max`."""
    goals: Mapping[str, "Problem"] = field(default_factory=dict)
    """If there is a choice of `goal`, this has the problem for each one, the default first."""

    @cached_property
    def recurrence(self) -> Recurrence:
        source = inspect.getsource(self.function)
        return Recurrence(source.replace("min", "max") if self.maximises else source)

    @cached_property
    def start(self) -> Callable[..., PreparedFunction]:
        return compile_function(self.recurrence, self.noted_slots)

    @cached_property
    def all_cases(self) -> list[Case | ChoiceCase]:
        """The case of each branch. If the problem gives none, cells show only their formula."""
        branches = self.recurrence.branches
        given = self.cases or [ChoiceCase(("",)) if one.choice else "" for one in branches]
        return [Case(case) if isinstance(case, str) else case for case in given]

    @cached_property
    def noted_slots(self) -> list[list[str]]:
        """For each branch, the terms that its sentences name and that the page cannot compute."""
        known = {*self.picture.slots, *self.recurrence.indices}
        return [
            sorted(branch.terms.keys() & {*slots_in(branch.formula), *case.slots} - known)
            for branch, case in zip(self.recurrence.branches, self.all_cases, strict=True)
        ]

    @property
    def all_layouts(self) -> dict[str, MemoryLayout]:
        return {layout.name: layout for layout in (TABLE, *self.layouts)}

    @property
    def inputs(self) -> Inputs:
        """The inputs that the page accepts."""
        return Inputs({field.name: field.limits for field in self.fields}, self.rules)

    @property
    def largest_random(self) -> int:
        sequences = [field for field in self.fields if field.kind != "number"]
        return (sequences or self.fields)[0].limits.largest_size

    @property
    def example(self) -> dict[str, str]:
        return next(iter(self.examples.values())).inputs

    @property
    def recursion_example(self) -> dict[str, str]:
        chosen = (one.inputs for one in self.examples.values() if one.opens_recursion)
        return next(chosen, self.example)

    @property
    def arguments(self) -> list[Argument]:
        return [field.argument for field in self.fields]

    def work(self, arguments: Arguments) -> int:
        """The steps that filling the table takes: its cells, or the candidates that they read."""
        prepared = self.start(None, *arguments.values())
        cells = sum(map(len, self.order.rows(prepared.m, prepared.n)))
        return cells + (self.cost.steps(*arguments.values()) if self.cost else 0)

    def random_input(self, dice: Dice, size: int) -> Arguments:
        return (self.random or self.inputs.of_size)(dice, size)

    def caught_by(self, given: ReadInput) -> str:
        """The classic mistake that fails on this input, if it is one of the examples."""
        examples = self.examples.values()
        return next((one.catches for one in examples if one.inputs == given.parameters), "")

    def read(self, fields: Fields) -> ReadInput:
        fields, readings = with_input(fields, self.arguments)
        arguments: dict[str, Any] = {}
        for each in self.fields:
            arguments[each.name], others = each.read(fields)
            readings += others
        for rule in self.rules:
            if complaint := rule.complaint(*arguments.values()):
                raise InputError(complaint, rule.name)
        return ReadInput(arguments, readings)
