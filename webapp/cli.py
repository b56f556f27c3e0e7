"""The `wayout` command."""

import io
import json
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import fill
from urllib.parse import urlencode

import click

from webapp.errors import InputError
from webapp.maze.check.report import Report, check
from webapp.maze.config import MazeConfig
from webapp.maze.config_file import read_config
from webapp.maze.disk import read_file, save_maze_file
from webapp.maze.hexfile import read_maze_file, write_maze_file
from webapp.maze.maze import make_maze
from webapp.text import counted

HOST, PORT = "127.0.0.1", 8042
VALID, FAULTS, UNREADABLE = 0, 1, 2


def main() -> None:
    """Runs the command, and makes every error one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A report quotes the user's file, which the terminal may have no characters for.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(wayout(prog_name="wayout", standalone_mode=False))
    except InputError as error:
        _complain(error.message)
        sys.exit(1)
    except click.UsageError as error:
        _complain(error.format_message())
        sys.exit(UNREADABLE if error.ctx and error.ctx.command is check_files else 1)
    except click.Abort:
        sys.exit(130)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wayout")
@click.pass_context
def wayout(context: click.Context) -> None:
    """A playground for finding the way out. With no command, it serves the pages."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


@wayout.command()
@click.option("--host", default=HOST, show_default=True, help="The address to listen on.")
@click.option("--port", default=PORT, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(host: str, port: int, no_browser: bool) -> None:
    """Serve the pages."""
    # Imported here because loading Flask takes longer than `generate` and `check` do.
    from webapp.web.server import Server

    with _trying_to(f"listen on {host}:{port}"):
        server = Server(host, port)
    click.echo(f"Wayout is at {server.address} (Ctrl+C stops it)")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.run()


@wayout.command()
@click.argument("config_path", metavar="CONFIG")
@click.option("-o", "--output", metavar="FILE", help="In place of OUTPUT_FILE; - is the terminal.")
@click.option("--force", is_flag=True, help="Replace a file even if it is not a maze file.")
def generate(config_path: str, output: str | None, force: bool) -> None:
    """Write the maze that a config.txt asks for."""
    file = read_config(_read(config_path))
    maze = make_maze(file.config)
    target = output or file.config.output_file
    with _trying_to(f"write {target}"):
        if target == "-":
            click.echo(write_maze_file(maze).encode(), nl=False)
        else:
            save_maze_file(Path(target), write_maze_file(maze), force=force)
            click.echo(f"Wrote {target}", err=True)
    for notice in (*file.notices, *maze.warnings):
        click.echo(f"Notice: {notice}", err=True)
    query = urlencode(file.config.parameters(), safe=",")
    click.echo(f"Seed: {maze.seed}\nLink: http://{HOST}:{PORT}/maze?{query}", err=True)


@wayout.command("check")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True)
@click.option("--config", "config_path", metavar="CONFIG", help="The config they should follow.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list, one object a file.")
def check_files(paths: tuple[str, ...], config_path: str | None, as_json: bool) -> int:
    """Report what is wrong with maze files. Exits 0 if valid, 1 on faults, 2 if unreadable."""
    try:
        config = read_config(_read(config_path)).config if config_path else None
    except InputError as error:
        _complain(_about(config_path or "", error))
        return UNREADABLE
    outcomes = [_check_one(path, config, quietly=as_json) for path in paths]
    if as_json:
        click.echo(json.dumps([entry for _, entry in outcomes], indent=2))
    return max(status for status, _ in outcomes)


def _check_one(
    path: str, config: MazeConfig | None, *, quietly: bool
) -> tuple[int, dict[str, object]]:
    try:
        report = check(read_maze_file(_read(path)), config)
    except InputError as error:
        _complain(_about(path, error))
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


def _read(path: str) -> str:
    with _trying_to(f"read {path}"):
        return read_file(Path(path))


@contextmanager
def _trying_to(action: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot {action}: {getattr(error, 'strerror', None) or error}") from None


def _about(path: str, error: InputError) -> str:
    return error.message if f"read {path}:" in error.message else f"{path}: {error.message}"


def _complain(message: str) -> None:
    click.echo(f"Error: {' '.join(message.splitlines())}", err=True)
