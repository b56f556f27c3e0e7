"""Whether a program's mazes have a "42", and whether it says so when one is too small."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.maze.grid import CLOSED, Cell
from webapp.maze.pattern import Pattern42
from webapp.program.examiner import Examiner
from webapp.program.maze_faults import report_on
from webapp.program.outcome import Outcome
from webapp.program.symptoms import Symptom, has_the_size_and_ends
from webapp.program.trials import USUAL_HEIGHT, USUAL_WIDTH, corner_to_corner
from webapp.program.verdict import Check
from webapp.program.wording import ABOUT_THE_PATTERN


def pattern_symptoms(examiner: Examiner, outcomes: Sequence[Outcome]) -> Iterator[Symptom]:
    """Yield a symptom if a large maze has no "42", or if a small one omits it silently.

    Students draw digits of different sizes, so only a maze of at least the usual size is sure to
    have room for them.
    """
    bare = [each for each in outcomes if _is_plain(each) and _has_no_pattern(each, examiner)]
    if large := [each for each in bare if _is_large(each)]:
        for outcome in large:
            message = f'the {_size(outcome)} maze has no "42", although there is room for one'
            yield _symptom(message, outcome, examiner)
        return
    silent = [each for each in bare if not (each.crash or _says_so(each, examiner))]
    if not silent:
        return
    # The message may be printed late. So run the largest of these mazes again, and wait until the
    # program has stopped printing.
    largest = max(silent, key=lambda outcome: outcome.trial.cells)
    again = examiner.run_one(replace(largest.trial, keys=()))
    if _has_no_pattern(again, examiner) and not (again.crash or _says_so(again, examiner)):
        message = f'the {_size(largest)} maze has no "42", and no message says so'
        yield _symptom(message, largest, examiner)


def pattern_check(outcomes: Sequence[Outcome]) -> Check:
    """Return the sheet's check of the "42", for a program that has no finding about it."""
    shapes = [_shape(each) for each in outcomes if _is_plain(each) and _is_large(each)]
    usual = _from_the_corner(list(Pattern42.for_size(USUAL_WIDTH, USUAL_HEIGHT)))
    if shapes and all(shape == usual for shape in shapes):
        return Check("pattern", "pass", 'Its large mazes have the "42" of the subject\'s example.')
    if any(shapes):
        return Check("pattern", "by-hand", 'See whether its fully closed cells read as "42".')
    return Check("pattern", "by-hand", 'Wayout got no large maze in which to check the "42".')


def _symptom(message: str, outcome: Outcome, examiner: Examiner) -> Symptom:
    said = _says_so(outcome, examiner)
    report = report_on(outcome, examiner.standards)
    return Symptom("no-pattern", message, outcome, quoted=said[:1], report=report)


def _is_plain(outcome: Outcome) -> bool:
    """Whether the run finished an ordinary config whose ends are in opposite corners.

    With other ends, a program may leave out the "42" because an end would lie on it.
    """
    trial, spec = outcome.trial, outcome.trial.spec
    is_between_corners = spec == corner_to_corner(spec.width, spec.height, perfect=spec.perfect)
    return outcome.is_finished and is_between_corners and not trial.oddity


def _is_large(outcome: Outcome) -> bool:
    return outcome.trial.spec.width >= USUAL_WIDTH and outcome.trial.spec.height >= USUAL_HEIGHT


def _has_no_pattern(outcome: Outcome, examiner: Examiner) -> bool:
    if _shape(outcome) or not has_the_size_and_ends(outcome, examiner.standards):
        return False
    causes = report_on(outcome, examiner.standards).causes
    return all(cause.kind != "inverted-bits" for cause in causes)


def _says_so(outcome: Outcome, examiner: Examiner) -> list[str]:
    standards = examiner.standards
    about_it = filter(ABOUT_THE_PATTERN.search, standards.unusual_messages(outcome))
    return [*about_it, *standards.complaints(outcome)]


def _shape(outcome: Outcome) -> set[Cell]:
    grid = outcome.grid
    return _from_the_corner([grid.cell(cell) for cell in grid.cells_with([CLOSED])] if grid else [])


def _from_the_corner(cells: list[Cell]) -> set[Cell]:
    left, top = min((x for x, _ in cells), default=0), min((y for _, y in cells), default=0)
    return {Cell(x - left, y - top) for x, y in cells}


def _size(outcome: Outcome) -> str:
    return f"{outcome.trial.spec.width}x{outcome.trial.spec.height}"
