"""A pasted problem whose answers come from a reference solution that the user trusts."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from webapp import limits
from webapp.inputs import Arguments, size
from webapp.solution.calling import PreparedCode
from webapp.solution.runner import Allowance, Returned, Runner, Session, UnsupportedError
from webapp.solution.source import CodeError
from webapp.solution.tasks.stated import StatedTask
from webapp.solution.tasks.task import NO_ANSWER, TestCase, shape_of
from webapp.statement.generating import large_inputs, medium_inputs, small_inputs

_LEAST_STEPS_ON_AN_INPUT = 40_000
_STEPS_ON_SMALL, _STEPS_ON_MEDIUM, _STEPS_ON_LARGE = 500_000, 100_000, 300_000
_DEPTH = 20_000


class Reply(NamedTuple):
    value: object
    """It is NO_ANSWER if the code crashed or ran out."""
    steps: int


@dataclass
class Oracle:
    """Trusted code, which runs in interpreters of its own."""

    runner: Runner
    arguments: Callable[[Arguments], Sequence[object]]
    most_steps: int = limits.CODE_STEPS
    steps: int = 0
    _alone: dict[str, Reply] = field(default_factory=dict)
    _in_a_row: dict[str, Reply] = field(default_factory=dict)

    def ask(self, given: Arguments) -> Reply:
        """Use a fresh interpreter, so that no earlier call can have changed the reply."""
        if repr(given) not in self._alone:
            with self.runner.start() as session:
                self._alone[repr(given)] = self._call(session, given)
        return self._alone[repr(given)]

    def ask_quickly(self, given: Arguments) -> Reply:
        return self._in_a_row.get(repr(given)) or self.ask(given)

    def ask_all(self, inputs: list[Arguments], most_steps: int) -> list[Arguments]:
        """Run the inputs in a shared interpreter.

        Return those that were answered within the steps.
        """
        waiting, answered, limit = deque(inputs), [], self.steps + most_steps
        while waiting and self.steps < limit:
            with self.runner.start() as session:
                while waiting and self.steps < limit:
                    given = waiting.popleft()
                    reply = self._in_a_row[repr(given)] = self._call(session, given)
                    if reply.value is NO_ANSWER:
                        break
                    answered.append(given)
        return answered

    def _call(self, session: Session, given: Arguments) -> Reply:
        before = session.steps
        try:
            outcome = session.call(self.arguments(given), Allowance(self.most_steps, _DEPTH))
        except (UnsupportedError, CodeError):
            return Reply(NO_ANSWER, 0)
        finally:
            self.steps += session.steps - before
        value = outcome.value if isinstance(outcome, Returned) else NO_ANSWER
        return Reply(value, session.steps - before)


@dataclass(frozen=True, eq=False)
class ComparedTask(StatedTask):
    reference: Oracle
    valid: Oracle | None
    is_in_place: bool

    # The reference takes time too.
    most_steps = 1_500_000

    @classmethod
    def comparing(cls, stated: StatedTask, program: PreparedCode, valid: Oracle | None) -> Self:
        reference = Oracle(program.runner, program.call.values)
        on_examples = max(reference.ask(given).steps for given in stated.examples)
        reference.most_steps = min(
            limits.CODE_STEPS, max(_LEAST_STEPS_ON_AN_INPUT, 2 * on_examples)
        )
        if valid:
            valid.most_steps = _LEAST_STEPS_ON_AN_INPUT
        named = stated.name, (program.call.function.name,), stated.parameters
        is_in_place = program.runner.result_from is not None
        return cls(*named, stated.inputs, stated.statement, reference, valid, is_in_place)

    @property
    def authority(self) -> str:
        return "the reference"

    @property
    def works_in_place(self) -> bool:
        return self.is_in_place

    @property
    def ignores_what_is_returned(self) -> bool:
        return self.is_in_place and not self.asks_to_return

    @property
    def coverage(self) -> str:
        return "The inputs were tiny ones, changed examples, random ones, and a few large ones."

    def planned(self) -> Iterable[list[TestCase]]:
        """Return the cases.

        They are cached, because a search for a hint judges several versions.
        """
        yield self._small_cases
        yield self._medium_cases
        yield from ([case] for case in self._large_cases)

    def answer(self, given: Arguments) -> object:
        return self._sound_answer(given, self.reference.ask(given))

    def work(self, given: Arguments) -> int:
        return self.reference.ask_quickly(given).steps

    def allows(self, given: Arguments) -> bool:
        fits = super().allows(given) and self._is_valid(given)
        return fits and self.answer(given) is not NO_ANSWER

    def doubts(self, given: Arguments, expected: object, got: object) -> list[str]:
        if expected is NO_ANSWER:
            return ["the reference fails on this input, so check that it is allowed"]
        about_input = [
            f"{one}, so check that this input is allowed" for one in self._doubts_about(given)
        ]
        return super().doubts(given, expected, got) + about_input

    @cached_property
    def _small_cases(self) -> list[TestCase]:
        answered = self.examples + self._answered(small_inputs(self.statement), _STEPS_ON_SMALL)
        return self._cases(sorted(answered, key=self._order))

    @cached_property
    def _medium_cases(self) -> list[TestCase]:
        small = [case.given for case in self._small_cases]
        new = [given for given in medium_inputs(self.statement) if given not in small]
        return self._cases(self._answered(new, _STEPS_ON_MEDIUM))

    @cached_property
    def _large_cases(self) -> list[TestCase]:
        earlier = [case.given for case in self._small_cases + self._medium_cases]
        large = {repr(given): given for given in self._large_inputs() if given not in earlier}
        return self._cases(sorted(large.values(), key=size))

    def _answered(self, inputs: list[Arguments], most_steps: int) -> list[Arguments]:
        """Return the valid inputs that the reference answers within those steps."""
        if self.valid:
            inputs = list(filter(self._is_valid, self.valid.ask_all(inputs, most_steps)))
        return self.reference.ask_all(sorted(inputs, key=self._order), most_steps)

    def _order(self, given: Arguments) -> tuple[bool, tuple[int, int]]:
        """Inputs that are surely allowed come first, since a failure on one of them is certain."""
        return bool(self._doubts_about(given)), size(given)

    def _doubts_about(self, given: Arguments) -> list[str]:
        return [] if self.valid else self.statement.doubts_about(given)

    def _is_valid(self, given: Arguments) -> bool:
        said = self.valid.ask_quickly(given).value if self.valid else True
        return said is not NO_ANSWER and bool(said)

    def _cases(self, inputs: list[Arguments]) -> list[TestCase]:
        cases = (
            TestCase(one, self._sound_answer(one, self.reference.ask_quickly(one)))
            for one in inputs
        )
        return [case for case in cases if case.expected is not NO_ANSWER]

    def _sound_answer(self, given: Arguments, reply: Reply) -> object:
        """Return the reference's answer, or NO_ANSWER if it is unlike those to the examples."""
        if (stated := super().answer(given)) is not NO_ANSWER and not self.allows_any_answer:
            return stated
        shapes = {shape_of(self.reference.ask(one).value) for one in self.examples}
        is_finite = not isinstance(reply.value, float) or math.isfinite(reply.value)
        is_sound = shape_of(reply.value) in shapes and is_finite
        return (
            reply.value
            if is_sound and self.statement.allows_answer(given, reply.value)
            else NO_ANSWER
        )

    def _large_inputs(self) -> Iterator[Arguments]:
        limit = self.reference.steps + _STEPS_ON_LARGE
        for series in large_inputs(self.statement):
            for given in filter(self._is_valid, series):
                if self.reference.steps > limit or self.answer(given) is NO_ANSWER:
                    break
                yield given
