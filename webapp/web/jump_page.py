"""The jump-array page and its JSON."""

from flask import Blueprint, Response, request

from webapp import limits
from webapp.dice import Seed, read_seed
from webapp.fields import Fields
from webapp.jump.goals import DEFAULT_GOAL, GOALS
from webapp.jump.puzzle import ARGUMENTS, Puzzle, read_puzzle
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

FIELDS = ("a", "start", "goal", "length", "seed")
VIEWS = ("watch", "walk", "predict", "code")


@blueprint.get("/jump")
def page() -> Response:
    values = request.args.to_dict()
    if not values.keys() & {"a", "length", "input"}:
        goal = GOALS.get(values.get("goal", "").strip().lower(), GOALS[DEFAULT_GOAL])
        values = goal.examples[0].parameters() | values
    return render_lesson(
        "jump.html", Fields(values), _result, goals=GOALS, examples=examples_by_goal()
    )


@blueprint.route("/api/jump", methods=["GET", "POST"])
def api() -> Json:
    return api_result(_result, FIELDS)


@blueprint.post("/api/jump/paste")
def paste() -> Json:
    return paste_result(request_fields(["input"]), ARGUMENTS)


def _result(fields: Fields) -> Json:
    view = fields.choice("view", VIEWS)
    if "length" not in fields.values or "a" in fields.values or fields.given("input"):
        return run_job(fields.size // 2, _given, fields, view)
    length = fields.bounded("length", SHORTEST_LENGTH, limits.JUMP_VALUES)
    no_store_unless_seeded(fields)
    goal = fields.choice("goal", GOALS)
    return run_job(2 * length, _random, length, read_seed(fields), goal, view)


def _given(fields: Fields, view: str) -> Json:
    fields, pasted = with_input(fields, ARGUMENTS)
    puzzle, readings = read_puzzle(fields)
    return _solved(puzzle, view) | with_readings([*pasted, *readings])


def _random(length: int, seed: Seed, goal: str, view: str) -> Json:
    return _solved(random_puzzle(length, seed, goal), view) | {"seed": str(seed)}


def _solved(puzzle: Puzzle, view: str) -> Json:
    result = jump_result(puzzle)
    result["params"] |= unless_default(view=(view, VIEWS[0]))
    return dict(result)
