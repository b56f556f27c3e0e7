"""How many routes lead from the top left to the bottom right, moving right or down?"""

from itertools import pairwise
from math import comb

from webapp import limits
from webapp.dp.problem import (
    ABOVE,
    LEFT,
    Case,
    Input,
    Place,
    Problem,
    Stop,
    Table,
    Traceback,
    Words,
)
from webapp.fields import Fields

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
    reads=("first", "second"),
    slips={
        "first + second + 1": "A move makes no new route, so do not add 1.",
        "first": "That is only the routes from above. Add those from the left.",
        "second": "That is only the routes from the left. Add those from above.",
    },
)


def read(fields: Fields) -> Input:
    m, n = (fields.bounded(name, 1, limits.DP_SIDE) for name in "mn")
    return Input([[0] * n for _ in range(m)], {"m": str(m), "n": str(n)})


def rule(own: int, above: int | None, left: int | None) -> tuple[int, Case]:
    if above is None or left is None:
        return 1, EDGE
    return above + left, ADD


def one_route(route: list[Place]) -> list[Stop]:
    """The stops of a route that is traced from the finish back to the start."""
    stops = [
        Stop(here, "", f"this route came from {'above' if before[0] < here[0] else 'the left'}.")
        for here, before in pairwise(route)
    ]
    return [*stops, Stop(route[-1], "", "the start.")]


def explain(table: Table, route: list[Place]) -> Traceback:
    i, j = route[-1]
    along_edge = [(max(0, i - back), max(0, j - back)) for back in range(1, i + j + 1)]
    downs, rights = route[0]
    return Traceback(
        one_route(route + along_edge),
        f"A route chooses which {downs} of its {downs + rights} moves go down, so the count is "
        f"also C({downs + rights}, {downs}) = {comb(downs + rights, downs)}.",
    )


PROBLEM = Problem(
    title="Unique paths",
    leetcode=62,
    read=read,
    sources=(ABOVE, LEFT),
    rule=rule,
    explain=explain,
    code="""
        def unique_paths(m, n):
            $setup  #: setup
            for i in range(m):
                for j in range(n):
                    if i == 0 or j == 0:
                        $here = 1  #: edge
                    else:
                        $here = $first + $second  #: add
            return $answer  #: answer
    """,
    words=Words(
        meaning="The number of routes from the top left to here.",
        order="From the top left, row by row.",
        combine="Add the cell above and the cell on the left.",
    ),
    examples={
        "Three by seven": {"m": "3", "n": "7"},
        "Tall and thin": {"m": "80", "n": "2"},
        "Too large for a float": {"m": "30", "n": "35"},
    },
    random=lambda dice, size: {"m": str(size), "n": str(size - dice.below(size // 2 + 1))},
    picture="blank",
    in_place=False,
)
