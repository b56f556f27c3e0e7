"""The two goals of the jump array, as tasks."""

from itertools import accumulate, pairwise

from webapp.dp.table import Place
from webapp.fields import Fields
from webapp.jump.escapes import list_escapes
from webapp.jump.puzzle import ARGUMENTS, Puzzle, read_puzzle
from webapp.jump.search import search
from webapp.paste import with_input
from webapp.solution.tasks.shape import Input
from webapp.solution.tasks.task import Task


class WayOut(Task):
    def read(self, fields: Fields) -> Input | None:
        return _read(fields)

    def own_input(self, fields: Fields) -> tuple[Input | None, list[str]]:
        given, warnings = super().own_input(fields)
        if given and 2 * given.pop("start") + 1 != len(given["a"]):
            return None, ["Your own input is not played, since the function starts in the middle."]
        return given, warnings

    def answer(self, given: Input) -> list[int] | None:
        escapes = list_escapes(search(_from_middle(given)))
        return escapes[0].jumps if escapes else None

    def work(self, given: Input) -> int:
        return len(given["a"])

    def accepts(self, given: Input, expected: object, got: object) -> bool:
        if not isinstance(expected, list):
            return not got or got == "set()"
        if not isinstance(got, list | tuple | set) or not got:
            return False
        escapes = got if all(isinstance(one, list | tuple) for one in got) else [got]
        puzzle = _from_middle(given)
        return all(len(one) == len(expected) and _escapes(puzzle, list(one)) for one in escapes)


class ToZero(Task):
    def read(self, fields: Fields) -> Input | None:
        return _read(fields)

    def answer(self, given: Input) -> bool:
        return search(Puzzle(given["a"], given["start"], "zero")).fewest_jumps is not None

    def work(self, given: Input) -> int:
        return len(given["a"])

    def accepts(self, given: Input, expected: object, got: object) -> bool:
        """LeetCode takes None for False, and many solutions just fall off their end."""
        return (False if got is None else got) == expected

    def parts(self, given: Input) -> dict[Place, Input]:
        return {(0, start): given | {"start": start} for start in range(len(given["a"]))}


def _read(fields: Fields) -> Input | None:
    if not fields.given("a") and not fields.given("input"):
        return None
    puzzle, _ = read_puzzle(with_input(fields, ARGUMENTS)[0])
    return {"a": puzzle.values, "start": puzzle.start}


def _from_middle(given: Input) -> Puzzle:
    return Puzzle(given["a"], len(given["a"]) // 2)


def _escapes(puzzle: Puzzle, written: list[object]) -> bool:
    """Whether it leads out, when read in any of the three notations."""
    numbers = [number for number in written if isinstance(number, int)]
    if len(numbers) < len(written):
        return False
    by_jumps = list(accumulate(numbers, initial=puzzle.start))
    by_indices = [puzzle.start, *numbers]
    by_signs = [puzzle.start]
    for sign in numbers:
        here = by_signs[-1]
        by_signs.append(here + sign * puzzle.values[here] if puzzle.holds(here) else here)
    return any(_leads_out(puzzle, route) for route in (by_jumps, by_indices, by_signs))


def _leads_out(puzzle: Puzzle, route: list[int]) -> bool:
    legal = (puzzle.holds(here) and to in puzzle.landings(here) for here, to in pairwise(route))
    return all(legal) and not puzzle.holds(route[-1])
