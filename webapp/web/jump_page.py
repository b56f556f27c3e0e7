"""The jump-array page and its JSON."""

from flask import Blueprint, Response, request

from webapp import limits
from webapp.dice import read_seed
from webapp.fields import Fields
from webapp.jump.goals import GOALS
from webapp.jump.puzzle import Puzzle, read_puzzle
from webapp.jump.random_puzzle import SHORTEST_LENGTH, random_puzzle
from webapp.web.jobs import job
from webapp.web.lesson import render_lesson, request_fields, unless_default
from webapp.web.records.jump import jump_result
from webapp.web.records.packing import Json
from webapp.web.responses import no_store_unless_seeded

blueprint = Blueprint("jump", __name__)

VIEWS = ("watch", "walk", "predict")
EXAMPLES = {example.title: example.a for example in GOALS["out"].examples}


@blueprint.get("/jump")
def page() -> Response:
    example = {} if "length" in request.args else {"a": next(iter(EXAMPLES.values()))}
    return render_lesson(
        "jump.html", Fields(example | request.args.to_dict()), _result, examples=EXAMPLES
    )


@blueprint.route("/api/jump", methods=["GET", "POST"])
def api() -> Json:
    return _result(request_fields())


def _result(fields: Fields) -> Json:
    view = fields.choice("view", VIEWS)
    if "a" in fields.values or "length" not in fields.values:
        with job(len(fields.text("a", also=(list,))) // 2):
            return _solved(read_puzzle(fields), view)
    length = fields.bounded("length", SHORTEST_LENGTH, limits.JUMP_VALUES)
    seed = read_seed(fields)
    no_store_unless_seeded(fields)
    with job(2 * length):
        puzzle = random_puzzle(length, seed, fields.choice("goal", GOALS))
        return _solved(puzzle, view) | {"seed": str(seed)}


def _solved(puzzle: Puzzle, view: str) -> Json:
    result = jump_result(puzzle)
    result["params"] |= unless_default(view=(view, VIEWS[0]))
    return dict(result)
