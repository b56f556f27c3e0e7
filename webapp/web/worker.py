"""A process that does one job at a time, and can be stopped in the middle of one."""

import atexit
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, resource_tracker
from threading import Lock, Thread
from typing import Any, TypeVar

# We use loky, because the processes of `multiprocessing` would run the main script again.
from loky import ProcessPoolExecutor

T = TypeVar("T")

SAFE_IMPORTS = {"PYTHONSAFEPATH": "1"}
"""Without this, a new Python imports from the working directory, which may have a `queue.py`."""

_POLL_SECONDS = 0.02


class JobCancelledError(Exception):
    """The job was stopped, because its client has gone."""


class Worker:
    """A pool of one process, since a pool can only be killed whole. It starts on first use."""

    def __init__(self) -> None:
        self.warm_up: Callable[[], None] = _do_nothing
        """Each new process runs this before its first job."""
        self._pool: ProcessPoolExecutor | None = None
        self._starting = Lock()
        # A pool that lasts until the modules are torn down prints a traceback.
        atexit.register(self.stop)

    def start(self) -> ProcessPoolExecutor:
        with self._starting:
            if self._pool is None:
                self._pipe, their_end = Pipe()
                self._pool = ProcessPoolExecutor(
                    1, initializer=_follow_server, initargs=[their_end], env=SAFE_IMPORTS
                )
                with _ctrl_c_blocked():
                    self._loading = self._pool.submit(self.warm_up)
            return self._pool

    def load(self, is_wanted: Callable[[], bool]) -> None:
        """Start the process, and wait until it is ready for a job or is no longer wanted."""
        if is_wanted():
            self.start()
            _finishes(self._loading, is_wanted)

    def stop(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)
            self._pool = None

    def run(self, job: Callable[[], T], is_wanted: Callable[[], bool]) -> T:
        """Return the job's result, or raise its error.

        Raise JobCancelledError if it is no longer wanted, and BrokenExecutor if the process dies.
        """
        try:
            return self._run_once(job, is_wanted)
        except BrokenExecutor:
            had_begun = self._pipe.poll()
            self.stop()
            if had_begun:
                raise
        # The process had died while it was idle, so the job is not to blame.
        return self._run_once(job, is_wanted)

    def _run_once(self, job: Callable[[], T], is_wanted: Callable[[], bool]) -> T:
        pool = self.start()
        if not _finishes(self._loading, is_wanted):
            raise JobCancelledError
        future: Future[T] = pool.submit(_begin, job)
        # Killing the process before it has read the job would leave loky's sender stuck for ever.
        if not _finishes(future, lambda: not self._pipe.poll() or is_wanted()):
            self.stop()
            raise JobCancelledError
        if not isinstance(future.exception(), BrokenExecutor) and self._pipe.poll():
            self._pipe.recv()
        return future.result()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process that is started meanwhile inherits the block, and cannot die with a traceback."""
    if sys.platform == "win32":
        yield
        return
    # loky would start this helper along with the process, and that lifts the block.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _finishes(future: Future[Any], is_wanted: Callable[[], bool]) -> bool:
    while not wait([future], _POLL_SECONDS).done:
        if not is_wanted():
            return False
    return True


# The rest runs in the worker process.

_pipe_to_server: Any = None


def _follow_server(pipe: Any) -> None:
    """Make this process end when the server does, even if that is killed, and ignore Ctrl+C."""
    global _pipe_to_server
    _pipe_to_server = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    with suppress(EOFError, OSError):
        _pipe_to_server.recv()
    os._exit(0)


def _begin(job: Callable[[], T]) -> T:
    _pipe_to_server.send("begun")
    return job()


def _do_nothing() -> None:
    pass
