"""All that one press of Run finds out: the verdict, and the attempts that the page can play."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from webapp import limits
from webapp.dp.orders import Place
from webapp.inputs import Arguments
from webapp.solution.calling import PreparedCode, prepare_program
from webapp.solution.judge import Attempt, Judge, Judgement
from webapp.solution.play import traps
from webapp.solution.play.lineup import Lineup, TableMeaning, find_meaning
from webapp.solution.play.search.board import Board, board_of
from webapp.solution.play.search.finding import FoundSearch, SearchFinder
from webapp.solution.play.search.mistakes.traps import search_traps
from webapp.solution.play.steps import Trace, trace
from webapp.solution.play.twins import TracedPair, Twins, find_twins, line_up_twins
from webapp.solution.runner import Crashed, Outcome, RanOut, Returned
from webapp.solution.sandbox.runner import PythonRunner, PythonSession
from webapp.solution.tasks.task import NO_ANSWER, Task

_MOST_CELLS_COMPARED = 150
_EXAMPLES_COMPARED = 3


class Play(NamedTuple):
    attempt: Attempt
    trace: Trace
    traps: list[traps.Trap]
    lineup: Lineup | None
    answers: dict[Place, Attempt]
    """If no table was lined up, these are the code's attempts on the smaller inputs."""
    reference: Trace | None
    """A pasted reference's run on the same input."""
    board: Board | None = None
    """If the board has a search, that is played, and `trace` is empty unless the run failed."""
    reference_board: Board | None = None

    @property
    def search(self) -> FoundSearch | None:
        return self.board.search if self.board else None

    @property
    def opening(self) -> int:
        """The step that the play opens on.

        That is the first step known to be wrong. If none is known, it is the end of a failing run,
        or the start of a correct one.
        """
        played = self.search.trace if self.search else self.trace
        last = max(0, len(played.steps) - 1)
        if self.lineup and self.lineup.blame:
            return self.lineup.blame.found.step
        if isinstance(self.attempt.outcome, Crashed) and not played.is_cut:
            return last
        return min((trap.step for trap in self.traps), default=0 if self.attempt.is_right else last)


class Review(NamedTuple):
    program: PreparedCode
    judgement: Judgement
    plays: dict[str, Play]
    """The plays of the `failing` input, the user's `own`, and a statement's first `example`."""
    reference: PreparedCode | None


def review(
    task: Task,
    code: str,
    own: Arguments | None = None,
    function: str = "",
    reference: PreparedCode | None = None,
) -> Review:
    """Judge the code. Raise CodeError if it is not a solution, or UnsupportedError."""
    program = prepare_program(task, code, function)
    judge = Judge(task, program.runner, program.call.values)
    judgement = judge.find_failure()
    played = {"own": own, "example": task.examples[0] if task.shows_an_example else None}
    # An endless loop would just use up its allowance again on each of the other inputs.
    never_ends = judgement.failure and judge.never_ends(judgement.failure)
    attempts = {
        name: _attempt_once(judge, given, judgement.failure)
        for name, given in played.items()
        if given and not never_ends
    }
    if "own" in attempts and not judgement.failure:
        judgement = judge.count_in(attempts["own"], judgement)
    if judgement.failure:
        attempts = {"failing": judgement.failure} | attempts
    with program.runner.start() as session:
        player = _Player(replace(judge, steps=0), session, program, reference, judgement.failure)
        plays = {name: player.play(attempt) for name, attempt in attempts.items()}
    return Review(program, judgement, plays, reference)


def _attempt_once(judge: Judge, given: Arguments, failure: Attempt | None) -> Attempt:
    is_known = failure and failure.given == given and not failure.after
    return failure if failure and is_known else judge.attempt(given)


@dataclass
class _Tracing:
    task: Task
    program: PreparedCode
    traces: dict[str, Trace] = field(default_factory=dict)

    def trace_attempt(self, attempt: Attempt) -> Trace:
        return self.trace(attempt.given, attempt.after, attempt.outcome)

    def trace(
        self, given: Arguments, after: Sequence[Arguments] = (), outcome: Outcome | None = None
    ) -> Trace:
        if (key := repr([given, *after])) not in self.traces:
            # Tracing has its own limits, so it has a judge of its own to count its steps.
            judge = Judge(self.task, self._runner, self.program.call.values)
            self.traces[key] = trace(judge, self._runner, given, after, outcome)
        return self.traces[key]

    def board(self, given: Arguments, failure: Attempt | None = None) -> Board | None:
        search = None
        if not (failure and failure.after):
            has_run_out = failure is not None and isinstance(failure.outcome, RanOut)
            search = self.finder.find(given, has_run_out)
        return board_of(self.program.call, given, search, failure)

    @cached_property
    def finder(self) -> SearchFinder:
        return SearchFinder(self.program, self._runner)

    @cached_property
    def _runner(self) -> PythonRunner:
        return self.program.traced()


@dataclass
class _Player:
    judge: Judge
    session: PythonSession
    """One session for all the small inputs that explain a failure. No verdict depends on them."""
    program: PreparedCode
    reference: PreparedCode | None
    failure: Attempt | None
    attempts: dict[str, Attempt] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._yours = _Tracing(self.judge.task, self.program)
        self._theirs = _Tracing(self.judge.task, self.reference) if self.reference else None

    def play(self, attempt: Attempt) -> Play:
        board = self._yours.board(attempt.given, attempt if attempt.has_failed else None)
        if board and board.search:
            return self._play_on_the_board(attempt, board)
        traced, theirs = self._yours.trace_attempt(attempt), self._trace_reference(attempt)
        lineup, answers = self._compare(attempt, traced, theirs)
        found = self._traps(attempt, traced, None, None)
        return Play(attempt, traced, found, lineup, answers, theirs, board)

    def _play_on_the_board(self, attempt: Attempt, board: Board) -> Play:
        """Play a search.

        Tracing tables is much slower, so that is done only to explain a failure.
        """
        traced = self._yours.trace_attempt(attempt) if attempt.has_failed else Trace()
        beside = self._theirs and self._theirs.board(attempt.given)
        if beside and attempt.expected is not NO_ANSWER:
            found = self._traps(attempt, traced, board.search, beside.search)
            return Play(attempt, traced, found, None, {}, Trace(), board, beside)
        found = self._traps(attempt, traced, board.search, None)
        return Play(attempt, traced, found, None, {}, self._trace_reference(attempt), board)

    def _compare(
        self, attempt: Attempt, traced: Trace, theirs: Trace | None
    ) -> tuple[Lineup | None, dict[Place, Attempt]]:
        """Line the code's table up with a right one, or else run it on the smaller inputs."""
        task = self.judge.task
        is_whole = traced.steps and not traced.is_cut and not attempt.after
        if not is_whole or not _has_the_answers_shape(task, attempt):
            return None, {}
        if theirs:
            twins = self._twins if attempt.has_failed and not attempt.doubts else None
            return line_up_twins(twins, TracedPair(traced, theirs)) if twins else None, {}
        if task.work(attempt.given) > _MOST_CELLS_COMPARED:
            return None, {}
        if (lineup := self._line_up(attempt, traced)) or attempt.is_right:
            return lineup, {}
        parts = task.parts(attempt.given).items()
        return None, {place: one for place, part in parts if (one := self._attempt(part))}

    def _trace_reference(self, attempt: Attempt) -> Trace | None:
        if not self._theirs or attempt.expected is NO_ANSWER:
            return None
        return self._theirs.trace(attempt.given)

    @cached_property
    def _twins(self) -> Twins | None:
        attempts = filter(None, map(self._attempt, self.judge.task.examples[:_EXAMPLES_COMPARED]))
        return find_twins(
            TracedPair(self._yours.trace_attempt(one), theirs)
            for one in attempts
            if isinstance(one.outcome, Returned) and (theirs := self._trace_reference(one))
        )

    def _line_up(self, attempt: Attempt, traced: Trace) -> Lineup | None:
        if not self._meaning:
            return None
        lineup = self._meaning.line_up(attempt.given, traced, self.program.call.parameters)
        return lineup._replace(blame=None) if lineup and attempt.is_right else lineup

    @cached_property
    def _meaning(self) -> TableMeaning | None:
        task = self.judge.task
        attempt = self._attempt(task.sample_input) if task.sample_input else None
        if not attempt or not isinstance(attempt.outcome, Returned):
            return None
        probed = self._yours.trace_attempt(attempt)
        if probed.is_cut or not probed.steps:
            return None
        return find_meaning(task, probed, self.program.call.parameters, self._ask)

    def _traps(
        self,
        attempt: Attempt,
        traced: Trace,
        search: FoundSearch | None,
        reference: FoundSearch | None,
    ) -> list[traps.Trap]:
        """Find the traps.

        A right solution may share rows or use index -1 on purpose, so it has none.
        """
        found: list[traps.Trap] = []
        if attempt.after:
            found += traps.leftover_state(
                traced, self._yours.trace(attempt.given, (), attempt.outcome)
            )
        elif attempt.has_failed and self.failure:
            runs = self._yours.finder.traces(attempt.given)
            of_search = search_traps(self.judge.task, attempt, runs, search, reference)
            # A search with another mistake often indexes past the edge as well. So a wrapped index
            # is reported only if no other mistake of the search was found.
            found += [*traps.shared_rows(traced), *(of_search or traps.wrapped_index(traced))]
        if self.failure and _goes_too_far(self.failure):
            found += traps.repeated_calls(traced)
        return found

    def _attempt(self, given: Arguments) -> Attempt | None:
        """Return None for an input outside the constraints, or once the steps are used up."""
        is_open = self.judge.task.allows(given) and self.judge.steps < limits.CODE_STEPS
        if repr(given) not in self.attempts and is_open:
            self.session.reload()
            self.attempts[repr(given)] = self.judge.attempt_in(self.session, given)
        return self.attempts.get(repr(given))

    def _ask(self, given: Arguments) -> str | None:
        task = self.judge.task
        if not self.failure:
            # Code that was right on all inputs need not be asked about these small ones again.
            return repr(task.answer(given)) if task.allows(given) else None
        attempt = self._attempt(given)
        return attempt.outcome.text if attempt and isinstance(attempt.outcome, Returned) else None


def _has_the_answers_shape(task: Task, attempt: Attempt) -> bool:
    outcome = attempt.outcome
    return isinstance(outcome, Returned) and (
        attempt.is_right or task.has_shape(attempt.expected, outcome.value)
    )


def _goes_too_far(attempt: Attempt) -> bool:
    if isinstance(attempt.outcome, Crashed):
        return attempt.outcome.is_too_deep
    return isinstance(attempt.outcome, RanOut)
