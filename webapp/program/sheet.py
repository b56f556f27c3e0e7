"""The evaluation's sheet: its sections in order, and how the project would do in each."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.program.findings import Finding
from webapp.program.hand_in.observation import HandInTopic, Observation
from webapp.program.verdict import Check, Status, Topic

STATUS_WORDS: dict[Status, str] = {"pass": "passed", "fail": "FAILED", "by-hand": "check by hand"}


class _Point(NamedTuple):
    """One thing that the evaluator looks at."""

    title: str
    topics: tuple[Topic | HandInTopic, ...]
    how_to_check: str


_SECTIONS = {
    "Files": [
        _Point("Required files", ("files", "package-file"), "Look for them in a fresh clone."),
        _Point("Makefile", ("makefile",), "Try install, run, debug, clean and lint."),
        _Point("flake8", ("lint",), "Run `make lint`."),
        _Point("mypy", ("types",), "Run `make lint`."),
    ],
    "README": [
        _Point("First line", ("first-line",), "Compare it with the assignment's."),
        _Point("Sections", ("sections",), "Compare them with the assignment's list."),
    ],
    "Display and menu": [
        _Point("Display", ("display",), "See that the walls, the entry and the exit show."),
        _Point("New maze", ("new-maze",), "Ask the menu for a new maze."),
        _Point("Showing the path", ("toggle-path",), "Show the path, and hide it again."),
        _Point("Wall colour", ("wall-colour",), "Change the colour of the walls."),
        _Point("Wrong keys", ("bad-keys",), "Press a wrong key, Ctrl-D and Ctrl-C."),
    ],
    "Config": [
        _Point("Format", ("config-format",), "Try comments, and other values for each key."),
        _Point("Errors", ("config-errors",), "Try a missing key, WIDTH=abc and an end outside."),
    ],
    "Output file": [
        _Point("Format and path", ("output-file",), "Give the file to `wayout check`."),
        _Point("Drawn path", ("drawn-path",), "Compare the path on the screen with the file's."),
    ],
    "Maze": [
        _Point("Walls", ("walls",), "Give files of several sizes to `wayout check`."),
        _Point('The "42"', ("pattern",), "Look for it, and for a message in a small maze."),
        _Point("PERFECT=True", ("perfect",), "Give such a file to `wayout check --config`."),
        _Point("PERFECT=False", ("imperfect",), "Give such a file to `wayout check --config`."),
        _Point("Seeds", ("seeds",), "Use one seed twice, and compare the files."),
    ],
    "Package": [
        _Point("Rebuilding", ("rebuild",), "Build it again in a new virtual environment."),
        _Point("Installing", ("install",), "Install it in another one, and import it."),
    ],
}
# Failing one of these points means a grade of 0. They are the first two sections without the
# Makefile, which the real sheet does not list there.
_ZERO_IF_FAILED = ("files", "package-file", "lint", "types", "first-line", "sections")


@dataclass(frozen=True)
class SheetLine:
    title: str
    status: Status
    message: str


@dataclass(frozen=True)
class Section:
    title: str
    lines: list[SheetLine]

    @property
    def status(self) -> Status:
        statuses = {line.status for line in self.lines}
        return "fail" if "fail" in statuses else "by-hand" if "by-hand" in statuses else "pass"


def fill_in_sheet(observations: list[Observation], checks: list[Check]) -> list[Section]:
    """Return the sections. A point that nothing speaks of is left to check by hand."""
    results = [
        *((each.topic, each.status, each.sentence) for each in observations),
        *((each.topic, each.status, each.message) for each in checks),
    ]

    def lines_for(point: _Point) -> list[SheetLine]:
        lines = [
            SheetLine(point.title, status, message)
            for topic, status, message in results
            if topic in point.topics
        ]
        return lines or [SheetLine(point.title, "by-hand", f"Not checked. {point.how_to_check}")]

    return [
        Section(title, [line for point in points for line in lines_for(point)])
        for title, points in _SECTIONS.items()
    ]


def reasons_for_zero(findings: list[Finding], observations: list[Observation]) -> list[str]:
    """Return a sentence for each thing that alone means a grade of 0."""
    crashes = [f"It crashes: {each.message}." for each in findings if each.kind == "crash"]
    failed = (each for each in observations if each.result == "fail")
    return [*crashes, *(each.sentence for each in failed if each.topic in _ZERO_IF_FAILED)]
