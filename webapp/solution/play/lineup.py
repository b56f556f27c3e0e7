"""Lines a solution's table up with ours, given enough evidence, and finds its first wrong cell.

A failing input is too small to show what a table means. So the alignment is chosen on a richer
input, the task's sample. There, nearly every cell must hold either the right value, or what the
solution itself returns for that cell's subproblem.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from webapp.dp.orders import Place
from webapp.inputs import Arguments
from webapp.solution.play.layouts import Alignment, FoundValue, lay_over, layouts, snapshots
from webapp.solution.play.steps import Trace
from webapp.solution.play.tables import TableCell, Value
from webapp.solution.tasks.task import ReferenceTable, Task

Ask = Callable[[Arguments], str | None]
"""Returns the solution's answer to an input, or None if it crashes or the input is invalid."""

# These are the weights of a cell as evidence. A right value outweighs the solution's own answer,
# since a wrong `return` can shift those answers over a correct table.
_RIGHT_VALUE, _OWN_ANSWER, _NEITHER = 3, 2, -7
_LEAST_EVIDENCE = 12


class Blame(NamedTuple):
    place: Place
    found: FoundValue
    unread: list[Place]
    """The cells that the right value depends on, and that the solution clearly did not read."""


class Lineup(NamedTuple):
    layout: Alignment
    reference: ReferenceTable
    blame: Blame | None


@dataclass(frozen=True)
class TableMeaning:
    """What a solution's table was found to stand for, on the sample input."""

    task: Task
    ask: Ask
    layout: Alignment
    reference_number: int
    altered_inputs: set[str]

    def line_up(self, given: Arguments, trace: Trace, parameters: list[str]) -> Lineup | None:
        if _altered(trace, parameters, self.layout) != self.altered_inputs:
            # The code sorts or swaps its arguments, so the sample's alignment may not apply.
            return None
        reference = list(self.task.reference_tables(given))[self.reference_number]
        found = lay_over(self.layout, reference, trace, snapshots(trace))
        wrong = [place for place, one in found.items() if not _is_right(one, reference, place)]
        if not wrong:
            return (
                Lineup(self.layout, reference, None)
                if _holds_the_answer(found, reference)
                else None
            )
        place = min(wrong, key=lambda place: found[place].step)
        is_in_doubt = place not in reference.asked and self._is_contradicted(
            found[place], reference, place
        )
        if is_in_doubt and not self._explains_the_answer(given, place, found[place]):
            return None
        unread = _unread(self.layout, reference.sources[place], found[place], trace, parameters)
        return Lineup(self.layout, reference, Blame(place, found[place], unread))

    def _is_contradicted(self, found: FoundValue, reference: ReferenceTable, place: Place) -> bool:
        """Whether the cell differs from the solution's own answer to the cell's subproblem.

        If so, the cell may mean something else than ours does.
        """
        answer = self.ask(reference.parts[place]) if place in reference.parts else None
        return answer is not None and not _is_answer(found, reference, place, answer)

    def _explains_the_answer(self, given: Arguments, place: Place, found: FoundValue) -> bool:
        """Whether our table, with only this cell changed, gives the solution's answer."""
        value = found.held.value
        if self.reference_number or not isinstance(value, int):
            return False
        return str(self.task.answer_with(given, place, value)) == self.ask(given)


def find_meaning(task: Task, probed: Trace, parameters: list[str], ask: Ask) -> TableMeaning | None:
    """Choose the alignment with the most evidence, preferring one that has the answer's cell.

    A wrong table can look like a right one that is shifted, but it then lacks that cell.
    """
    taken, best, highest = snapshots(probed), None, (False, 0)
    for number, reference in enumerate(task.reference_tables(task.sample_input)):
        for layout in layouts(probed):
            found = lay_over(layout, reference, probed, taken)
            evidence = _weigh(found, reference, ask)
            rank = _holds_the_answer(found, reference), evidence
            if evidence >= _LEAST_EVIDENCE and rank > highest:
                altered = _altered(probed, parameters, layout)
                best, highest = TableMeaning(task, ask, layout, number, altered), rank
    return best


def _holds_the_answer(found: dict[Place, FoundValue], reference: ReferenceTable) -> bool:
    return all(place in found for place in reference.asked)


def _weigh(found: dict[Place, FoundValue], reference: ReferenceTable, ask: Ask) -> int:
    evidence = 0
    for place, one in found.items():
        # A zero is no evidence, since every table has zeros. Nor is a value that came with the
        # input.
        is_telling = bool(one.held.value) and one.is_written
        if _is_right(one, reference, place):
            evidence += _RIGHT_VALUE * is_telling
        elif place in reference.parts and _is_answer(
            one, reference, place, ask(reference.parts[place])
        ):
            evidence += _OWN_ANSWER * is_telling
        else:
            evidence += _NEITHER
    return evidence


def _is_right(found: FoundValue, reference: ReferenceTable, place: Place) -> bool:
    value, right = found.held.value, reference.values[place]
    if right is None:
        return _means_no_way(value, place)
    return value == right or value == repr(str(right))


def _is_answer(
    found: FoundValue, reference: ReferenceTable, place: Place, answer: str | None
) -> bool:
    if answer == "-1" and None in reference.values.values():
        return _means_no_way(found.held.value, place)
    return str(found.held.value) == answer


def _means_no_way(value: Value, place: Place) -> bool:
    """Whether the value means "cannot be paid", as any does that is not a possible count."""
    return not isinstance(value, int | float) or not 0 < value <= place[1]


def _altered(trace: Trace, parameters: list[str], layout: Alignment) -> set[str]:
    """The arguments, other than the table itself, that the run has changed."""
    first, *later = trace.steps
    tables = {cell.table for step in later for cell in [*step.changes, *step.gone]}
    numbers = {
        name
        for step in later
        for name, value in step.variables.items()
        if step.depth == 1 and first.variables.get(name, value) != value
    }
    return (tables | numbers) & set(parameters) - {layout.table}


def _unread(
    layout: Alignment, sources: list[Place], found: FoundValue, trace: Trace, parameters: list[str]
) -> list[Place]:
    """Return the sources that the solution did not read for this cell.

    Return [] if a read could have gone unnoticed, such as through an alias or a cache.
    """
    if layout.down is None or layout.table in trace.call_tables or not found.is_written:
        return []
    start = found.step
    while start and not any(
        cell.table == layout.table and cell != found.held.cell
        for write in trace.steps[start - 1].writes
        for cell in write.cells
    ):
        start -= 1
    steps = trace.steps[start : found.step + 1]
    read = {cell for step in steps for access in step.reads for cell in access.cells}
    if trace.call_tables or any(cell.table not in (layout.table, *parameters) for cell in read):
        return []
    return [place for place in sources if TableCell(layout.table, layout.key_of(place)) not in read]
