"""All that one press of Run finds out: the failure, and the runs that the page can play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp.dp.table import Place
from webapp.solution.judge import Finding, Judge, Run
from webapp.solution.play import traps
from webapp.solution.play.lineup import Lineup, Meaning, find_meaning
from webapp.solution.play.steps import Trace, trace
from webapp.solution.rewrite.program import build
from webapp.solution.sandbox import Crashed, RanOut, Returned
from webapp.solution.tasks.shape import Input
from webapp.solution.tasks.task import Task

_MOST_CELLS_COMPARED = 150


class Play(NamedTuple):
    run: Run
    trace: Trace
    traps: list[traps.Trap]
    lineup: Lineup | None
    answers: dict[Place, Run]
    """Without a lineup, its runs on the smaller inputs."""

    @property
    def opening(self) -> int:
        """Where it first goes wrong, as far as the evidence shows; else its end, or its start."""
        last = max(0, len(self.trace.steps) - 1)
        if self.lineup and self.lineup.blame:
            return self.lineup.blame.found.step
        if isinstance(self.run.outcome, Crashed) and not self.trace.is_cut:
            return last
        return min((trap.step for trap in self.traps), default=0 if self.run.is_right else last)


class Review(NamedTuple):
    function: str
    parameters: list[str]
    finding: Finding
    failing: Play | None
    own: Play | None


def review(
    task: Task, code: str, own: Input | None = None, check_wanted: Callable[[], None] = lambda: None
) -> Review:
    """Raises InputError for text that is no solution, and UnsupportedError."""
    judge, tracing = (
        Judge(task, build(code, task.signature, traced), check_wanted) for traced in (False, True)
    )
    finding = judge.find_failure()
    # An endless loop would only spend all its time once more, on the user's input.
    never_ends = finding.failure and judge.never_ends(finding.failure)
    own_run = judge.run(own) if own and not never_ends else None
    if own_run and not finding.failure:
        finding = judge.count_in(own_run, finding)
    player, entry = _Player(judge, tracing, finding.failure), judge.program.entry
    failing, own_play = (player.play(run) if run else None for run in (finding.failure, own_run))
    return Review(entry.name, entry.parameters, finding, failing, own_play)


@dataclass
class _Player:
    judge: Judge
    tracing: Judge
    failure: Run | None

    def __post_init__(self) -> None:
        self.task, self.parameters = self.judge.task, self.judge.program.entry.parameters
        self._runs: dict[str, Run] = {}

    def play(self, run: Run) -> Play:
        traced = trace(self.tracing, run)
        lineup, answers = None, {}
        is_whole = isinstance(run.outcome, Returned) and traced.steps and not traced.is_cut
        if is_whole and not run.after and self.task.work(run.given) <= _MOST_CELLS_COMPARED:
            lineup = self._line_up(run, traced)
            if not lineup and not run.is_right:
                parts = self.task.parts(run.given).items()
                answers = {place: one for place, part in parts if (one := self._run(part))}
        return Play(run, traced, self._traps(run, traced), lineup, answers)

    def _line_up(self, run: Run, traced: Trace) -> Lineup | None:
        lineup = (
            self._meaning.line_up(run.given, traced, self.parameters) if self._meaning else None
        )
        return lineup._replace(blame=None) if lineup and run.is_right else lineup

    @cached_property
    def _meaning(self) -> Meaning | None:
        run = self._run(self.task.probe) if self.task.probe else None
        if not run or not isinstance(run.outcome, Returned):
            return None
        probed = trace(self.tracing, run)
        if probed.is_cut or not probed.steps:
            return None
        return find_meaning(self.task, probed, self.parameters, self._ask)

    def _traps(self, run: Run, traced: Trace) -> list[traps.Trap]:
        """A right solution may share rows or wrap round on purpose, and is not told off."""
        found: list[traps.Trap] = []
        if run.after:
            found += traps.leftover_state(traced, trace(self.tracing, run._replace(after=())))
        elif not run.is_right and self.failure:
            found += [*traps.shared_rows(traced), *traps.wrapped_index(traced)]
        if self.failure and _goes_too_far(self.failure):
            found += traps.repeated_calls(traced)
        return found

    def _run(self, given: Input) -> Run | None:
        """None for an input outside the constraints, or once any has run out of time."""
        is_stuck = any(isinstance(run.outcome, RanOut) for run in self._runs.values())
        if repr(given) not in self._runs and self.task.shape.allows(given) and not is_stuck:
            self._runs[repr(given)] = self.judge.run(given)
        return self._runs.get(repr(given))

    def _ask(self, given: Input) -> str | None:
        run = self._run(given)
        return run.outcome.text if run and isinstance(run.outcome, Returned) else None


def _goes_too_far(run: Run) -> bool:
    if isinstance(run.outcome, Crashed):
        return run.outcome.error.startswith("RecursionError")
    return isinstance(run.outcome, RanOut)
