"""What a worksheet asks: a seeded input, boxes to fill in, and what belongs in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from webapp import limits
from webapp.dice import Dice, Seed
from webapp.dp.engine import fill
from webapp.dp.picture import Face, GridPicture, StripsPicture
from webapp.dp.problem import Problem
from webapp.dp.problems import PROBLEMS
from webapp.dp.recurrence import Recurrence
from webapp.dp.table import Table
from webapp.fields import Fields
from webapp.jump import goals as jump_goals
from webapp.jump.escapes import count_escapes, list_escapes
from webapp.jump.random_puzzle import SHORTEST_LENGTH, random_puzzle
from webapp.jump.search import search

_LETTERS_TO_A_BOX = 4


class Box(NamedTuple):
    text: str
    is_asked: bool = False
    """It is blank, except on the key."""
    is_marked: bool = False
    """Shaded: in an input, an obstacle or the start; on the key, the way to the answer."""


class Boxes(NamedTuple):
    """A table. Its measures are in boxes, and a short row is centred."""

    rows: list[list[Box]]
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()

    @property
    def columns(self) -> int:
        return max(map(len, self.rows))

    @property
    def label_width(self) -> int:
        return ceil(max(map(len, self.row_labels), default=0) / _LETTERS_TO_A_BOX)

    @property
    def width(self) -> int:
        return self.label_width + self.columns

    @property
    def height(self) -> int:
        return len(self.rows) + bool(self.column_labels)


class Exercise(NamedTuple):
    given: str
    """The part of the input that the boxes do not show."""
    tables: list[Boxes]
    answer: str
    explanation: str

    @property
    def width(self) -> int:
        """In boxes: the tables stand side by side, one box apart."""
        return sum(table.width + 1 for table in self.tables) - 1

    @property
    def height(self) -> int:
        return max(table.height for table in self.tables)


@dataclass(frozen=True)
class Topic:
    title: str
    statement: str
    meaning: str
    """What belongs in a blank box."""
    rule: str
    """How a box is worked out. Only the key says it."""
    sizes: range
    usual_size: int
    exercise: Callable[[int, Seed], Exercise]


def topics() -> dict[str, dict[str, Topic]]:
    """By problem, then by goal. The default goal is first, and is blank if it is the only one."""
    tables = {
        name: {goal: _dp_topic(one) for goal, one in (problem.goals or {"": problem}).items()}
        for name, problem in PROBLEMS.items()
    }
    return tables | {"jump": {goal: _jump_topic(goal) for goal in jump_goals.GOALS}}


def problem_titles() -> dict[str, str]:
    return {name: problem.title for name, problem in PROBLEMS.items()} | {"jump": "Jump array"}


def _dp_topic(problem: Problem) -> Topic:
    words = problem.words
    return Topic(
        problem.title,
        words.statement,
        meaning=f"{words.meaning} {words.order}",
        rule=words.combine,
        sizes=range(1, limits.WORKSHEET_SIZE + 1),
        usual_size=4,
        exercise=partial(_dp_exercise, problem),
    )


def _dp_exercise(problem: Problem, size: int, seed: Seed) -> Exercise:
    given = problem.read(Fields(problem.random(Dice(seed), size)))
    recurrence = problem.recurrence(**given.arguments)
    table, picture = fill(recurrence), recurrence.picture()
    blanks = _blanks(recurrence, table)
    if isinstance(picture, StripsPicture):
        columns = picture.column_labels or list(map(str, range(len(blanks[0]))))
        tables = [Boxes(blanks, picture.row_labels, columns)]
    else:
        tables = [_input_grid(picture), Boxes(blanks)]
    names = [field.name for field in problem.fields if field.kind != "grid"]
    return Exercise(
        ", ".join(f"{name} = {given.parameters[name]}" for name in names),
        tables,
        answer=str(recurrence.answer(table)),
        explanation=recurrence.explain(table).conclusion,
    )


def _blanks(recurrence: Recurrence, table: Table) -> list[list[Box]]:
    route = {stop.place for stop in recurrence.explain(table).stops}
    return [
        [
            Box("∞" if value == recurrence.infinity else str(value), True, (i, j) in route)
            for j, value in enumerate(row)
        ]
        for i, row in enumerate(table.values)
    ]


def _input_grid(picture: GridPicture) -> Boxes:
    def box(value: int) -> Box:
        face = picture.faces.get(value, Face(str(value)))
        return Box(face.text, is_marked=face.kind == "obstacle")

    return Boxes([list(map(box, row)) for row in picture.cells])


def _jump_topic(goal: str) -> Topic:
    return Topic(
        jump_goals.GOALS[goal].title,
        jump_goals.GOALS[goal].statement,
        meaning="The fewest jumps from the start to this index, or – if it cannot be reached.",
        rule="The start is 0. Where a jump from a box with n lands on an empty box, write n + 1.",
        sizes=range(SHORTEST_LENGTH, limits.WORKSHEET_ARRAY + 1),
        usual_size=11,
        exercise=partial(_jump_exercise, goal),
    )


def _jump_exercise(goal: str, size: int, seed: Seed) -> Exercise:
    puzzle = random_puzzle(size, seed, goal)
    found = search(puzzle)
    route = [puzzle.start, *list_escapes(found)[0].indices]
    values = [Box(str(value), is_marked=k == puzzle.start) for k, value in enumerate(puzzle.values)]
    depths = [Box(str(found.depth.get(k, "–")), True, k in route) for k in range(size)]
    indices, ways = " → ".join(map(str, route)), count_escapes(found)
    return Exercise(
        f"start = {puzzle.start}",
        [Boxes([values, depths], ["a[k]", "jumps"], list(map(str, range(size))))],
        answer=str(found.fewest_jumps),
        explanation=(
            f"The shortest route is {indices}."
            if ways == 1
            else f"One of the {ways} shortest routes is {indices}."
        ),
    )
