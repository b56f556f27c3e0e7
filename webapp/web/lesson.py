"""What the lessons' routes share: reading a request, and rendering a result as a page."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from urllib.parse import urlencode

from flask import Response, make_response, render_template, request, url_for

from webapp import limits
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.paste import Argument, Reading, filled_by, texts_by_field
from webapp.text import quote, shorten
from webapp.web import errors
from webapp.web.body import read_body
from webapp.web.jobs import RETRY_SECONDS, BusyError, run_job
from webapp.web.records.packing import Json

# A page sends these along with its route's own fields.
_PAGE_FIELDS = (
    *("view", "step", "zoom", "moves", "pick", "one_based", "fault", "route", "code", "embed"),
    "input",
)
_UNKNOWN_FIELDS_NAMED = 10


def request_fields(known: Collection[str]) -> Fields:
    """The query of a GET, or the JSON object or form of a POST."""
    return read_body(known) if request.method == "POST" else Fields(request.args)


def api_result(solve: Callable[[Fields], Json], known: Collection[str]) -> Json:
    """What `solve` makes of the request, with a warning for each field that is not `known`."""
    fields = request_fields(known)
    result = solve(fields)
    warnings = result.get("warnings", [])
    assert isinstance(warnings, list | tuple)
    ignored = islice(_ignored(fields, known), _UNKNOWN_FIELDS_NAMED)
    return result | {"warnings": [*warnings, *ignored]}


def _ignored(fields: Fields, known: Collection[str]) -> Iterator[str]:
    if request.method == "POST" and request.args:
        yield "The query of a POST is ignored: its fields belong in the body."
    for name in fields.values:
        if name in known or name in _PAGE_FIELDS:
            continue
        if nearest := get_close_matches(shorten(name).lower(), known, n=1):
            yield f"The unknown field {quote(name)} is ignored. Did you mean '{nearest[0]}'?"
        else:
            yield f"The unknown field {quote(name)} is ignored."


def with_readings(readings: Sequence[Reading]) -> Json:
    """A result's `warnings`, and the `readings` that a page offers with one click."""
    return {
        "warnings": [reading.warning for reading in readings],
        "readings": [reading._asdict() for reading in readings if reading.params],
    }


def paste_result(fields: Fields, arguments: Sequence[Argument]) -> Json:
    """Tell a page which fields a paste fills, if it is a whole input and not just one value.

    `texts` has what each field would get if the paste were sent as `input`.
    """
    return run_job(fields.size, _split_paste, fields.text("input"), arguments)


def _split_paste(text: str, arguments: Sequence[Argument]) -> Json:
    return {"fields": filled_by(text, arguments), "texts": texts_by_field(text, arguments)}


def filled_in(fields: Fields) -> Fields:
    """Drop the fields that were left blank, so that they take their defaults."""
    return Fields({name: value for name, value in fields.values.items() if fields.given(name)})


def check_view_fits(view: str, cells: int) -> None:
    if view in ("build", "race") and cells > limits.BUILD_AND_RACE_CELLS:
        raise InputError(
            f"{view.title()} is limited to {limits.BUILD_AND_RACE_CELLS:,} cells, "
            f"got {cells:,}; Solve works at every size",
            "view",
        )


def link(page: str, parameters: Mapping[str, str]) -> str:
    return f"{url_for(f'{page}.page')}?{urlencode(parameters, safe=',')}"


def unless_default(**choices: tuple[str, str]) -> dict[str, str]:
    """Link parameters from (value, default) pairs. A default is left out."""
    return {name: value for name, (value, default) in choices.items() if value != default}


def render_lesson(
    template: str, fields: Fields, solve: Callable[[Fields], Json | None], **context: object
) -> Response:
    """Render the page with its result. If `solve` returns None, the page fetches it later."""
    result, error, status = None, None, 200
    try:
        _check_step(fields)
        result = solve(fields)
    except InputError as refusal:
        error, status = errors.describe(refusal, for_form=True), 400
    except BusyError:
        status = 503
    chosen = result["params"] if result else {}
    assert isinstance(chosen, dict)
    values = {**fields.values, **chosen}
    # The drawing goes into the page as markup, so the script's copy of the result leaves it out.
    drawing = result.pop("svg", "") if result else ""
    page = render_template(
        template, result=result, drawing=drawing, error=error, values=values, **context
    )
    response = make_response(page, status)
    if status == 503:
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _check_step(fields: Fields) -> None:
    if fields.given("step") and (step := fields.integer("step")) < 0:
        raise fields.error("step", f"must be 0 or more, got {shorten(step)}")
