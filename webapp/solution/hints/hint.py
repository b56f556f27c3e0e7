"""What a hint holds, and the hint for a change that was found to work."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.solution.hints.choices import Choice
from webapp.solution.hints.fixes import Fix
from webapp.solution.play.traps import Trap
from webapp.text import counted, shorten

_DIAGNOSES = {
    "small-infinity": "Line {line} uses {subject} as ∞, but a real value can be that large.",
    "shared-rows": "Line {line} makes all the rows one and the same list.",
    "leftover-state": "Line {line} sets {subject} only once, so each call starts with what the "
    "previous call left in it.",
    "repeated-calls": "The function {subject} on line {line} works out the same calls many times.",
}


class Hint(NamedTuple):
    line: int | None
    kind: str | None
    message: str
    code: str | None = None
    """The whole code, with a change that makes it right on every input that a verdict tries."""
    choices: Sequence[Choice] = ()
    """Ways to solve the failing input, to be drawn side by side."""


def hint_for(fix: Fix, traps: Sequence[Trap]) -> Hint:
    """Word the hint for a fix. A known trap on the same line explains why the fix is needed."""
    first, code = fix.changes[0], None if fix.is_slow else fix.code
    kind, diagnosis = first.kind, _DIAGNOSES.get(first.kind, "")
    diagnosis = diagnosis.format(line=first.line, subject=shorten(first.subject))
    for trap in traps:
        if first.kind == "edit" and trap.line == first.line:
            kind, diagnosis = trap.kind, trap.message
    cause = _changes_in_words(fix) if first.kind == "edit" or fix.changes[1:] else "that fixed"
    return Hint(first.line, kind, f"{diagnosis} With {cause}, {effect_of(fix)}".strip(), code)


def effect_of(fix: Fix) -> str:
    inputs = counted(fix.tried, "input")
    if fix.is_slow:
        return f"your code is right on the first {inputs}, but runs out of time on a large one."
    return f"your code is right on all {inputs}."


def _changes_in_words(fix: Fix) -> str:
    lines = sorted({change.line for change in fix.changes})
    where = f"line{'s' * (len(lines) > 1)} {' and '.join(map(str, lines))}"
    return f"{'two small changes' if fix.changes[1:] else 'one small change'} to {where}"
