"""The goals of the jump array, as tasks."""

from itertools import accumulate, pairwise

from webapp import limits
from webapp.dice import Dice
from webapp.dp.orders import Place
from webapp.fields import Fields
from webapp.inputs import Arguments, InputRule, Inputs, Integer, ListOf
from webapp.jump.escapes import list_escapes
from webapp.jump.puzzle import Puzzle, arguments_of, read_puzzle
from webapp.jump.search import search
from webapp.jump.sweep import sweep
from webapp.paste import with_input
from webapp.solution.tasks.task import Task

_LONGEST_FOR_EVERY_PAIR = 500
"""Solutions that try every pair of indices are right too, so no longer array is tried."""


class WayOut(Task):
    def read(self, fields: Fields) -> Arguments | None:
        given = _read(fields)
        return given and {"a": given["a"]}

    def draw(self, dice: Dice) -> Arguments:
        half = 2 + dice.below(7)
        least, most = dice.below(2), dice.pick((2, 3, half))
        return {"a": [least + dice.below(most - least + 1) for _ in range(2 * half + 1)]}

    def draw_medium(self, dice: Dice) -> Arguments:
        return {"a": _medium_jumps(dice, 2 * (9 + dice.below(10)) + 1)}

    def own_input(self, fields: Fields) -> tuple[Arguments | None, list[str]]:
        given = _read(fields)
        if given and 2 * given["start"] + 1 != len(given["a"]):
            return None, ["Your own input is not played, since the function starts in the middle."]
        return super().own_input(fields)

    def answer(self, given: Arguments) -> list[int] | None:
        escapes = list_escapes(search(_from_middle(given)))
        return escapes[0].jumps if escapes else None

    def work(self, given: Arguments) -> int:
        return len(given["a"])

    def accepts(self, given: Arguments, expected: object, got: object) -> bool:
        if not isinstance(expected, list):
            return not got
        if not isinstance(got, list) or not got:
            return False
        escapes = got if all(isinstance(one, list) for one in got) else [got]
        puzzle = _from_middle(given)
        return all(len(one) == len(expected) and _escapes(puzzle, one) for one in escapes)

    def has_shape(self, expected: object, got: object) -> bool:
        """Accept a false value too, since that stands for "no escape"."""
        return expected is None or not got or isinstance(got, list)


class TrueOrFalse(Task):
    def accepts(self, given: Arguments, expected: object, got: object) -> bool:
        """Take None as False, as LeetCode does, since many solutions end without a `return`."""
        return (False if got is None else got) == expected

    def has_shape(self, expected: object, got: object) -> bool:
        return got in (None, False, True)


class ToZero(TrueOrFalse):
    def read(self, fields: Fields) -> Arguments | None:
        return _read(fields)

    def draw(self, dice: Dice) -> Arguments:
        length = 4 + dice.below(7)
        a = [1 + dice.below(dice.pick((2, length - 1))) for _ in range(length)]
        for _ in range(dice.pick((1, 1, 1, 2))):
            a[dice.below(length)] = 0
        return {"a": a, "start": dice.below(length)}

    def draw_medium(self, dice: Dice) -> Arguments:
        length = 11 + dice.below(25)
        return {"a": _medium_jumps(dice, length), "start": dice.below(length)}

    def answer(self, given: Arguments) -> bool:
        return search(Puzzle(given["a"], given["start"], "zero")).fewest_jumps is not None

    def work(self, given: Arguments) -> int:
        return len(given["a"])

    def parts(self, given: Arguments) -> dict[Place, Arguments]:
        return {(0, start): given | {"start": start} for start in range(len(given["a"]))}


class ToLastIndex(Task):
    """What the two problems about the last index share."""

    def read(self, fields: Fields) -> Arguments | None:
        given = _read(Fields({**fields.values, "goal": "last"}))
        return given and {"a": given["a"]}

    def draw(self, dice: Dice) -> Arguments:
        most = dice.pick((2, 3, 5))
        return {"a": [dice.below(most + 1) for _ in range(3 + dice.below(9))]}

    def draw_medium(self, dice: Dice) -> Arguments:
        return {"a": _medium_jumps(dice, 12 + dice.below(14))}

    def is_fair_to_time(self, given: Arguments) -> bool:
        """Whether the array is short, since LeetCode accepts some quadratic solutions."""
        return self.work(given) <= _LONGEST_FOR_EVERY_PAIR

    def work(self, given: Arguments) -> int:
        return len(given["a"])


class CanReachLast(ToLastIndex, TrueOrFalse):
    def answer(self, given: Arguments) -> bool:
        return sweep(given["a"]).fewest_jumps is not None


class FewestToLast(ToLastIndex):
    def own_input(self, fields: Fields) -> tuple[Arguments | None, list[str]]:
        given, warnings = super().own_input(fields)
        if given and self.answer(given) is None:
            return None, ["Your own input is not played, since its last index cannot be reached."]
        return given, warnings

    def answer(self, given: Arguments) -> int | None:
        return sweep(given["a"]).fewest_jumps


_HAS_A_MIDDLE = InputRule(
    "a",
    complaint=lambda a: (
        None if len(a) % 2 else "the start is the middle, so the length must be odd"
    ),
    mend=lambda a: {"a": a if len(a) % 2 else a[:-1]},
)
_ALL_BELOW_THE_LENGTH = InputRule(
    "a",
    complaint=lambda a, start: (
        None if max(start, *a) < len(a) else "the start and each value must be less than the length"
    ),
    mend=lambda a, start: {
        "a": [min(jump, len(a) - 1) for jump in a],
        "start": min(start, len(a) - 1),
    },
)
_CAN_BE_CROSSED = InputRule(
    "a",
    complaint=lambda a: (
        "the last index cannot be reached" if sweep(a).fewest_jumps is None else None
    ),
)
_MOST_WORK_TO_THE_LAST = 300
# Every index reaches all the later ones, up to the 0. Trying each of those jumps once is quick
# enough, and anything that does more for each jump is not.
_COUNTDOWN = list(range(_LONGEST_FOR_EVERY_PAIR - 2, -1, -1))
_LARGEST_VALUE_MISLEADS = {"a": [2, 4, 2, 0, 0, 1, 0]}
TASKS = (
    WayOut(
        "jump",
        ("escape",),
        ("a",),
        Inputs(
            {"a": ListOf(Integer(0, limits.JUMP_LENGTH), length=(1, limits.JUMP_VALUES))},
            (_HAS_A_MIDDLE,),
        ),
        rule="Return any shortest escape from the middle, as jumps, indices or signs. "
        "If there is no escape, return a false value, such as None.",
        hard_inputs=({"a": [1] * 61}, {"a": [0, *[1] * 59, 0]}, {"a": [0, *[1] * 400]}),
        most_work=400,
    ),
    ToZero(
        "jump-zero",
        ("canReach",),
        ("arr", "start"),
        Inputs(
            {"a": ListOf(Integer(0, 49_999), length=(1, 50_000)), "start": Integer(0, 49_999)},
            (_ALL_BELOW_THE_LENGTH,),
        ),
        # Two ways lead to one index, so a search that marks it too late takes it twice.
        tricky_inputs=({"a": [0, 3, 1, 1, 2, 0], "start": 2},),
        hard_inputs=(
            {"a": [1, 2, 3] * 40, "start": 60},
            {"a": [*[1] * 1_500, 0], "start": 0},
            {"a": [0, *[1] * 1_500], "start": 1_500},
            {"a": [49_999, *[1] * 49_998, 0], "start": 0},
        ),
        most_work=1_500,
    ),
    CanReachLast(
        "jump-reach",
        ("canJump",),
        ("nums",),
        Inputs(
            {"a": ListOf(Integer(0, limits.JUMP_GAME_LENGTH), length=(1, limits.JUMP_GAME_VALUES))}
        ),
        tricky_inputs=(
            _LARGEST_VALUE_MISLEADS,
            # There is a jump that is long enough, but its index cannot be reached.
            {"a": [1, 0, 3, 0]},
            # Only the middle one of three zeros cannot be passed.
            {"a": [2, 0, 1, 0, 2, 0, 1]},
        ),
        hard_inputs=({"a": [*range(40, -1, -1), 0]}, {"a": [1] * 300}, {"a": [*_COUNTDOWN, 0]}),
        most_work=_MOST_WORK_TO_THE_LAST,
    ),
    FewestToLast(
        "jump-fewest",
        ("jump",),
        ("nums",),
        Inputs(
            {"a": ListOf(Integer(0, 1_000), length=(1, limits.JUMP_GAME_VALUES))},
            (_CAN_BE_CROSSED,),
        ),
        tricky_inputs=(_LARGEST_VALUE_MISLEADS,),
        hard_inputs=({"a": [3] * 60}, {"a": [1] * 300}, {"a": [*_COUNTDOWN[:-1], 1, 0]}),
        most_work=_MOST_WORK_TO_THE_LAST,
    ),
)


def _read(fields: Fields) -> Arguments | None:
    if not fields.given("a") and not fields.given("input"):
        return None
    puzzle, _ = read_puzzle(with_input(fields, arguments_of(fields))[0])
    return {"a": puzzle.values, "start": puzzle.start}


def _medium_jumps(dice: Dice, length: int) -> list[int]:
    longest, zeros_in_ten = dice.pick((2, 3, 5, 9)), dice.pick((1, 1, 3, 5))
    return [0 if dice.below(10) < zeros_in_ten else 1 + dice.below(longest) for _ in range(length)]


def _from_middle(given: Arguments) -> Puzzle:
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
