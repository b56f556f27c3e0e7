"""The verdict on a pasted solution."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from webapp.solution import words
from webapp.solution.judge import Run
from webapp.solution.review import Play, Review
from webapp.solution.samples import samples_of
from webapp.solution.sandbox import Crashed, Returned
from webapp.solution.tasks.catalog import OTHER_GOALS, TASKS
from webapp.solution.tasks.task import Task
from webapp.solution.unsupported import UnsupportedError
from webapp.web.records.run_play import RunRecord, run_record

Verdict = Literal["agrees", "wrong", "crashes", "slow", "unsupported"]

_LONGEST_GOT = 1_000


class RunWords(TypedDict):
    headline: str
    """With a `{name}` for each of the slots."""
    slots: dict[str, str]
    details: list[str]


class RunOutcome(TypedDict):
    """Answers are text, as Python writes them."""

    input: dict[str, object]
    expected: str
    got: NotRequired[str]
    error: NotRequired[str]
    line: NotRequired[int | None]
    after: NotRequired[list[dict[str, object]]]
    """The inputs of earlier calls, without which it does not fail."""


class RunPlay(TypedDict):
    verdict: Verdict
    """On this one input."""
    outcome: RunOutcome
    words: RunWords
    record: RunRecord


class RunResult(TypedDict):
    verdict: Verdict
    message: str
    words: RunWords
    tried: int
    function: NotRequired[str]
    line: NotRequired[int | None]
    failing: NotRequired[RunOutcome]
    plays: dict[str, RunPlay]
    """On the `failing` input, and on the user's `own`, where there is such a one."""
    warnings: list[str]


class CodeSamples(TypedDict):
    task: str
    starter: str
    mistakes: list[tuple[str, str]]
    """Each with its title."""


class CodeSetting(TypedDict):
    """What the view starts from."""

    is_on: bool
    fields: list[str]
    """Those that a run depends on."""
    samples: dict[str, CodeSamples]
    """Under "problem/goal". The goal is blank for the default one."""


def run_result(task: Task, review: Review, warnings: list[str]) -> RunResult:
    said = words.of_verdict(task, review)
    plays = {"failing": review.failing, "own": review.own}
    result: RunResult = {
        "verdict": _verdict(review.failing.run) if review.failing else "agrees",
        "message": said.message,
        "words": _words(said),
        "tried": review.finding.tried,
        "function": review.function,
        "plays": {name: _play(task, one, review.parameters) for name, one in plays.items() if one},
        "warnings": warnings,
    }
    if review.failing:
        result["failing"] = _outcome(review.failing.run)
    return result


def unsupported_result(error: UnsupportedError) -> RunResult:
    said = words.of_unsupported(error)
    return {
        "verdict": "unsupported",
        "message": said.message,
        "words": _words(said),
        "tried": 0,
        "line": error.line,
        "plays": {},
        "warnings": [],
    }


def code_samples(problems: Iterable[str]) -> dict[str, CodeSamples]:
    return {
        f"{problem}/{goal}": {
            "task": task,
            "starter": samples_of(task).starter,
            "mistakes": list(samples_of(task).mistakes.items()),
        }
        for problem in problems
        if problem in TASKS
        for goal, task in ({"": problem} | OTHER_GOALS.get(problem, {})).items()
    }


def _play(task: Task, play: Play, parameters: list[str]) -> RunPlay:
    return {
        "verdict": _verdict(play.run),
        "outcome": _outcome(play.run),
        "words": _words(words.of_play(task, play, parameters)),
        "record": run_record(play, parameters),
    }


def _verdict(run: Run) -> Verdict:
    if isinstance(run.outcome, Returned):
        return "agrees" if run.is_right else "wrong"
    return "crashes" if isinstance(run.outcome, Crashed) else "slow"


def _words(said: words.Words) -> RunWords:
    return {"headline": said.headline, "slots": said.slots, "details": said.details}


def _outcome(run: Run) -> RunOutcome:
    record: RunOutcome = {"input": run.given, "expected": repr(run.expected)}
    if isinstance(run.outcome, Returned):
        record["got"] = run.outcome.text[:_LONGEST_GOT]
    else:
        record["line"] = run.outcome.line
    if isinstance(run.outcome, Crashed):
        record["error"] = run.outcome.error
    if run.after:
        record["after"] = list(run.after)
    return record
