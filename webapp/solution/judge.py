"""Finds an input on which a solution fails, and makes it as small as it will go."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from webapp import limits
from webapp.solution.rewrite.program import Program
from webapp.solution.sandbox import Outcome, RanOut, Returned, Sandbox, fresh_sandbox
from webapp.solution.tasks.shape import Input, cuts, size, weight, without
from webapp.solution.tasks.task import Case, Task, read_literal, stages

# An endless recursion takes time in the square of the depth that it is allowed, so an input of
# little weight is allowed little.
_LIGHT, _SHALLOW = 300, 2_000
_STAGE_STEPS = 2 * limits.CODE_STEPS
_STAGE_SECONDS = _SHRINK_SECONDS = 4
_ALL_SECONDS = 12


class Run(NamedTuple):
    given: Input
    expected: object
    outcome: Outcome
    is_right: bool
    after: Sequence[Input] = ()
    """What the same interpreter was given before."""


class Finding(NamedTuple):
    tried: int
    failure: Run | None


@dataclass(frozen=True)
class Judge:
    task: Task
    program: Program
    check_wanted: Callable[[], None] = lambda: None
    """Raises if nobody waits for the verdict any more."""

    def find_failure(self) -> Finding:
        tried, deadline = 0, monotonic() + _ALL_SECONDS
        for stage in stages(self.task):
            runs = list(self._run_stage(stage)) if stage and monotonic() < deadline else []
            tried += len(runs)
            if runs and not runs[-1].is_right:
                after = [run.given for run in runs[:-1]]
                return Finding(tried, self._shrink(runs[-1]._replace(after=after)))
        return Finding(tried, None)

    def count_in(self, own: Run, finding: Finding) -> Finding:
        """The user's input counts too, so that a verdict never denies what they can see."""
        if own.is_right or isinstance(own.outcome, RanOut) or not self.task.shape.allows(own.given):
            return finding
        return Finding(finding.tried + 1, self._shrink(own))

    def never_ends(self, run: Run) -> bool:
        """It ran out on an input that is too small even for a brute force to be slow."""
        return isinstance(run.outcome, RanOut) and self.task.is_tiny(run.given)

    def run(self, given: Input, after: Sequence[Input] = ()) -> Run:
        """In a fresh interpreter."""
        with self.sandbox_for(given, *after) as sandbox:
            for earlier in after:
                if isinstance(outcome := self.call(sandbox, earlier), RanOut):
                    return Run(given, None, outcome, False, after)
            return self._try(sandbox, Case(given, self.task.answer(given)))._replace(after=after)

    def sandbox_for(self, *inputs: Input) -> AbstractContextManager[Sandbox]:
        is_light = all(weight(given) <= _LIGHT for given in inputs)
        return fresh_sandbox(self.program, _SHALLOW if is_light else limits.CODE_CALL_DEPTH)

    def call(self, sandbox: Sandbox, given: Input) -> Outcome:
        self.check_wanted()
        return sandbox.call(self.task.arguments(given, self.program.entry.parameters))

    def _try(self, sandbox: Sandbox, case: Case) -> Run:
        outcome = self.call(sandbox, case.given)
        is_right = isinstance(outcome, Returned) and self.task.accepts(
            case.given, case.expected, read_literal(outcome.text)
        )
        return Run(case.given, case.expected, outcome, is_right)

    def _run_stage(self, stage: list[Case]) -> Iterator[Run]:
        """Up to its first failure. Code that does much for each input is tried on fewer."""
        steps, deadline = 0, monotonic() + _STAGE_SECONDS
        with self.sandbox_for(stage[-1].given) as sandbox:
            for case in stage:
                yield (run := self._try(sandbox, case))
                if not run.is_right or not isinstance(run.outcome, Returned):
                    return
                steps += run.outcome.steps
                if steps > _STAGE_STEPS or monotonic() > deadline:
                    return

    def _shrink(self, failure: Run) -> Run:
        if isinstance(failure.outcome, RanOut):
            # Each try would use up the time again, and the stages are in order of size already.
            return failure._replace(after=())
        deadline = monotonic() + _SHRINK_SECONDS
        tried: set[str] = set()
        candidates = self._smaller(failure)
        while (candidate := next(candidates, None)) and monotonic() < deadline:
            if repr(candidate) not in tried:
                tried.add(repr(candidate))
                run = self.run(*candidate)
                if not run.is_right and type(run.outcome) is type(failure.outcome):
                    failure, candidates = run, self._smaller(run)
        return failure

    def _smaller(self, failure: Run) -> Iterator[tuple[Input, Sequence[Input]]]:
        """Fewer earlier inputs, or a smaller one among them all."""
        given, after = failure.given, failure.after
        yield from ((given, without(after, cut)) for cut in cuts(len(after)))
        yield from ((less, after) for less in self._smaller_inputs(given))
        for index, earlier in enumerate(after):
            for less in self._smaller_inputs(earlier):
                yield given, [*after[:index], less, *after[index + 1 :]]

    def _smaller_inputs(self, given: Input) -> Iterator[Input]:
        shape, bound = self.task.shape, size(given)
        return (less for less in shape.smaller(given) if shape.allows(less) and size(less) < bound)
