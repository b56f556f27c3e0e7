"""Bounds how many heavy jobs run at once, so that small requests always find a thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from flask import current_app
from werkzeug.exceptions import ServiceUnavailable

HEAVY_CELLS = 40_000
"""Work beyond this many cells, or their worth, takes over a tenth of a second."""

RETRY_SECONDS = 2


class HeavyJobs(BoundedSemaphore):
    """The slots of one application."""


class BusyError(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(
            "the server is busy with other large jobs; try again in a moment",
            retry_after=RETRY_SECONDS,
        )


@contextmanager
def job(cells: int) -> Iterator[None]:
    """Holds a slot if the work is heavy, and raises BusyError if there is none."""
    if cells <= HEAVY_CELLS:
        yield
        return
    slots: HeavyJobs = current_app.extensions[HeavyJobs.__name__]
    if not slots.acquire(blocking=False):
        raise BusyError
    try:
        yield
    finally:
        slots.release()
