"""Runs trials and judges them, with the allowances that the assignment makes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from webapp.maze.config import MazeSpec
from webapp.maze.grid import CLOSED, Cell, Grid
from webapp.program.console import Pipes
from webapp.program.outcome import Outcome
from webapp.program.own_config import OwnConfig
from webapp.program.run import Program, TimeLimit
from webapp.program.runner import SLEEPING_RUNS_A_CORE, run_all
from webapp.program.standards import Standards, gist
from webapp.program.symptoms import Symptom, has_the_size_and_ends, symptoms_of
from webapp.program.trials import USUAL_HEIGHT, USUAL_WIDTH, Trial, plain
from webapp.program.wording import ABOUT_THE_ENDS, asks_for_a_key

FIRST_TIMEOUT = 20
SHORTEST_TIMEOUT, LONGEST_TIMEOUT = 6, 90
SMALLEST_OWED_SIDE = 5
"""A program may refuse a maze as too small if one of its sides is shorter than this."""

_ALLOWANCE = 5
"""How many times longer than expected a run may take."""
_MOST_HANGS_RUN_AGAIN = 3


class Examiner:
    def __init__(
        self, program: Program, own: OwnConfig, timeout: float | None, standards: Standards
    ) -> None:
        self.program, self.own, self.standards = program, own, standards
        self.outcomes: list[Outcome] = []
        self.unjudged: list[Outcome] = []
        """The runs that were still working, or asking something, when they were stopped."""
        self.yardstick: Outcome | None = None
        """A run that made a maze. The timeouts of the other runs are based on its time."""
        self._timeout = timeout

    def run(
        self, trials: Sequence[Trial], count_one: Callable[[], None] = lambda: None
    ) -> list[Outcome]:
        return self._keep(run_all(self.program, trials, self._limit_for, count_one))

    def recall_or_run(self, trials: Sequence[Trial]) -> list[Outcome]:
        """Return the trials' outcomes, running only the trials that have not been run yet."""
        known = {outcome.trial: outcome for outcome in self.outcomes}
        fresh = self.run([trial for trial in trials if trial not in known])
        return [*(known[trial] for trial in trials if trial in known), *fresh]

    def run_one(self, trial: Trial) -> Outcome:
        return self.run([trial])[0]

    def runs_that_fit(self, seconds: float, fewest: int, most: int) -> int:
        """How many runs like the first would keep one core busy for this long."""
        first = self.yardstick
        cost = max(first.processor_seconds, first.seconds / SLEEPING_RUNS_A_CORE) if first else 0
        return most if cost * most <= seconds else max(fewest, int(seconds / cost))

    def learn_usual_messages(self, outcomes: Iterable[Outcome]) -> None:
        gists = {gist(line) for outcome in outcomes for line in outcome.messages}
        self.standards = replace(
            self.standards, usual_messages=self.standards.usual_messages | gists
        )

    def judge(self, outcomes: Sequence[Outcome]) -> list[Symptom]:
        suspects = [outcome for outcome in outcomes if self._seems_to_hang(outcome)]
        outcomes = [
            *(outcome for outcome in outcomes if not self._seems_to_hang(outcome)),
            *self._run_again_alone([each for each in suspects if each.trial.flaw]),
            *self._run_again_alone([each for each in suspects if not each.trial.flaw]),
        ]
        symptoms = []
        for outcome in outcomes:
            if self._was_cut_short(outcome) and not self._seems_to_hang(outcome):
                self.unjudged.append(outcome)
            elif not self._is_excused(outcome):
                symptoms += symptoms_of(outcome, self.standards)
        return symptoms

    def _keep(self, outcomes: list[Outcome]) -> list[Outcome]:
        if self.program.console is Pipes:
            # Ignore a crash after the file was written. The program draws the maze then, and that
            # may need a terminal.
            outcomes = [replace(each, crash=None) if each.maze else each for each in outcomes]
        self.outcomes += outcomes
        return outcomes

    def _limit_for(self, trial: Trial) -> TimeLimit:
        if self._timeout:
            return TimeLimit(self._timeout, self._timeout)
        if not self.yardstick:
            return TimeLimit(LONGEST_TIMEOUT, FIRST_TIMEOUT)
        growth = max(1, trial.cells / self.yardstick.trial.cells)
        expected = self.yardstick.seconds * growth
        # A long animation may come between the file and the menu.
        shortest = SHORTEST_TIMEOUT if trial.keys is None else FIRST_TIMEOUT
        seconds = min(max(_ALLOWANCE * expected, shortest), LONGEST_TIMEOUT)
        return TimeLimit(seconds, min(seconds, max(FIRST_TIMEOUT, 2 * self.yardstick.seconds)))

    def _was_cut_short(self, outcome: Outcome) -> bool:
        """Whether we stopped it before it had made a maze, refused to, or crashed."""
        if outcome.is_finished or outcome.other_maze or outcome.crash:
            return False
        if outcome.ending == "waiting":
            has_answered = outcome.maze or outcome.trial.flaw or self.standards.is_refusal(outcome)
            return not has_answered
        is_working = outcome.ending in ("computing", "printing")
        return is_working and not self.standards.is_refusal(outcome)

    def _seems_to_hang(self, outcome: Outcome) -> bool:
        """Whether the run looks like a hang.

        A program is allowed to be slow. So it hangs only if it waits without a prompt, or if it
        computes for far longer than it needed for a comparable maze.
        """
        if not self._was_cut_short(outcome) or outcome.trial.keys is not None:
            return False
        if outcome.ending == "waiting":
            return not asks_for_a_key(outcome.output)
        return outcome.ending == "computing" and self._has_been_far_quicker(outcome)

    def _has_been_far_quicker(self, outcome: Outcome) -> bool:
        """Whether the program has made a comparable maze in far less time than this run took.

        Up to the usual size, every maze is comparable. For a larger maze, the other one must be at
        least as large and in the same mode.
        """
        trial = outcome.trial
        is_large = trial.cells > USUAL_WIDTH * USUAL_HEIGHT

        def is_a_measure(other: Trial) -> bool:
            is_same_mode = other.spec.perfect == trial.spec.perfect
            return not is_large or (is_same_mode and other.cells >= trial.cells)

        made = (each for each in self.outcomes if each.is_finished)
        times = [each.seconds for each in made if is_a_measure(each.trial)]
        return bool(times) and outcome.seconds > _ALLOWANCE * min(times)

    def _run_again_alone(self, suspects: list[Outcome]) -> list[Outcome]:
        """Repeat the runs that seem to hang, one at a time and with twice the time limit.

        The simplest go first. Once one hangs again, the rest count as hangs without being repeated.
        """
        waiting = sorted(suspects, key=lambda outcome: outcome.trial.size)
        again: list[Outcome] = []
        while waiting and len(again) < _MOST_HANGS_RUN_AGAIN:
            trial = waiting.pop(0).trial
            again += self._keep(run_all(self.program, [trial], self._twice_the_limit, lambda: None))
            if self._seems_to_hang(again[-1]):
                return again + waiting
        self.unjudged += waiting
        return again

    def _twice_the_limit(self, trial: Trial) -> TimeLimit:
        limit = self._limit_for(trial)
        return TimeLimit(2 * limit.seconds, 2 * limit.quiet_seconds)

    def _is_excused(self, outcome: Outcome) -> bool:
        """Whether the program was allowed to reject this config.

        If the maze is tiny or an end lies on the "42", the program may refuse the config. It may
        also use other values, provided that it says so.
        """
        standards, spec = self.standards, outcome.trial.spec
        if outcome.trial.oddity or outcome.crash:
            return False
        has_complained = outcome.file and standards.complaints(outcome)
        is_replaced = has_complained and not has_the_size_and_ends(outcome, standards)
        if not (is_replaced or standards.is_refusal(outcome)):
            return False
        is_tiny = min(spec.width, spec.height) < SMALLEST_OWED_SIDE
        return is_tiny or self._has_an_end_on_their_42(outcome)

    def _has_an_end_on_their_42(self, refusal: Outcome) -> bool:
        """Whether the refused config has an end on the program's own "42".

        To see where the "42" lies, this runs the same config with other ends.
        """
        other = self._with_other_ends(refusal.trial)
        if not other or not (other.grid or other.crash):
            return False
        # That run shows nothing if it crashes, inverts its wall bits or places the "42" at random.
        if any("42" in line for line in self.standards.unusual_messages(refusal)):
            return True
        return bool(other.grid and _has_an_end_among_closed_cells(refusal.trial.spec, other.grid))

    def _with_other_ends(self, trial: Trial) -> Outcome | None:
        right, bottom = trial.spec.width - 1, trial.spec.height - 1
        for x, y in ((0, 0), (right - 1, bottom), (0, bottom), (right - 1, 0)):
            spec = replace(trial.spec, entry=Cell(x, y), exit=Cell(x + 1, y))
            outcome = self.recall_or_run([plain(self.own, spec, trial.seed)])[0]
            if outcome.grid or not any(map(ABOUT_THE_ENDS.search, outcome.output[-2:])):
                return outcome
        return None


def _has_an_end_among_closed_cells(spec: MazeSpec, grid: Grid) -> bool:
    closed = [grid.cell(cell) for cell in grid.cells_with([CLOSED])]
    if not closed:
        return False
    xs, ys = zip(*closed, strict=True)
    ends = (spec.entry, spec.exit)
    return any(min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys) for x, y in ends)
