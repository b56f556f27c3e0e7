"""Finds faults in the maze's mode (perfect or Pac-Man), and differences from the config."""

from collections.abc import Iterator
from itertools import pairwise

from webapp.check.fault import Fault, cells_of
from webapp.check.inspection import Inspection
from webapp.check.wall_faults import edits_for
from webapp.maze.config import MazeSpec
from webapp.maze.grid import SIDE_OF_LETTER, SIDES_IN
from webapp.maze.hexfile import MazeFile
from webapp.maze.survey import PACMAN_LOOPS
from webapp.text import counted, shorten


def unwanted_loop(facts: Inspection, spec: MazeSpec | None) -> list[int]:
    """Return a loop of a maze that was meant to be perfect.

    Without a config, a maze is assumed to be meant as perfect if it has only one loop.
    """
    if facts.verdict not in ("pacman", "not-pacman"):
        return []
    meant_perfect = spec.perfect if spec else facts.loops < PACMAN_LOOPS
    return facts.first_loop if meant_perfect else []


def mode_faults(facts: Inspection, spec: MazeSpec | None) -> Iterator[Fault]:
    loop = unwanted_loop(facts, spec)
    if spec and loop:
        yield _not_perfect(facts, loop)
    elif spec and not spec.perfect and facts.verdict == "perfect":
        yield _without_loops(facts, spec)
    elif facts.verdict == "not-pacman":
        yield _not_pacman(facts, loop)


def _without_loops(facts: Inspection, spec: MazeSpec) -> Fault:
    dead_ends = counted(facts.max_dead_ends, "real dead end")
    detail = f"PERFECT=False asks for at least {PACMAN_LOOPS} loops, and at most {dead_ends}."
    if spec.is_too_small_for_its_mode:
        detail += (
            f" A {spec.width}x{spec.height} maze has no room for the loops, so change the config."
        )
    return Fault("mode", "the config asks for a Pac-Man board, but this has no loop", detail)


def _not_perfect(facts: Inspection, loop: list[int]) -> Fault:
    door, advice = _mend_loop(facts, loop)
    return Fault(
        "mode",
        f"the config asks for a perfect maze, but this has {counted(facts.loops, 'loop')}",
        f"PERFECT=True asks for one route between any two cells, so no loop. {advice}",
        cells_of(facts.grid, loop),
        facts.file.digit(door),
    )


def _not_pacman(facts: Inspection, loop: list[int]) -> Fault:
    reasons, cells = [], list(facts.missing_corridors)
    if facts.missing_corridors:
        reasons.append("a corner or the centre is not a corridor")
    if facts.loops < PACMAN_LOOPS:
        reasons.append(f"only {counted(facts.loops, 'loop')}")
    if too_many := len(facts.dead_ends) > facts.max_dead_ends:
        reasons.append(counted(len(facts.dead_ends), "real dead end"))
        cells += facts.dead_ends
    message = f"neither perfect nor a Pac-Man board: {', '.join(reasons)}"
    rule = (
        f"A perfect maze has no loop. A Pac-Man board has at least {PACMAN_LOOPS} loops, corridors "
        f"in its corners and centre, and at most {counted(facts.max_dead_ends, 'real dead end')}."
    )
    if not (loop or too_many):
        return Fault("mode", message, rule, cells_of(facts.grid, cells))
    door, advice = _mend_loop(facts, loop) if loop else _mend_dead_end(facts)
    shown = cells_of(facts.grid, loop or cells)
    return Fault("mode", message, f"{rule} {advice}", shown, facts.file.digit(door))


def _mend_loop(facts: Inspection, loop: list[int]) -> tuple[int, str]:
    """Return the cell to change and the advice on how to break the loop.

    It prefers to close a wall that the stored path does not cross, so that the path stays valid.
    """
    on_path = set(pairwise(facts.stored_route))
    steps = [step for step in pairwise(loop) if on_path.isdisjoint([step, step[::-1]])]
    cell, near = steps[0] if steps else loop[:2]
    edits = edits_for(facts, cell, SIDE_OF_LETTER[facts.grid.letters([cell, near])], closed=True)
    return cell, (
        f"A loop of {len(loop):,} cells runs through {facts.grid.cell(cell)}. To break it, {edits}."
    )


def _mend_dead_end(facts: Inspection) -> tuple[int, str]:
    cell = facts.dead_ends[0]
    side = SIDES_IN[facts.grid.walls[cell] & facts.inner_sides[cell]][0]
    edits = edits_for(facts, cell, side, closed=False)
    return cell, f"To open the dead end at {facts.grid.cell(cell)}, {edits}."


def config_faults(file: MazeFile, spec: MazeSpec) -> Iterator[Fault]:
    size, asked = f"{file.grid.width}x{file.grid.height}", f"{spec.width}x{spec.height}"
    if size != asked:
        detail = "WIDTH is the number of digits in a row, and HEIGHT the number of rows."
        yield Fault("config", f"the maze is {size}, but the config asks for {asked}", detail)
    for name, line, found, wanted in (
        ("entry", file.entry_line, file.entry, spec.entry),
        ("exit", file.exit_line, file.exit, spec.exit),
    ):
        if line and found and found != wanted:
            yield Fault(
                "config",
                f"the {name} is {shorten(found)}, but the config asks for {wanted}",
                f"Line {line.number} should repeat {name.upper()}={wanted}.",
                [cell for cell in (found, wanted) if file.grid.holds(cell)],
                line.span,
            )
