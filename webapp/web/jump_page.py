"""The jump-array page and its JSON."""

from flask import Blueprint, Response, request

from webapp.dice import Seed, read_seed
from webapp.fields import Fields
from webapp.jump.goals import DEFAULT_GOAL, GOALS
from webapp.jump.problems import problem_in, with_goal_of_problem
from webapp.jump.puzzle import Puzzle, arguments_of, read_puzzle
from webapp.jump.random_puzzle import SHORTEST_LENGTH, random_puzzle
from webapp.paste import with_input
from webapp.web.jobs import run_job
from webapp.web.lesson import (
    api_result,
    paste_result,
    render_lesson,
    request_fields,
    unless_default,
    with_readings,
)
from webapp.web.records.jump import examples_by_goal, jump_result
from webapp.web.records.packing import Json
from webapp.web.responses import no_store_unless_seeded

blueprint = Blueprint("jump", __name__)

FIELDS = ("a", "start", "goal", "problem", "length", "seed")
VIEWS = ("watch", "walk", "predict", "code")


@blueprint.get("/jump")
def page() -> Response:
    fields = with_goal_of_problem(Fields(request.args))
    if not fields.values.keys() & {"a", "length", "input"}:
        goal = GOALS.get(fields.text("goal", "").strip().lower(), GOALS[DEFAULT_GOAL])
        fields = Fields({**goal.examples[0].parameters(), **fields.values})
    return render_lesson("jump.html", fields, _result, goals=GOALS, examples=examples_by_goal())


@blueprint.route("/api/jump", methods=["GET", "POST"])
def api() -> Json:
    return api_result(_result, FIELDS)


@blueprint.post("/api/jump/paste")
def paste() -> Json:
    fields = request_fields(["input"])
    return paste_result(fields, arguments_of(fields))


def _result(given: Fields) -> Json:
    fields = with_goal_of_problem(given)
    goal = fields.choice("goal", GOALS)
    shown = unless_default(view=(fields.choice("view", VIEWS), VIEWS[0]))
    # The goal `last` has two problems. Code is judged on jump-fewest, unless the link asks for
    # jump-reach.
    if goal == "last" and problem_in(fields) == "jump-reach":
        shown["problem"] = "jump-reach"
    if "length" not in fields.values or "a" in fields.values or fields.given("input"):
        return run_job(fields.size // 2, _given, fields, shown)
    length = fields.bounded("length", SHORTEST_LENGTH, GOALS[goal].most_values)
    no_store_unless_seeded(fields)
    return run_job(2 * length, _random, length, read_seed(fields), goal, shown)


def _given(fields: Fields, shown: dict[str, str]) -> Json:
    fields, pasted = with_input(fields, arguments_of(fields))
    puzzle, readings = read_puzzle(fields)
    return _solved(puzzle, shown) | with_readings([*pasted, *readings])


def _random(length: int, seed: Seed, goal: str, shown: dict[str, str]) -> Json:
    return _solved(random_puzzle(length, seed, goal), shown) | {"seed": str(seed)}


def _solved(puzzle: Puzzle, shown: dict[str, str]) -> Json:
    """Solve the puzzle, and add `shown`, the link parameters of the view, to the result."""
    result = jump_result(puzzle)
    result["params"] |= shown
    return dict(result)
