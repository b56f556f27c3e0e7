"""Runs trials and judges them, with the allowances that the assignment makes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from webapp.errors import InputError
from webapp.maze.config import MazeSpec
from webapp.maze.grid import CLOSED, Cell, Grid
from webapp.maze.hexfile import read_maze_file
from webapp.program.console import Pipes
from webapp.program.own_config import OwnConfig
from webapp.program.run import Outcome, Program
from webapp.program.runner import run_all
from webapp.program.symptoms import Symptom, is_refusal, symptoms_of
from webapp.program.trials import Trial, plain

FIRST_TIMEOUT = 20
SHORTEST_TIMEOUT, LONGEST_TIMEOUT = 6, 90
SMALLEST_OWED_SIDE = 5
"""A program may refuse a maze with a shorter side, as tiny."""

_ALLOWANCE = 5
"""How many times longer than expected a run may take."""


class Examiner:
    def __init__(
        self, program: Program, own: OwnConfig, timeout: float | None, *, pacman_rules: bool
    ) -> None:
        self.program, self.own = program, own
        self.outcomes: list[Outcome] = []
        self.too_slow: list[Outcome] = []
        self.yardstick: Outcome | None = None
        """A run that made a maze, by which the time for the others is reckoned."""
        self._timeout, self._pacman_rules = timeout, pacman_rules

    def run(
        self, trials: Sequence[Trial], count_one: Callable[[], None] = lambda: None
    ) -> list[Outcome]:
        outcomes = run_all(self.program, trials, self._timeout_for, count_one)
        if self.program.console is Pipes:
            # Once the file is written comes the display, which may well need a terminal.
            outcomes = [replace(each, crash=None) if each.maze else each for each in outcomes]
        self.outcomes += outcomes
        return outcomes

    def judge(self, outcomes: Sequence[Outcome]) -> list[Symptom]:
        return [
            symptom
            for outcome in outcomes
            if not self._is_excused(outcome)
            for symptom in symptoms_of(outcome, pacman_rules=self._pacman_rules)
        ]

    def _timeout_for(self, trial: Trial) -> float:
        if self._timeout or not self.yardstick:
            return self._timeout or FIRST_TIMEOUT
        growth = max(1, _cells(trial.spec) / _cells(self.yardstick.trial.spec))
        expected = self.yardstick.seconds * growth
        return min(max(_ALLOWANCE * expected, SHORTEST_TIMEOUT), LONGEST_TIMEOUT)

    def _is_excused(self, outcome: Outcome) -> bool:
        spec = outcome.trial.spec
        if outcome.trial.oddity:
            return False
        if self._is_still_animating(outcome):
            self.too_slow.append(outcome)
            return True
        is_tiny = min(spec.width, spec.height) < SMALLEST_OWED_SIDE
        return is_refusal(outcome) and (is_tiny or self._has_an_end_on_their_42(outcome))

    def _is_still_animating(self, outcome: Outcome) -> bool:
        """Slowness breaks no rule. But a maze no larger than one that it has made is no excuse."""
        if not outcome.was_printing or outcome.is_finished or outcome.crash:
            return False
        made = (_cells(each.trial.spec) for each in self.outcomes if each.is_finished)
        return _cells(outcome.trial.spec) > max(made, default=0)

    def _has_an_end_on_their_42(self, refusal: Outcome) -> bool:
        """Where their "42" lies shows in the same maze with other ends."""
        spec = refusal.trial.spec
        grid = self._with_other_ends(refusal.trial)
        closed = [grid.cell(cell) for cell in grid.cells_with([CLOSED])] if grid else []
        if not closed:
            return False
        xs, ys = zip(*closed, strict=True)
        ends = (spec.entry, spec.exit)
        in_its_box = any(min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys) for x, y in ends)
        # One that is placed at random lies elsewhere each time, so then their word is taken.
        return in_its_box or "42" in refusal.output[-1]

    def _with_other_ends(self, trial: Trial) -> Grid | None:
        right, bottom = trial.spec.width - 1, trial.spec.height - 1
        for x, y in ((0, 0), (right - 1, bottom), (0, bottom), (right - 1, 0)):
            spec = replace(trial.spec, entry=Cell(x, y), exit=Cell(x + 1, y))
            if grid := grid_of(self.run([plain(self.own, spec, trial.seed)])[0]):
                return grid
        return None


def grid_of(outcome: Outcome) -> Grid | None:
    with suppress(InputError):
        return read_maze_file(outcome.maze or "").grid
    return None


def _cells(spec: MazeSpec) -> int:
    return spec.width * spec.height
