"""Finds the well-known mistakes that a trace proves were made."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from webapp.solution.play.steps import Step, Trace

TrapKind = Literal["shared-rows", "wrapped-index", "leftover-state", "repeated-calls"]

_MESSAGES: dict[TrapKind, str] = {
    "shared-rows": "Rows of {table} are one and the same list, as with [[0] * n] * m: when "
    "line {line} writes {written}, {echo} changes too. Make each row anew, with "
    "[[0] * n for _ in range(m)].",
    "wrapped-index": "On line {line} an index comes to -1, and Python wraps it round to the far "
    "end: {asked} is {got}. Check whether that matters here.",
    "leftover-state": "What an earlier call left in {holder} is still there. A default argument, a "
    "class attribute, a global and a cache all outlive a call, on LeetCode too.",
    "repeated-calls": "The same call is made again and again: {call} starts {times:,} times in the "
    "steps shown. Remember the calls that have been made, so that each runs once.",
}
_CALLED_WITHIN_ITSELF = (
    "{call} is called again before it has returned, and starts {times:,} times in the steps shown. "
    "Stop it with a base case, or remember the calls that have been made."
)
_FEWEST_REPEATS = 3


class Trap(NamedTuple):
    kind: str
    message: str
    step: int
    """The step at which the mistake shows."""
    line: int
    """The line of its cause, as far as the trace shows that."""


def _trap(kind: TrapKind, step: int, cause: int, **slots: object) -> Trap:
    return Trap(kind, _MESSAGES[kind].format(**slots), step, cause)


def shared_rows(trace: Trace) -> Iterator[Trap]:
    for index, step in enumerate(trace.steps):
        for written, echo in step.echoes:
            slots = {"table": echo.table, "written": written.name, "echo": echo.name}
            cause = _line_that_built(echo.table, trace.steps[:index]) or step.site.line
            yield _trap("shared-rows", index, cause, line=step.site.line, **slots)
            return


def _line_that_built(table: str, steps: list[Step]) -> int | None:
    """Find the last line that made the table, or added a row to it."""
    for step in reversed(steps):
        is_whole = any(write.name == table for write in step.writes)
        if step.kind == "line" and is_whole:
            return step.site.line
    return None


def wrapped_index(trace: Trace) -> Iterator[Trap]:
    for index, step in enumerate(trace.steps):
        for line, (name, (first, *others), _) in step.wrapped:
            got = f"{first.table}[{first.key[0]}]" if others else first.name
            yield _trap("wrapped-index", index, line, line=line, asked=name, got=got)
            return


def repeated_calls(trace: Trace) -> Iterator[Trap]:
    starts: dict[int, list[int]] = {}
    for index, step in enumerate(trace.steps):
        if step.kind == "call" and step.call.function.moving:
            starts.setdefault(step.call.mark, []).append(index)
    most = max(starts.values(), key=len, default=[])
    if len(most) >= _FEWEST_REPEATS:
        step = trace.steps[most[1]]
        is_nested = _is_still_running(trace.steps[most[0] : most[1] + 1])
        message = _CALLED_WITHIN_ITSELF if is_nested else _MESSAGES["repeated-calls"]
        message = message.format(call=step.call.name, times=len(most))
        yield Trap("repeated-calls", message, most[1], step.site.line)


def _is_still_running(steps: list[Step]) -> bool:
    """Whether the call that the first of these steps starts is under way at the last of them."""
    first, *later = steps
    return all(step.depth > first.depth or step.call is first.call for step in later)


def leftover_state(trace: Trace, alone: Trace) -> Iterator[Trap]:
    """Detect state left by an earlier call. `alone` is the same input's run in a fresh session."""
    for index, (step, fresh) in enumerate(zip(trace.steps, alone.steps, strict=False)):
        if _summary(step) != _summary(fresh):
            # A table that already differs when the call begins must have been changed by an earlier
            # call.
            differing = {cell.table for cell, _ in step.changes.items() - fresh.changes.items()}
            names = sorted(differing & set(step.replaced)) if step.kind == "call" else []
            holder = next(iter(names), "memory")
            cause = _line_that_defined(holder, step, trace) or step.site.line
            yield _trap("leftover-state", index, cause, holder=holder)
            return


def _line_that_defined(holder: str, step: Step, trace: Trace) -> int | None:
    """Find where a global or a class attribute is set. A default argument is on the step's line."""
    if holder in step.call.function.parameters:
        return None
    name, lines_run = holder.rpartition(".")[2], {one.site.line for one in trace.steps}
    lines = (site.line for site in trace.statements if name in site.assigns)
    return next((line for line in lines if line not in lines_run), None)


def _summary(step: Step) -> object:
    return step.site.line, step.value, step.variables, step.changes
