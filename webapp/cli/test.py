"""`wayout test`."""

import json
import os
import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import click

from webapp.cli.html_report import check_replaceable, save_report
from webapp.cli.terminal import complain, paragraph, remark, say, show_sketch, trying_to, write
from webapp.errors import InputError
from webapp.program.console import Pipes, Terminal, has_pseudo_terminals
from webapp.program.examination import SUBJECTS, SWEEP_RUNS, Options, Verdict, examine
from webapp.program.findings import Finding
from webapp.program.folder import Folder
from webapp.program.run import Program
from webapp.program.untestable import UntestableError
from webapp.text import counted

NOTHING_FOUND, FINDINGS, UNTESTABLE = 0, 1, 2

_SCRIPT = "a_maze_ing.py"
_COMMAND = f"{'python' if os.name == 'nt' else 'python3'} {_SCRIPT}"


@click.command("test")
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(True, file_okay=False, path_type=Path)
)
@click.option(
    "--command",
    "command_line",
    metavar="CMD",
    default=_COMMAND,
    show_default=True,
    help="What starts the program. It gets config.txt as its argument.",
)
@click.option(
    "--runs",
    metavar="N",
    type=click.IntRange(0, 10_000),
    default=SWEEP_RUNS,
    show_default=True,
    help="The configs in the sweep of sizes, ends, modes and seeds.",
)
@click.option("--seed-key", metavar="KEY", help="The seed's key in the config, if not found.")
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, min_open=True),
    help="How long a run may take. Left out, it follows the program's speed.",
)
@click.option(
    "--subject",
    type=click.Choice(SUBJECTS),
    default=SUBJECTS[0],
    show_default=True,
    help="The assignment's version. 2.1 has no Pac-Man rules and no licence file.",
)
@click.option("--report", metavar="FILE", help="Also write the findings as one HTML page.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def command(
    folder: Path,
    command_line: str,
    runs: int,
    seed_key: str | None,
    timeout: float | None,
    subject: str,
    report: str | None,
    as_json: bool,
) -> int:
    """Try an A-Maze-ing program on many configs, and show the smallest that break it.

    It works in a scratch copy of DIR, but that is no sandbox: the program runs with your own
    rights, so test only what you would run yourself.

    Exits 0 if nothing is found, 1 on findings, 2 if the program could not be tested.
    """
    if report:
        check_replaceable(report)
    try:
        with trying_to(f"test {folder}"), _ending_cleanly_on_signals():
            program = _program(folder, command_line)
            verdict = examine(program, Options(runs, seed_key, timeout, subject), _progress)
    except UntestableError as error:
        _explain(error, as_json)
        return UNTESTABLE
    if as_json:
        write(json.dumps(_as_json(verdict), indent=2) + "\n")
    else:
        _show(verdict)
    if report:
        save_report(report, program.folder.path.name, verdict)
        remark(f"Wrote {report}")
    return FINDINGS if verdict.findings else NOTHING_FOUND


def _program(path: Path, command_line: str) -> Program:
    if command_line == _COMMAND and not (path / _SCRIPT).is_file():
        raise InputError(
            f"there is no {_SCRIPT} in {path.resolve()}; name the project's folder, "
            "or what starts the program with --command"
        )
    try:
        name, *arguments = shlex.split(command_line, posix=os.name != "nt")
    except ValueError:
        raise InputError(f"--command must be a command line, got {command_line!r}") from None
    folder = Folder(path)
    console = Terminal if has_pseudo_terminals() else Pipes
    return Program(folder, [folder.find_program(name), *arguments], console)


@contextmanager
def _ending_cleanly_on_signals() -> Iterator[None]:
    """Being told to stop, or losing the terminal, ends the runs as Ctrl+C does."""
    stops = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    handlers = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)


@contextmanager
def _progress(label: str, steps: int) -> Iterator[Callable[[], None]]:
    hidden = not (steps and sys.stderr.isatty())
    with click.progressbar(
        length=steps, label=f"{label:<9}", show_pos=True, file=sys.stderr, hidden=hidden
    ) as bar:
        yield lambda: bar.update(1)


def _explain(error: UntestableError, as_json: bool) -> None:
    complain(error.message)
    if error.output:
        remark("  Its last output:", *(f"    {line}" for line in error.output))
    remark(*paragraph(error.advice, indent=2))
    if as_json:
        trouble = {"message": error.message, "advice": error.advice, "output": error.output}
        write(json.dumps({"runs": error.runs, "findings": [], "error": trouble}, indent=2) + "\n")


def _as_json(verdict: Verdict) -> dict[str, object]:
    findings = [
        {
            "kind": finding.kind,
            "message": finding.message,
            "count": finding.count,
            "config": finding.config,
            "rule": finding.rule,
            "causes": [asdict(cause) for cause in finding.causes],
            "detail": finding.detail,
            "output": finding.output,
            "maze": finding.maze,
        }
        for finding in verdict.findings
    ]
    return {"runs": verdict.runs, "findings": findings, "notes": verdict.notes}


def _show(verdict: Verdict) -> None:
    for number, finding in enumerate(verdict.findings, start=1):
        _show_finding(number, finding)
    for note in verdict.notes:
        say(*paragraph(f"Note: {note}", indent=0, hang=6))
    runs = counted(verdict.runs, "run")
    if verdict.findings:
        say(f"{counted(len(verdict.findings), 'finding')} in {runs}, the costliest first.")
    else:
        say(f"Nothing found in {runs}.")


def _show_finding(number: int, finding: Finding) -> None:
    runs = f" ({counted(finding.count, 'run')})" if finding.example else ""
    say(*paragraph(f"{number}. {finding.kind}: {finding.message}{runs}", indent=0, hang=3))
    for cause in finding.causes:
        say(*paragraph(f"Cause: {cause.message}", indent=3))
    say(*paragraph(f"Rule: {finding.rule}", indent=3))
    if finding.config:
        say("   Config:", *(f"     {line}" for line in finding.config.splitlines()))
    if finding.output:
        say("   Output:", *(f"     {line}" for line in finding.output))
    if finding.detail:
        say(*paragraph(f"In the file: {finding.detail}", indent=3))
    show_sketch([f"   {line}" for line in finding.drawing])
    say("")
