"""Judges a route of the user's own against the table."""

from collections.abc import Mapping
from dataclasses import dataclass

from webapp.dp.engine import fill
from webapp.dp.problem import (
    BELOW,
    RIGHT,
    Input,
    Place,
    Problem,
    Scoring,
    Source,
    Table,
    name_place,
)
from webapp.errors import InputError
from webapp.text import quote

DOWN_OR_RIGHT = {"D": BELOW, "R": RIGHT}


def scored_by_sum(moves: Mapping[str, Source]) -> Scoring:
    return Scoring(
        noun="cost",
        moves=moves,
        total=sum,
        outlook=lambda values, ahead: sum(values) + ahead,
        temptation=lambda value: value,
        so_far="with {sum} already paid",
    )


@dataclass(frozen=True)
class Trial:
    scoring: Scoring
    table: Table
    ahead: list[list[int]]
    """For each cell, the best that can be done from there to the end."""

    @classmethod
    def create(cls, problem: Problem, scoring: Scoring, table: Table) -> "Trial":
        if problem.upward:
            return cls(scoring, table, table.values)
        # This table looks back to the start. Filled from the far corner, it looks ahead.
        turned = fill(problem, Input(_half_turn(table.input.grid), {}))
        return cls(scoring, table, _half_turn(turned.values))

    @property
    def best(self) -> int:
        return self.ahead[0][0]

    def options(self, place: Place) -> dict[str, Place]:
        """The moves that stay on the grid, by their letter."""
        grid = self.table.input.grid
        landings = {letter: move.of(place) for letter, move in self.scoring.moves.items()}
        return {
            key: (i, j) for key, (i, j) in landings.items() if i < len(grid) and j < len(grid[i])
        }

    def follow(self, letters: str) -> list[Place]:
        route = [(0, 0)]
        for number, letter in enumerate(letters, start=1):
            options = self.options(route[-1])
            if letter not in options:
                raise InputError(
                    f"move {number} of the route, {quote(letter)}, cannot be made "
                    f"from {name_place(route[-1])}",
                    "route",
                )
            route.append(options[letter])
        return route

    def greedy(self) -> str:
        letters, place = "", (0, 0)
        while options := self.options(place):
            letter, place = min(
                options.items(), key=lambda move: self.scoring.temptation(self.table.own(move[1]))
            )
            letters += letter
        return letters

    def totals(self, route: list[Place]) -> list[int]:
        """The route's score after each of its cells."""
        values = [self.table.own(place) for place in route]
        return [self.scoring.total(values[:length]) for length in range(1, len(values) + 1)]

    def first_slip(self, route: list[Place]) -> int | None:
        """The number of the first move after which the best was out of reach."""
        moves = range(1, len(route))
        return next((n for n in moves if self._outlook(route[:n], route[n]) > self.best), None)

    def explain_slip(self, route: list[Place], move: int) -> str:
        before, taken = route[:move], route[move]
        better = next(place for place in self.options(before[-1]).values() if place != taken)
        so_far = self.scoring.so_far.format(sum=sum(map(self.table.own, before)))
        return (
            f"Move {move} is the first wrong one. The table needs {self._ahead(taken)} from "
            f"{name_place(taken)} onward; {so_far}, that comes to {self._outlook(before, taken)}. "
            f"From {name_place(better)} it needs {self._ahead(better)}, which comes to {self.best}."
        )

    def _ahead(self, place: Place) -> int:
        return self.ahead[place[0]][place[1]]

    def _outlook(self, before: list[Place], place: Place) -> int:
        return self.scoring.outlook([self.table.own(cell) for cell in before], self._ahead(place))


def _half_turn(grid: list[list[int]]) -> list[list[int]]:
    return [row[::-1] for row in reversed(grid)]
