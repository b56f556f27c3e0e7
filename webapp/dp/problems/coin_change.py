"""The fewest coins that make an amount, when there is no end to each kind of coin."""

from collections import Counter
from dataclasses import dataclass, replace

from webapp import limits
from webapp.dice import Dice
from webapp.dp.inputs import Array, Number
from webapp.dp.picture import Picture, Strip, StripsPicture
from webapp.dp.problem import ABOVE, DIAGONAL, LEFT, Code, Example, Neighbour, Problem, Words
from webapp.dp.recurrence import Cells, Outcome, Recurrence, Stop, Traceback
from webapp.dp.table import Case, Table
from webapp.paste import write_array

NOTHING = Case(
    "zero",
    "0",
    "A base case: an amount of nothing takes no coins.",
    slips={"1": "A cell counts coins, not ways, and paying nothing takes none."},
)
NO_COINS = Case(
    "none",
    "∞",
    "A base case: with no coins, {j} cannot be made.",
    slips={
        "0": "That would say that no coins make this amount, and every min would choose it.",
        "0 - 1": "Keep -1 for the final answer: in the table, every min would choose it.",
    },
)
TOO_LARGE = Case(
    "large",
    "{first}",
    "The coin {coin} is more than {j}, so only the earlier kinds count.",
    winner="first",
    slips={"winner + 1": "This coin is not used, so nothing is added."},
)
SKIP = Case(
    "choose",
    "min({first}, 1 + {second})",
    "Using a {coin} saves nothing.",
    winner="first",
    hint="Do without the coin {coin}, or pay one of it. For the rest, it may then be used again.",
    slips={"loser + 1": "That uses the coin. Doing without it takes fewer."},
    rolling="Going forward, {second} is already this row's, so the coin can be used again.",
)
USE = replace(
    SKIP,
    sentence="Using a {coin} takes fewer coins.",
    winner="second",
    slips={
        "above": "That does without the coin. Using it takes fewer.",
        "winner": "You forgot to count the coin itself: add 1.",
    },
)
NEITHER = replace(SKIP, sentence="Neither way makes {j}.", slips={})


@dataclass(frozen=True)
class CoinChange(Recurrence):
    coins: list[int]
    amount: int

    @property
    def lengths(self) -> list[int]:
        return [self.amount + 1] * (len(self.coins) + 1)

    @property
    def infinity(self) -> int:
        """More coins than any way of paying takes."""
        return self.amount + 1

    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        if j == 0:
            return 0, NOTHING
        if i == 0:
            return self.infinity, NO_COINS
        coin = self.coins[i - 1]
        if j < coin:
            return dp[i - 1, j], TOO_LARGE
        skip, use = dp[i - 1, j], 1 + dp[i, j - coin]
        if use < skip:
            return use, USE
        return skip, NEITHER if skip == self.infinity else SKIP

    def answer(self, table: Table) -> int:
        fewest = table.value(self.corner)
        return -1 if fewest == self.infinity else fewest

    def explain(self, table: Table) -> Traceback:
        if self.answer(table) < 0:
            return Traceback([], f"No choice of these coins makes {self.amount}: the answer is -1.")
        *route, end = table.trace(self.corner)
        stops, paid = [], Counter[int]()
        for i, j in route:
            coin = self.coins[i - 1]
            if table.case((i, j)) is USE:
                paid[coin] += 1
                sentence = f"pay a {coin}, which leaves {j - coin}."
                stops.append(Stop((i, j), sentence, f"×{paid[coin]}", picks=("coins",)))
            else:
                stops.append(Stop((i, j), f"the same as above, so pay no more of {coin}."))
        terms = " + ".join(f"{count} × {coin}" for coin, count in paid.items())
        conclusion = f"{self.amount} = {terms}." if paid else "An amount of 0 takes no coins."
        return Traceback([*stops, Stop(end, "nothing is left to pay.")], conclusion)

    def picture(self) -> Picture:
        strips = (Strip("coins", "coin", self.coins, "rows"),)
        return StripsPicture(strips, ["∅", *map(str, self.coins)])


def random(dice: Dice, size: int) -> dict[str, str]:
    kinds = list(range(2, 2 * size + 3))
    dice.shuffle(kinds)
    amount = 2 * size + 1 + dice.below(size + 2)
    return {"coins": write_array(sorted(kinds[:size])), "amount": str(amount)}


PROBLEM = Problem(
    title="Coin change",
    leetcode=322,
    fields=(
        Array("coins", "Coins", "coins", low=1, high=2**31 - 1),
        Number("amount", "Amount", "amount", 0, limits.DP_AMOUNT),
    ),
    recurrence=CoinChange,
    code=Code(
        head="""
            def coin_change(coins, amount):
                m, n = len(coins) + 1, amount + 1
                inf = float("inf")
        """,
        cell="""
            if j == 0:
                best = 0  #: zero
            elif i == 0:
                best = inf  #: none
            elif j < coins[i-1]:
                best = {first|dp[i-1][j]}  #: large
            else:
                c = coins[i-1]  #: choose
                best = min({first|dp[i-1][j]}, 1 + {second|dp[i][j-c]})  #: choose
            dp[i][j] = best  #: zero none large choose
        """,
        answer="""
            fewest = dp[m-1][n-1]
            return -1 if fewest == inf else fewest
        """,
    ),
    words=Words(
        statement="There are as many coins of each kind as you like. How few of them add up to "
        "the amount? The answer is -1 if no choice does.",
        meaning="The fewest coins of the first i kinds that make j; ∞ if none do.",
        order="Coin by coin, and left to right, so that a coin can be used again.",
        combine="The smaller of doing without this coin, and 1 plus the fewest for what it leaves.",
        legend={"first": "without this coin", "second": "with one more of it"},
    ),
    examples={
        "Eleven from 1, 2 and 5": Example({"coins": "[1,2,5]", "amount": "11"}),
        "Greedy loses": Example(
            {"coins": "[1,3,4]", "amount": "6"},
            "Always paying the largest coin that fits gives 3, not 2: "
            "it pays 4 + 1 + 1, and misses 3 + 3.",
        ),
        "No way to pay": Example({"coins": "[2,4]", "amount": "7"}),
    },
    random=random,
    largest_random=limits.DP_ITEMS,
    neighbours=(
        ABOVE,
        Neighbour("{coin} to the left", 0, -1, stride="coin"),
        Neighbour("above, {coin} to the left", -1, -1, stride="coin"),
        DIAGONAL,
        LEFT,
    ),
)
