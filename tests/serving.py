"""Runs the real `wayout serve` on a free loopback port."""

import re
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple


class Served(NamedTuple):
    url: str
    process: subprocess.Popen


def _limit(limits):
    import resource

    for name, most in limits.items():
        resource.setrlimit(getattr(resource, name), (most, most))


@contextmanager
def served(cwd=None, limits=None, **options):
    """`limits` are named as in `resource`, and hold for the worker processes too."""
    arguments = [sys.executable, "-m", "webapp", "serve", "--port", "0", "--no-browser"]
    if limits:
        options["preexec_fn"] = partial(_limit, limits)
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, text=True, cwd=cwd, **options
    ) as process:
        try:
            yield Served(re.search(r"http://[\d.:]+", process.stdout.readline())[0], process)
        finally:
            process.terminate()
