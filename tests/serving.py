"""Runs the real `wayout serve` on a free loopback port."""

import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple


class Served(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def served(cwd=None):
    arguments = [sys.executable, "-m", "webapp", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            yield Served(re.search(r"http://[\d.:]+", process.stdout.readline())[0], process)
        finally:
            process.terminate()
