"""The maze page, its JSON and its downloads."""

import re
from functools import partial
from io import BytesIO

from flask import Blueprint, Response, request, send_file

from webapp.fields import Fields
from webapp.maze import svg
from webapp.maze.config_file import write_config
from webapp.maze.hexfile import write_maze_file
from webapp.search.solvers import DEFAULT_RIVAL
from webapp.solution.tasks.searches import SEARCHES
from webapp.web.lesson import api_result, filled_in, link, render_lesson, request_fields
from webapp.web.maze_request import (
    FIELDS,
    GENERATOR_TITLES,
    SOLVER_TITLES,
    MazeRequest,
)
from webapp.web.maze_result import maze_result
from webapp.web.records.packing import Json

blueprint = Blueprint("maze", __name__)

FORM_CHOICES = {
    "generators": GENERATOR_TITLES,
    "solvers": SOLVER_TITLES,
    "default_rival": DEFAULT_RIVAL,
    "default_style": svg.Style(),
    "search_tasks": SEARCHES,
}
_WORTH_A_PROGRESS_BAR = 250_000


@blueprint.get("/")
@blueprint.get("/maze")
def page() -> Response:
    return render_lesson("maze.html", _as_meant(request.args.to_dict()), _result_for_page)


@blueprint.route("/api/maze", methods=["GET", "POST"])
def api() -> Json:
    return api_result(_result_for_api, FIELDS)


@blueprint.route("/api/maze/hint", methods=["GET", "POST"])
def hint() -> Json:
    """The first move of a shortest path, from wherever a walk has got to."""
    asked = MazeRequest.read(request_fields(FIELDS))
    return {"move": asked.run(lambda asked: asked.maze().solution[0])}


@blueprint.get("/maze.svg")
def drawing() -> Response:
    fields = Fields(request.args)
    asked, solution = MazeRequest.read(fields), filled_in(fields).flag("path")
    text = asked.run(lambda asked: svg.draw_maze(asked.maze(), asked.style, solution=solution))
    return _file(text, "maze.svg", "image/svg+xml")


@blueprint.get("/maze.txt")
def maze_file() -> Response:
    asked = MazeRequest.read(request_fields(FIELDS))
    name = re.split(r"[/\\]", asked.config.output_file)[-1].strip(". ")[:100] or "maze.txt"
    return _file(asked.run(lambda asked: write_maze_file(asked.maze())), name, "text/plain")


@blueprint.get("/config.txt")
def config_file() -> Response:
    config = MazeRequest.read(request_fields(FIELDS)).config
    return _file(write_config(config), "config.txt", "text/plain")


def _result_for_api(fields: Fields) -> Json:
    return _result(MazeRequest.read(fields))


def _result_for_page(fields: Fields) -> Json | None:
    asked = MazeRequest.read(fields)
    if asked.work > _WORTH_A_PROGRESS_BAR:
        return None
    result = _result(asked, draw_solution=asked.path and asked.view in ("solve", "race"))
    # The page's script does not need the path, and a walk must not give it away.
    del result["path"]
    return result


def _result(asked: MazeRequest, *, draw_solution: bool = False) -> Json:
    result = asked.run(partial(maze_result, draw_solution=draw_solution))
    return result | {"url": link("maze", asked.parameters())}


def _as_meant(values: dict[str, str]) -> Fields:
    """Complete a form that was sent without JavaScript, as the page's script would have.

    This drops a seed that should be drawn again, and an exit that should follow the corner.
    """
    if values.pop("replace_seed", None) == values.get("seed"):
        values.pop("seed", None)
    if values.pop("corner", None) == values.get("exit"):
        values.pop("exit", None)
    return Fields(values)


def _file(text: str, name: str, mimetype: str) -> Response:
    response = send_file(BytesIO(text.encode()), mimetype, download_name=name)
    response.direct_passthrough = False
    return response
