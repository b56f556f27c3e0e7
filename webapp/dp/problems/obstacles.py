"""Unique paths, with cells that no route may enter."""

from dataclasses import replace

from webapp.dice import Dice
from webapp.dp.inputs import Grid, random_square
from webapp.dp.picture import Face, GridPicture, Picture
from webapp.dp.problem import Code, Example, Problem, Words
from webapp.dp.problems.unique_paths import ADD, one_route
from webapp.dp.recurrence import Cells, OnGrid, Outcome, Traceback
from webapp.dp.table import Case, Table
from webapp.paste import write_grid
from webapp.text import counted

BLOCKED = Case(
    "blocked",
    "0",
    "A base case: no route may enter an obstacle.",
    slips={
        "above + left": "This cell is an obstacle, so its neighbours' routes stop here.",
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
    slips={"1": "An obstacle earlier on this edge cuts off the rest of it."},
)
FROM_ABOVE = replace(
    FROM_LEFT, tag="side", formula="{first}", sentence="The left column is reached from above only."
)


class Obstacles(OnGrid):
    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        if self.grid[i][j]:
            return 0, BLOCKED
        if i == 0:
            return (1, START) if j == 0 else (dp[i, j - 1], FROM_LEFT)
        if j == 0:
            return dp[i - 1, j], FROM_ABOVE
        return dp[i - 1, j] + dp[i, j - 1], ADD

    def explain(self, table: Table) -> Traceback:
        if self.answer(table):
            route = table.trace(self.corner)
            return Traceback(one_route(route), "The route drawn is one of those counted.")
        if self.own((0, 0)):
            return Traceback([], "There is no route: the start is an obstacle.")
        if self.own(self.corner):
            return Traceback([], "There is no route: the finish is an obstacle.")
        reached = counted(sum(value > 0 for row in table.values for value in row), "cell")
        return Traceback(
            [], f"There is no route: the start reaches {reached}, and obstacles block every way on."
        )

    def picture(self) -> Picture:
        return GridPicture(self.grid, faces={1: Face("1", "obstacle")})


def random(dice: Dice, size: int) -> dict[str, str]:
    grid = random_square(size, lambda: int(dice.below(7) == 0))
    grid[0][0] = grid[-1][-1] = 0
    return {"grid": write_grid(grid)}


PROBLEM = Problem(
    title="Paths with obstacles",
    leetcode=63,
    fields=(Grid("grid", "Grid (paste it, or click a cell)", "obstacleGrid", low=0, high=1),),
    recurrence=Obstacles,
    code=Code(
        head="""
            def paths_with_obstacles(grid):
                m, n = len(grid), len(grid[0])
        """,
        cell="""
            if grid[i][j] == 1:
                dp[i][j] = 0  #: blocked
            elif i == j == 0:
                dp[i][j] = 1  #: start
            elif i == 0:
                dp[i][j] = {second|dp[i][j-1]}  #: top
            elif j == 0:
                dp[i][j] = {first|dp[i-1][j]}  #: side
            else:
                dp[i][j] = {first|dp[i-1][j]} + {second|dp[i][j-1]}  #: add
        """,
    ),
    words=Words(
        statement="Walk from the top left to the bottom right, moving right or down, and never "
        "onto an obstacle, which is a 1. How many different routes are there?",
        meaning="The number of routes from the top left to here.",
        order="From the top left, row by row.",
        combine="0 on an obstacle; elsewhere, above plus left.",
        legend={"first": "routes from above", "second": "routes from the left"},
    ),
    examples={
        "One in the middle": Example({"grid": "[[0,0,0],[0,1,0],[0,0,0]]"}),
        "An edge cut off": Example(
            {"grid": "[[0,0,1,0,0],[0,0,0,0,0],[1,0,0,1,0],[0,0,0,0,0]]"},
            "Writing 1 in every open cell of the top row and left column gives 11, not 8: "
            "an obstacle on an edge cuts off all that lies beyond it.",
        ),
        "No way through": Example({"grid": "[[0,0,1],[0,1,0],[1,0,0]]"}),
    },
    random=random,
    in_place=True,
    counts=True,
)
