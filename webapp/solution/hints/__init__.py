"""Points at the bug in a failing solution. Every hint is based on running the code."""

from collections.abc import Iterable
from contextlib import closing

from webapp.solution.hints.conditions import diagnose_condition
from webapp.solution.hints.fixes import find_fix
from webapp.solution.hints.greedy import diagnose_greedy, diagnose_too_good, result_beside_the_best
from webapp.solution.hints.hint import Hint, hint_for
from webapp.solution.hints.memos import diagnose_memos
from webapp.solution.hints.trials import Trials
from webapp.solution.play.traps import Trap
from webapp.solution.review import Play, Review
from webapp.solution.runner import Returned
from webapp.solution.tasks.task import Task, shape_of

__all__ = ["NOTHING_FAILS", "Hint", "find_hint"]

NOTHING_FAILS = Hint(None, None, "Wayout found no failing input, so it has no hint.")
_NOTHING_FOUND = Hint(None, None, "No hint: Wayout found no small change that fixes your code.")
_NO_REFERENCE = Hint(
    None,
    None,
    "With so few inputs, even a wrong change could pass them all. "
    "Paste a solution that you trust to get a hint.",
)
_RIGHT_RUNS_TRACED = 6


def find_hint(task: Task, found: Review) -> Hint:
    if not (play := found.plays.get("failing")):
        return NOTHING_FAILS
    if not task.authority:
        return _of_traps(one for one in play.traps if one.kind != "wrapped-index") or _NO_REFERENCE
    trials = Trials(found.program, play.attempt)
    with closing(trials.bench):
        hint = diagnose_memos(trials, play.trace) or _of_fix(trials, play)
        hint = hint or _of_traps(
            one for one in play.traps if _is_tied_to_failure(one, play, trials)
        )
        hint = hint or _of_shape(task, play) or diagnose_greedy(trials)
        hint = hint or diagnose_condition(trials) or diagnose_too_good(trials)
    if not hint:
        return _NOTHING_FOUND._replace(choices=result_beside_the_best(trials))
    if play.attempt.doubts:
        return hint._replace(message=f"The difference may not be a mistake. {hint.message}")
    return hint


def _of_fix(trials: Trials, play: Play) -> Hint | None:
    fix = find_fix(trials)
    return fix and hint_for(fix, play.traps)


def _of_traps(traps: Iterable[Trap]) -> Hint | None:
    return next((Hint(trap.line, trap.kind, trap.message) for trap in traps), None)


def _of_shape(task: Task, play: Play) -> Hint | None:
    """Point at the line that returns the wrong kind of thing, such as the word "true"."""
    outcome, expected = play.attempt.outcome, play.attempt.expected
    if not isinstance(outcome, Returned) or task.has_shape(expected, outcome.value):
        return None
    if play.trace.is_cut or not play.trace.steps:
        return None
    last, got, wanted = play.trace.steps[-1], shape_of(outcome.value), shape_of(expected)
    message = f"Line {last.site.line} returns {got}, but the answer is {wanted}."
    if last.kind == "end":
        message = (
            f"The function ends after line {last.site.line} with no result, but the answer is "
            f"{wanted}. Either a return is missing, or a test kept one from being reached."
        )
    return Hint(last.site.line, "wrong-type", message)


def _is_tied_to_failure(trap: Trap, play: Play, trials: Trials) -> bool:
    """Whether the trap is tied to the failure.

    Correct code may use index -1 on purpose, but then it does so on the passing inputs too.
    """
    if trap.kind != "wrapped-index":
        return True
    right = [check for check in trials.checks if check.was_right and check.is_cheap]
    runs = trials.traces(trials.text, right[-_RIGHT_RUNS_TRACED:])
    line = play.trace.steps[trap.step].site.line
    on_the_line = ([step for step in run.steps if step.site.line == line] for run in runs)
    return any(steps and not any(step.wrapped for step in steps) for steps in on_the_line)
