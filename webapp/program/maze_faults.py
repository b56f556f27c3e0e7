"""The checker's view of the file that a run wrote, with the allowances that a test makes."""

import os
import re
from dataclasses import replace
from functools import lru_cache

from webapp.check.fault import Fault
from webapp.check.report import Report, check
from webapp.maze.config import MazeSpec
from webapp.maze.grid import CLOSED
from webapp.maze.hexfile import MazeFile, read_maze_file
from webapp.program.numbering import USUAL_NUMBERING, Numbering
from webapp.program.outcome import Outcome
from webapp.program.standards import Standards

_FOLLOWING_FROM = {
    "incoherent": ("unreachable", "stray-cell", "path-blocked"),
    "unreachable": ("path-missing",),
}
_PARTICULARS = re.compile(r"^line \d+: |'[^']*'")


def report_on(outcome: Outcome, standards: Standards) -> Report:
    """Raises InputError if what it wrote is no maze file."""
    return _report(outcome.maze or "", outcome.trial.spec, standards.numbering)


# Judging one run asks for its report several times in a row.
@lru_cache(maxsize=1)
def _report(maze: str, spec: MazeSpec, numbering: Numbering) -> Report:
    file = read_maze_file(maze)
    return check(file if numbering == USUAL_NUMBERING else _renumbered(file, spec, numbering), spec)


def first_faults(report: Report, spec: MazeSpec, standards: Standards) -> list[Fault]:
    """Return the first fault of each kind, except kinds that merely follow from another fault."""
    first: dict[str, Fault] = {}
    for fault in report.faults:
        first.setdefault(fault.kind, fault)
    # A maze that is carved from a cell of the "42" goes wrong in many ways.
    if "endpoints" in first and _has_an_end_on_a_closed_cell(report, spec):
        return [first["endpoints"]]
    left_out = {later for kind in first for later in _FOLLOWING_FROM.get(kind, ())}
    if spec.is_too_small_for_its_mode or not (spec.perfect or standards.pacman_rules):
        left_out.add("mode")
    return [fault for kind, fault in first.items() if kind not in left_out]


def _has_an_end_on_a_closed_cell(report: Report, spec: MazeSpec) -> bool:
    grid = report.facts.grid
    ends = [grid.index(end) for end in (spec.entry, spec.exit) if grid.holds(end)]
    return any(grid.walls[end] == CLOSED for end in ends) and not report.causes


def departures_from_the_format(report: Report) -> dict[str, str]:
    """Return the warnings about the file's format.

    Each is keyed by its text without the particulars, so equal warnings of different runs match.
    """
    file = report.facts.file
    # A file without a path has a worse fault, and a text file on Windows has CRLF by itself.
    warnings = file.warnings if file.path_line else []
    own = [warning for warning in warnings if not (os.name == "nt" and "CRLF" in warning)]
    return {_PARTICULARS.sub("", warning): warning for warning in reversed(own)}


def _renumbered(file: MazeFile, spec: MazeSpec, numbering: Numbering) -> MazeFile:
    """Convert the file's entry and exit from the program's own numbering to the assignment's.

    A program that misreads the ends usually writes them in the same way, and that mistake has been
    reported already.
    """
    if not (file.entry and file.exit and file.entry_line and file.exit_line):
        return file
    ends = file.entry, file.exit
    as_given = numbering.written(spec.entry), numbering.written(spec.exit)
    if ends == (spec.entry, spec.exit) or list(map(sorted, ends)) != list(map(sorted, as_given)):
        return file
    return replace(
        file,
        entry_line=file.entry_line._replace(text=str(numbering.meant(file.entry))),
        exit_line=file.exit_line._replace(text=str(numbering.meant(file.exit))),
    )
