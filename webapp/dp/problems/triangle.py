"""The best sum on a route from the top of a triangle to its bottom row."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

from webapp.dice import Dice
from webapp.dp.goals import FORGOT_OWN, MAX, MIN, Goal, with_goals
from webapp.dp.inputs import Grid
from webapp.dp.picture import GridPicture, Picture
from webapp.dp.problem import DIAGONAL, LEFT, Code, Example, Neighbour, Problem, Words
from webapp.dp.recurrence import Cells, OnGrid, Outcome, Stop, Traceback
from webapp.dp.table import Case, Order, Table
from webapp.paste import write_grid

BELOW_LEFT, BELOW_RIGHT = Neighbour("below left", 1, 0), Neighbour("below right", 1, 1)

BOTTOM = Case(
    "bottom",
    "{own}",
    "A base case: a route ends in the bottom row, so only this cell counts.",
    slips={"0": FORGOT_OWN},
)


def _choices(goal: Goal) -> tuple[Case, Case, Case]:
    formula = f"{{own}} + {goal.name}({{first}}, {{second}})"
    hint = "A cell stands for the rest of the route. Where can its next move go?"
    tie = Case("choose", formula, "A tie: either will do.", "first", hint, goal.slips)
    go_left = replace(tie, sentence=f"Below left is {goal.better}.")
    return go_left, replace(tie, sentence=f"Below right is {goal.better}.", winner="second"), tie


CHOICES = {goal: _choices(goal) for goal in (MIN, MAX)}
ONWARD = {
    "first": "add {own}, {sum} so far. Go on below left.",
    "second": "add {own}, {sum} so far. Go on below right.",
    None: "add {own}, {sum} in all.",
}


@dataclass(frozen=True)
class Triangle(OnGrid):
    goal: Goal

    order = Order(upward=True)

    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        own = self.grid[i][j]
        if i == len(self.grid) - 1:
            return own, BOTTOM
        go_left, go_right, tie = CHOICES[self.goal]
        left, right = dp[i + 1, j], dp[i + 1, j + 1]
        if self.goal.prefers(right, left):
            return own + right, go_right
        return own + left, tie if left == right else go_left

    def explain(self, table: Table) -> Traceback:
        route = table.trace(self.corner)
        stops = [
            Stop(place, ONWARD[table.case(place).winner].format(own=self.own(place), sum=so_far))
            for place, so_far in zip(route, accumulate(map(self.own, route)), strict=True)
        ]
        return Traceback(stops, self.goal.conclusion.format(sum=self.answer(table)))

    def picture(self) -> Picture:
        return GridPicture(self.grid, centred=True)


def random(dice: Dice, size: int) -> dict[str, str]:
    return {"grid": write_grid([1 + dice.below(9) for _ in range(i + 1)] for i in range(size))}


FUNCTIONS = {MIN: "minimum_total", MAX: "maximum_total"}
GREEDY_LOSES = {
    MIN: Example(
        {"grid": "[[-1],[2,3],[1,-1,-3]]"},
        "Always stepping to the smaller number gives 0, not -1: only the 3 leads to the -3.",
    ),
    MAX: Example(
        {"grid": "[[1],[3,2],[1,1,9]]"},
        "Always stepping to the larger number gives 5, not 12: only the 2 leads to the 9.",
    ),
}


def _problem(goal: Goal) -> Problem:
    return Problem(
        title="Triangle",
        leetcode=120,
        fields=(Grid("grid", "Grid (paste it, or click a cell)", "triangle", triangular=True),),
        recurrence=partial(Triangle, goal=goal),
        code=Code(
            head=f"""
                def {FUNCTIONS[goal]}(grid):
                    m = n = len(grid)
            """,
            cell=f"""
                if i == m - 1:
                    best = 0  #: bottom
                else:
                    best = {goal.name}({{first|dp[i+1][j]}}, {{second|dp[i+1][j+1]}})  #: choose
                dp[i][j] = grid[i][j] + best  #: bottom choose
            """,
            answer="return dp[0][0]",
            row_length="i + 1",
        ),
        words=Words(
            statement="Walk from the top of the triangle to its bottom row, each time to one of "
            f"the two numbers just below. What is the {goal.best} sum on the way?",
            meaning=f"The {goal.best} sum of a route from here to the bottom.",
            order="From the bottom row upward.",
            combine=f"The {goal.better} of the two below, plus this cell.",
            legend={"first": "below left", "second": "below right"},
        ),
        examples={
            "Four rows": Example({"grid": "[[2],[3,4],[6,5,7],[4,1,8,3]]"}),
            "Greedy loses": GREEDY_LOSES[goal],
        },
        random=random,
        neighbours=(DIAGONAL, Neighbour("above right", -1, 0), LEFT, BELOW_LEFT, BELOW_RIGHT),
        in_place=True,
        scoring=goal.scoring({"L": BELOW_LEFT, "R": BELOW_RIGHT}),
    )


PROBLEM = with_goals(_problem)
