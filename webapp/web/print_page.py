"""Packs of mazes for paper."""

from flask import Blueprint, Response, request

from webapp.fields import Fields
from webapp.paper.pack import PrintPack
from webapp.web.jobs import run_job
from webapp.web.lesson import filled_in, render_lesson
from webapp.web.maze_request import read_maze_config, work_of
from webapp.web.records.packing import Json

blueprint = Blueprint("print", __name__)


@blueprint.get("/print")
def page() -> Response:
    return render_lesson("print.html", Fields(request.args), _result)


def _result(given: Fields) -> Json:
    fields = filled_in(given)
    pack = PrintPack.create(read_maze_config(fields), fields)
    config = pack.config
    parameters = config.parameters() | {
        "count": str(pack.count),
        "per_page": pack.per_page,
        "paper": pack.paper,
        "title": pack.title,
        "difficulty": pack.difficulty,
    }
    # Left blank, the exit stays in the corner when the form is sent again with another size.
    if config.exit == (config.width - 1, config.height - 1):
        parameters["exit"] = ""
    puzzles = run_job(work_of(config) * pack.tried, pack.puzzles)
    return {"params": parameters, "pack": pack, "puzzles": puzzles}
