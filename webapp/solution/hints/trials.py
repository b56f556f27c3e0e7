"""Tries changed versions of a failing solution, within one budget of steps."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import inf, sqrt
from typing import NamedTuple, TypeVar

from webapp import limits
from webapp.dice import Dice
from webapp.inputs import Arguments
from webapp.solution.calling import PreparedCode
from webapp.solution.judge import Attempt, Judge, Judgement
from webapp.solution.play.steps import Trace, trace
from webapp.solution.runner import Allowance, Crashed, Outcome, Returned, UnsupportedError
from webapp.solution.sandbox.workbench import Workbench
from webapp.solution.source import CodeError
from webapp.solution.tasks.task import NO_ANSWER, TestCase

T = TypeVar("T")

_CASES_SURVEYED, _CASES_COVERED, _CASES_COMPARED, _UNSEEN_INPUTS = 60, 8, 400, 80
_STEPS_FOR_THE_SURVEY = _STEPS_FOR_UNSEEN_INPUTS = 200_000
_LEAST_STEPS, _STEPS_PER_CELL, _ROOM_TO_GROW = 3_000, 15, 5
_CHEAP_STEPS = 10_000
_FAILING_CASES_FIRST = 3
_SUSPICION_OF_A_CRASH = 0.3


class TrialCase(NamedTuple):
    """An input to try changed versions on, with what the user's own code did on it."""

    given: Arguments
    expected: object
    steps: int
    """The allowance of steps. It is tight, since many changes make a loop endless."""
    outcome: Outcome
    was_right: bool

    @property
    def is_cheap(self) -> bool:
        return self.steps < _CHEAP_STEPS


class Trials:
    def __init__(self, program: PreparedCode, failure: Attempt) -> None:
        self.task, self.program, self.failure = program.call.task, program, failure
        self.text = program.source.text
        self.bench = Workbench(program.runner)
        self._judged_steps = 0
        measured = self._measured(TestCase(failure.given, failure.expected))
        self.failing_check = measured._replace(outcome=failure.outcome, was_right=False)
        self.checks = self._survey()
        """A few failing cases come first, since most changes do not even fix those."""

    @property
    def steps(self) -> int:
        return self.bench.steps + self._judged_steps

    @property
    def has_steps_left(self) -> bool:
        return self.steps < limits.HINT_STEPS

    def run(self, text: str, check: TrialCase) -> Outcome:
        after = self.failure.after if check is self.failing_check else ()
        for given in *after, check.given:
            outcome = self.bench.run(text, self.program.call.values(given), self._allowance(check))
        return outcome

    def is_right(self, check: TrialCase, outcome: Outcome) -> bool:
        return isinstance(outcome, Returned) and self.task.accepts(*check[:2], outcome.value)

    def passes(self, text: str, check: TrialCase) -> bool:
        return self.is_right(check, self.run(text, check))

    def passes_all(self, text: str) -> bool:
        """Try every case.

        One that fails is moved forward, since it may catch the next version too.
        """
        for place, check in enumerate(self.checks):
            if not self.passes(text, check):
                if place > _FAILING_CASES_FIRST and check.is_cheap:
                    self.checks.insert(_FAILING_CASES_FIRST, self.checks.pop(place))
                return False
        return True

    def judge(self, text: str) -> Judgement | None:
        """Judge a version in full. Return None if it passes, but then fails on unseen inputs."""
        try:
            judge = Judge(self.task, self._program_of(text).runner, self.program.call.values)
            judgement = judge.find_first_failure()
        except (UnsupportedError, CodeError):
            return None
        self._judged_steps += judge.steps
        if failure := judgement.failure:
            self.checks.append(self._measured(TestCase(failure.given, failure.expected)))
            return judgement
        return judgement if all(self.passes(text, one) for one in self._unseen_checks) else None

    def _program_of(self, text: str) -> PreparedCode:
        source = replace(self.program.source, text=text)
        runner = source.runner(self.program.call.function)
        runner = replace(runner, result_from=self.program.runner.result_from)
        return self.program._replace(source=source, runner=runner)

    def traces(self, text: str, checks: Iterable[TrialCase]) -> Iterator[Trace]:
        runner = self._program_of(text).traced()
        judge = Judge(self.task, runner, self.program.call.values)
        for check in checks:
            yield trace(judge, runner, check.given, outcome=check.outcome)

    def suspicion(self, text: str, failing: Sequence[TrialCase]) -> dict[int, float]:
        """Score each line by how closely running it is tied to failure, using Ochiai's formula."""
        passing = [check for check in self.checks if check not in failing]
        in_failing, in_passing = self._coverage(text, failing), self._coverage(text, passing)
        runs = max(in_failing.values(), default=1)
        found = {line: n / sqrt(runs * (n + in_passing[line])) for line, n in in_failing.items()}
        if text == self.text and isinstance(crash := self.failure.outcome, Crashed) and crash.line:
            found[crash.line] = found.get(crash.line, 0) + _SUSPICION_OF_A_CRASH
        return found

    def line_only_run_by(
        self, these: Sequence[TrialCase], others: Sequence[TrialCase]
    ) -> int | None:
        """Return the last line that all of `these` run, and none of `others`."""
        lines = set.intersection(*(self._lines_run(self.text, check) for check in these))
        for check in others:
            lines = lines and lines - self._lines_run(self.text, check)
        return max(lines, default=None)

    @cached_property
    def no_way(self) -> float:
        """The answer that means "impossible". It is -1, unless answers can be negative anyway."""
        answers = [one.expected for one in self.checks if isinstance(one.expected, int)]
        return -1 if min(answers, default=0) >= -1 else inf

    @cached_property
    def small_checks(self) -> list[TrialCase]:
        """A sample of small cases, each with what the user's own code did on it.

        There are far more of these than a changed version is tried on.
        """
        small = _spread(next(iter(self.task.planned())), _CASES_COMPARED)
        return self._checks_of(small, _STEPS_FOR_THE_SURVEY)

    def _coverage(self, text: str, checks: Sequence[TrialCase]) -> Counter[int]:
        """Count how many cases run each line, in a small sample of these cases."""
        runs = (self._lines_run(text, check) for check in _spread(checks, _CASES_COVERED))
        return Counter(line for lines in runs for line in lines)

    def _lines_run(self, text: str, check: TrialCase) -> set[int]:
        arguments = self.program.call.values(check.given)
        return self.bench.lines_run(text, arguments, self._allowance(check))

    def _allowance(self, check: TrialCase) -> Allowance:
        return Allowance(check.steps, max(limits.CODE_CALL_DEPTH, check.steps // _STEPS_PER_CELL))

    def _survey(self) -> list[TrialCase]:
        small = _spread(next(iter(self.task.planned())), _CASES_SURVEYED)
        others = [case for case in small if case.given != self.failure.given]
        checks = [self.failing_check, *self._checks_of(others, _STEPS_FOR_THE_SURVEY)]
        failing = [one for one in checks if one.is_cheap and not one.was_right]
        first = _spread(failing, _FAILING_CASES_FIRST)
        return first + sorted(
            (one for one in checks if one not in first), key=lambda one: one.steps
        )

    @cached_property
    def _unseen_checks(self) -> list[TrialCase]:
        """Inputs that no verdict tries, so that a change cannot have been fitted to them."""
        dice = Dice("inputs that no verdict tries")
        drawn = (self.task.draw(dice) for _ in range(_UNSEEN_INPUTS))
        cases = (TestCase(one, self.task.answer(one)) for one in drawn if self.task.allows(one))
        certain = (case for case in cases if not self.task.doubts(*case, NO_ANSWER))
        checks = self._checks_of(certain, _STEPS_FOR_UNSEEN_INPUTS)
        return [one._replace(steps=limits.CODE_STEPS) for one in checks]

    def _checks_of(self, cases: Iterable[TestCase], most_steps: int) -> list[TrialCase]:
        checks, limit = [], self.steps + most_steps
        for case in cases:
            if self.steps > limit:
                break
            checks.append(self._measured(case))
        return checks

    def _measured(self, case: TestCase) -> TrialCase:
        """Run the user's code on a case.

        Changed versions get a few times the steps that it took.
        """
        least, before = _LEAST_STEPS + _STEPS_PER_CELL * self.task.work(case.given), self.steps
        allowance = Allowance(max(least, _STEPS_FOR_THE_SURVEY // 4), limits.CODE_CALL_DEPTH)
        outcome = self.bench.run(self.text, self.program.call.values(case.given), allowance)
        taken = (self.steps - before) * isinstance(outcome, Returned)
        check = TrialCase(*case, max(least, _ROOM_TO_GROW * taken), outcome, False)
        return check._replace(was_right=self.is_right(check, outcome))


def _spread(items: Sequence[T], count: int) -> list[T]:
    """Take at most `count` items, evenly spaced, starting with the first."""
    return list(items[:: -(-len(items) // count) or 1])
