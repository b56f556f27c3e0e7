"""The three memory layouts, and a problem's code written out for each.

A problem's `code` says `$here` for the cell being written, `$first`, `$second` and `$third` for
its sources, `$setup` where the memory is made and `$answer` for the cell returned.
"""

from string import Template
from typing import NamedTuple

from webapp.dp.problem import ROLES, Problem
from webapp.listing import Listing


class Layout(NamedTuple):
    cell: str
    """How the code names the table's cell `{i}`, `{j}`."""
    setup: str
    memory: str


LAYOUTS = {
    "table": Layout("dp[{i}][{j}]", "dp = [[None] * n for _ in range(m)]", "O(m·n)"),
    "rolling": Layout("row[{j}]", "row = [None] * n", "O(n)"),
    "in-place": Layout("grid[{i}][{j}]", "# grid itself becomes the table", "O(1)"),
}
_TRIANGLE_TABLE = LAYOUTS["table"]._replace(
    setup="dp = [[None] * len(r) for r in grid]", memory="O(n²)"
)


def layouts_of(problem: Problem) -> dict[str, Layout]:
    layouts = dict(LAYOUTS)
    if problem.picture == "triangle":
        layouts["table"] = _TRIANGLE_TABLE
    if not problem.in_place:
        del layouts["in-place"]
    return layouts


def listing(problem: Problem, name: str) -> Listing:
    layout = layouts_of(problem)[name]
    corner = 0 if problem.upward else -1
    terms = {
        "setup": layout.setup,
        "here": _term("current", layout, 0, 0),
        "answer": layout.cell.format(i=corner, j=corner),
    }
    for role, source in zip(ROLES, problem.sources, strict=False):
        terms[role] = _term(role, layout, source.down, source.right)
    code = problem.rolling_code if name == "rolling" and problem.rolling_code else problem.code
    return Listing("Code", Template(code).substitute(terms))


def _term(colour: str, layout: Layout, down: int, right: int) -> str:
    cell = layout.cell.format(i=f"i{down:+}" if down else "i", j=f"j{right:+}" if right else "j")
    return f"{{{colour}|{cell}}}"
