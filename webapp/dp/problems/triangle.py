"""The cheapest route from the top of a triangle to its bottom row."""

from dataclasses import replace
from itertools import accumulate

from webapp.dice import Dice
from webapp.dp.inputs import read_triangle
from webapp.dp.problem import Case, Place, Problem, Source, Stop, Table, Traceback, Words
from webapp.dp.problems.min_path_sum import FORGOT_OWN, SLIPS_OF_A_CHOICE
from webapp.dp.trial import scored_by_sum
from webapp.numbers import write_grid

BELOW_LEFT, BELOW_RIGHT = Source("below left", 1, 0), Source("below right", 1, 1)

BOTTOM = Case(
    "bottom",
    "{own}",
    "A base case: a route ends in the bottom row, so only this cell is paid for.",
    slips={"0": FORGOT_OWN},
)
GO_LEFT = Case(
    "choose",
    "{own} + min({first}, {second})",
    "Below left is cheaper.",
    reads=("first", "second"),
    winner="first",
    slips=SLIPS_OF_A_CHOICE,
)
GO_RIGHT = replace(GO_LEFT, sentence="Below right is cheaper.", winner="second")
TIE = replace(GO_LEFT, sentence="A tie: either will do.")


def rule(cost: int, left: int | None, right: int | None) -> tuple[int, Case]:
    if left is None or right is None:
        return cost, BOTTOM
    if right < left:
        return cost + right, GO_RIGHT
    return cost + left, TIE if left == right else GO_LEFT


def explain(table: Table, route: list[Place]) -> Traceback:
    onward = {"first": " Go on below left.", "second": " Go on below right.", None: ""}
    stops = [
        Stop(place, "", f"pay {table.own(place)}, {paid} so far.{onward[table.case(place).winner]}")
        for place, paid in zip(route, accumulate(map(table.own, route)), strict=True)
    ]
    return Traceback(stops, f"The cheapest route costs {table.value(route[0])}.")


def random(dice: Dice, size: int) -> dict[str, str]:
    return {"grid": write_grid([1 + dice.below(9) for _ in range(i + 1)] for i in range(size))}


PROBLEM = Problem(
    title="Triangle",
    leetcode=120,
    read=read_triangle,
    sources=(BELOW_LEFT, BELOW_RIGHT),
    rule=rule,
    explain=explain,
    code="""
        def minimum_total(grid):
            n = len(grid)
            $setup  #: setup
            for i in reversed(range(n)):
                for j in range(i + 1):
                    if i == n - 1:
                        best = 0  #: bottom
                    else:
                        best = min($first, $second)  #: choose
                    $here = grid[i][j] + best  #: bottom choose
            return $answer  #: answer
    """,
    words=Words(
        meaning="The cheapest cost from here to the bottom.",
        order="From the bottom row upward.",
        combine="The smaller of the two below, plus this cell.",
    ),
    examples={
        "Four rows": {"grid": "[[2],[3,4],[6,5,7],[4,1,8,3]]"},
        "Greedy loses": {"grid": "[[-1],[2,3],[1,-1,-3]]"},
    },
    random=random,
    picture="triangle",
    time="O(n²)",
    scoring=scored_by_sum({"L": BELOW_LEFT, "R": BELOW_RIGHT}),
)
