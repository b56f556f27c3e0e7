"""The checker's page and JSON, and the decoding of files that people drop on a page."""

from flask import Blueprint, Response, request

from webapp.check.drawing import draw_file, shading
from webapp.check.example import example_file
from webapp.check.report import check
from webapp.fields import Fields
from webapp.maze.config_file import read_config
from webapp.maze.hexfile import hex_rows, read_maze_file
from webapp.text import decode
from webapp.web.jobs import job
from webapp.web.lesson import render_lesson, request_fields
from webapp.web.maze_result import pack_search
from webapp.web.records.packing import Json, pack

blueprint = Blueprint("check", __name__)


@blueprint.get("/check")
def page() -> Response:
    fields = Fields({"maze": example_file(), **request.args})
    return render_lesson("check.html", fields, _result, is_example="maze" not in request.args)


@blueprint.route("/api/check", methods=["GET", "POST"])
def api() -> Json:
    return _result(request_fields())


@blueprint.post("/api/text")
def text() -> Json:
    """A file's bytes as text, so that a page reads them the way the command line does."""
    return {"text": decode(request.get_data())}


def _result(fields: Fields) -> Json:
    parameters = {"maze": fields.text("maze")}
    if fields.given("config"):
        parameters["config"] = fields.text("config")
    with job(sum(map(len, parameters.values()))):
        file = read_maze_file(parameters["maze"])
        config = read_config(parameters["config"]).config if "config" in parameters else None
        report = check(file, config)
        facts = report.facts
        return report.as_json() | {
            "params": parameters,
            "rows": hex_rows(file.grid),
            "row_lines": [line.number for line in file.row_lines],
            "entry": file.entry if facts.entry is not None else None,
            "exit": file.exit if facts.exit is not None else None,
            "svg": draw_file(facts),
            "shading": pack(shading(facts)),
            "stored_route": pack(facts.stored_route),
            "search": pack_search(facts.search, "bfs") if facts.search else None,
        }
