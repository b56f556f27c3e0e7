"""The area of the largest square that holds only ones."""

from collections.abc import Sequence
from dataclasses import replace

from webapp.dice import Dice
from webapp.dp.inputs import Grid, random_square
from webapp.dp.picture import Face, GridPicture, Picture
from webapp.dp.problem import Code, Example, Problem, Words
from webapp.dp.recurrence import Cells, OnGrid, Outcome, Stop, Traceback
from webapp.dp.table import Case, Place, Table
from webapp.paste import write_grid

ZERO = Case(
    "zero",
    "0",
    "A base case: no square of ones ends on a zero.",
    slips={"1": "This cell of the grid is 0, so not even a square of one cell ends here."},
)
EDGE = Case(
    "edge",
    "1",
    "A base case: on the top or left edge, there is room only for the cell itself.",
    slips={"0": "A single 1 is a square too."},
)
BY_DIAGONAL = Case(
    "grow",
    "1 + min({first}, {second}, {third})",
    "The square above left sets the limit.",
    winner="third",
    hint="Without this corner, a square is three smaller ones that overlap. Where do they end?",
    slips={
        "winner": "This cell is a 1 too, and makes the square one larger: add 1.",
        "loser + 1": "All three squares must be that large, so the smallest sets the limit.",
    },
)
BY_ABOVE = replace(BY_DIAGONAL, sentence="The square above sets the limit.", winner="first")
BY_LEFT = replace(BY_DIAGONAL, sentence="The square on the left sets the limit.", winner="second")


class MaximalSquare(OnGrid):
    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        if not self.grid[i][j]:
            return 0, ZERO
        if i == 0 or j == 0:
            return 1, EDGE
        above, left, diagonal = dp[i - 1, j], dp[i, j - 1], dp[i - 1, j - 1]
        if diagonal <= above and diagonal <= left:
            return 1 + diagonal, BY_DIAGONAL
        return (1 + above, BY_ABOVE) if above <= left else (1 + left, BY_LEFT)

    @property
    def asked(self) -> Sequence[Place]:
        return list(self.order.places(self.lengths))

    def answer(self, table: Table) -> int:
        side = max(map(max, table.values))
        return side * side

    def explain(self, table: Table) -> Traceback:
        i, j = end = max(self.asked, key=table.value)
        side = table.value(end)
        if not side:
            return Traceback([], "The grid has no 1, so there is no square.")
        stops = [Stop(end, f"the table's largest value, {side}, is where the square ends.")]
        for back in range(1, side):
            sentence = f"the square reaches back to here, {back + 1} by {back + 1}."
            stops.append(Stop((i - back, j - back), sentence, spans_to=end))
        return Traceback(stops, f"The largest square has side {side}, so its area is {side**2}.")

    def picture(self) -> Picture:
        return GridPicture(self.grid, faces={0: Face("0", "old")})


def random(dice: Dice, size: int) -> dict[str, str]:
    return {"grid": write_grid(random_square(size, lambda: int(dice.below(5) > 0)))}


PROBLEM = Problem(
    title="Maximal square",
    leetcode=221,
    fields=(Grid("grid", "Grid (paste it, or click a cell)", "matrix", low=0, high=1),),
    recurrence=MaximalSquare,
    code=Code(
        head="""
            def maximal_square(grid):
                m, n = len(grid), len(grid[0])
                side = 0
        """,
        cell="""
            if int(grid[i][j]) == 0:
                here = 0  #: zero
            elif i == 0 or j == 0:
                here = 1  #: edge
            else:
                up, left = {first|dp[i-1][j]}, {second|dp[i][j-1]}  #: grow
                here = 1 + min(up, left, {third|dp[i-1][j-1]})  #: grow
            dp[i][j] = here  #: zero edge grow
        """,
        tally="side = max(side, dp[i][j])",
        answer="return side * side",
    ),
    words=Words(
        statement="In a grid of zeros and ones, find the largest square that holds only ones. "
        "What is its area?",
        meaning="The side of the largest square of ones whose bottom right corner is here.",
        order="From the top left, row by row. The largest value may be anywhere.",
        combine="0 on a zero; else 1 plus the least of above, left and the diagonal.",
        legend={"first": "above", "second": "left", "third": "above left"},
    ),
    examples={
        "Two by three": Example({"grid": "[[1,1,0],[1,1,1]]"}),
        "A corner missing": Example(
            {"grid": "[[0,1,1],[1,1,1],[1,1,1]]"},
            "Reading only above and left gives 9, not 4: only the diagonal sees the far corner.",
        ),
        "Five by five": Example(
            {"grid": "[[1,0,1,1,0],[0,1,1,1,1],[1,1,1,1,1],[0,1,1,1,0],[1,1,0,1,1]]"}
        ),
    },
    random=random,
    in_place=True,
)
