"""The whole check: every fault, the checklist and the warnings."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Literal, NamedTuple

from webapp.check.fault import Fault, cells_of
from webapp.check.inspection import TOLERATED_DEAD_ENDS, Inspection
from webapp.check.path_faults import endpoint_faults, path_faults, works_if_transposed
from webapp.check.wall_faults import edits_for, wall_faults
from webapp.maze.config import MazeConfig
from webapp.maze.grid import CLOSED, SIDES_IN
from webapp.maze.hexfile import MazeFile
from webapp.maze.pattern import Pattern42
from webapp.maze.survey import PACMAN_LOOPS
from webapp.text import counted, shorten

RULES = {
    "incoherent": "Neighbours agree on their walls",
    "open-border": "The border is closed",
    "unreachable": "Every corridor can be reached",
    "open-area": "No 3x3 block is open",
    "endpoints": "The entry and exit are sound",
    "path-missing": "There is a path",
    "path-blocked": "The path hits no wall",
    "path-end": "The path ends at the exit",
    "path-long": "The path is a shortest one",
    "mode": "Perfect or Pac-Man, as asked",
    "config": "Size and ends match the config",
}
_EACH_NEEDS_THE_LAST = ("endpoints", "path-missing", "path-blocked", "path-end", "path-long")
_WHOLE_BOARDS = ("perfect", "pacman", "not-pacman")


class Rule(NamedTuple):
    kind: str
    title: str
    state: Literal["passed", "failed", "not judged"]


@dataclass(frozen=True)
class Report:
    facts: Inspection
    faults: list[Fault]
    rules: list[Rule]
    warnings: list[str]

    @property
    def valid(self) -> bool:
        return not self.faults

    def as_json(self) -> dict[str, object]:
        facts = self.facts
        return {
            "valid": self.valid,
            "verdict": facts.verdict,
            "width": facts.grid.width,
            "height": facts.grid.height,
            "loops": facts.loops,
            "dead_ends": len(facts.dead_ends),
            "path": facts.shortest_path,
            "faults": [asdict(fault) for fault in self.faults],
            "rules": [rule._asdict() for rule in self.rules],
            "warnings": self.warnings,
        }


def check(file: MazeFile, config: MazeConfig | None = None) -> Report:
    facts = Inspection(file)
    footer_faults = endpoint_faults(facts) or path_faults(facts)
    faults = [
        *wall_faults(facts),
        *footer_faults,
        *_mode_faults(facts, config),
        *(_config_faults(file, config) if config else ()),
    ]
    warnings = list(file.warnings)
    if CLOSED not in file.grid.walls and Pattern42.for_size(file.grid.width, file.grid.height):
        warnings.append('there is no "42", although one would fit')
    if footer_faults and works_if_transposed(facts):
        warnings.append("the path works if the ends are read as y,x; the format is x,y")
    return Report(facts, faults, _checklist(facts, faults, config), warnings)


def _checklist(facts: Inspection, faults: list[Fault], config: MazeConfig | None) -> list[Rule]:
    failed = {fault.kind for fault in faults}
    unjudged = set() if facts.verdict in _WHOLE_BOARDS else {"mode"}
    for place, kind in enumerate(_EACH_NEEDS_THE_LAST):
        if kind in failed:
            unjudged.update(_EACH_NEEDS_THE_LAST[place + 1 :])
    return [
        Rule(
            kind,
            title,
            "failed" if kind in failed else "not judged" if kind in unjudged else "passed",
        )
        for kind, title in RULES.items()
        if config or kind != "config"
    ]


def _mode_faults(facts: Inspection, config: MazeConfig | None) -> Iterator[Fault]:
    loops = counted(facts.loops, "loop")
    if config and config.perfect and facts.verdict in ("pacman", "not-pacman"):
        detail = "PERFECT=True asks for one route between any two cells, so no loop."
        yield Fault("mode", f"the config asks for a perfect maze, but this has {loops}", detail)
    elif config and not config.perfect and facts.verdict == "perfect":
        detail = f"PERFECT=False asks for at least {PACMAN_LOOPS} loops, and no real dead ends."
        yield Fault("mode", "the config asks for a Pac-Man board, but this has no loop", detail)
    elif facts.verdict == "not-pacman":
        yield _not_pacman(facts)


def _not_pacman(facts: Inspection) -> Fault:
    reasons, cells, advice = [], list(facts.missing_corridors), ""
    if facts.missing_corridors:
        reasons.append("a corner or the centre is no corridor")
    if facts.loops < PACMAN_LOOPS:
        reasons.append(f"only {counted(facts.loops, 'loop')}")
    if len(facts.dead_ends) > TOLERATED_DEAD_ENDS:
        reasons.append(counted(len(facts.dead_ends), "real dead end"))
        cells += facts.dead_ends
        advice = _mend_dead_end(facts)
    return Fault(
        "mode",
        f"neither perfect nor a Pac-Man board: {', '.join(reasons)}",
        f"A perfect maze has no loop. A Pac-Man board has at least {PACMAN_LOOPS}, corridors in "
        f"its corners and centre, and at most {TOLERATED_DEAD_ENDS} real dead ends.{advice}",
        cells_of(facts.grid, cells),
    )


def _mend_dead_end(facts: Inspection) -> str:
    cell = facts.dead_ends[0]
    side = SIDES_IN[facts.grid.walls[cell] & facts.inner_sides[cell]][0]
    edits = edits_for(facts, cell, side, closed=False)
    return f" To open the one at {facts.grid.cell(cell)}, {edits}."


def _config_faults(file: MazeFile, config: MazeConfig) -> Iterator[Fault]:
    size, asked = f"{file.grid.width}x{file.grid.height}", f"{config.width}x{config.height}"
    if size != asked:
        detail = "WIDTH is the number of digits in a row, and HEIGHT the number of rows."
        yield Fault("config", f"the maze is {size}, but the config asks for {asked}", detail)
    for name, line, found, wanted in (
        ("entry", file.entry_line, file.entry, config.entry),
        ("exit", file.exit_line, file.exit, config.exit),
    ):
        if line and found and found != wanted:
            yield Fault(
                "config",
                f"the {name} is {shorten(found)}, but the config asks for {wanted}",
                f"Line {line.number} should repeat {name.upper()}={wanted}.",
                [cell for cell in (found, wanted) if file.grid.holds(cell)],
            )
