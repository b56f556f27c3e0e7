"""The routes that run code, their guards, and the settings of the view that calls them."""

from collections.abc import Iterable
from ipaddress import ip_address
from threading import Semaphore
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import Blueprint, current_app, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, ServiceUnavailable

from webapp.fields import Fields
from webapp.inputs import Arguments
from webapp.solution import pasted
from webapp.solution.calling import PreparedCode
from webapp.solution.hints import NOTHING_FAILS, find_hint
from webapp.solution.review import Review, review
from webapp.solution.runner import UnsupportedError
from webapp.solution.sandbox.preparation import PREPARATION
from webapp.solution.source import LANGUAGE_SIGNS, CodeError, cleaned_texts
from webapp.solution.tasks.catalog import INPUT_NAMES, read_task
from webapp.solution.tasks.stated import StatedTask
from webapp.solution.tasks.task import Task
from webapp.text import quote
from webapp.web import errors
from webapp.web.jobs import (
    HINT_SLOTS,
    BusyError,
    ClientGoneError,
    client_has_gone,
    hold_slot,
    run_in_slot,
    run_job,
)
from webapp.web.lesson import api_result
from webapp.web.records.hint import HintResult, hint_result
from webapp.web.records.packing import Json
from webapp.web.records.run import (
    CodeSetting,
    code_samples,
    run_result,
    unsupported_result,
)
from webapp.web.records.statement import constraint_records

blueprint = Blueprint("run", __name__)

FIELDS = ("problem", "goal", "code", "function", "input", *pasted.FIELDS, *sorted(INPUT_NAMES))

_POLL_SECONDS = 0.05
# Each run that waits holds one of the server's threads, and the other lessons need some too.
_WAITING_ROOM = Semaphore(4)


class _PosedProblem(NamedTuple):
    """The problem that a request is about."""

    task: Task
    reference: PreparedCode | None
    own_input: Arguments | None
    warnings: list[str]


@blueprint.post("/api/run")
def api() -> Json:
    _check_may_run()
    return api_result(_result, FIELDS)


@blueprint.post("/api/hint")
def hint_api() -> Json:
    _check_may_run()
    return api_result(_hint_result, FIELDS)


@blueprint.get("/api/sandbox")
def sandbox() -> Json:
    _check_is_on()
    PREPARATION.start()
    return PREPARATION.progress._asdict()


@blueprint.app_template_global()
def code_setting(problems: Iterable[str]) -> CodeSetting:
    return {
        "is_on": current_app.config["RUN_CODE"],
        "fields": list(FIELDS),
        "samples": code_samples(problems),
        "languages": [
            {"name": name, "sign": sign, "file": file} for name, sign, file in LANGUAGE_SIGNS
        ],
    }


@blueprint.errorhandler(CodeError)
def _code_error(error: CodeError) -> ResponseReturnValue:
    where = {"line": error.line} if error.line else {}
    return jsonify(error={**errors.describe(error), **where}), 400


def _result(fields: Fields) -> Json:
    if not pasted.is_pasted(fields):
        read_task(fields)
    elif PREPARATION.progress.state != "ready":
        # The worker reads the statement too, but an error in it should not wait for the sandbox.
        run_job(pasted.reading_work(fields), pasted.check_texts, fields)
    cleaned_texts(fields.text("code"))
    _wait_for_sandbox()
    return run_in_slot(_judge, fields)


def _judge(fields: Fields) -> Json:
    posed = _read_problem(fields)
    try:
        found = _review(fields, posed)
    except UnsupportedError as error:
        result = unsupported_result(error)
    else:
        result = run_result(found, [*posed.warnings, *_other_call(fields, found.program)])
    if isinstance(posed.task, StatedTask):
        return dict(result) | {"constraints": constraint_records(posed.task.statement)}
    return dict(result)


def _other_call(fields: Fields, program: PreparedCode) -> list[str]:
    function = fields.text("function", "").strip()
    if not function or function in program.functions:
        return []
    return [f"No function {quote(function)} fits, so Wayout called {program.call}."]


def _hint_result(fields: Fields) -> Json:
    cleaned_texts(fields.text("code"))
    _wait_for_sandbox()
    hold_slot(HINT_SLOTS)
    return dict(run_in_slot(_find_hint, fields))


def _find_hint(fields: Fields) -> HintResult:
    posed = _read_problem(fields)
    try:
        found = _review(fields, posed)
    except UnsupportedError:
        return hint_result(NOTHING_FAILS)
    return hint_result(find_hint(posed.task, found), found.program.source.text)


def _read_problem(fields: Fields) -> _PosedProblem:
    if pasted.is_pasted(fields):
        return _PosedProblem(*pasted.read_pasted(fields))
    ours = read_task(fields)
    return _PosedProblem(ours, None, *ours.own_input(fields))


def _review(fields: Fields, posed: _PosedProblem) -> Review:
    function = fields.text("function", "").strip()
    return review(posed.task, fields.text("code"), posed.own_input, function, posed.reference)


def _wait_for_sandbox() -> None:
    PREPARATION.start(retry=True)
    if not PREPARATION.finished.is_set():
        if not _WAITING_ROOM.acquire(blocking=False):
            raise BusyError
        try:
            while not PREPARATION.finished.wait(_POLL_SECONDS):
                if client_has_gone():
                    raise ClientGoneError
        finally:
            _WAITING_ROOM.release()
    if (progress := PREPARATION.progress).state != "ready":
        raise ServiceUnavailable(progress.message)


def _check_is_on() -> None:
    if not current_app.config["RUN_CODE"]:
        raise Forbidden(
            "running code is off on this server; "
            "start it with --run-code, or with WAYOUT_RUN_CODE=1, to turn it on"
        )


def _check_may_run() -> None:
    _check_is_on()
    # In DNS rebinding, another site points its own name at 127.0.0.1 to pass the origin check.
    if current_app.config["LOOPBACK"] and not _is_loopback_name(request.host):
        raise Forbidden("code runs only at a loopback address, such as 127.0.0.1 or localhost")
    if not _is_from_our_page_or_no_browser():
        raise Forbidden(
            "code runs only if sent as application/json, by Wayout's own page or by a client "
            "that is not a browser"
        )


def _is_loopback_name(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or name.endswith(".localhost") or ip_address(name).is_loopback
    except ValueError:
        return False


def _is_from_our_page_or_no_browser() -> bool:
    """Check the request's origin. A browser sends it with every POST, and no page can forge it."""
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    is_ours = origin is None or origin.partition("://")[2] == request.host
    return request.is_json and is_ours and site in (None, "same-origin")
