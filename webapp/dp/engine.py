"""Fills any problem's table, and traces a route back through it."""

from typing import cast

from webapp.dp.problem import ROLES, Input, Place, Problem, Table


def fill(problem: Problem, given: Input) -> Table:
    grid, rule = given.grid, problem.rule
    # A spare row and column of None answer every look outside, since index -1 wraps round to them.
    values: list[list[int | None]] = [[None] * (len(row) + 1) for row in [*grid, grid[-1]]]
    cases = []
    for i in _in_order(len(grid), problem.upward):
        row, row_cases = values[i], []
        sources = [(values[i + source.down], source.right) for source in problem.sources]
        for j in _in_order(len(grid[i]), problem.leftward):
            row[j], case = rule(grid[i][j], *[near[j + right] for near, right in sources])
            row_cases.append(case)
        cases.append(row_cases[::-1] if problem.leftward else row_cases)
    filled = cast(list[list[int]], [row[:-1] for row in values[:-1]])
    return Table(given, filled, cases[::-1] if problem.upward else cases)


def last_written(problem: Problem, table: Table) -> Place:
    """The cell that holds the answer."""
    i = _in_order(len(table.values), problem.upward)[-1]
    return i, _in_order(len(table.values[i]), problem.leftward)[-1]


def trace(problem: Problem, table: Table) -> list[Place]:
    """From the answer to a base case: by the winners, or by any source that counts a route."""
    route = [last_written(problem, table)]
    sources = dict(zip(ROLES, problem.sources, strict=False))
    while (case := table.case(route[-1])).reads:
        onward = [sources[role].of(route[-1]) for role in case.reads]
        if case.winner:
            route.append(sources[case.winner].of(route[-1]))
        else:
            route.append(max(onward, key=table.value))
    return route


def _in_order(size: int, backward: bool) -> range:
    return range(size)[::-1] if backward else range(size)
