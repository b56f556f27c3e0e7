"""Runs a program on many configs at once."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from webapp.program.run import Outcome, Program, Run
from webapp.program.trials import Trial

_CORES = os.cpu_count() or 1
# A run that sleeps through an animation needs no core, so there may be more runs than cores.
_MOST_AT_ONCE = min(6 * _CORES, 32)
_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_OF_A_NAP = 0.004


def run_all(
    program: Program,
    trials: Sequence[Trial],
    timeout: Callable[[Trial], float],
    count_one: Callable[[], None],
) -> list[Outcome]:
    """The outcomes, in order. Ctrl+C ends every run."""
    runs = [Run(program, trial, timeout(trial)) for trial in trials]
    waiting, outcomes = deque(runs), {}
    going: list[Run] = []
    with _interrupts_put_off() as interrupts, ExitStack() as cleanup:
        while (waiting or going) and not interrupts:
            while waiting and _has_room(going):
                run = waiting.popleft()
                cleanup.callback(run.close)
                run.start()
                going.append(run)
            _listen_a_while(going)
            for run in list(going):
                if outcome := run.look():
                    outcomes[run] = outcome
                    going.remove(run)
                    run.close()
                    count_one()
    return [outcomes[run] for run in runs]


@contextmanager
def _interrupts_put_off() -> Iterator[list[int]]:
    """Notes them, and raises at the end: one inside a start or a close would leave a copy."""
    interrupts: list[int] = []
    stops = [
        each for each in signal.Signals if signal.getsignal(each) is signal.default_int_handler
    ]
    for stop in stops:
        signal.signal(stop, lambda number, _: interrupts.append(number))
    try:
        yield interrupts
    finally:
        for stop in stops:
            signal.signal(stop, signal.default_int_handler)
    if interrupts:
        raise KeyboardInterrupt


def _has_room(going: list[Run]) -> bool:
    return len(going) < _MOST_AT_ONCE and sum(run.is_busy for run in going) < _CORES


def _listen_a_while(going: list[Run]) -> None:
    until = time.monotonic() + _SECONDS_BETWEEN_LOOKS
    while time.monotonic() < until:
        heard = [run.listen() for run in going]
        if not any(heard):
            time.sleep(_SECONDS_OF_A_NAP)
