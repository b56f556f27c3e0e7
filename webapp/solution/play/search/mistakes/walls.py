"""Names a wall bit that is read for the wrong side of a maze's cell."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from webapp.maze.grid import OPPOSITE, SIDE_NAME, SIDES
from webapp.solution.play.search.entries import FrontierEntry, History
from webapp.solution.play.search.frontier import Frontier
from webapp.solution.play.search.log import SearchStep
from webapp.solution.play.traps import Trap
from webapp.solution.tasks.searches.course import FOUR_WAYS, Position
from webapp.solution.tasks.searches.task import SearchTask
from webapp.solution.tasks.task import Task

_FEWEST_MOVES_SEEN = 4


class _Move(NamedTuple):
    """A move to a new cell that the code could have queued, and whether it did."""

    entry: FrontierEntry
    made: FrontierEntry | None
    own_walls: int
    walls_beyond: int | None
    bit_tests: list[SearchStep]
    """The steps of the entry's turn that use `&`."""


class _WallTest(NamedTuple):
    """A way to decide on a move: by one wall bit of the current cell, or of the next cell."""

    bit: int
    is_beyond: bool = False

    def allows(self, move: _Move) -> bool | None:
        walls = move.walls_beyond if self.is_beyond else move.own_walls
        return None if walls is None else not walls & self.bit

    def explains(self, moves: list[_Move]) -> bool:
        return all(self.allows(move) in (None, bool(move.made)) for move in moves)


def wrong_wall(task: Task, frontier: Frontier) -> Iterator[Trap]:
    """Detect moves to one side that ignore that side's wall, and all obey some other wall."""
    if not isinstance(task, SearchTask) or task.ground != "walls":
        return
    for side, way in zip(SIDES, FOUR_WAYS, strict=True):
        runs = [list(_moves(task, frontier, history, way)) for history in frontier.histories]
        wrong = [move for move in runs[0] if not _WallTest(side).explains([move])]
        every = [move for run in runs for move in run]
        if wrong and (test := _test_behind(every, side)):
            yield _wall_trap(frontier, wrong[0], side, test, _lines_applying(test, every))


def _moves(
    task: SearchTask, frontier: Frontier, history: History, way: Position
) -> Iterator[_Move]:
    trace, first_queued = history.trace, {}
    walls: Any = next(iter(trace.given.values()))
    goal = divmod(task.course(trace.given).goals[0], trace.width)
    for entry in reversed(history.entries):
        first_queued[frontier.position(entry)] = entry
    unfinished = history.current_at(len(trace.steps) - 1)
    bit_tests: dict[FrontierEntry | None, list[SearchStep]] = defaultdict(list)
    for number, step in enumerate(trace.steps):
        if "&" in step.site.operations:
            bit_tests[history.current_at(number)].append(step)
    for entry in history.taken:
        row, column = here = frontier.position(entry)
        if trace.cell_at(here) is None or first_queued[here] is not entry:
            continue
        there = row + way[0], column + way[1]
        made = next((one for one in entry.children if frontier.position(one) == there), None)
        beyond = None if trace.cell_at(there) is None else walls[there[0]][there[1]]
        is_new = there not in first_queued or first_queued[there].queued > (entry.taken or 0)
        if made or (is_new and beyond is not None and here != goal and entry is not unfinished):
            yield _Move(entry, made, walls[row][column], beyond, bit_tests[entry])


def _test_behind(moves: list[_Move], side: int) -> _WallTest | None:
    """Return the one test that explains every move, if the moves are varied enough to tell."""
    made = sum(bool(move.made) for move in moves)
    is_inverted = all(_WallTest(side).allows(move) != bool(move.made) for move in moves)
    if len(moves) < _FEWEST_MOVES_SEEN or made in (0, len(moves)) or is_inverted:
        return None
    tests = [*map(_WallTest, SIDES), _WallTest(side, is_beyond=True)]
    fitting = [test for test in tests if test.explains(moves)]
    return fitting[0] if len(fitting) == 1 else None


def _lines_applying(test: _WallTest, moves: list[_Move]) -> list[int]:
    """Find the lines that test a bit. Of several, keep those whose results follow this test."""
    outcomes: dict[int, set[bool]] = defaultdict(set)
    for move in moves:
        for step in move.bit_tests:
            outcomes[step.site.line].add((step.value == "True") == test.allows(move))
    in_step = [line for line, agreements in outcomes.items() if len(agreements) == 1]
    return sorted(outcomes if len(outcomes) == 1 else in_step)


def _wall_trap(
    frontier: Frontier, move: _Move, side: int, test: _WallTest, lines: list[int]
) -> Trap:
    step = move.made.queued if move.made else move.entry.taken or 0
    culprit = f"line {' or '.join(map(str, lines))}" if lines else "the code"
    cell, name = frontier.position(move.entry)[::-1], SIDE_NAME[side]
    effect = "walks through a wall" if move.made else "stops at a wall that is not there"
    message = (
        f"For a move {name}, {culprit} tests the {SIDE_NAME[test.bit]} wall of the "
        f"{'next' if test.is_beyond else 'current'} cell, and so from {cell} the search {effect}. "
        f"It should test the {name} wall of the current cell, which is bit {side}."
    )
    if test.bit == OPPOSITE[side]:
        message += " If it already does, check the step's sign: x grows east, and y grows south."
    return Trap("wrong-wall", message, step, next(iter(lines), frontier.played.trace.line_of(step)))
