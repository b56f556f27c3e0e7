"""The findings of `wayout test`, as one HTML page that needs no other file."""

import re
from base64 import b64encode

from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape

from webapp.check.drawing import draw_report
from webapp.check.link import report_link
from webapp.check.report import check
from webapp.cli.serve import ADDRESS
from webapp.cli.terminal import file_to_write, printable, trying_to
from webapp.errors import InputError
from webapp.maze.hexfile import read_maze_file
from webapp.program.rehearsal import Rehearsal
from webapp.program.sheet import STATUS_WORDS
from webapp.program.verdict import StyledText
from webapp.text import counted

_SIGNATURE = '<meta name="generator" content="wayout {command}">'
_HEAD_BYTES = 200


def check_replaceable(name: str, command: str = "test") -> None:
    """Raise InputError if saving the report would fail, or would replace some other file.

    Call this before the runs, so that the user need not wait for the error.
    """
    path = file_to_write(name)
    if not path.parent.is_dir():
        raise InputError(f"cannot write {name}: there is no folder {path.parent}")
    with trying_to(f"write {name}"):
        if path.exists() and path.stat().st_size:
            with path.open("rb") as file:
                if _SIGNATURE.format(command=command).encode() not in file.read(_HEAD_BYTES):
                    raise InputError(f"{name} exists and is not a report; choose another name")


def save_report(name: str, project: str, rehearsal: Rehearsal) -> None:
    templates = Environment(
        loader=PackageLoader("webapp.cli", "."), autoescape=True, trim_blocks=True
    )
    templates.filters.update(
        printable=printable,
        counted=counted,
        drawn=draw_report,
        drawn_file=_drawn_file,
        columns=_columns,
        with_code=_with_code,
        base64=lambda data: b64encode(data).decode(),
    )
    page = templates.get_template("report.html").render(
        project=project,
        rehearsal=rehearsal,
        address=ADDRESS,
        report_link=report_link,
        status_words=STATUS_WORDS,
    )
    with trying_to(f"write {name}"):
        file_to_write(name).write_text(page, encoding="utf-8", errors="backslashreplace")


def _drawn_file(maze: str) -> str | None:
    """Return our drawing of a maze file, or None if it cannot be read as one."""
    try:
        return draw_report(check(read_maze_file(maze)))
    except InputError:
        return None


def _with_code(text: str) -> Markup:
    """Escape the text, and wrap each part between backticks in a <code> element."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _columns(screen: list[list[StyledText]]) -> int:
    return max([1, *(sum(len(piece.text) for piece in line) for line in screen)])
