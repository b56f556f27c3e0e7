"""The best sum on a route from the top left to the bottom right, moving right or down."""

from dataclasses import dataclass, replace
from functools import partial

from webapp.dice import Dice
from webapp.dp.goals import FORGOT_OWN, FORGOT_REST, MAX, MIN, Goal, with_goals
from webapp.dp.inputs import Grid, random_square
from webapp.dp.problem import Code, Example, Problem, Words
from webapp.dp.problems.unique_paths import ADD
from webapp.dp.recurrence import Cells, OnGrid, Outcome, Stop, Traceback
from webapp.dp.table import Case, Table
from webapp.dp.trial import DOWN_OR_RIGHT
from webapp.paste import write_grid

START = Case(
    "start",
    "{own}",
    "A base case: the route begins here, so only this cell counts.",
    slips={"0": FORGOT_OWN},
)
TOP = Case(
    "top",
    "{own} + {second}",
    "The top row is reached from the left only.",
    winner="second",
    slips={"winner": FORGOT_OWN, "own": FORGOT_REST},
)
SIDE = replace(
    TOP,
    tag="side",
    formula="{own} + {first}",
    sentence="The left column is reached from above only.",
    winner="first",
)


def _choices(goal: Goal) -> tuple[Case, Case, Case]:
    formula = f"{{own}} + {goal.name}({{first}}, {{second}})"
    tie = Case("choose", formula, "A tie: either will do.", "first", ADD.hint, goal.slips)
    from_above = replace(tie, sentence=f"Above is {goal.better}.")
    return from_above, replace(tie, sentence=f"The left is {goal.better}.", winner="second"), tie


CHOICES = {goal: _choices(goal) for goal in (MIN, MAX)}


@dataclass(frozen=True)
class PathSum(OnGrid):
    goal: Goal

    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        own = self.grid[i][j]
        if i == 0:
            return (own, START) if j == 0 else (own + dp[i, j - 1], TOP)
        if j == 0:
            return own + dp[i - 1, j], SIDE
        from_above, from_left, tie = CHOICES[self.goal]
        above, left = dp[i - 1, j], dp[i, j - 1]
        if self.goal.prefers(left, above):
            return own + left, from_left
        return own + above, tie if above == left else from_above

    def explain(self, table: Table) -> Traceback:
        *route, start = table.trace(self.corner)
        stops = []
        for place in route:
            value, own = table.value(place), self.own(place)
            source = "above" if table.case(place).winner == "first" else "on the left"
            stops.append(Stop(place, f"{value} is its own {own} plus the {value - own} {source}."))
        conclusion = self.goal.conclusion.format(sum=self.answer(table))
        return Traceback([*stops, Stop(start, "the start.")], conclusion)


def random(dice: Dice, size: int) -> dict[str, str]:
    return {"grid": write_grid(random_square(size, lambda: 1 + dice.below(9)))}


TITLES = {MIN: "Minimum path sum", MAX: "Maximum path sum"}
GREEDY_LOSES = {
    MIN: Example(
        {"grid": "[[1,3,1,4],[1,5,7,4],[4,4,3,1],[3,9,5,2]]"},
        "Always stepping to the cheaper neighbour gives 25, not 16: "
        "a cheap cell can lead to dear ones.",
    ),
    MAX: Example(
        {"grid": "[[1,2,9],[3,1,9],[1,1,1]]"},
        "Always stepping to the larger neighbour gives 7, not 22: the 3 leads away from both 9s.",
    ),
}


def _problem(goal: Goal) -> Problem:
    return Problem(
        title=TITLES[goal],
        leetcode=64,
        fields=(Grid("grid", "Grid (paste it, or click a cell)", "grid", low=0),),
        recurrence=partial(PathSum, goal=goal),
        code=Code(
            head=f"""
                def {goal.name}_path_sum(grid):
                    m, n = len(grid), len(grid[0])
            """,
            cell=f"""
                if i == j == 0:
                    best = 0  #: start
                elif i == 0:
                    best = {{second|dp[i][j-1]}}  #: top
                elif j == 0:
                    best = {{first|dp[i-1][j]}}  #: side
                else:
                    best = {goal.name}({{first|dp[i-1][j]}}, {{second|dp[i][j-1]}})  #: choose
                dp[i][j] = grid[i][j] + best  #: start top side choose
            """,
        ),
        words=Words(
            statement="Walk from the top left to the bottom right, moving right or down. "
            f"What is the {goal.best} sum of the cells on the way?",
            meaning=f"The {goal.best} sum of a route from the top left to here.",
            order="From the top left, row by row.",
            combine=f"The {goal.better} of above and left, plus this cell.",
            legend={"first": "above", "second": "left"},
        ),
        examples={
            "Three by three": Example({"grid": "[[1,3,1],[1,5,1],[4,2,1]]"}),
            "Greedy loses": GREEDY_LOSES[goal],
            "Wider than tall": Example({"grid": "[[1,2,3],[4,5,6]]"}),
        },
        random=random,
        in_place=True,
        scoring=goal.scoring(DOWN_OR_RIGHT),
    )


PROBLEM = with_goals(_problem)
