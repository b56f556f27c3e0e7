"""What the lessons' routes share: reading a request, and a page made from the JSON's result."""

import json
from collections.abc import Callable, Mapping
from urllib.parse import urlencode

from flask import Response, make_response, render_template, request

from webapp.errors import InputError
from webapp.fields import Fields
from webapp.text import shorten
from webapp.web import errors
from webapp.web.jobs import RETRY_SECONDS, BusyError
from webapp.web.records.packing import Json


def request_fields() -> Fields:
    """The query of a GET, or the JSON object or form of a POST."""
    if request.method != "POST":
        return Fields(request.args)
    body = request.get_data()
    # curl calls its body a form unless it is told otherwise.
    if request.mimetype.endswith(("form-urlencoded", "form-data")) and body.lstrip()[:1] != b"{":
        return Fields(request.form)
    try:
        values = json.loads(body)
    except json.JSONDecodeError as error:
        raise InputError(f"the body is not JSON: {error}") from None
    except UnicodeDecodeError:
        raise InputError("the body is not JSON: it is not UTF-8") from None
    except ValueError:
        raise InputError("the body holds a number with thousands of digits") from None
    except RecursionError:
        raise InputError("the body is nested too deeply") from None
    if not isinstance(values, dict):
        raise InputError("the body must be a JSON object")
    return Fields(values)


def filled_in(fields: Fields) -> Fields:
    """Without the fields left blank, so that those take their defaults."""
    return Fields({name: value for name, value in fields.values.items() if fields.given(name)})


def link(page: str, parameters: Mapping[str, str]) -> str:
    return f"{request.script_root}/{page}?{urlencode(parameters, safe=',')}"


def unless_default(**choices: tuple[str, str]) -> dict[str, str]:
    """Link parameters from (value, default) pairs. A default is left out."""
    return {name: value for name, (value, default) in choices.items() if value != default}


def render_lesson(
    template: str, fields: Fields, solve: Callable[[Fields], Json | None], **context: object
) -> Response:
    """The page with its result in it. Where there is none and no error, the page asks for it."""
    result, error, status = None, None, 200
    try:
        _check_step(fields)
        result = solve(fields)
    except InputError as refusal:
        error, status = errors.describe(refusal), 400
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
