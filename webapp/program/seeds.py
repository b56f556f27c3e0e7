"""Whether a seed gives its maze again, and another seed another maze."""

from collections.abc import Iterator, Sequence

from webapp.maze.config import MazeSpec
from webapp.program.examiner import grid_of
from webapp.program.own_config import OwnConfig
from webapp.program.run import Outcome
from webapp.program.symptoms import Symptom
from webapp.program.trials import Trial, plain

_SEEDS = (7, 7, 1234)
# Two seeds may well give one maze in a grid of fewer cells.
_CELLS_THAT_RULE_OUT_CHANCE = 100


def seed_trials(own: OwnConfig, specs: Sequence[MazeSpec]) -> list[Trial]:
    return [plain(own, spec, seed) for spec in specs for seed in _SEEDS] if own.seed_key else []


def seed_symptoms(own: OwnConfig, outcomes: Sequence[Outcome]) -> Iterator[Symptom]:
    """For the outcomes of `seed_trials`, in their order."""
    for start in range(0, len(outcomes), len(_SEEDS)):
        first, again, other = map(grid_of, outcomes[start : start + len(_SEEDS)])
        if not (first and again and other):
            continue
        if first.walls != again.walls:
            message = f"two runs with {own.seed_key}={_SEEDS[0]} give two different mazes"
            yield Symptom("seed-ignored", message, outcomes[start])
        elif first.walls == other.walls and len(first) >= _CELLS_THAT_RULE_OUT_CHANCE:
            message = f"the seeds {_SEEDS[0]} and {_SEEDS[2]} give the same maze"
            yield Symptom("seed-constant", message, outcomes[start])
