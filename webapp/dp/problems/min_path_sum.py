"""The cheapest route from the top left to the bottom right, moving right or down."""

from dataclasses import replace

from webapp.dp.inputs import random_square, read_rectangle
from webapp.dp.problem import ABOVE, LEFT, Case, Place, Problem, Stop, Table, Traceback, Words
from webapp.dp.trial import DOWN_OR_RIGHT, scored_by_sum
from webapp.numbers import write_grid

FORGOT_OWN = "You forgot the cell's own cost."
FORGOT_SOURCE = "That is only the cell's own cost. Add what the rest of the route costs."
SLIPS_OF_A_CHOICE = {
    "own + loser": "You took the larger neighbour. The route takes the smaller.",
    "winner": FORGOT_OWN,
    "own + first + second": "A route uses one neighbour, not both.",
    "own": FORGOT_SOURCE,
}

START = Case(
    "start",
    "{own}",
    "A base case: the route begins here, so only this cell is paid for.",
    slips={"0": FORGOT_OWN},
)
TOP = Case(
    "top",
    "{own} + {second}",
    "The top row is reached from the left only.",
    reads=("second",),
    winner="second",
    slips={"winner": FORGOT_OWN, "own": FORGOT_SOURCE},
)
SIDE = replace(
    TOP,
    tag="side",
    formula="{own} + {first}",
    sentence="The left column is reached from above only.",
    reads=("first",),
    winner="first",
)
FROM_ABOVE = Case(
    "choose",
    "{own} + min({first}, {second})",
    "Above is cheaper.",
    reads=("first", "second"),
    winner="first",
    slips=SLIPS_OF_A_CHOICE,
)
FROM_LEFT = replace(FROM_ABOVE, sentence="The left is cheaper.", winner="second")
TIE = replace(FROM_ABOVE, sentence="A tie: either will do.")


def rule(cost: int, above: int | None, left: int | None) -> tuple[int, Case]:
    if above is None:
        return (cost, START) if left is None else (cost + left, TOP)
    if left is None:
        return cost + above, SIDE
    if left < above:
        return cost + left, FROM_LEFT
    return cost + above, TIE if above == left else FROM_ABOVE


def explain(table: Table, route: list[Place]) -> Traceback:
    stops = []
    for place in route[:-1]:
        value, own = table.value(place), table.own(place)
        source = "above" if table.case(place).winner == "first" else "on the left"
        stops.append(Stop(place, "", f"{value} is its own {own} plus the {value - own} {source}."))
    return Traceback(
        [*stops, Stop(route[-1], "", "the start.")],
        f"The cheapest route costs {table.value(route[0])}.",
    )


PROBLEM = Problem(
    title="Minimum path sum",
    leetcode=64,
    read=lambda fields: read_rectangle(fields, low=0),
    sources=(ABOVE, LEFT),
    rule=rule,
    explain=explain,
    code="""
        def min_path_sum(grid):
            m, n = len(grid), len(grid[0])
            $setup  #: setup
            for i in range(m):
                for j in range(n):
                    if i == j == 0:
                        best = 0  #: start
                    elif i == 0:
                        best = $second  #: top
                    elif j == 0:
                        best = $first  #: side
                    else:
                        best = min($first, $second)  #: choose
                    $here = grid[i][j] + best  #: start top side choose
            return $answer  #: answer
    """,
    words=Words(
        meaning="The cheapest cost of getting here.",
        order="From the top left, row by row.",
        combine="The smaller of above and left, plus this cell.",
    ),
    examples={
        "Three by three": {"grid": "[[1,3,1],[1,5,1],[4,2,1]]"},
        "Greedy loses": {"grid": "[[1,3,1,4],[1,5,7,4],[4,4,3,1],[3,9,5,2]]"},
        "Wider than tall": {"grid": "[[1,2,3],[4,5,6]]"},
    },
    random=lambda dice, size: {"grid": write_grid(random_square(size, lambda: 1 + dice.below(9)))},
    scoring=scored_by_sum(DOWN_OR_RIGHT),
)
