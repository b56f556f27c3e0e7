"""Unique paths, with cells that no route may enter."""

from dataclasses import replace

from webapp.dice import Dice
from webapp.dp.inputs import random_square, read_rectangle
from webapp.dp.problem import ABOVE, LEFT, Case, Place, Problem, Table, Traceback, Words
from webapp.dp.problems.unique_paths import ADD, one_route
from webapp.numbers import write_grid
from webapp.text import counted

BLOCKED = Case(
    "blocked",
    "0",
    "A base case: no route may enter an obstacle.",
    slips={
        "first + second": "This cell is an obstacle, so its neighbours' routes stop here.",
        "1": "An obstacle is a 1 in the input, but no route ends on it.",
    },
)
START = Case(
    "start",
    "1",
    "A base case: standing at the start is the one way to be there.",
    slips={"0": "Making no move counts as one route. From 0, nothing could ever add up."},
)
FROM_LEFT = Case(
    "top",
    "{second}",
    "The top row is reached from the left only.",
    reads=("second",),
    slips={"1": "An obstacle earlier on this edge cuts off the rest of it."},
)
FROM_ABOVE = replace(
    FROM_LEFT,
    tag="side",
    formula="{first}",
    sentence="The left column is reached from above only.",
    reads=("first",),
)


def rule(blocked: int, above: int | None, left: int | None) -> tuple[int, Case]:
    if blocked:
        return 0, BLOCKED
    if above is None:
        return (1, START) if left is None else (left, FROM_LEFT)
    return (above, FROM_ABOVE) if left is None else (above + left, ADD)


def explain(table: Table, route: list[Place]) -> Traceback:
    if table.value(route[0]):
        return Traceback(one_route(route), "The route drawn is one of those counted.")
    if table.own((0, 0)):
        return Traceback([], "There is no route: the start is an obstacle.")
    if table.own(route[0]):
        return Traceback([], "There is no route: the finish is an obstacle.")
    reached = counted(sum(value > 0 for row in table.values for value in row), "cell")
    return Traceback(
        [], f"There is no route: the start reaches {reached}, and obstacles block every way on."
    )


def random(dice: Dice, size: int) -> dict[str, str]:
    grid = random_square(size, lambda: int(dice.below(7) == 0))
    grid[0][0] = grid[-1][-1] = 0
    return {"grid": write_grid(grid)}


PROBLEM = Problem(
    title="Paths with obstacles",
    leetcode=63,
    read=lambda fields: read_rectangle(fields, low=0, high=1),
    sources=(ABOVE, LEFT),
    rule=rule,
    explain=explain,
    code="""
        def paths_with_obstacles(grid):
            m, n = len(grid), len(grid[0])
            $setup  #: setup
            for i in range(m):
                for j in range(n):
                    if grid[i][j] == 1:
                        $here = 0  #: blocked
                    elif i == j == 0:
                        $here = 1  #: start
                    elif i == 0:
                        $here = $second  #: top
                    elif j == 0:
                        $here = $first  #: side
                    else:
                        $here = $first + $second  #: add
            return $answer  #: answer
    """,
    words=Words(
        meaning="The number of routes from the top left to here.",
        order="From the top left, row by row.",
        combine="0 on an obstacle; elsewhere, above plus left.",
    ),
    examples={
        "One in the middle": {"grid": "[[0,0,0],[0,1,0],[0,0,0]]"},
        "An edge cut off": {"grid": "[[0,0,1,0,0],[0,0,0,0,0],[1,0,0,1,0],[0,0,0,0,0]]"},
        "No way through": {"grid": "[[0,0,1],[0,1,0],[1,0,0]]"},
    },
    random=random,
    picture="obstacles",
)
