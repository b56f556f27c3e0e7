"""Puts the Flask application together."""

import mimetypes
import os
from pathlib import Path

from flask import Flask
from flask.json.provider import DefaultJSONProvider

from webapp import limits
from webapp.web import (
    assets,
    check_page,
    code_page,
    dp_page,
    errors,
    final_slash,
    jobs,
    jump_page,
    map_page,
    maze_page,
    print_page,
    responses,
    run_page,
    worksheet_page,
)

_PACKAGE = Path(__file__).resolve().parent.parent


class _OrderedJson(DefaultJSONProvider):
    sort_keys = False


def build_app(run_code: bool = False, loopback: bool = False) -> Flask:
    """Build the app. `loopback` says that only this machine can reach it, so it may run code."""
    # The Windows registry may list .js as plain text, and browsers refuse such modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask("webapp", static_folder=_folder("static"), template_folder=_folder("templates"))
    app.config["MAX_CONTENT_LENGTH"] = app.config["MAX_FORM_MEMORY_SIZE"] = limits.FILE_BYTES
    app.config["RUN_CODE"] = run_code or loopback or os.environ.get("WAYOUT_RUN_CODE") == "1"
    app.config["LOOPBACK"] = loopback
    # A link's parameters keep the order they are written in.
    app.json = _OrderedJson(app)
    app.teardown_request(jobs.release_slot)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    app.jinja_env.globals.update(maze_page.FORM_CHOICES)
    for page in (
        maze_page,
        map_page,
        print_page,
        worksheet_page,
        check_page,
        jump_page,
        dp_page,
        code_page,
        run_page,
    ):
        app.register_blueprint(page.blueprint)
    assets.install(app, _folder("static"))
    errors.install(app)
    final_slash.install(app)
    responses.install(app)
    return app


def warm_up() -> None:
    """Import everything in an idle worker process, so that its first job starts at once."""
    build_app()


def _folder(name: str) -> Path:
    """Find a folder, which is inside the package when installed, and beside it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name
