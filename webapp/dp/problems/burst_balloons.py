"""The most coins from bursting a row of balloons, each of which pays by its neighbours."""

from math import comb

from webapp.dp.cases import ChoiceCase
from webapp.dp.fields import Field
from webapp.dp.orders import ByLength
from webapp.dp.picture import Strip, StripsPicture
from webapp.dp.problem import Cost, Example, LeetCode, Problem, Words
from webapp.dp.problems.common import joined, random_numbers
from webapp.dp.stops import Stop, Traceback
from webapp.dp.table import Table
from webapp.inputs import Integer, ListOf


def max_coins(nums: list[int]) -> int:
    balloons = [1, *nums, 1]
    m = n = len(balloons)

    def f(i: int, j: int) -> int:
        if j == i + 1:
            return 0
        left, right = balloons[i], balloons[j]
        between = range(i + 1, j)
        return max([f(i, k) + f(k, j) + left * balloons[k] * right for k in between])

    return f(0, n - 1)


def bursts(table: Table, i: int, j: int) -> list[tuple[int, int, int]]:
    """List the balloons between i and j, starting with the one that bursts last.

    Each is given as (left, balloon, right), with the neighbours that it has when it bursts.
    """
    if j == i + 1:
        return []
    k = i + 1 + (table.derivation((i, j)).winner or 0)
    return [(i, k, j), *bursts(table, k, j), *bursts(table, i, k)]


def traceback(table: Table, nums: list[int]) -> Traceback:
    balloons, stops = [1, *nums, 1], []
    backward = bursts(table, 0, len(nums) + 1)
    for later, (i, k, j) in enumerate(backward):
        coins = f"{balloons[i]} × {balloons[k]} × {balloons[j]}"
        sentence = (
            f"of the balloons between these ends, the {balloons[k]} bursts last, for {coins}."
        )
        stops.append(Stop((i, j), sentence, f"#{len(nums) - later}", {"nums": [k - 1]}))
    order = joined(balloons[k] for _, k, _ in reversed(backward))
    return Traceback(stops, f"Burst them in this order: {order}.")


MISTAKE = """
    row, coins = [1] + nums + [1], 0
    while len(row) > 2:
      k = row.index(min(row[1:-1]), 1)
      coins += row[k-1] * row[k] * row[k+1]
      del row[k]
    return coins
"""
PROBLEM = Problem(
    title="Burst balloons",
    leetcode=LeetCode(312, "maxCoins", {"The smallest balloon first": MISTAKE}),
    fields=(Field("nums", "Balloons", ListOf(Integer(0, 100), length=(1, 300))),),
    function=max_coins,
    order=ByLength(least_gap=1),
    picture=StripsPicture(Strip("nums", "middle", "interval", border="1")),
    cases=(
        "A base case: there is no balloon between these two.",
        ChoiceCase(
            (
                "The {middle} at index {k} is best burst last: "
                "{first} + {second} + {left} × {middle} × {right}.",
            ),
            hint="Try each balloon between the ends as the last to burst. "
            "It pays {left} × itself × {right}, on top of the cells for its two sides.",
        ),
    ),
    traceback=traceback,
    cost=Cost("O(n³)", lambda nums: comb(len(nums) + 2, 3)),
    words=Words(
        statement="Bursting a balloon pays its number times those of its two neighbours, and the "
        "row closes up. Past each end stands a 1. How much can all of them pay?",
        meaning="The most coins from the balloons between i and j, while those two still stand.",
        order="By length, the shortest first. The answer is in the top right corner.",
        combine="Try each balloon k as the last to burst: "
        "its left side, its right side, and its product with both ends.",
        legend=("left of the last balloon", "right of it"),
    ),
    examples={
        "Four balloons": Example({"nums": "[3,1,5,8]"}),
        "Greedy loses": Example(
            {"nums": "[2,3,4]"},
            "Always bursting the smallest gives 22, not 36: "
            "the 3 pays most while the 2 still stands.",
        ),
    },
    random=lambda dice, size: {"nums": random_numbers(dice, size, most=6)},
)
