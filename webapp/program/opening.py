"""The first runs, which learn the program's habits, so that each is reported only once.

They find which keys it needs, whether it reads the config that it is given, and how it numbers the
ends.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.check.causes import Cause
from webapp.maze.grid import CLOSED, Cell, parse_cell
from webapp.program import trials
from webapp.program.examiner import Examiner
from webapp.program.keys import ENTER
from webapp.program.numbering import Numbering
from webapp.program.outcome import Outcome, file_of
from webapp.program.output import last_lines
from webapp.program.own_config import CONFIG_NAME, OwnConfig
from webapp.program.screen import Screen
from webapp.program.symptoms import FROM_ONE, WARNING, Y_FIRST, Symptom
from webapp.program.untestable import UntestableError
from webapp.program.wording import read_menu

# In a square with its ends in opposite corners, x,y and y,x are the same. These sizes are unlikely
# to be a program's default.
_SQUARES = [trials.corner_to_corner(side, side, perfect=True) for side in (13, 14)]
_MOST_MENUS_DEEP = 3
_FROM_ONE_CAUSE = Cause(
    "one-based", "The entry and exit are counted from 1. The first cell is 0,0."
)
_Y_FIRST_CAUSE = Cause(
    "swapped-xy", "The entry and exit are taken as y,x. The column comes first, then the row."
)


@dataclass(frozen=True)
class Opening:
    first: Outcome
    """A run that made a maze, with a config that the program is known to accept."""
    to_judge: list[Outcome]
    symptoms: list[Symptom]
    follows_our_configs: bool = True


def open_the_test(examiner: Examiner) -> Opening:
    """Raises UntestableError if the program writes no file even for the plainest configs."""
    ways = _ways_to_write_a_config(examiner.own)
    outcomes = _first_mazes(examiner, ways)
    symptoms = []
    if _ignores_the_config(outcomes):
        ignored = outcomes[0]
        outcomes = _with_our_config_in_place_of_theirs(examiner, ways)
        symptoms.append(_config_ignored(ignored, examiner))
        if not outcomes:
            examiner.yardstick = ignored
            return Opening(ignored, [], symptoms, follows_our_configs=False)
    first = examiner.yardstick = next((each for each in outcomes if each.maze), None)
    if first is None:
        raise UntestableError(outcomes[0], len(examiner.outcomes), examiner.standards)
    usual, y_first = _usual_mazes(examiner)
    made = [each for each in [*outcomes, *usual] if each.maze]
    with_a_42 = [each for each in made if each.grid and CLOSED in each.grid.walls]
    examiner.learn_usual_messages(with_a_42 or made)
    if not symptoms:
        symptoms += _under_another_name(examiner, first)
    symptoms += [*_counted_from_one(examiner), *y_first]
    return Opening(first, [*outcomes, *usual], symptoms)


def _first_mazes(examiner: Examiner, ways: list[OwnConfig]) -> list[Outcome]:
    """Run the two square mazes, trying each way to write the config until one gives a file.

    If none does, return the first runs, which show what went wrong.
    """
    own, *others = ways
    outcomes = _squares_written_as(own, examiner)
    if _has_a_maze(outcomes) or not (outcomes[0].ending == "exited" or outcomes[0].maze):
        return outcomes
    from_one = _squares_written_as(replace(own, numbering=Numbering(first_number=1)), examiner)
    if any(map(_leads_to_the_exit, from_one)):
        examiner.standards = replace(examiner.standards, numbering=examiner.own.numbering)
        return from_one
    for other in others:
        if _has_a_maze(others_outcomes := _squares_written_as(other, examiner)):
            return others_outcomes
    examiner.own = own
    if own.modest_spec:
        outcomes.append(examiner.run_one(trials.plain(own, own.modest_spec)))
    return outcomes


def _ways_to_write_a_config(own: OwnConfig) -> list[OwnConfig]:
    """Return the variants of the student's config to try, the preferred one first.

    That one turns animation off, and drops keys such as START=7,7, which would not fit other sizes.
    """
    cells = [key for key in own.extra_keys if parse_cell(own.settings[key].value or "")]
    ways = [
        own.without(cells).without_animation(),
        own.with_the_first_cell_for(cells).without_animation(),
        own,
        own.without(own.extra_keys),
    ]
    if own.seed_key and own.seed_key.lower() not in own.settings:
        ways.insert(1, replace(ways[0], seed_key=None))
    return [way for place, way in enumerate(ways) if way not in ways[:place]]


def _squares_written_as(own: OwnConfig, examiner: Examiner) -> list[Outcome]:
    """Run the two square mazes with this variant of the config, pressing keys if need be.

    A menu may appear only once the config is accepted, so the keys are sought for each variant.
    """
    examiner.own = own
    outcomes = _squares(examiner)
    if not _has_a_maze(outcomes) and _find_opening_keys(examiner, outcomes[0]):
        return _squares(examiner)
    return outcomes


def _squares(examiner: Examiner) -> list[Outcome]:
    return examiner.run([trials.plain(examiner.own, spec) for spec in _SQUARES])


def _has_a_maze(outcomes: list[Outcome]) -> bool:
    return any(file_of(outcome.any_maze) for outcome in outcomes)


def _find_opening_keys(examiner: Examiner, stuck: Outcome) -> bool:
    """Follow the menus to a file. Keys that the user gave are not questioned."""
    program = examiner.program
    if program.opening_keys:
        return False
    for _ in range(_MOST_MENUS_DEEP):
        if stuck.ending != "waiting" or not (key := _way_to_the_file(stuck)):
            break
        examiner.program = replace(program, opening_keys=(*stuck.keys, key))
        stuck = examiner.run_one(stuck.trial)
        if stuck.any_maze:
            return True
    examiner.program = program
    return False


def _way_to_the_file(stuck: Outcome) -> str | None:
    menu = read_menu(Screen(stuck.last_output).lines)
    for purpose in ("save", "new-maze", "toggle-path", "quit"):
        for entry in menu:
            if entry.purpose == purpose and entry.key not in stuck.keys:
                return entry.key
    return None if menu or stuck.keys else ENTER


def _ignores_the_config(outcomes: list[Outcome]) -> bool:
    """Whether configs of different sizes give mazes of one size."""
    sizes = [_size_made(outcome) for outcome in outcomes[: len(_SQUARES)]]
    return None not in sizes and len(set(sizes)) == 1


def _with_our_config_in_place_of_theirs(examiner: Examiner, ways: list[OwnConfig]) -> list[Outcome]:
    """Find the file that it reads instead, so that the rest can still be tested."""
    program, own = examiner.program, examiner.own
    for path in own.paths:
        if str(path) != CONFIG_NAME:
            examiner.program = replace(program, fixed_configs=(path,))
            outcomes = _first_mazes(examiner, ways)
            if all(each.maze for each in outcomes) and not _ignores_the_config(outcomes):
                return outcomes
    examiner.program, examiner.own = program, own
    return []


def _config_ignored(outcome: Outcome, examiner: Examiner) -> Symptom:
    spec = outcome.trial.spec
    message = (
        f"it does not read the config that it is given: asked for {spec.width}x{spec.height}, "
        f"it makes a {_size_made(outcome)} maze"
    )
    for path in examiner.program.fixed_configs:
        message += f", because it reads {path.as_posix()}"
    return Symptom("config-ignored", message, outcome)


def _under_another_name(examiner: Examiner, first: Outcome) -> Iterator[Symptom]:
    """Check that the program reads the config that it is given, whatever its name.

    The config is saved as settings.txt, beside a config.txt that asks for another size.
    """
    decoy = trials.plain(examiner.own, _SQUARES[first.trial.spec == _SQUARES[0]])
    oddity = f"a config that is not called {CONFIG_NAME}"
    outcome = examiner.run_one(replace(first.trial, oddity=oddity, decoy=decoy.config))
    if _size_made(outcome) == f"{decoy.spec.width}x{decoy.spec.height}":
        message = (
            f"it always reads {CONFIG_NAME}, even when it is given {outcome.trial.config_name}"
        )
        yield Symptom("config-ignored", message, outcome)
    elif examiner.standards.is_refusal(outcome):
        message = f"It refuses {oddity}. An evaluator may use another name."
        yield Symptom(WARNING, message, outcome, message, last_lines(outcome.output))


def _counted_from_one(examiner: Examiner) -> Iterator[Symptom]:
    if examiner.own.numbering.first_number:
        refused = examiner.outcomes[0]
        message = "it counts the ends from 1: ENTRY=0,0 fails, and ENTRY=1,1 works"
        said = last_lines(refused.output)
        yield Symptom("config", message, refused, FROM_ONE, said, causes=[_FROM_ONE_CAUSE])


def _usual_mazes(examiner: Examiner) -> tuple[list[Outcome], list[Symptom]]:
    """Run a 20x15 maze in both modes.

    If the ends work only as y,x, report that once, and write them as y,x in all later configs.
    """
    own = examiner.own
    specs = [trials.usual(perfect=perfect) for perfect in (True, False)]
    outcomes = examiner.run([trials.plain(own, spec) for spec in specs])
    if any(_leads_to_the_exit(each) or each.ending == "printing" for each in outcomes):
        return outcomes, []
    numbering = own.numbering._replace(has_y_first=True)
    y_first = replace(own, numbering=numbering)
    swapped = examiner.run([trials.plain(y_first, spec) for spec in specs])
    if not any(map(_leads_to_the_exit, swapped)):
        return outcomes, []
    examiner.own, examiner.standards = y_first, replace(examiner.standards, numbering=numbering)
    fails, works = own.numbering.written(specs[0].exit), numbering.written(specs[0].exit)
    message = f"it reads the ends as y,x: EXIT={fails} fails, and EXIT={works} works"
    said = last_lines(examiner.standards.complaints(outcomes[0]))
    return swapped, [
        Symptom("config", message, outcomes[0], Y_FIRST, said, causes=[_Y_FIRST_CAUSE])
    ]


def _leads_to_the_exit(outcome: Outcome) -> bool:
    """Whether the path's moves add up to the way from 0,0 to the exit, whatever the walls."""
    path = (outcome.file.path if outcome.file else None) or ""
    moved = Cell(path.count("E") - path.count("W"), path.count("S") - path.count("N"))
    return moved == outcome.trial.spec.exit


def _size_made(outcome: Outcome) -> str | None:
    file = file_of(outcome.any_maze)
    is_whole = file and (file.entry_line or outcome.ending == "exited")
    return f"{file.grid.width}x{file.grid.height}" if file and is_whole else None
