"""The wording of a verdict. A headline keeps its slots, so that the page can style them as code."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.inputs import Arguments
from webapp.solution.calling import CallPlan, PreparedCode
from webapp.solution.judge import Attempt, Judgement
from webapp.solution.review import Play, Review
from webapp.solution.runner import Crashed, RanOut, Returned, UnsupportedError, Untried
from webapp.solution.tasks.searches.task import SearchTask
from webapp.solution.tasks.task import NO_ANSWER, Task, shape_of
from webapp.statement.literals import written
from webapp.text import counted

SMALLER_INPUTS = (
    "Wayout could not match your table with its own. Here are your answers for smaller inputs."
)

_LIST_UNCHANGED = "Your code leaves the list as it was."
_LONGEST_QUOTE, _MOST_DOUBTS = 70, 3


class Explanation(NamedTuple):
    headline: str
    slots: dict[str, str]
    details: list[str]

    @property
    def message(self) -> str:
        return " ".join([f"{self.headline.format(**self.slots)}.", *self.details])


class Subject(NamedTuple):
    """The code that a verdict is about, in whichever language."""

    call: CallPlan
    is_in_place: bool
    has_reference: bool
    is_python: bool = True

    def write(self, answer: object) -> str:
        return repr(answer) if self.is_python else _literal(answer)


def of_verdict(review: Review) -> Explanation:
    program, judgement = review.program, review.judgement
    task, own, failing = program.call.task, review.plays.get("own"), review.plays.get("failing")
    if failing:
        words = of_play(failing, program)
        return words._replace(details=[*_search(task, judgement), *words.details])
    if own and has_only_run(review):
        words = of_play(own, program)
        return words._replace(details=[*words.details, task.coverage])
    words = of_judgement(judgement, _subject(program, bool(review.reference)))
    if own and not own.attempt.is_right and not judgement.unfinished:
        words.details.append(of_play(own, program).message)
    return words


def of_judgement(judgement: Judgement, subject: Subject) -> Explanation:
    """Word a judgement, with only what can be said of code that has not been traced."""
    task = subject.call.task
    if judgement.failure:
        words = _of_attempt(judgement.failure, subject)
        return words._replace(details=[*_search(task, judgement), *words.details])
    if judgement.unfinished:
        words = _of_attempt(judgement.unfinished, subject)
        details = [
            "Wayout stops sooner than LeetCode does, so your code may still be fast enough there.",
            f"It found no mistake on {counted(judgement.tried, 'other input')}.",
            _coverage(judgement, subject),
        ]
        return words._replace(details=details)
    details = ["That is evidence, not proof.", _coverage(judgement, subject), *_rules(task)]
    return Explanation(f"Right on all {counted(judgement.tried, 'input')} tried", {}, details)


def has_only_run(review: Review) -> bool:
    """Whether no answer was known for any input, so that nothing has been judged."""
    task = review.program.call.task
    return "failing" not in review.plays and task.answer(task.examples[0]) is NO_ANSWER


def of_play(play: Play, program: PreparedCode) -> Explanation:
    evidence = _evidence(program.call.task, play) if play.attempt.has_failed else []
    return _of_attempt(play.attempt, _subject(program, bool(play.reference)), evidence)


def _subject(program: PreparedCode, has_reference: bool) -> Subject:
    return Subject(program.call, program.runner.result_from is not None, has_reference)


def _of_attempt(attempt: Attempt, subject: Subject, evidence: Sequence[str] = ()) -> Explanation:
    call, task, outcome = subject.call, subject.call.task, attempt.outcome
    expected = "" if attempt.expected is NO_ANSWER else subject.write(attempt.expected)
    slots = {"input": spell_input(call, attempt.given), "expected": _quote(expected)}
    if attempt.after:
        slots["earlier"] = _quote("; ".join(spell_input(call, one) for one in attempt.after))
    if isinstance(outcome, Returned):
        slots["got"] = _quote(outcome.text)
    elif isinstance(outcome, Crashed):
        slots["error"] = outcome.error
    details = [*evidence, *_rules(task)] if attempt.has_failed else []
    if attempt.has_failed and isinstance(outcome, Returned):
        details = [*task.explain(attempt.given, attempt.expected, outcome.value), *details]
        lists = [one for one in call.values(attempt.given) if isinstance(one, list)]
        if subject.is_in_place and lists == [outcome.value]:
            details.insert(0, _LIST_UNCHANGED)
    if isinstance(outcome, Crashed):
        details = [*task.explain_crash(outcome.error), *details]
    if attempt.has_failed and attempt.doubts:
        reasons = [f"{doubt[0].upper()}{doubt[1:]}." for doubt in attempt.doubts[:_MOST_DOUBTS]]
        details = ["This may not be a mistake.", *reasons]
    if attempt.expected is not NO_ANSWER and not task.allows(attempt.given):
        details.append("This input is outside the constraints, so the verdict ignores it.")
    return Explanation(_headline(attempt, subject), slots, details)


def of_unsupported(error: UnsupportedError) -> Explanation:
    subject = f"Line {error.line}" if error.line else "Your code"
    headline = f"{subject} needs {{lacking}}, which the sandbox does not have"
    advice = ["This says nothing about whether your solution is right. Try it without that."]
    if "module" in error.lacking:
        advice.append(
            "If the module is your own, paste what you need of it in place of the import."
        )
    return Explanation(headline, {"lacking": _quote(error.lacking)}, advice)


def _search(task: Task, judgement: Judgement) -> list[str]:
    """Say how the failing input was found, or why it should not have taken so long."""
    assert judgement.failure
    given, outcome = judgement.failure.given, judgement.failure.outcome
    if isinstance(outcome, RanOut) and task.is_tiny(given):
        return ["On an input this small, a loop or a recursion probably never ends."]
    if isinstance(outcome, Crashed) and outcome.is_too_deep and task.is_tiny(given):
        return ["On an input this small, the recursion probably never reaches a base case."]
    if not task.authority:
        return [] if task.shows_an_example else [task.coverage]
    if not isinstance(outcome, RanOut):
        kind = "such" if judgement.failure.doubts else "failing"
        return [f"It is the smallest {kind} input that was found."]
    return [
        f"Wayout tried {counted(judgement.tried, 'input')}. "
        f"On this one, {task.authority} needs only {task.work(given):,} steps."
    ]


def _coverage(judgement: Judgement, subject: Subject) -> str:
    if not judgement.untried:
        return subject.call.task.coverage
    reason = "your code used up its step limit on the others"
    if judgement.needs:
        reason = f"your code needs {judgement.needs} there"
        reason += ", which the sandbox does not have" * subject.is_python
    return f"Wayout left {counted(judgement.untried, 'planned input')} untried, because {reason}."


def _headline(attempt: Attempt, subject: Subject) -> str:
    task, has_reference = subject.call.task, subject.has_reference
    where = "on {input} after {earlier}" if attempt.after else "on {input}"
    yours = "yours leaves {got}" if subject.is_in_place else "yours returns {got}"
    theirs = "the reference gives {expected}" if has_reference else "the answer is {expected}"
    match attempt.outcome:
        case Returned() if attempt.expected is NO_ANSWER:
            return f"It ran {where}: {yours}"
        case Returned() if attempt.is_right:
            return f"Right {where}: {yours}"
        case Returned() if attempt.doubts:
            return f"The answers differ {where}: {yours}, and {theirs}"
        case Returned(value) if value is not None and not task.has_shape(attempt.expected, value):
            wanted = f"{{expected}}, is {shape_of(attempt.expected)}"
            return f"Wrong shape {where}: {yours}, and the answer, {wanted}"
        case Returned():
            return f"Wrong {where}: {yours}, and {theirs}"
        case Crashed(line=line):
            beside = f", while {theirs}" if attempt.doubts and has_reference else ""
            return f"{f'Line {line}' if line else 'It'} crashes {where}: {{error}}{beside}"
        case RanOut(of):
            return f"Out of {of} {where}"
        case Untried(needs):
            return f"Not tried {where}: it needs {needs}, which the sandbox does not have"


def _evidence(task: Task, play: Play) -> list[str]:
    match play.attempt.outcome:
        case Returned(None) if not task.has_shape(play.attempt.expected, None):
            return ["A function returns None when it ends without a return statement."]
        case Returned(list(items), text) if play.attempt.expected in items[:5] and text[0] == "(":
            return ["Your tuple holds the right answer here. Return only that, and run it again."]
    if play.lineup and play.lineup.blame:
        found = play.lineup.blame.found
        line = play.trace.steps[found.step].site.line
        table = "the reference's table" if play.reference else "the right table"
        if found.is_written:
            return [f"Line {line} writes the first value that differs from {table}."]
        return [f"Line {line} reaches the first value that differs from {table}."]
    if play.lineup:
        return ["Your table holds the right answer, so check how your code returns it."]
    if len(play.answers) > 1:
        return [SMALLER_INPUTS]
    return []


def _rules(task: Task) -> list[str]:
    return [task.rule] if task.rule else []


def spell_input(call: CallPlan, given: Arguments) -> str:
    """Write the input as the function is given it."""
    values = call.values(given)
    texts = [_spell_argument(call.task, one) for one in values]
    # A number needs its name, since "on 2" would not be recognised as an input.
    if len(texts) == 1 and not isinstance(values[0], int | float):
        return texts[0]
    return ", ".join(f"{name} = {text}" for name, text in zip(call.parameters, texts, strict=True))


def _literal(value: object) -> str:
    return repr(value) if isinstance(value, tuple) else written(value)


def _spell_argument(task: Task, value: object) -> str:
    text = _literal(value)
    # The first few numbers of a maze would tell the reader nothing.
    if len(text) > _LONGEST_QUOTE and isinstance(task, SearchTask) and isinstance(value, list):
        return f"[{counted(len(value), 'row')} of {counted(len(value[0]), 'cell')}]"
    return _quote(text)


def _quote(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"
