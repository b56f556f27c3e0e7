"""How many routes lead from the top left to the bottom right, moving right or down?"""

from dataclasses import dataclass
from itertools import pairwise
from math import comb

from webapp import limits
from webapp.dp.inputs import Number
from webapp.dp.picture import Face, GridPicture, Picture
from webapp.dp.problem import Code, Example, Problem, Words
from webapp.dp.recurrence import Cells, Outcome, Recurrence, Stop, Traceback
from webapp.dp.table import Case, Place, Table

EDGE = Case(
    "edge",
    "1",
    "A base case: along the top or left edge there is only the straight route.",
    slips={"0": "An edge cell can be reached: the straight route counts as one."},
)
ADD = Case(
    "add",
    "{first} + {second}",
    "A route arrives from above or from the left.",
    hint="Each move goes one cell down or one cell right. Where can the last one have come from?",
    slips={
        "above + left + 1": "A move makes no new route, so do not add 1.",
        "above": "That is only the routes from above. Add those from the left.",
        "left": "That is only the routes from the left. Add those from above.",
    },
)


@dataclass(frozen=True)
class UniquePaths(Recurrence):
    m: int
    n: int

    @property
    def lengths(self) -> list[int]:
        return [self.n] * self.m

    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        if i == 0 or j == 0:
            return 1, EDGE
        return dp[i - 1, j] + dp[i, j - 1], ADD

    def explain(self, table: Table) -> Traceback:
        downs, rights = self.corner
        return Traceback(
            one_route(table.trace_to_origin(self.corner)),
            f"A route chooses which {downs} of its {downs + rights} moves go down, so the count is "
            f"also C({downs + rights}, {downs}) = {comb(downs + rights, downs)}.",
        )

    def picture(self) -> Picture:
        cells = [[0] * self.n for _ in range(self.m)]
        cells[-1][-1], cells[0][0] = 2, 1
        return GridPicture(cells, None, {0: Face(""), 1: Face("S"), 2: Face("F")})


def one_route(route: list[Place]) -> list[Stop]:
    """The stops of a route that is traced from the finish back to the start."""
    from_above, from_left = "this route came from above.", "this route came from the left."
    stops = [
        Stop(here, from_above if before[0] < here[0] else from_left)
        for here, before in pairwise(route)
    ]
    return [*stops, Stop(route[-1], "the start.")]


PROBLEM = Problem(
    title="Unique paths",
    leetcode=62,
    fields=(
        Number("m", "Rows m", "m", 1, limits.DP_SIDE),
        Number("n", "Columns n", "n", 1, limits.DP_SIDE),
    ),
    recurrence=UniquePaths,
    code=Code(
        head="def unique_paths(m, n):",
        cell="""
            if i == 0 or j == 0:
                dp[i][j] = 1  #: edge
            else:
                dp[i][j] = {first|dp[i-1][j]} + {second|dp[i][j-1]}  #: add
        """,
    ),
    words=Words(
        statement="Walk from S, at the top left of an m by n grid, to F at the bottom right, "
        "moving right or down. How many different routes are there?",
        meaning="The number of routes from the top left to here.",
        order="From the top left, row by row.",
        combine="Add the cell above and the cell on the left.",
        legend={"first": "routes from above", "second": "routes from the left"},
    ),
    examples={
        "Three by seven": Example({"m": "3", "n": "7"}),
        "Moves, not cells": Example(
            {"m": "3", "n": "2"},
            "The formula C(m + n, m) gives 10, not 3: crossing 3 rows takes only 2 moves down.",
        ),
        "Tall and thin": Example({"m": "80", "n": "2"}),
        "Too large for a float": Example({"m": "30", "n": "35"}),
    },
    random=lambda dice, size: {"m": str(size), "n": str(size - dice.below(size // 2 + 1))},
    counts=True,
)
