"""The whole check: every fault, their causes, the checklist and the warnings."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from webapp.check.causes import Cause, find_causes
from webapp.check.fault import Fault
from webapp.check.inspection import TOLERATED_DEAD_ENDS, Inspection
from webapp.check.mode_faults import config_faults, mode_faults, unwanted_loop
from webapp.check.path_faults import endpoint_faults, path_faults, works_if_transposed
from webapp.check.stranded import stranded_cells
from webapp.check.wall_faults import wall_faults
from webapp.maze.config import MazeSpec
from webapp.maze.grid import Cell
from webapp.maze.hexfile import MazeFile
from webapp.maze.pattern import Pattern42
from webapp.text import counted

RULES = {
    "incoherent": "Neighbours agree on their walls",
    "open-border": "The border is closed",
    "unreachable": "Every corridor can be reached",
    "stray-cell": 'Only the "42" is fully closed',
    "open-area": "No 3x3 block is open",
    "endpoints": "The entry and exit are valid",
    "path-missing": "There is a path",
    "path-blocked": "The path hits no wall",
    "path-end": "The path ends at the exit",
    "path-long": "The path is a shortest one",
    "mode": "Perfect or Pac-Man, as asked",
    "config": "Size and ends match the config",
}
_DEPENDENT_CHECKS = ("endpoints", "path-missing", "path-blocked", "path-end", "path-long")
_WHOLE_BOARDS = ("perfect", "pacman", "not-pacman")


@dataclass(frozen=True)
class ChecklistItem:
    kind: str
    title: str
    state: Literal["passed", "failed", "not judged"]


class Summary(TypedDict):
    """What `/api/check` and `wayout check --json` say of a file."""

    valid: bool
    verdict: str
    width: int
    height: int
    loops: int
    dead_ends: int
    path: str
    causes: list[Cause]
    faults: list[Fault]
    rules: list[ChecklistItem]
    warnings: list[str]


@dataclass(frozen=True)
class Report:
    facts: Inspection
    causes: list[Cause]
    faults: list[Fault]
    rules: list[ChecklistItem]
    warnings: list[str]
    loop: list[int]
    """The cells of a loop that should not be there, in order."""

    @property
    def valid(self) -> bool:
        return not self.faults

    @property
    def fault_count(self) -> int:
        return sum(fault.count for fault in self.faults)

    def summary(self) -> Summary:
        facts = self.facts
        return {
            "valid": self.valid,
            "verdict": facts.verdict,
            "width": facts.grid.width,
            "height": facts.grid.height,
            "loops": facts.loops,
            "dead_ends": len(facts.dead_ends),
            "path": facts.shortest_path,
            "causes": self.causes,
            "faults": self.faults,
            "rules": self.rules,
            "warnings": self.warnings,
        }


def check(
    file: MazeFile, spec: MazeSpec | None = None, max_dead_ends: int = TOLERATED_DEAD_ENDS
) -> Report:
    facts = Inspection(file, max_dead_ends)
    footer_faults = endpoint_faults(facts) or path_faults(facts)
    faults = [
        *wall_faults(facts),
        *footer_faults,
        *mode_faults(facts, spec),
        *(config_faults(file, spec) if spec else ()),
    ]
    warnings = list(file.warnings)
    if not facts.has_pattern and Pattern42.for_size(file.grid.width, file.grid.height):
        warnings.append('there is no "42", although one would fit')
    if stranded := stranded_cells(file.grid):
        warnings.append(stranded_warning(stranded))
    if footer_faults and works_if_transposed(facts):
        warnings.append("the path works if the ends are read as y,x; the format is x,y")
    return Report(
        facts,
        causes=find_causes(facts) if faults else [],
        faults=faults,
        rules=_checklist(facts, faults, spec),
        warnings=warnings,
        loop=unwanted_loop(facts, spec),
    )


def stranded_warning(cells: list[Cell]) -> str:
    places = " ".join(f"({cell})" for cell in cells)
    return (
        f'the "42" has {counted(len(cells), "closed cell")} more than its digits need, at '
        f"{places}. Unless you drew it that way on purpose, your generator never got there"
    )


def _checklist(
    facts: Inspection, faults: list[Fault], spec: MazeSpec | None
) -> list[ChecklistItem]:
    failed = {fault.kind for fault in faults}
    unjudged = set() if facts.verdict in _WHOLE_BOARDS else {"mode"}
    for place, kind in enumerate(_DEPENDENT_CHECKS):
        if kind in failed:
            unjudged.update(_DEPENDENT_CHECKS[place + 1 :])
    return [
        ChecklistItem(
            kind,
            title,
            "failed" if kind in failed else "not judged" if kind in unjudged else "passed",
        )
        for kind, title in RULES.items()
        if spec or kind != "config"
    ]
