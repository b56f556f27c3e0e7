"""Finds an input on which a solution fails, and shrinks it as far as possible.

It works for any language, and never reads a clock. Every budget is a count of steps, so a verdict
is the same on a busy machine as on an idle one.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from webapp import limits
from webapp.inputs import Arguments, cuts, size, without
from webapp.solution.runner import (
    Allowance,
    Outcome,
    RanOut,
    Returned,
    Runner,
    Session,
    UnsupportedError,
    Untried,
)
from webapp.solution.tasks.task import NO_ANSWER, Task, TestCase

_DEPTH_PER_STEP = 10
_SHARE_FOR_A_STAGE = 2 / 3
"""A stage may use this share of the steps that are left, so some remain for the large inputs."""
_SHARE_FOR_SHRINKING = 2 / 3
"""Shrinking may use this share of the task's `most_steps`."""
_MOST_DOUBTFUL_FAILURES = 20
_STEPS_PER_VALUE = 5
"""What it costs to make and check a smaller input, for each number or letter in it."""
_START_STEPS = 2_000
"""What it costs to start a session, beside the steps that the solution takes in it."""


class Attempt(NamedTuple):
    """One call of the solution."""

    given: Arguments
    expected: object
    outcome: Outcome
    is_right: bool
    after: Sequence[Arguments] = ()
    """The inputs that the same session was given before this one."""
    doubts: Sequence[str] = ()
    """The reasons why its failure may not be a mistake."""

    @property
    def has_failed(self) -> bool:
        return not self.is_right and not isinstance(self.outcome, Untried)


class Judgement(NamedTuple):
    tried: int
    failure: Attempt | None
    untried: int = 0
    """How many planned inputs were not tried because of a budget or a limit."""
    needs: str | None = None
    """What the runner lacks for the inputs that it could not try."""
    unfinished: Attempt | None = None
    """The attempt on the user's own input, if it ran out without proving the code too slow."""

    @property
    def is_complete(self) -> bool:
        return not self.untried and not self.unfinished


@dataclass
class Judge:
    task: Task
    runner: Runner
    arguments: Callable[[Arguments], Sequence[object]]
    steps: int = 0
    """The steps that all its attempts have taken so far."""

    def find_failure(self) -> Judgement:
        """Return the judgement with its failure shrunk. Raise UnsupportedError if no input ran."""
        judgement = self.find_first_failure()
        return judgement._replace(failure=judgement.failure and self._shrink(judgement.failure))

    def find_first_failure(self) -> Judgement:
        """Return the first certain failure, or a doubtful one if no certain one turns up."""
        planned, tried, needs, failures = 0, 0, None, []
        for stage in self.task.planned():
            planned += len(stage)
            for attempt in self._attempt_stage(stage):
                if isinstance(attempt.outcome, Untried):
                    needs = attempt.outcome.needs
                    continue
                tried += 1
                failures += [attempt] * attempt.has_failed
                if attempt.has_failed and not attempt.doubts:
                    return Judgement(tried, attempt)
                if len(failures) == _MOST_DOUBTFUL_FAILURES:
                    return Judgement(tried, failures[0])
        if needs and not tried:
            raise UnsupportedError(needs)
        return Judgement(tried, failures[0] if failures else None, planned - tried, needs)

    def count_in(self, own: Attempt, judgement: Judgement) -> Judgement:
        """Add the user's own input to the judgement, so that it never contradicts what they see."""
        task, given, has_run_out = self.task, own.given, isinstance(own.outcome, RanOut)
        is_proof = own.has_failed and own.expected is not NO_ANSWER and task.allows(given)
        if is_proof and (not has_run_out or task.is_fair_to_time(given)):
            return judgement._replace(tried=judgement.tried + 1, failure=self._shrink(own))
        if has_run_out and task.inputs.allows(given):
            return judgement._replace(unfinished=own)
        return judgement

    def never_ends(self, attempt: Attempt) -> bool:
        """Whether it ran out on an input so small that even brute force would be quick."""
        return isinstance(attempt.outcome, RanOut) and self.task.is_tiny(attempt.given)

    def attempt(
        self, given: Arguments, after: Sequence[Arguments] = (), share: float = 1
    ) -> Attempt:
        """Call it in a fresh session, with that share of the usual allowance of steps."""
        with self.runner.start() as session:
            return self.attempt_in(session, given, after, share)

    def attempt_in(
        self, session: Session, given: Arguments, after: Sequence[Arguments] = (), share: float = 1
    ) -> Attempt:
        case = TestCase(given, self.task.answer(given))
        self.steps += _START_STEPS + self.task.work(given)
        for earlier in after:
            if not isinstance(self.call(session, earlier), Returned):
                return Attempt(*case, Untried("the earlier calls to return"), False, after)
        return self._check(case, self.call(session, given, share), after)

    def call(self, session: Session, given: Arguments, share: float = 1) -> Outcome:
        work, before = self.task.work(given), session.steps
        steps = limits.CODE_STEPS + limits.CODE_STEPS_PER_CELL * work
        allowance = Allowance(int(share * steps), limits.CODE_CALL_DEPTH + _DEPTH_PER_STEP * work)
        outcome = session.call(self.arguments(given), allowance)
        self.steps += session.steps - before
        return outcome

    def _check(self, case: TestCase, outcome: Outcome, after: Sequence[Arguments]) -> Attempt:
        got = outcome.value if isinstance(outcome, Returned) else NO_ANSWER
        if got is not NO_ANSWER and (case.expected is NO_ANSWER or self.task.accepts(*case, got)):
            return Attempt(*case, outcome, True, after)
        # A pasted reference may itself keep state between calls, so ask it again in a fresh
        # session.
        if (expected := self.task.answer(case.given)) != case.expected:
            return self._check(case._replace(expected=expected), outcome, after)
        return Attempt(*case, outcome, False, after, self.task.doubts(*case, got))

    def _attempt_stage(self, stage: list[TestCase]) -> Iterator[Attempt]:
        """Try the cases of a stage until its steps run out, so that slow code is tried on fewer."""
        cases = deque(stage)
        most_steps = self.steps + _SHARE_FOR_A_STAGE * (self.task.most_steps - self.steps)
        while cases and self.steps < most_steps:
            after: tuple[Arguments, ...] = ()
            with self.runner.start() as session:
                while cases and self.steps < most_steps:
                    case = cases.popleft()
                    yield (attempt := self._check(case, self.call(session, case.given), after))
                    if not isinstance(attempt.outcome, Returned):
                        break
                    after += (case.given,)

    def _shrink(self, failure: Attempt) -> Attempt:
        if isinstance(failure.outcome, RanOut):
            # Do not shrink. Each try would use up the allowance again, and inputs come in order of
            # size.
            is_right_alone = failure.after and self.attempt(failure.given, share=0.1).is_right
            return failure if is_right_alone else failure._replace(after=())
        most_steps = self.steps + _SHARE_FOR_SHRINKING * self.task.most_steps
        tried: set[str] = set()
        candidates = self._smaller(failure, most_steps)
        while (candidate := next(candidates, None)) and self.steps < most_steps:
            if repr(candidate) not in tried:
                tried.add(repr(candidate))
                attempt = self.attempt(*candidate)
                is_alike = attempt.has_failed and type(attempt.outcome) is type(failure.outcome)
                if is_alike and len(attempt.doubts) <= len(failure.doubts):
                    failure, candidates = attempt, self._smaller(attempt, most_steps)
        return failure

    def _smaller(
        self, failure: Attempt, most_steps: float
    ) -> Iterator[tuple[Arguments, Sequence[Arguments]]]:
        """Yield smaller cases to try: with fewer earlier inputs, or with one input shrunk."""
        given, after = failure.given, failure.after
        yield from ((given, without(after, cut)) for cut in cuts(len(after)))
        yield from ((less, after) for less in self._smaller_inputs(given, most_steps))
        for index, earlier in enumerate(after):
            for less in self._smaller_inputs(earlier, most_steps):
                yield given, [*after[:index], less, *after[index + 1 :]]

    def _smaller_inputs(self, given: Arguments, most_steps: float) -> Iterator[Arguments]:
        bound = size(given)
        for less in self.task.inputs.changed(given):
            self.steps += _STEPS_PER_VALUE * bound[0]
            if self.steps > most_steps:
                return
            if size(less) < bound and self.task.inputs.allows(less):
                if self.task.allows(less):
                    yield less
                else:
                    self.steps += _START_STEPS + self.task.work(less)
