"""What a verdict says. A headline keeps its slots, so that the page can set them as code."""

import json
from typing import NamedTuple

from webapp.solution.judge import Run
from webapp.solution.review import Play, Review
from webapp.solution.sandbox import Crashed, RanOut, Returned
from webapp.solution.tasks.shape import Input
from webapp.solution.tasks.task import Task
from webapp.solution.unsupported import UnsupportedError

_LONGEST_QUOTE = 70


class Words(NamedTuple):
    headline: str
    slots: dict[str, str]
    details: list[str]

    @property
    def message(self) -> str:
        return " ".join([f"{self.headline.format(**self.slots)}.", *self.details])


def of_verdict(task: Task, review: Review) -> Words:
    tried = review.finding.tried
    if not review.failing:
        evidence = (
            "That is evidence, not proof: they are tiny ones, random small ones, and a few at the "
            "ends of the constraints."
        )
        details = [evidence, *_rules(task)]
        if review.own and not review.own.run.is_right:
            details.append(of_play(task, review.own, review.parameters).message)
        return Words(f"Right on all {tried:,} inputs tried", {}, details)
    run = review.failing.run
    words = of_play(task, review.failing, review.parameters)
    if isinstance(run.outcome, Returned | Crashed):
        search = "It is the smallest failing input that was found."
    elif task.is_tiny(run.given):
        search = "On an input this small, a loop or a recursion probably never ends."
    else:
        search = (
            f"It is right on the {tried - 1:,} inputs tried before. "
            f"This one needs only {task.work(run.given):,} cells to be worked out, each once."
        )
    return words._replace(details=[search, *words.details])


def of_play(task: Task, play: Play, parameters: list[str]) -> Words:
    run, outcome = play.run, play.run.outcome
    slots = {"input": _spell(task, run.given, parameters), "expected": _quote(repr(run.expected))}
    if run.after:
        slots["earlier"] = _quote("; ".join(_spell(task, one, parameters) for one in run.after))
    if isinstance(outcome, Returned):
        slots["got"] = _quote(outcome.text)
    elif isinstance(outcome, Crashed):
        slots["error"] = outcome.error
    details = [] if run.is_right else [*_evidence(play), *_rules(task)]
    if not task.shape.allows(run.given):
        details.append("This input is outside the constraints, so no verdict rests on it.")
    return Words(_headline(run), slots, details)


def of_unsupported(error: UnsupportedError) -> Words:
    headline = "The sandbox lacks {lacking}"
    if error.line:
        headline = f"Line {error.line} uses {{lacking}}, which the sandbox lacks"
    advice = "This is no mistake of yours, and says nothing of your solution. Try it without that."
    return Words(headline, {"lacking": _quote(error.lacking)}, [advice])


def _headline(run: Run) -> str:
    match run.outcome:
        case Returned() if run.is_right:
            return "Right on {input}: yours returns {got}"
        case Returned() if run.after:
            return (
                "Wrong on {input} after {earlier}: "
                "yours returns {got}, and the answer is {expected}"
            )
        case Returned():
            return "Wrong on {input}: yours returns {got}, and the answer is {expected}"
        case Crashed() if run.after:
            return "It crashes on {input} after {earlier}: {error}"
        case Crashed(line=None):
            return "It crashes on {input}: {error}"
        case Crashed(line=line):
            return f"Line {line} crashes on {{input}}: {{error}}"
        case RanOut(of):
            return f"Out of {of} on {{input}}"


def _evidence(play: Play) -> list[str]:
    if play.lineup and play.lineup.blame:
        found = play.lineup.blame.found
        line = play.trace.steps[found.step].site.line
        if found.is_written:
            return [f"The first value that differs from the right table comes from line {line}."]
        return [f"Line {line} meets the first value that differs from the right table."]
    if play.lineup:
        return ["Every cell of your table that could be compared is right."]
    if len(play.answers) > 1:
        return ["No table of yours lines up with ours, so its answers to smaller inputs are shown."]
    return []


def _rules(task: Task) -> list[str]:
    return [task.rule] if task.rule else []


def _spell(task: Task, given: Input, parameters: list[str]) -> str:
    """As the function is given it."""
    texts = [
        json.dumps(one, separators=(",", ":"), ensure_ascii=False)
        for one in task.arguments(given, parameters)
    ]
    if len(texts) == 1:
        return _quote(texts[0])
    names = parameters if len(parameters) == len(texts) else task.parameters
    return ", ".join(f"{name} = {_quote(text)}" for name, text in zip(names, texts, strict=True))


def _quote(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"
