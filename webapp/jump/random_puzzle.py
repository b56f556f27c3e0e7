"""Seeded puzzles that are worth solving."""

from webapp.dice import Dice, Seed
from webapp.jump.escapes import list_escapes
from webapp.jump.goals import DEFAULT_GOAL
from webapp.jump.puzzle import Puzzle
from webapp.jump.search import search

SHORTEST_LENGTH = 5


def random_puzzle(length: int, seed: Seed, goal: str = DEFAULT_GOAL) -> Puzzle:
    dice = Dice(seed)
    while True:
        puzzle = Puzzle(_random_values(length, dice, goal), length // 2, goal)
        if _is_worth_solving(puzzle):
            return puzzle


def _random_values(length: int, dice: Dice, goal: str) -> list[int]:
    longest_jump = max(3, min(99, length // 3))
    if goal == "out":
        return [1 + dice.below(longest_jump) if dice.below(8) else 0 for _ in range(length)]
    # With zeros strewn about, one would always be a jump or two away.
    values = [1 + dice.below(longest_jump) for _ in range(length)]
    values[dice.below(length)] = 0
    return values


def _is_worth_solving(puzzle: Puzzle) -> bool:
    """It takes several jumps, and where there is room, a change of direction."""
    escapes = list_escapes(search(puzzle))
    if not escapes:
        return False
    if len(puzzle.values) < 9:
        return len(escapes[0].jumps) >= 3
    return len(escapes[0].jumps) >= 4 and all(len(set(escape.signs)) == 2 for escape in escapes)
