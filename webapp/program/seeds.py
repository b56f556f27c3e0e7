"""Whether a seed gives its maze again, and another seed another maze."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.maze.config import MazeSpec
from webapp.program.outcome import Outcome
from webapp.program.own_config import OwnConfig
from webapp.program.symptoms import WARNING, Symptom
from webapp.program.trials import Trial, plain
from webapp.program.verdict import Check
from webapp.program.wording import COMPLAINT

_GUESSED_KEY = "SEED"
_SEEDS = (7, 7, 1234)
# Two seeds may well give one maze in a grid of fewer cells.
_CELLS_THAT_RULE_OUT_CHANCE = 100


def seed_trials(own: OwnConfig, specs: Sequence[MazeSpec]) -> list[Trial]:
    seeded = replace(own, seed_key=own.seed_key or _GUESSED_KEY)
    return [plain(seeded, spec, seed) for spec in specs for seed in _SEEDS]


def seed_symptoms(own: OwnConfig, outcomes: Sequence[Outcome]) -> list[Symptom]:
    """Return the symptoms in the outcomes of `seed_trials`, which must be in their order.

    There are none if the seed's key was only guessed, since the program need not know that key.
    """
    symptoms = list(_symptoms(own.seed_key, outcomes)) if own.seed_key else []
    switches = [each.name for key, each in own.settings.items() if _is_a_switch(key, own)]
    if switches and symptoms:
        message = f"With this config, {symptoms[0].message}. {switches[0]} may be the reason."
        return [Symptom(WARNING, message, symptoms[0].outcome, "seeds")]
    return symptoms


def seed_check(own: OwnConfig, outcomes: Sequence[Outcome]) -> Check:
    key = own.seed_key or _GUESSED_KEY
    tried = "" if own.seed_key else f"No seed key was found, so {key} was tried. "
    advice = "" if own.seed_key else " Name your key with --seed-key."
    if symptom := next(_symptoms(key, outcomes), None):
        is_certain = any(each.kind != WARNING for each in seed_symptoms(own, outcomes))
        message = f"{tried}{symptom.message[0].upper()}{symptom.message[1:]}.{advice}"
        return Check("seeds", "fail" if is_certain else "by-hand", message)
    if any(len(mazes[0]) >= _CELLS_THAT_RULE_OUT_CHANCE for _, mazes in _triples(outcomes)):
        message = f"{tried}The same {key} gives the same maze, and another gives a different one."
        return Check("seeds", "pass", message)
    refusals = (line for each in outcomes if not each.maze for line in each.messages)
    said = next((f' It said: "{line.strip()}"' for line in refusals if COMPLAINT.search(line)), "")
    message = f"{tried}The program made too few mazes to test {key}.{advice}{said}"
    return Check("seeds", "by-hand", message)


def _is_a_switch(key: str, own: OwnConfig) -> bool:
    """Whether this is a second seed key, such as USE_SEED, which may turn the seed off."""
    return "seed" in key and key != (own.seed_key or "").lower()


def _symptoms(key: str, outcomes: Sequence[Outcome]) -> Iterator[Symptom]:
    for outcome, (first, again, other) in _triples(outcomes):
        if first != again:
            message = f"two runs with {key}={_SEEDS[0]} give two different mazes"
            yield Symptom("seed-ignored", message, outcome)
        elif first == other and len(first) >= _CELLS_THAT_RULE_OUT_CHANCE:
            message = f"the seeds {_SEEDS[0]} and {_SEEDS[2]} give the same maze"
            yield Symptom("seed-constant", message, outcome)


def _triples(outcomes: Sequence[Outcome]) -> Iterator[tuple[Outcome, list[bytes]]]:
    """For each group of three runs that all made a maze, yield its first run and their walls."""
    for start in range(0, len(outcomes), len(_SEEDS)):
        three = outcomes[start : start + len(_SEEDS)]
        files = [each.file for each in three]
        walls = [bytes(file.grid.walls) for file in files if file and file.entry_line]
        if len(walls) == len(_SEEDS):
            yield three[0], walls
