"""Looks for a smaller config that shows the same bug."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.maze.config import MazeSpec
from webapp.maze.grid import Cell
from webapp.program.examiner import Examiner
from webapp.program.findings import Finding, simplest
from webapp.program.own_config import OwnConfig
from webapp.program.symptoms import FROM_ONE, Y_FIRST, Symptom
from webapp.program.trials import Trial, is_sound, plain

_MOST_RUNS = 60
_SECONDS_FOR_A_FINDING = 6
# The limit on runs for a slow program, and for a bug whose runs last until their timeout.
_MOST_SLOW_RUNS = 8
# A hang in a maze this small is not shrunk, because a smaller one is not worth minutes of runs.
_CELLS_OF_A_SMALL_MAZE = 50
_RUNS_AT_A_TIME = 4
_SEEN_ACROSS_RUNS = ("config-ignored", "no-pattern", "seed-ignored", "seed-constant")


def shrink(finding: Finding, examiner: Examiner) -> Finding:
    """Shrink the finding's config: keep moving to a simpler one that still shows the bug."""
    best = finding.example
    if best is None or not _can_shrink(best):
        return finding
    most = _MOST_SLOW_RUNS if best.outcome.trial.cells > _CELLS_OF_A_SMALL_MAZE else 0
    if best.outcome.ending == "exited" or best.outcome.is_finished:
        most = examiner.runs_that_fit(_SECONDS_FOR_A_FINDING, _MOST_SLOW_RUNS, _MOST_RUNS)
    tried: set[Trial] = set()
    while len(tried) < most:
        simpler = _simpler(best.outcome.trial, examiner.own)
        batch = [trial for trial in simpler if trial not in tried][:_RUNS_AT_A_TIME]
        if not batch:
            break
        tried.update(batch)
        symptoms = examiner.judge(examiner.recall_or_run(batch))
        best = simplest([best, *filter(finding.is_shown_by, symptoms)])
    return replace(
        finding, kind=best.kind, message=best.message, example=best, keys=best.outcome.keys
    )


def _can_shrink(symptom: Symptom) -> bool:
    """Whether the symptom can be shrunk. It must show in a single run of an ordinary config."""
    trial = symptom.outcome.trial
    needs_several_runs = symptom.kind in _SEEN_ACROSS_RUNS or symptom.variety in (Y_FIRST, FROM_ONE)
    # A smaller maze would make a fault of the format no easier to see.
    is_pointless = symptom.kind == "format"
    return not (trial.oddity or trial.keys is not None or needs_several_runs or is_pointless)


def _simpler(trial: Trial, own: OwnConfig) -> list[Trial]:
    """Return trials that are simpler than this one, the simplest first."""
    spec = trial.spec
    trials = {plain(own, other, trial.seed) for other in _neighbours(spec)} | {plain(own, spec)}
    simpler = [each for each in trials if each.size < trial.size and is_sound(each.spec)]
    return sorted(simpler, key=lambda each: each.size)


def _neighbours(spec: MazeSpec) -> Iterator[MazeSpec]:
    for width in _shorter(spec.width):
        yield _resized(spec, width, spec.height)
    for height in _shorter(spec.height):
        yield _resized(spec, spec.width, height)
    yield replace(spec, entry=Cell(0, 0))
    yield replace(spec, exit=Cell(spec.width - 1, spec.height - 1))


def _shorter(side: int) -> set[int]:
    """Return shorter lengths for a side.

    A length of 1 is left out, because such a maze shows little and often fails for other reasons.
    """
    return {side // 2, side * 3 // 4, side * 7 // 8, side - 1} - {0, 1}


def _resized(spec: MazeSpec, width: int, height: int) -> MazeSpec:
    entry, exit = (Cell(min(x, width - 1), min(y, height - 1)) for x, y in (spec.entry, spec.exit))
    return MazeSpec(width, height, entry, exit, spec.perfect)
