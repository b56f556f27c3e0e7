"""Ways to solve one input, such as a route or the coins to pay, marked on that input."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from math import inf
from typing import NamedTuple

from webapp.dp.orders import Place
from webapp.dp.picture import GridPicture
from webapp.dp.problem import Problem
from webapp.dp.table import Table, spell_value
from webapp.inputs import Arguments
from webapp.jump.sweep import sweep
from webapp.solution.runner import Outcome, Returned
from webapp.solution.tasks.jumps import FewestToLast, ToLastIndex
from webapp.solution.tasks.tables import TableTask
from webapp.solution.tasks.task import Task
from webapp.text import shorten

_MOST_WORK_DRAWN, _MOST_WAYS = 400, 500
_WORST = {"min": inf, "max": -inf}


class MarkedInput(NamedTuple):
    name: str
    rows: Sequence[Sequence[object]]
    marks: Mapping[Place, str]
    """The cells that belong to the choice. Each may have a note, such as ×2."""


class Choice(NamedTuple):
    is_best: bool
    answer: str
    sentence: str
    inputs: list[MarkedInput]


def best_choice(task: Task, given: Arguments) -> list[Choice]:
    """Return the best choice, or [] if the problem has no drawing or the input is too large."""
    if isinstance(task, TableTask) and task.work(given) <= _MOST_WORK_DRAWN:
        choice = _choice_in(Table(task.problem, given))
        return [choice] if choice.sentence else []
    if isinstance(task, ToLastIndex) and task.work(given) <= _MOST_WORK_DRAWN:
        routes = sweep(given["a"]).list_routes()[:1]
        return [_jumps(task, given, [0, *route.indices], is_best=True) for route in routes]
    return []


def choice_worth(task: Task, given: Arguments, answer: object) -> Choice | None:
    """Find a legal choice that gives this answer, if the problem is about making choices."""
    if isinstance(task, TableTask) and task.work(given) <= _MOST_WORK_DRAWN:
        tables = islice(_ways(Table(task.problem, given)), _MOST_WAYS)
        found = _first_with(answer, tables)
        return _choice_in(found)._replace(is_best=False, sentence="") if found else None
    if isinstance(task, FewestToLast) and task.work(given) <= _MOST_WORK_DRAWN:
        route = _route_of_length(given["a"], answer) if isinstance(answer, int) else None
        return _jumps(task, given, route, is_best=False) if route else None
    return None


def is_too_good(task: Task, answer: object, best: object) -> bool:
    """Whether the problem asks for the least or the most, and this answer goes beyond it."""
    worst = _worst_value(task.problem) if isinstance(task, TableTask) else None
    if worst is None or type(answer) is not int or type(best) is not int:
        return False
    return answer < best if worst > 0 else answer > best


def bare_result(outcome: Outcome) -> Choice:
    """Return a placeholder to show beside the best choice, if no choice gives the result.

    Its answer is blank if the code did not return.
    """
    answer = shorten(outcome.text) if isinstance(outcome, Returned) else ""
    return Choice(False, answer, "", [])


class _NarrowedTable(Table):
    """A table in which all cells but a few hold the worst value, so the rule must use those few."""

    def __init__(self, whole: Table, kept: frozenset[Place], worst: float) -> None:
        self._kept, self._worst = kept, worst
        super().__init__(whole.problem, whole.arguments)

    def _fill(self, places: Iterable[Place]) -> None:
        for i, j in places:
            self.values[i][j] = self._function.value(i, j) if (i, j) in self._kept else self._worst


def _first_with(answer: object, tables: Iterable[Table]) -> Table | None:
    return next((one for one in tables if one.answer == answer and answer not in (inf, -inf)), None)


def _ways(table: Table) -> Iterator[Table]:
    """Yield a table for each combination of options at the choices that lead to the answer."""

    def cells_behind(place: Place) -> Iterator[frozenset[Place]]:
        derivation, reads = table.derivation(place), table.reads(place)
        for option in [[reads[n] for n in one] for one in derivation.options] or [reads]:
            behind = (islice(cells_behind(one), _MOST_WAYS) for one in option)
            yield from (frozenset([place]).union(*parts) for parts in product(*behind))

    if (worst := _worst_value(table.problem)) is not None:
        for asked in table.asked:
            yield from (_NarrowedTable(table, kept, worst) for kept in cells_behind(asked))


def _worst_value(problem: Problem) -> float | None:
    """Return ∞ if the problem always takes the least, -∞ if always the most, and else None."""
    recurrence = problem.recurrence
    choices: list[ast.AST] = [branch.choice for branch in recurrence.branches if branch.choice]
    choices += [node for line in recurrence.ending for node in ast.walk(line) if _is_choice(node)]
    names = {ast.unparse(one.func) if isinstance(one, ast.Call) else "or" for one in choices}
    return _WORST.get(names.pop()) if len(names) == 1 else None


def _is_choice(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) in _WORST


def _choice_in(table: Table) -> Choice:
    problem, given = table.problem, table.arguments
    stops, conclusion = problem.traceback(table, *given.values())
    names = {field.name: field.leetcode or field.name for field in problem.fields}
    if isinstance(problem.picture, GridPicture):
        marks = {place: stop.label for stop in stops for place in _block(stop.place, stop.spans_to)}
        inputs = [MarkedInput("", problem.picture.cells(given), marks)]
    else:
        inputs = [
            MarkedInput(
                names[strip.name],
                [given[strip.name]],
                {(0, n): stop.label for stop in stops for n in stop.picks.get(strip.name, ())},
            )
            for strip in problem.picture.strips
        ]
    return Choice(True, spell_value(table.answer), conclusion, inputs)


def _block(corner: Place, opposite: Place | None) -> Iterable[Place]:
    sides = zip(corner, opposite or corner, strict=True)
    rows, columns = (range(min(side), max(side) + 1) for side in sides)
    return product(rows, columns)


def _route_of_length(values: list[int], jumps: int) -> list[int] | None:
    routes = {0: [0]}
    for _ in range(min(jumps, len(values))):
        routes = {
            landing: [*route, landing]
            for index, route in routes.items()
            for landing in range(index + 1, min(index + values[index] + 1, len(values)))
        }
    return routes.get(len(values) - 1) if jumps >= 0 else None


def _jumps(task: Task, given: Arguments, route: list[int], is_best: bool) -> Choice:
    answer = spell_value(task.answer(given) if is_best else len(route) - 1)
    sentence = f"The route visits the indices {', '.join(map(str, route))}."
    marks = {(0, index): "" for index in route}
    return Choice(is_best, answer, sentence, [MarkedInput("nums", [given["a"]], marks)])
