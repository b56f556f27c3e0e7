"""`wayout check`."""

import json
from collections.abc import Iterator
from textwrap import fill

import click

from webapp.check.report import Report, check
from webapp.cli.terminal import complain, read
from webapp.errors import InputError
from webapp.maze.config import MazeConfig
from webapp.maze.config_file import read_config
from webapp.maze.hexfile import read_maze_file
from webapp.text import counted

VALID, FAULTS, UNREADABLE = 0, 1, 2


@click.command("check")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True)
@click.option("--config", "config_path", metavar="CONFIG", help="The config they should follow.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, one object a file.")
def check_files(paths: tuple[str, ...], config_path: str | None, as_json: bool) -> int:
    """Report what is wrong with maze files. Exits 0 if valid, 1 on faults, 2 if unreadable."""
    try:
        config = read_config(read(config_path)).config if config_path else None
    except InputError as error:
        complain(_about(config_path or "", error))
        return UNREADABLE
    outcomes = [_check_one(path, config, quietly=as_json) for path in paths]
    if as_json:
        click.echo(json.dumps([entry for _, entry in outcomes], indent=2))
    return max(status for status, _ in outcomes)


def _check_one(
    path: str, config: MazeConfig | None, *, quietly: bool
) -> tuple[int, dict[str, object]]:
    try:
        report = check(read_maze_file(read(path)), config)
    except InputError as error:
        complain(_about(path, error))
        return UNREADABLE, {"file": path, "error": {"message": error.message, "field": "maze"}}
    if not quietly:
        click.echo("\n".join(_report_lines(path, report)))
    return VALID if report.valid else FAULTS, {"file": path, **report.as_json()}


def _report_lines(path: str, report: Report) -> Iterator[str]:
    facts = report.facts
    faults = sum(fault.count for fault in report.faults)
    yield (
        f"{path}: {counted(faults, 'fault') if faults else 'valid'} ({facts.verdict}, "
        f"{facts.grid.width}x{facts.grid.height}, {counted(facts.loops, 'loop')}, "
        f"{counted(len(facts.dead_ends), 'real dead end')})"
    )
    for fault in report.faults:
        yield f"  {fault.kind}: {fault.message}"
        yield fill(fault.detail, width=100, initial_indent=" " * 6, subsequent_indent=" " * 6)
    for warning in report.warnings:
        yield f"  warning: {warning}"


def _about(path: str, error: InputError) -> str:
    return error.message if f"read {path}:" in error.message else f"{path}: {error.message}"
