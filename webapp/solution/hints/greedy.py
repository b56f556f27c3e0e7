"""Compares wrong answers with the best ones: they may be legal but poor, or too good to be true."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.dp.table import spell_value
from webapp.solution.guest.changes.code import Change
from webapp.solution.hints.choices import (
    Choice,
    bare_result,
    best_choice,
    choice_worth,
    is_too_good,
)
from webapp.solution.hints.hint import Hint
from webapp.solution.hints.trials import TrialCase, Trials
from webapp.solution.runner import Outcome, Returned
from webapp.solution.words import spell_input

_MOST_MISSES, _MISSES_OVERRULED, _RIGHT_ANSWERS_OVERRULED = 12, 4, 10
_MOST_DECISIONS = 30
_ADVICE = {
    "greedy": "Check whether your code commits to a choice too early, or never tries one of them.",
    "decision": "Check whether that line's rule is right, or whether both ways need to be tried.",
}
_TOO_GOOD = (
    "Each wrong answer that Wayout found is better than the rules make possible. Check whether "
    "your code allows something that the rules forbid, or counts something wrongly."
)


class _Miss(NamedTuple):
    check: TrialCase
    got: int
    choice: Choice | None
    """A legal choice whose value equals the wrong answer."""


def diagnose_greedy(trials: Trials) -> Hint | None:
    """Look for signs of a greedy solution.

    One wrong answer may match a legal choice by chance, so every wrong answer must match one.
    """
    misses = _misses(trials)
    settled = [miss for miss in misses if miss.got != trials.no_way]
    sides = {_side(trials, miss.check, miss.check.outcome) for miss in settled}
    if not misses or len(sides) > 1:
        return None
    is_legal = bool(settled) and all(miss.choice for miss in settled)
    misses = settled + [miss for miss in misses if miss.got == trials.no_way]
    deciding = _deciding_line(trials, misses[:_MISSES_OVERRULED], -1 if -1 in sides else 1)
    if deciding:
        return _hint(trials, *deciding)
    return _hint(trials, None, settled[0]) if is_legal else None


def diagnose_too_good(trials: Trials) -> Hint | None:
    wrong = [(_result_of(one.outcome), one.expected) for one in _wrong_checks(trials)]
    if all(trials.no_way not in pair and is_too_good(trials.task, *pair) for pair in wrong):
        return Hint(None, "too-good", _TOO_GOOD, choices=result_beside_the_best(trials))
    return None


def result_beside_the_best(trials: Trials) -> list[Choice]:
    best = best_choice(trials.task, trials.failure.given)
    return best and [bare_result(trials.failure.outcome), *best]


def _hint(trials: Trials, line: int | None, miss: _Miss) -> Hint:
    """Word the hint. It says "greedy" only if a legal choice with that answer was found."""
    given, best = miss.check.given, spell_value(miss.check.expected)
    where, got = f"On {spell_input(trials.program.call, given)}", spell_value(miss.got)
    sentences = [f"{where}, your answer is {got}, but the right one is {best}."]
    if miss.choice:
        sentences = [f"{where}, your answer {got} follows the rules, but {best} is better."]
    if line:
        sentences.append(f"Your code finds {best} if line {line} decides the other way just once.")
    choices = best_choice(trials.task, given)
    yours = [miss.choice or bare_result(miss.check.outcome)] if choices else []
    kind = "greedy" if miss.choice else "decision"
    return Hint(line, kind, " ".join([*sentences, _ADVICE[kind]]), choices=yours + choices)


def _wrong_checks(trials: Trials) -> list[TrialCase]:
    """Return the failing cases, starting with the one in the verdict.

    Cases on which the code answers "impossible" come last.
    """
    wrong = (one for one in trials.small_checks if not one.was_right and one.is_cheap)
    others = [one for one in wrong if one.given != trials.failure.given]
    others.sort(key=lambda one: _result_of(one.outcome) == trials.no_way)
    return [trials.failing_check, *others]


def _misses(trials: Trials) -> list[_Miss]:
    """Return the wrong answers, or [] unless all are numbers or booleans like the right ones."""
    misses = []
    for check in _wrong_checks(trials)[:_MOST_MISSES]:
        got = _result_of(check.outcome)
        # If the right answer is "impossible", no legal choice can explain another answer.
        is_possible = check.expected is not False and check.expected != trials.no_way
        if not isinstance(got, int) or type(got) is not type(check.expected) or not is_possible:
            return []
        choice = None if got == trials.no_way else choice_worth(trials.task, check.given, got)
        misses.append(_Miss(check, got, choice))
    return misses


def _result_of(outcome: Outcome) -> object:
    return outcome.value if isinstance(outcome, Returned) else None


def _deciding_line(trials: Trials, misses: list[_Miss], worse: int) -> tuple[int, _Miss] | None:
    """Find a line that makes a free choice, and fixes most of the misses when it is overruled.

    A choice is free if overruling it never gives an answer that is better than the best.
    """
    right = [one for one in trials.checks if one.was_right and one.is_cheap]
    right = right[-_RIGHT_ANSWERS_OVERRULED:]
    found = []
    for turns in trials.bench.other_decisions(trials.text)[:_MOST_DECISIONS]:
        mended = [miss for miss in misses if 0 in _sides(trials, turns, miss.check)]
        if 2 * len(mended) >= len(misses):
            found.append((turns, mended))
    for turns, mended in sorted(found, key=lambda pair: -len(pair[1])):
        checks = [*right, *(miss.check for miss in misses)]
        if not any(-worse in _sides(trials, turns, check, -worse) for check in checks):
            return turns[0].line, mended[0]
    return None


def _sides(
    trials: Trials, turns: list[Change], check: TrialCase, better: int = -1
) -> Iterator[int | None]:
    for turn in turns:
        # The changed code counts how often the line has run, and must start again from 0.
        trials.bench.unload()
        yield _side(trials, check, trials.run(turn.applied_to(trials.text), check), better)


def _side(trials: Trials, check: TrialCase, outcome: Outcome, better: int = -1) -> int | None:
    """Return 1 for an answer above the right one, -1 for one below it, and None for no answer."""
    got = _result_of(outcome)
    if not isinstance(got, int) or not isinstance(check.expected, int):
        return None
    if got != check.expected and trials.no_way in (got, check.expected):
        return None if got == trials.no_way else better
    return (got > check.expected) - (got < check.expected)
