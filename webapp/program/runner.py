"""Runs a program on many configs at once."""

import os
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence

from webapp.processes.interrupts import interrupts_put_off
from webapp.program.outcome import Outcome
from webapp.program.run import Program, Run, TimeLimit
from webapp.program.trials import Trial

SLEEPING_RUNS_A_CORE = 6
"""A run that sleeps through an animation needs no core, so there may be more runs than cores."""

_CORES = os.cpu_count() or 1
_MOST_BUSY = _CORES + 1
"""We notice late that a run has come to rest. The extra run keeps its core busy until then."""
_MOST_AT_ONCE = min(SLEEPING_RUNS_A_CORE * _CORES, 32)
_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_OF_A_NAP = 0.004


def run_all(
    program: Program,
    trials: Sequence[Trial],
    time_limit: Callable[[Trial], TimeLimit],
    count_one: Callable[[], None],
) -> list[Outcome]:
    """The outcomes, in order. Ctrl+C ends every run."""
    waiting, outcomes = deque(enumerate(trials)), {}
    going: dict[Run, int] = {}
    with interrupts_put_off() as interrupts:
        try:
            while (waiting or going) and not interrupts:
                while waiting and _has_room(going):
                    place, trial = waiting.popleft()
                    run = Run(program, trial, time_limit(trial))
                    going[run] = place
                    run.start()
                _listen_a_while(going)
                for run in list(going):
                    if outcome := run.look():
                        outcomes[going.pop(run)] = outcome
                        run.close()
                        count_one()
        finally:
            for run in going:
                run.close()
    return [outcomes[place] for place in range(len(trials))]


def _has_room(going: Collection[Run]) -> bool:
    # The runs share one display, so a key that is meant for one window could reach another.
    if any(run.trial.in_window for run in going):
        return False
    return len(going) < _MOST_AT_ONCE and sum(run.is_busy for run in going) < _MOST_BUSY


def _listen_a_while(going: Collection[Run]) -> None:
    until = time.monotonic() + _SECONDS_BETWEEN_LOOKS
    while time.monotonic() < until:
        heard = [run.listen() for run in going]
        if not any(heard):
            time.sleep(_SECONDS_OF_A_NAP)
