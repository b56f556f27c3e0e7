"""All the processes that one run of a program has started, however they were detached."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import psutil

_MARK = "WAYOUT_TEST_RUN"
_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_SECONDS_TO_DIE = 10


class Family:
    """The processes of one run. Create it first, and put `mark` in the program's environment."""

    def __init__(self) -> None:
        self.mark = {_MARK: secrets.token_hex(8)}
        self._seen = set(psutil.pids())
        self._members: dict[int, psutil.Process] = {}
        self._ever_adopted: set[int] = set()
        """The pids of all processes ever adopted. A session keeps its leader's pid as its id."""

    def adopt(self, pid: int) -> None:
        self._seen.add(pid)
        self._ever_adopted.add(pid)
        with suppress(psutil.Error):
            self._members[pid] = psutil.Process(pid)

    def is_busy(self) -> bool:
        """Whether any member is running, or is waiting for a processor or the disk."""
        return any(_status(member) in _BUSY for member in self._living())

    def processor_seconds(self) -> float:
        """The processor time that the living members have used so far."""
        return self._total(lambda member: sum(member.cpu_times()[:2]))

    def resident_bytes(self) -> int:
        return int(self._total(lambda member: member.memory_info().rss))

    def end(self) -> None:
        """Kill the members until none is left, since one may start another as it dies."""
        deadline = time.monotonic() + _SECONDS_TO_DIE
        while (living := self._living()) and time.monotonic() < deadline:
            for member in living:
                with suppress(psutil.Error):
                    member.kill()
            time.sleep(0.001)

    def _total(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for member in self._living():
            with suppress(psutil.Error):
                total += measure(member)
        return total

    def _living(self) -> list[psutil.Process]:
        self._members = {pid: member for pid, member in self._members.items() if _status(member)}
        pids = set(psutil.pids())
        for pid in sorted(pids - self._seen):
            with suppress(psutil.Error, OSError):
                if self._is_kin(psutil.Process(pid)):
                    self.adopt(pid)
        self._seen = pids
        return list(self._members.values())

    def _is_kin(self, process: psutil.Process) -> bool:
        session = os.getsid(process.pid) if hasattr(os, "getsid") else None
        if session in self._ever_adopted or process.ppid() in self._members:
            return True
        return process.environ().get(_MARK) == self.mark[_MARK]


def _status(process: psutil.Process) -> str | None:
    """Return the status of the process, or None if it has ended."""
    with suppress(psutil.Error):
        if process.is_running() and (status := process.status()) != psutil.STATUS_ZOMBIE:
            return status
    return None
