"""The most value that fits a bag, when each item may be taken at most once."""

from dataclasses import dataclass, replace

from webapp import limits
from webapp.dice import Dice
from webapp.dp.inputs import Array, Number
from webapp.dp.picture import Picture, Strip, StripsPicture
from webapp.dp.problem import ABOVE, DIAGONAL, LEFT, Code, Example, Neighbour, Problem, Words
from webapp.dp.recurrence import Cells, Outcome, Recurrence, Stop, Traceback
from webapp.dp.table import Case, Order, Table
from webapp.errors import InputError
from webapp.paste import write_array
from webapp.text import counted

NO_ITEMS = Case(
    "empty",
    "0",
    "A base case: with no items to choose from, the bag stays empty.",
    slips={"j": "That is the room in the bag. A cell holds the value in it."},
)
TOO_HEAVY = Case(
    "heavy",
    "{first}",
    "The item weighs {weight}, and there is room for only {j}.",
    winner="first",
    slips={
        "0": "This item does not fit, but earlier ones may.",
        "winner + value": "The item does not fit, so its value is not added.",
    },
)
SKIP = Case(
    "choose",
    "max({first}, {value} + {second})",
    "Leaving the item out is worth at least as much.",
    winner="first",
    hint="The item fits. Leave it, or take it with {weight} less room for the items before it.",
    slips={
        "loser + value": "That takes the item. Leaving it out is worth more.",
        "above + value": "Taking the item uses up room: build on the cell {weight} to the left.",
    },
    rolling="Going backward, {second} is still the previous row's. "
    "Going forward, it could hold this item already.",
)
TAKE = replace(
    SKIP,
    sentence="Taking the item, of weight {weight}, is worth more.",
    winner="second",
    slips={
        "above": "That leaves the item out. Taking it is worth more.",
        "above + value": SKIP.slips["above + value"],
        "winner": "You forgot the item's own value.",
        "value": "The room that is left over can hold earlier items too.",
    },
)


@dataclass(frozen=True)
class Knapsack(Recurrence):
    weights: list[int]
    values: list[int]
    capacity: int

    # Any order suits the table, but only this one suits the rolling row.
    order = Order(leftward=True)

    def __post_init__(self) -> None:
        if len(self.values) != len(self.weights):
            raise InputError(
                f"each item needs a weight and a value, but there are "
                f"{counted(len(self.weights), 'weight')} and {counted(len(self.values), 'value')}",
                "values",
            )

    @property
    def lengths(self) -> list[int]:
        return [self.capacity + 1] * (len(self.weights) + 1)

    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        if i == 0:
            return 0, NO_ITEMS
        weight, value = self.weights[i - 1], self.values[i - 1]
        if j < weight:
            return dp[i - 1, j], TOO_HEAVY
        skip, take = dp[i - 1, j], value + dp[i - 1, j - weight]
        return (take, TAKE) if take > skip else (skip, SKIP)

    def explain(self, table: Table) -> Traceback:
        *route, end = table.trace(self.corner)
        stops = []
        for i, j in route:
            weight, value = self.weights[i - 1], self.values[i - 1]
            if table.case((i, j)) is TAKE:
                sentence = f"take the item of weight {weight} and value {value}."
                stops.append(Stop((i, j), sentence, picks=("weights", "values")))
            else:
                stops.append(Stop((i, j), f"the same as above, so leave out weight {weight}."))
        return Traceback(
            [*stops, Stop(end, "no items are left.")],
            f"The bag is worth {self.answer(table)}, and weighs {self.capacity - end[1]}.",
        )

    def picture(self) -> Picture:
        strips = (
            Strip("weights", "weight", self.weights, "rows"),
            Strip("values", "value", self.values, "rows"),
        )
        items = zip(self.weights, self.values, strict=True)
        return StripsPicture(strips, ["∅", *(f"w={weight} v={value}" for weight, value in items)])


def random(dice: Dice, size: int) -> dict[str, str]:
    weights = [1 + dice.below(6) for _ in range(size)]
    values = [weight + dice.below(6) for weight in weights]
    capacity = (sum(weights) + 1) // 2
    return {
        "weights": write_array(weights),
        "values": write_array(values),
        "capacity": str(capacity),
    }


PROBLEM = Problem(
    title="Knapsack",
    leetcode=None,
    fields=(
        Array("weights", "Weights", "weights", low=0),
        Array("values", "Values", "values", low=0),
        Number("capacity", "Capacity", "capacity", 0, limits.DP_AMOUNT),
    ),
    recurrence=Knapsack,
    code=Code(
        head="""
            def knapsack(weights, values, capacity):
                m, n = len(weights) + 1, capacity + 1
        """,
        cell="""
            if i == 0:
                best = 0  #: empty
            elif j < weights[i-1]:
                best = {first|dp[i-1][j]}  #: heavy
            else:
                w, v = weights[i-1], values[i-1]  #: choose
                best = max({first|dp[i-1][j]}, v + {second|dp[i-1][j-w]})  #: choose
            dp[i][j] = best  #: empty heavy choose
        """,
    ),
    words=Words(
        statement="Each item has a weight and a value, and may be taken once. "
        "What is the most value that a bag can hold without going over its capacity?",
        meaning="The most value that the first i items give within weight j.",
        order="Item by item, and right to left, so that a single row never takes an item twice.",
        combine="The larger of leaving the item, and its value plus the best for the room left.",
        legend={"first": "leave the item", "second": "take it"},
    ),
    examples={
        "Four items": Example({"weights": "[1,3,4,5]", "values": "[1,4,5,7]", "capacity": "7"}),
        "Forward takes it twice": Example(
            {"weights": "[2,3]", "values": "[3,4]", "capacity": "6"},
            "A rolling row run left to right gives 9, not 7: "
            "it builds on slots that already hold the first item, and packs it three times.",
        ),
        "Greedy loses": Example(
            {"weights": "[4,3,3]", "values": "[7,5,5]", "capacity": "6"},
            "Taking the best value for its weight first gives 7, not 10: nothing else then fits.",
        ),
    },
    random=random,
    largest_random=limits.DP_ITEMS,
    neighbours=(
        ABOVE,
        Neighbour("above, {weight} to the left", -1, -1, stride="weight"),
        Neighbour("{weight} to the left", 0, -1, stride="weight"),
        DIAGONAL,
        LEFT,
    ),
)
