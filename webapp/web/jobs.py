"""Keeps slow work from blocking the server. It runs in a slot, and stops if its client leaves."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from multiprocessing import current_process
from queue import Empty, LifoQueue
from select import select
from socket import MSG_PEEK, socket
from typing import TypeVar, TypeVarTuple

from flask import g, request
from werkzeug.exceptions import BadRequest, InternalServerError, ServiceUnavailable

from webapp import limits
from webapp.web.worker import JobCancelledError, Worker

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

HEAVY_CELLS = 40_000
"""Work is measured in cells. A job that is larger than this takes over a tenth of a second."""

RETRY_SECONDS = 2

# A request may replace an earlier one, so it waits this long for that one's job to be stopped.
_SECONDS_TO_WAIT_FOR_A_SLOT = 0.2


class BusyError(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(
            "the server is busy with other large jobs; try again in a moment",
            retry_after=RETRY_SECONDS,
        )


class ClientGoneError(BadRequest):
    description = "the connection was closed or the server was stopped before the answer was ready"


class Slots:
    """Each slot is a worker process. A request has one to itself."""

    def __init__(self, count: int) -> None:
        self.closing = False
        self._workers = [Worker() for _ in range(count)]
        # The worker that was used last goes first, since it remembers recent problems' inputs.
        self._free: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._free.put(worker)

    def start(self, warm_up: Callable[[], None]) -> None:
        """Load the workers now, so that the first heavy job need not wait for them.

        They load one after another, to leave a core free for the first page.
        """
        for worker in self._workers:
            worker.warm_up = warm_up
        for worker in reversed(self._workers):
            worker.load(lambda: not self.closing)

    def take(self) -> Worker:
        try:
            return self._free.get(timeout=_SECONDS_TO_WAIT_FOR_A_SLOT)
        except Empty:
            raise BusyError from None

    def give_back(self, worker: Worker) -> None:
        self._free.put(worker)

    def close(self) -> None:
        """Wait until the requests have stopped their jobs, and give out no further slot."""
        self.closing = True
        for _ in self._workers:
            self._free.get()


SLOTS = Slots(limits.HEAVY_JOBS)
HINT_SLOTS = Slots(1)
"""Hints have their own slot, because they take seconds and must never delay a verdict."""


def run_job(work: int, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call `function(*arguments)`: directly if `work` is small, and otherwise in a slot."""
    return function(*arguments) if work <= HEAVY_CELLS else run_in_slot(function, *arguments)


def run_in_slot(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call the function in a worker process. It cannot use the request, and values are pickled."""
    worker = hold_slot()
    # Some servers run the app in a daemon process, which cannot start child processes.
    if current_process().daemon:
        return function(*arguments)
    try:
        return worker.run(partial(function, *arguments), lambda: not client_has_gone())
    except JobCancelledError:
        if not SLOTS.closing:
            worker.start()
        raise ClientGoneError from None
    except BrokenExecutor:
        raise InternalServerError("the job was killed; the server may be out of memory") from None


def hold_slot(slots: Slots = SLOTS) -> Worker:
    """Take a slot for this request until its response is compressed, or raise BusyError."""
    if "slot" not in g:
        g.slot, g.slots = slots.take(), slots
    worker: Worker = g.slot
    return worker


def release_slot(_: BaseException | None) -> None:
    if "slot" in g:
        g.slots.give_back(g.pop("slot"))


def client_has_gone() -> bool:
    """Whether the client has disconnected, as far as the WSGI server can tell us."""
    environ = request.environ
    if SLOTS.closing:
        return True
    if has_disconnected := environ.get("waitress.client_disconnected"):
        return bool(has_disconnected())
    return "gunicorn.socket" in environ and _is_closed(environ["gunicorn.socket"])


def _is_closed(connection: socket) -> bool:
    try:
        is_readable = bool(select([connection], [], [], 0)[0])
        return is_readable and not connection.recv(1, MSG_PEEK)
    except ValueError:  # TLS allows no peeking.
        return False
    except OSError:
        return True
