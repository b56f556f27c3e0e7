"""The whole test of a program, from its first run to its verdict."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace

from webapp.maze.grid import CLOSED
from webapp.program import trials
from webapp.program.checks import config_checks
from webapp.program.console import Pipes
from webapp.program.examiner import Examiner
from webapp.program.findings import Finding, by_cost, group
from webapp.program.forty_two import pattern_symptoms
from webapp.program.menu import MenuRuns, work_the_menu
from webapp.program.menu_checks import menu_checks, menu_warnings, showing
from webapp.program.opening import Opening, open_the_test
from webapp.program.options import SUBJECTS, SWEEP_RUNS, Options
from webapp.program.outcome import Outcome
from webapp.program.own_config import OwnConfig, read_own_config
from webapp.program.remarks import notes, warnings_among, with_remarks
from webapp.program.run import Program
from webapp.program.seeds import seed_check, seed_symptoms, seed_trials
from webapp.program.shrink import shrink
from webapp.program.standards import Standards
from webapp.program.symptoms import Symptom
from webapp.program.verdict import Check, Verdict
from webapp.program.window import missing_for_a_window, virtual_display, window_libraries

Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]
"""Given a label and a number of steps, it yields what to call after each."""

_SECONDS_FOR_THE_SWEEP = 30
_FEWEST_SWEEP_RUNS = 28
_SMALL_MAZE = trials.corner_to_corner(6, 5, perfect=True)


def examine(program: Program, options: Options, progress: Progress) -> Verdict:
    """Raises UntestableError if the program writes no file even for the plainest configs."""
    libraries = window_libraries(program.folder)
    with virtual_display() as display:
        standards = Standards(
            pacman_rules=options.subject == SUBJECTS[0],
            may_open_a_window=bool(libraries),
            missing_for_a_window=tuple(missing_for_a_window(libraries, display)),
        )
        program = replace(program, display=display, opening_keys=options.keys)
        own = read_own_config(program.folder, options.seed_key)
        return _examine(Examiner(program, own, options.timeout, standards), options, progress)


def _examine(examiner: Examiner, options: Options, progress: Progress) -> Verdict:
    with progress("Starting", 1) as count_one:
        opening = open_the_test(examiner)
        count_one()
    menu = _work_the_menu(examiner, opening, options, progress)
    at_the_menu = examiner.judge(menu.outcomes) if menu else []
    runs = options.runs
    if runs is None:
        runs = examiner.runs_that_fit(_SECONDS_FOR_THE_SWEEP, _FEWEST_SWEEP_RUNS, SWEEP_RUNS)
    in_configs, checks = _try_configs(examiner, opening, runs, progress)
    symptoms = _with_each_crash_once([*in_configs, *at_the_menu])
    findings = [
        with_remarks(each, symptoms, examiner) for each in _shrunk(symptoms, examiner, progress)
    ]
    warnings = list(warnings_among(symptoms))
    if menu:
        checks += menu_checks(menu, [each for each in at_the_menu if each.kind == "crash"])
        warnings += menu_warnings(menu)
    all_notes = list(notes(examiner, menu))
    if not examiner.own.seed_key:
        all_notes += (check.message for check in checks if check.topic == "seeds")
    if options.runs is None and runs < SWEEP_RUNS:
        all_notes.append(
            f"Each run takes a while, so the sweep had only {runs} configs. "
            f"For all of them, give --runs {SWEEP_RUNS}."
        )
    shown = showing(menu) if menu else None
    return Verdict(len(examiner.outcomes), by_cost(findings), all_notes, warnings, checks, shown)


def _work_the_menu(
    examiner: Examiner, opening: Opening, options: Options, progress: Progress
) -> MenuRuns | None:
    if examiner.program.console is Pipes:
        return None
    # Do not add a seed of our own. With a fixed seed, the menu's "new maze" entry could show the
    # same maze again.
    trial = trials.plain(replace(examiner.own, seed_key=None), opening.first.trial.spec)
    with progress("Menu", 1) as count_one:
        menu = work_the_menu(examiner, trial, options.menu)
        count_one()
    return menu


def _try_configs(
    examiner: Examiner, opening: Opening, runs: int, progress: Progress
) -> tuple[list[Symptom], list[Check]]:
    if not opening.follows_our_configs:
        message = "It does not read our configs, so Wayout could not test other configs or mazes."
        return opening.symptoms, [Check("config-format", "fail", message)]
    own = examiner.own
    in_both_modes = [replace(opening.first.trial.spec, perfect=each) for each in (True, False)]
    seeding = seed_trials(own, [_SMALL_MAZE, *in_both_modes])
    others = _main_trials(own, opening.first, runs)
    with progress("Testing", len(seeding) + len(others)) as count_one:
        outcomes = examiner.run(seeding + others, count_one)
    seeded = outcomes[: len(seeding)]
    # A program need not accept a seed key that we only guessed.
    judged = [*opening.to_judge, *(outcomes if own.seed_key else outcomes[len(seeding) :])]
    symptoms = [*opening.symptoms, *examiner.judge(judged), *pattern_symptoms(examiner, judged)]
    checks = [*config_checks(examiner, judged, symptoms), seed_check(own, seeded)]
    return [*symptoms, *seed_symptoms(own, seeded)], checks


def _main_trials(own: OwnConfig, first: Outcome, runs: int) -> list[trials.Trial]:
    spec = first.trial.spec
    return [
        *([trials.plain(own, own.modest_spec)] if own.modest_spec else []),
        *trials.sweep(own, runs),
        *_ends_on_their_42(own, first),
        *trials.other_spellings(own, spec),
        *trials.bad_configs(own, spec),
        *trials.unwritable_files(own, spec),
    ]


def _ends_on_their_42(own: OwnConfig, made: Outcome) -> list[trials.Trial]:
    """Return trials whose entry or exit lies on the program's own "42".

    The program may refuse these configs, but it must not crash on them.
    """
    grid, spec = made.grid, made.trial.spec
    if not grid or CLOSED not in grid.walls:
        return []
    closed = grid.cell(grid.walls.index(CLOSED))
    specs = [replace(spec, entry=closed), replace(spec, exit=closed)]
    return [trials.plain(own, each) for each in specs if trials.is_sound(each)]


def _with_each_crash_once(symptoms: list[Symptom]) -> list[Symptom]:
    """Merge a crash on a bad config with the same crash on a good one, so it is reported once."""
    crashes = [(each, each.outcome.crash) for each in symptoms if each.kind == "crash"]
    varieties = {
        (crash.error, crash.place): each.variety
        for each, crash in crashes
        if crash and not each.outcome.trial.oddity
    }

    def variety(symptom: Symptom) -> str:
        crash = symptom.outcome.crash if symptom.kind == "crash" else None
        return varieties.get((crash.error, crash.place), "") if crash else ""

    return [replace(each, variety=variety(each) or each.variety) for each in symptoms]


def _shrunk(symptoms: list[Symptom], examiner: Examiner, progress: Progress) -> Iterator[Finding]:
    findings = group(symptoms)
    with progress("Shrinking", len(findings)) as count_one:
        for finding in findings:
            yield shrink(finding, examiner)
            count_one()
