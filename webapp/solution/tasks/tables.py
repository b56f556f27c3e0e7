"""The DP problems as tasks, with the tables that a right solution might fill."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from webapp.dp.engine import fill
from webapp.dp.problem import Problem
from webapp.dp.table import Place
from webapp.fields import Fields
from webapp.solution.rewrite.entry import Signature
from webapp.solution.tasks.shape import Input
from webapp.solution.tasks.task import Reading, Task


@dataclass(frozen=True, eq=False)
class TableTask(Task):
    problem: Problem
    part: Callable[[Input, int, int], Input]
    """The smaller input that a cell of our table stands for."""
    telling: Input
    """See `probe`."""

    def read(self, fields: Fields) -> Input | None:
        names = ["input", *(field.name for field in self.problem.fields)]
        is_given = any(name in fields.values for name in names)
        return self.problem.read(fields).arguments if is_given else None

    def answer(self, given: Input) -> int:
        recurrence = self.problem.recurrence(**given)
        return recurrence.answer(fill(recurrence))

    def work(self, given: Input) -> int:
        return sum(self.problem.recurrence(**given).lengths)

    @property
    def probe(self) -> Input:
        return self.telling

    def parts(self, given: Input) -> dict[Place, Input]:
        lengths = self.problem.recurrence(**given).lengths
        places = ((i, j) for i, length in enumerate(lengths) for j in range(length))
        return {place: self.part(given, *place) for place in places}

    def readings(self, given: Input) -> Iterator[Reading]:
        yield self._own_reading(given)

    def answer_with(self, given: Input, place: Place, value: int) -> int:
        recurrence, dp = self.problem.recurrence(**given), dict[Place, int]()
        for cell in recurrence.order.places(recurrence.lengths):
            dp[cell] = value if cell == place else recurrence.cell(dp, *cell)[0]
        return dp[recurrence.corner]

    def _own_reading(self, given: Input) -> Reading:
        recurrence = self.problem.recurrence(**given)
        table = fill(recurrence)
        values = {
            place: table.value(place) for place in recurrence.order.places(recurrence.lengths)
        }
        return Reading(
            {place: None if n == recurrence.infinity else n for place, n in values.items()},
            {place: table.reads(place) for place in values},
            self.parts(given),
            list(recurrence.asked),
        )


class TwoWayTask(TableTask):
    """It has the same answer backward, so its table may as well be filled from the other end."""

    def readings(self, given: Input) -> Iterator[Reading]:
        yield self._own_reading(given)
        backward = self._own_reading(self._mirror(given))
        last = max(backward.values)

        def flip(place: Place) -> Place:
            return self._flip(place, last)

        yield Reading(
            {flip(place): value for place, value in backward.values.items()},
            {flip(place): list(map(flip, read)) for place, read in backward.sources.items()},
            {flip(place): self._mirror(part) for place, part in backward.parts.items()},
            list(map(flip, backward.asked)),
        )

    def _mirror(self, given: Input) -> Input:
        if "grid" in given:
            return {"grid": [row[::-1] for row in given["grid"][::-1]]}
        return {name: one if isinstance(one, int) else one[::-1] for name, one in given.items()}

    def _flip(self, place: Place, last: Place) -> Place:
        return last[0] - place[0], last[1] - place[1]


class SquareTask(TwoWayTask):
    def arguments(self, given: Input, parameters: Sequence[str]) -> list[object]:
        return [[[str(value) for value in row] for row in given["grid"]]]

    def readings(self, given: Input) -> Iterator[Reading]:
        """A cell holds the square at one corner, which is not the answer to any input."""
        return (reading._replace(parts={}) for reading in super().readings(given))


class ItemsTask(TwoWayTask):
    """Its rows are items, which have two ends. Its columns are amounts, which do not."""

    def _flip(self, place: Place, last: Place) -> Place:
        return last[0] - place[0], place[1]


class KnapsackTask(ItemsTask):
    _NAMES = (
        ("capacity", r"W|[cC]|.*(cap|limit|max|bag).*"),
        ("weights", r"w.*"),
        ("values", r"[vp].*"),
    )
    _COUNT_NAMES = ("n", "N")

    @property
    def signature(self) -> Signature:
        """Many textbooks pass the number of items too."""
        return Signature(self.functions, self.parameters, self._COUNT_NAMES)

    def arguments(self, given: Input, parameters: Sequence[str]) -> list[object]:
        """No order is agreed on, so parameters with telling names are taken at their word."""
        counts = [name in self._COUNT_NAMES and len(parameters) > len(given) for name in parameters]
        meant = [
            next((name for name, sign in self._NAMES if re.fullmatch(sign, parameter)), "")
            for parameter, is_count in zip(parameters, counts, strict=True)
            if not is_count
        ]
        arguments = [given[name] for name in (meant if set(meant) == set(given) else given)]
        if any(counts):
            arguments.insert(counts.index(True), len(given["weights"]))
        return arguments


@dataclass(frozen=True, eq=False)
class TriangleTask(TableTask):
    best: Callable[[list[int]], int]

    def readings(self, given: Input) -> Iterator[Reading]:
        """Ours is filled from the bottom. Many solutions go down from the top."""
        yield self._own_reading(given)
        sums: dict[Place, int] = {}
        sources = {}
        for i, row in enumerate(given["grid"]):
            for j, own in enumerate(row):
                sources[i, j] = [above for above in ((i - 1, j - 1), (i - 1, j)) if above in sums]
                sums[i, j] = own + self.best([sums[above] for above in sources[i, j]] or [0])
        bottom = len(given["grid"]) - 1
        yield Reading(dict(sums), sources, {}, [(bottom, j) for j in range(bottom + 1)])


def up_to(given: Input, i: int, j: int) -> Input:
    return {"grid": [row[: j + 1] for row in given["grid"][: i + 1]]}


def onward_from(given: Input, i: int, j: int) -> Input:
    return {"grid": [row[j:] for row in given["grid"][i:]]}


def below(given: Input, i: int, j: int) -> Input:
    return {"grid": [row[j : j + down + 1] for down, row in enumerate(given["grid"][i:])]}


def sides(given: Input, i: int, j: int) -> Input:
    return {"m": i + 1, "n": j + 1}


def prefixes(given: Input, i: int, j: int) -> Input:
    return {"a": given["a"][:i], "b": given["b"][:j]}


def first_items(given: Input, i: int, j: int) -> Input:
    return {name: j if isinstance(one, int) else one[:i] for name, one in given.items()}
