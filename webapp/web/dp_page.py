"""The DP page and its JSON."""

from flask import Blueprint, Response, request

from webapp.dp.problems import DEFAULT_PROBLEM, PROBLEMS
from webapp.fields import Fields
from webapp.web.dp_request import has_input, read_request
from webapp.web.jobs import run_job
from webapp.web.lesson import api_result, paste_result, render_lesson, request_fields, with_readings
from webapp.web.records.dp import dp_result
from webapp.web.records.dp_catalog import catalog, form_fields
from webapp.web.records.packing import Json
from webapp.web.responses import no_store_unless_seeded

blueprint = Blueprint("dp", __name__)

CHOICES = ("problem", "goal", "layout", "memo", "size", "seed")


@blueprint.get("/dp")
def page() -> Response:
    values = request.args.to_dict()
    name = values.get("problem", "").strip().lower() or DEFAULT_PROBLEM
    shown = name if name in PROBLEMS else DEFAULT_PROBLEM
    if "size" not in values and not has_input(PROBLEMS[shown], Fields(values)):
        values |= PROBLEMS[shown].example
    fields = Fields(values | {"problem": name})
    return render_lesson(
        "dp.html",
        fields,
        _result,
        catalog=catalog(),
        form_fields=form_fields(),
        shown=shown,
        fallback=DEFAULT_PROBLEM,
    )


@blueprint.route("/api/dp", methods=["GET", "POST"])
def api() -> Json:
    return api_result(_result, [*CHOICES, *(field.name for field in form_fields())])


@blueprint.post("/api/dp/paste")
def paste() -> Json:
    fields = request_fields(["input"])
    problem = PROBLEMS[fields.choice("problem", PROBLEMS, DEFAULT_PROBLEM)]
    return paste_result(fields, problem.arguments)


def _result(fields: Fields) -> Json:
    asked = run_job(fields.size, read_request, fields)
    if asked.seed is not None:
        no_store_unless_seeded(fields)
    result = run_job(sum(asked.recurrence.lengths), dp_result, asked)
    return dict(result) | with_readings(asked.given.readings)
