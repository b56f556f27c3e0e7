"""The inputs that are texts or lists of numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations, product
from string import ascii_lowercase

from webapp.dice import Dice
from webapp.solution.tasks.shape import (
    Input,
    Shape,
    Span,
    cuts,
    nearer_zero,
    with_one_lowered,
    without,
)


@dataclass(frozen=True)
class Texts(Shape):
    length: Span

    def allows(self, given: Input) -> bool:
        a, b = given["a"], given["b"]
        return self.length.holds(len(a), len(b)) and set(a + b) <= set(ascii_lowercase)

    def tiny(self) -> Iterator[Input]:
        texts = ["".join(letters) for size in range(4) for letters in product("ab", repeat=size)]
        return ({"a": a, "b": b} for a, b in product(texts, repeat=2))

    def draw(self, dice: Dice) -> Input:
        letters = dice.pick(("ab", "abc", "abcd", "axyz", ascii_lowercase))
        return {name: self._text(dice, letters, Span(1, 7).draw(dice)) for name in "ab"}

    def extremes(self, dice: Dice) -> Iterator[Input]:
        longest = self._text(dice, ascii_lowercase, self.length.high)
        yield {"a": "abcdefghijklm" + "ab", "b": "nopqrstuvwxyz" + "ba" + "n"}
        yield {"a": longest, "b": "zebra"}
        yield {"a": "zebra", "b": longest}
        yield {"a": "a" * 130, "b": "a" * 140}
        yield {name: self._text(dice, "abcd", 90) for name in "ab"}

    def smaller(self, given: Input) -> Iterator[Input]:
        a, b = given["a"], given["b"]
        for cut in cuts(min(len(a), len(b))):
            yield {"a": "".join(without(a, cut)), "b": "".join(without(b, cut))}
        for name, text in given.items():
            yield from (given | {name: "".join(without(text, cut))} for cut in cuts(len(text)))
        for letter, earlier in product(sorted(set(a + b)), "abcd"):
            yield {name: text.replace(letter, earlier) for name, text in given.items()}

    @staticmethod
    def _text(dice: Dice, letters: str, length: int) -> str:
        return "".join(dice.pick(letters) for _ in range(length))


class Items(Shape):
    """The knapsack has no LeetCode number. These constraints are the usual ones."""

    def allows(self, given: Input) -> bool:
        weights, values, capacity = given.values()
        are_positive = Span(1, 10_000).holds(*weights, *values)
        return are_positive and Span(1, 100).holds(len(weights)) and Span(0, 10_000).holds(capacity)

    def tiny(self) -> Iterator[Input]:
        for count in 1, 2:
            lists = product((1, 2, 3), repeat=count), product((1, 2), repeat=count)
            for weights, values, capacity in product(*lists, range(5)):
                yield {"weights": list(weights), "values": list(values), "capacity": capacity}

    def draw(self, dice: Dice) -> Input:
        worth = Span(1, dice.pick((3, 9, 10_000)))
        return self._items(dice, Span(2, 6).draw(dice), Span(1, 7), worth, Span(1, 16).draw(dice))

    def extremes(self, dice: Dice) -> Iterator[Input]:
        yield self._items(dice, 30, Span(1, 4), Span(1, 9), 38)
        yield self._items(dice, 100, Span(1, 9), Span(9_000, 10_000), 200)
        yield self._items(dice, 4, Span(2_000, 6_000), Span(1, 100), 10_000)
        yield {"weights": [10_000], "values": [10_000], "capacity": 10_000}

    def smaller(self, given: Input) -> Iterator[Input]:
        weights, values, capacity = given.values()
        for cut in cuts(len(weights)):
            yield given | {"weights": without(weights, cut), "values": without(values, cut)}
        yield given | {"weights": [(one + 1) // 2 for one in weights], "capacity": capacity // 2}
        yield from (given | {"capacity": less} for less in nearer_zero(capacity))
        for name in "weights", "values":
            yield from (given | {name: lower} for lower in with_one_lowered(given[name]))

    @staticmethod
    def _items(dice: Dice, count: int, weight: Span, worth: Span, capacity: int) -> Input:
        weights, values = ([span.draw(dice) for _ in range(count)] for span in (weight, worth))
        return {"weights": weights, "values": values, "capacity": capacity}


class Coins(Shape):
    def allows(self, given: Input) -> bool:
        coins, amount = given.values()
        fits = Span(1, 12).holds(len(coins)) and Span(0, 10_000).holds(amount)
        return fits and Span(1, 2**31 - 1).holds(*coins) and len(set(coins)) == len(coins)

    def tiny(self) -> Iterator[Input]:
        values = range(1, 5)
        purses = *permutations(values, 1), *permutations(values, 2), *combinations(values, 3)
        return ({"coins": list(coins), "amount": n} for coins, n in product(purses, range(9)))

    def draw(self, dice: Dice) -> Input:
        coins = list(range(1, 13))
        dice.shuffle(coins)
        return {"coins": coins[: Span(2, 4).draw(dice)], "amount": Span(5, 18).draw(dice)}

    def extremes(self, dice: Dice) -> Iterator[Input]:
        yield {"coins": [3, 5, 7, 11, 2], "amount": 100}
        yield {"coins": [2**31 - 1], "amount": 2}
        yield {"coins": [1], "amount": 10_000}
        yield {"coins": [10, 4], "amount": 999}
        yield {"coins": [10_000, 9], "amount": 10_000}
        yield {"coins": [97 + 31 * step for step in range(12)], "amount": 1_999}

    def smaller(self, given: Input) -> Iterator[Input]:
        coins, amount = given.values()
        yield from (given | {"coins": without(coins, cut)} for cut in cuts(len(coins)))
        yield from (given | {"amount": less} for less in nearer_zero(amount))
        yield from (given | {"amount": amount - coin} for coin in coins)
        yield from (given | {"coins": lower} for lower in with_one_lowered(coins))


class JumpsOut(Shape):
    """The start is the middle, so the length is odd."""

    def allows(self, given: Input) -> bool:
        return len(given["a"]) % 2 == 1

    def tiny(self) -> Iterator[Input]:
        for length, values in (1, 3), (3, 4), (5, 3):
            yield from ({"a": list(a)} for a in product(range(values), repeat=length))

    def draw(self, dice: Dice) -> Input:
        half = Span(2, 8).draw(dice)
        jump = Span(dice.below(2), dice.pick((2, 3, half)))
        return {"a": [jump.draw(dice) for _ in range(2 * half + 1)]}

    def extremes(self, dice: Dice) -> Iterator[Input]:
        yield {"a": [1] * 61}
        yield {"a": [0, *[1] * 59, 0]}
        yield {"a": [0, 10**9, 0]}
        yield {"a": [0, *[1] * 400]}

    def smaller(self, given: Input) -> Iterator[Input]:
        a = given["a"]
        yield from ({"a": a[trim:-trim]} for trim in range(len(a) // 2, 0, -1))
        yield from ({"a": a[:index] + a[index + 2 :]} for index in range(len(a)))
        yield from ({"a": lower} for lower in with_one_lowered(a))


class JumpsToZero(Shape):
    def allows(self, given: Input) -> bool:
        a, start = given.values()
        return Span(1, 50_000).holds(len(a)) and Span(0, len(a) - 1).holds(start, *a)

    def tiny(self) -> Iterator[Input]:
        for length in 1, 2, 3:
            for a, start in product(product(range(length), repeat=length), range(length)):
                yield {"a": list(a), "start": start}

    def draw(self, dice: Dice) -> Input:
        length = Span(4, 10).draw(dice)
        a = [Span(1, dice.pick((2, length - 1))).draw(dice) for _ in range(length)]
        for _ in range(dice.pick((1, 1, 1, 2))):
            a[dice.below(length)] = 0
        return {"a": a, "start": dice.below(length)}

    def extremes(self, dice: Dice) -> Iterator[Input]:
        yield {"a": [Span(1, 3).draw(dice) for _ in range(120)], "start": 60}
        yield {"a": [*[1] * 1_500, 0], "start": 0}
        yield {"a": [0, *[1] * 1_500], "start": 1_500}
        yield {"a": [49_999, *[1] * 49_998, 0], "start": 0}

    def smaller(self, given: Input) -> Iterator[Input]:
        a, start = given.values()
        for cut in cuts(len(a)):
            rest = without(a, cut)
            moved = start if start < cut.start else start - (len(a) - len(rest))
            yield {"a": [min(jump, len(rest) - 1) for jump in rest], "start": moved}
        yield from (given | {"start": earlier} for earlier in nearer_zero(start))
        yield from (given | {"a": lower} for lower in with_one_lowered(a))
