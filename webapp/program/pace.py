"""Times a run as it would go on an idle machine, so that a busy machine makes no program hang."""

import time

import psutil

from webapp.processes.family import Family

# On macOS and Windows, psutil reports a sleeping process as running.
STATUS_IS_RELIABLE = psutil.LINUX
_LONGEST_WAIT_FOR_A_CORE = 5


class Pace:
    def __init__(self, family: Family) -> None:
        self.is_busy = True
        self.seconds = 0.0
        """The time that the program has computed or slept, without its waits for a core."""
        self.processor_seconds = 0.0
        self._family = family
        self._used = self._news_at = self._computed_since_news = 0.0
        self._measured_at = self._computed_at = self._stirred_at = time.monotonic()

    @property
    def rest(self) -> float:
        """For how many seconds it has neither computed nor printed."""
        return self._measured_at - self._stirred_at

    @property
    def quiet(self) -> float:
        """For how many seconds nothing new has come from it, even if it has been busy."""
        return self.seconds - self._news_at

    @property
    def is_computing(self) -> bool:
        return 2 * self._computed_since_news > self.quiet

    def measure(self) -> None:
        now, used = time.monotonic(), self._family.processor_seconds()
        passed = now - self._measured_at
        computed = min(max(used - self._used, 0), passed)
        if used != self._used:
            self._computed_at = now
        self.is_busy = used != self._used or self._is_waiting_for_a_core(now)
        if self.is_busy:
            self._stirred_at = now
        self.seconds += computed if self.is_busy else passed
        self.processor_seconds += computed
        self._computed_since_news += computed
        self._used, self._measured_at = used, now

    def note_activity(self, *, is_news: bool) -> None:
        """Note that something was printed, written or pressed. Repeated output is not `is_news`."""
        self._stirred_at = time.monotonic()
        if is_news:
            self._news_at, self._computed_since_news = self.seconds, 0.0

    def _is_waiting_for_a_core(self, now: float) -> bool:
        computed_lately = now - self._computed_at < _LONGEST_WAIT_FOR_A_CORE
        return STATUS_IS_RELIABLE and computed_lately and self._family.is_busy()
