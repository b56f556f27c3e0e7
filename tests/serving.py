"""Runs the real `wayout serve` on a free loopback port."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

import psutil


class Served(NamedTuple):
    url: str
    process: subprocess.Popen


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def workers_of(site):
    """The server's job processes that have been started so far."""
    return list(filter(_is_a_worker, psutil.Process(site.process.pid).children()))


def _is_a_worker(process):
    with suppress(psutil.NoSuchProcess):
        return "popen_loky" in " ".join(process.cmdline())


def _limit(limits):
    import resource

    for name, most in limits.items():
        soft_and_hard = most if isinstance(most, tuple) else (most, most)
        resource.setrlimit(getattr(resource, name), soft_and_hard)


@contextmanager
def served(cwd=None, limits=None, program=(sys.executable, "-m", "webapp"), **options):
    """`limits` are named as in `resource`, and hold for the worker processes too.

    Each is one number, or a pair of a soft and a hard limit.
    """
    arguments = [*program, "serve", "--port", "0", "--no-browser"]
    if limits:
        options["preexec_fn"] = partial(_limit, limits)
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, text=True, cwd=cwd, **options
    ) as process:
        try:
            yield Served(re.search(r"http://[\d.:]+", process.stdout.readline())[0], process)
        finally:
            process.terminate()
