"""Judges a route of the user's own against the table."""

from dataclasses import dataclass, replace

from webapp.dp.engine import fill
from webapp.dp.problem import BELOW, RIGHT, Scoring
from webapp.dp.recurrence import OnGrid
from webapp.dp.table import Place, Table, name_place
from webapp.errors import InputError
from webapp.text import quote

DOWN_OR_RIGHT = {"D": BELOW, "R": RIGHT}


@dataclass(frozen=True)
class Trial:
    scoring: Scoring
    recurrence: OnGrid
    ahead: list[list[int]]
    """For each cell, the best that can be done from there to the end."""

    @classmethod
    def create(cls, scoring: Scoring, recurrence: OnGrid, table: Table) -> "Trial":
        if recurrence.order.upward:
            return cls(scoring, recurrence, table.values)
        # This table looks back to the start. Filled from the far corner, it looks ahead.
        turned = fill(replace(recurrence, grid=_half_turn(recurrence.grid)))
        return cls(scoring, recurrence, _half_turn(turned.values))

    @property
    def best(self) -> int:
        return self.ahead[0][0]

    def options(self, place: Place) -> dict[str, Place]:
        """The moves that stay on the grid, by their letter."""
        grid = self.recurrence.grid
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
                options.items(),
                key=lambda move: self.scoring.temptation(self.recurrence.own(move[1])),
            )
            letters += letter
        return letters

    def totals(self, route: list[Place]) -> list[int]:
        """The route's score after each of its cells."""
        values = [self.recurrence.own(place) for place in route]
        return [self.scoring.total(values[:length]) for length in range(1, len(values) + 1)]

    def first_slip(self, route: list[Place]) -> int | None:
        """The number of the first move after which the best was out of reach."""
        moves = range(1, len(route))
        return next((n for n in moves if self._outlook(route[:n], route[n]) != self.best), None)

    def explain_slip(self, route: list[Place], move: int) -> str:
        before, taken = route[:move], route[move]
        better = next(place for place in self.options(before[-1]).values() if place != taken)
        return self.scoring.slip.format(
            move=move,
            taken=name_place(taken),
            ahead=self._ahead(taken),
            sum=sum(map(self.recurrence.own, before)),
            outlook=self._outlook(before, taken),
            better=name_place(better),
            better_ahead=self._ahead(better),
            best=self.best,
        )

    def _ahead(self, place: Place) -> int:
        return self.ahead[place[0]][place[1]]

    def _outlook(self, before: list[Place], place: Place) -> int:
        return self.scoring.outlook(
            [self.recurrence.own(cell) for cell in before], self._ahead(place)
        )


def _half_turn(grid: list[list[int]]) -> list[list[int]]:
    return [row[::-1] for row in reversed(grid)]
