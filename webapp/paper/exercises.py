"""What a worksheet asks: a seeded input, boxes to fill in, and what belongs in them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from webapp import limits
from webapp.dice import Dice, Seed
from webapp.dp.fields import Field, write_value
from webapp.dp.orders import States
from webapp.dp.picture import Face, GridPicture, StripsPicture
from webapp.dp.problem import Problem
from webapp.dp.problems import PROBLEMS
from webapp.dp.stops import Stop
from webapp.dp.table import Table, spell_value
from webapp.inputs import Arguments
from webapp.jump import goals as jump_goals
from webapp.jump.escapes import Escape, count_escapes, list_escapes
from webapp.jump.puzzle import Puzzle
from webapp.jump.random_puzzle import SHORTEST_LENGTH, random_puzzle
from webapp.jump.search import search
from webapp.jump.sweep import sweep

_LETTERS_TO_A_BOX = 4


class Box(NamedTuple):
    text: str
    is_asked: bool = False
    """The box is left blank, except in the answer key."""
    is_marked: bool = False
    """The box is shaded. It is an obstacle or the start, or on the answer key part of the route."""
    is_drawn: bool = True
    """If false, the box only holds the place of a cell that the table does not have."""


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
        """The width in boxes. The tables stand side by side, one box apart."""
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
    """How the value in a box is worked out. It is printed only in the answer key."""
    sizes: range
    usual_size: int
    exercise: Callable[[int, Seed], Exercise]
    answer_label: str = "Answer"
    """The label of the line on which the student writes the final answer."""


def topics() -> dict[str, dict[str, Topic]]:
    """Return the topics by problem and then by goal.

    The default goal comes first. A problem that has only one goal files it under "".
    """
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
        meaning=f"{words.meaning} {_indices(problem)}{words.order}",
        rule=words.combine,
        sizes=range(1, limits.WORKSHEET_SIZE + 1),
        usual_size={"row": 6, "states": 6, "intervals": 5}.get(problem.order.kind, 4),
        exercise=partial(_dp_exercise, problem),
    )


def _indices(problem: Problem) -> str:
    """Return the sentences that say what i and j are, for a table that is labelled with items."""
    if isinstance(problem.picture, GridPicture):
        return ""
    has_an_empty_start = any(strip.first and not strip.border for strip in problem.picture.strips)
    empty = "The heading ∅ stands for none of the input. " * has_an_empty_start
    if problem.order.kind in ("row", "states"):
        return f"Count the columns from 0 to get i. {empty}"
    return f"Count the rows from 0 to get i, and the columns to get j. {empty}"


def _given(field: Field, value: object) -> str:
    """Write an argument. Text from a fixed alphabet is quoted, because it may end in a dot."""
    is_quoted = field.kind == "text" and not field.argument.is_literal
    return f'{field.name} = "{value}"' if is_quoted else f"{field.name} = {write_value(value)}"


def _dp_exercise(problem: Problem, size: int, seed: Seed) -> Exercise:
    arguments, picture = problem.random_input(Dice(seed), size), problem.picture
    table = Table(problem, arguments)
    stops, conclusion = problem.traceback(table, *arguments.values())
    blanks = _blanks(table, stops)
    if isinstance(picture, StripsPicture):
        order = problem.order
        rows = order.names if isinstance(order, States) else picture.names("rows", arguments)
        columns = picture.names("columns", arguments) or list(map(str, range(len(blanks[0]))))
        tables = [Boxes(blanks, (rows or [])[: len(blanks)], columns)]
    else:
        tables = [_input_grid(picture, arguments), Boxes(blanks)]
    listed = [field for field in problem.fields if field.kind != "grid"]
    given = ", ".join(_given(field, arguments[field.name]) for field in listed)
    return Exercise(given, tables, spell_value(table.answer), conclusion)


def _blanks(table: Table, stops: list[Stop]) -> list[list[Box]]:
    route = {stop.place for stop in stops}
    return [
        [Box("", is_drawn=False)] * row.start
        + [Box(spell_value(table.values[i][j]), True, (i, j) in route) for j in row]
        for i, row in enumerate(table.rows)
    ]


def _input_grid(picture: GridPicture, arguments: Arguments) -> Boxes:
    def box(value: int) -> Box:
        face = picture.faces.get(value, Face(str(value)))
        return Box(face.text, is_marked=face.kind == "obstacle")

    return Boxes([list(map(box, row)) for row in picture.cells(arguments)])


def _jump_topic(goal: str) -> Topic:
    if goal == "last":
        meaning = (
            "The reach is the farthest that a jump from this index or an earlier one could land, "
            "even past the end. Under it, write the fewest jumps from index 0 to this index."
        )
        rule = (
            "The reach is k + a[k] or the reach before it, whichever is larger. "
            "Find the last index that takes n jumps: the indices after it, up to its reach, take "
            "n + 1."
        )
        exercise = _sweep_exercise
    else:
        meaning = "The fewest jumps from the start to this index, or – if it cannot be reached."
        rule = "The start is 0. Where a jump from a box with n lands on an empty box, write n + 1."
        exercise = _search_exercise
    return Topic(
        jump_goals.GOALS[goal].title,
        f"{jump_goals.GOALS[goal].statement} How many jumps does the shortest route take?",
        meaning,
        rule,
        sizes=range(SHORTEST_LENGTH, limits.WORKSHEET_ARRAY + 1),
        usual_size=11,
        exercise=lambda size, seed: exercise(random_puzzle(size, seed, goal)),
        answer_label="Fewest jumps",
    )


def _search_exercise(puzzle: Puzzle) -> Exercise:
    found = search(puzzle)
    depths = [found.depth.get(k, "–") for k in range(len(puzzle.values))]
    return _jump_exercise(puzzle, {"jumps": depths}, list_escapes(found)[0], count_escapes(found))


def _sweep_exercise(puzzle: Puzzle) -> Exercise:
    swept = sweep(puzzle.values)
    reaches = list(accumulate((k + value for k, value in enumerate(puzzle.values)), max))
    asked = {"reach": reaches, "jumps": swept.depth}
    return _jump_exercise(puzzle, asked, swept.list_routes()[0], swept.count_routes())


def _jump_exercise(
    puzzle: Puzzle, asked: Mapping[str, Sequence[object]], escape: Escape, ways: int
) -> Exercise:
    """`asked` has the rows to fill in, by their labels."""
    route = [puzzle.start, *escape.indices]
    values = [Box(str(value), is_marked=k == puzzle.start) for k, value in enumerate(puzzle.values)]
    blanks = [
        [Box(str(text), True, k in route) for k, text in enumerate(row)] for row in asked.values()
    ]
    indices = " → ".join(map(str, route))
    return Exercise(
        f"start = {puzzle.start}",
        [Boxes([values, *blanks], ["a[k]", *asked], list(map(str, range(len(values)))))],
        answer=str(len(escape.jumps)),
        explanation=(
            f"The shortest route is {indices}."
            if ways == 1
            else f"One of the {ways} shortest routes is {indices}."
        ),
    )
