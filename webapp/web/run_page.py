"""POST /api/run, the guards in front of it, and what the view of your code starts from."""

from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Blueprint, current_app, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden

from webapp.fields import Fields
from webapp.solution.review import review
from webapp.solution.rewrite.source import CodeSyntaxError
from webapp.solution.tasks.catalog import INPUT_NAMES, read_task
from webapp.solution.unsupported import UnsupportedError
from webapp.web import errors
from webapp.web.jobs import ClientGoneError, client_has_gone, hold_slot, run_job
from webapp.web.lesson import api_result
from webapp.web.records.packing import Json
from webapp.web.records.run import CodeSetting, code_samples, run_result, unsupported_result

blueprint = Blueprint("run", __name__)

FIELDS = ("problem", "goal", "code", *sorted(INPUT_NAMES))


@blueprint.post("/api/run")
def api() -> Json:
    _check_may_run()
    return api_result(_result, FIELDS)


@blueprint.app_template_global()
def code_setting(problems: Iterable[str]) -> CodeSetting:
    is_on = current_app.config["RUN_CODE"]
    return {"is_on": is_on, "fields": list(FIELDS), "samples": code_samples(problems)}


@blueprint.errorhandler(CodeSyntaxError)
def _syntax_error(error: CodeSyntaxError) -> ResponseReturnValue:
    return jsonify(error={**errors.describe(error), "line": error.line}), 400


def _result(fields: Fields) -> Json:
    task, code = read_task(fields), fields.text("code")
    own, warnings = run_job(fields.size, task.own_input, fields)
    hold_slot()
    try:
        return dict(run_result(task, review(task, code, own, _check_wanted), warnings))
    except UnsupportedError as error:
        return dict(unsupported_result(error))


def _check_wanted() -> None:
    if client_has_gone():
        raise ClientGoneError


def _check_may_run() -> None:
    if not current_app.config["RUN_CODE"]:
        raise Forbidden(
            "running code is off on this server; "
            "start it with --run-code, or with WAYOUT_RUN_CODE=1, to turn it on"
        )
    # Another site can point a name of its own at 127.0.0.1, and is then of the same origin.
    if current_app.config["LOOPBACK"] and not _is_loopback_name(request.host):
        raise Forbidden("code runs only at a loopback address, such as 127.0.0.1 or localhost")
    if not _is_from_our_page_or_no_browser():
        raise Forbidden(
            "code runs only if sent as application/json, by Wayout's own page or from no browser"
        )


def _is_loopback_name(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or name.endswith(".localhost") or ip_address(name).is_loopback
    except ValueError:
        return False


def _is_from_our_page_or_no_browser() -> bool:
    """A browser names the origin of every POST, and lets no page forge these headers."""
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    is_ours = origin is None or origin.partition("://")[2] == request.host
    return request.is_json and is_ours and site in (None, "same-origin")
