"""Clocks, memory and a plain HTTP client."""

import json
import os
import re
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import psutil

from serving import served


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def in_turns(contenders, rounds):
    """Return each contender's median time. They take turns, so that noise affects them alike."""
    times = [
        [seconds(contender, seed) for contender in contenders] for seed in range(1, rounds + 1)
    ]
    return medians(times)


def medians(turns):
    return [median(column) for column in zip(*turns, strict=True)]


def ms(duration):
    return f"{duration * 1000:,.0f} ms" if duration > 0.1 else f"{duration * 1000:.1f} ms"


def processes_of(server):
    """The server and its workers."""
    own = psutil.Process(server.pid)
    return [own, *own.children(recursive=True)]


def peak_megabytes(server):
    """The sum of each process's peak. Linux only."""
    statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in processes_of(server))
    return sum(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses) // 1024


def processor_seconds(server):
    """Return the server's processor time, including that of workers that have been killed."""
    seconds = 0
    for each in processes_of(server):
        # The process that checks the sandbox may end at any moment.
        with suppress(psutil.NoSuchProcess):
            seconds += sum(each.cpu_times()[:4])
    return seconds


def wait_until_idle(server):
    before = -1
    while before != (before := processor_seconds(server)):
        time.sleep(0.5)


@contextmanager
def capped_server(**limits):
    """An idle server, each of whose processes has 2 GiB of address space and a minute to run."""
    # Each of glibc's arenas reserves 64 MB of addresses that it does not use.
    environment = os.environ | {"MALLOC_ARENA_MAX": "4"}
    caps = {"RLIMIT_AS": 2 * 2**30, "RLIMIT_CPU": 60}
    with served(limits=caps | limits, env=environment) as site:
        wait_until_idle(site.process)
        yield site


class Client:
    """One connection, kept alive, that asks for compression as a browser does."""

    def __init__(self, url):
        self.connection = HTTPConnection(urlsplit(url).netloc, timeout=180)

    def send(self, path, body=None):
        """A body of bytes is sent as a form, and any other as JSON."""
        is_form = isinstance(body, bytes)
        kind = "application/x-www-form-urlencoded" if is_form else "application/json"
        data = body if is_form or body is None else json.dumps(body)
        headers = {"Accept-Encoding": "gzip", "Content-Type": kind}
        self.connection.request("POST" if data else "GET", path, data, headers)

    def ask(self, path, body=None):
        """Return the status and the body, which is still compressed."""
        self.send(path, body)
        response = self.connection.getresponse()
        return response.status, response.read()


def cost_of(path, values):
    """Return a fresh server's answer, its time, and the memory that it took above idle."""
    # The sandbox reserves over 4 GiB of addresses, which it does not use.
    with capped_server(**{"RLIMIT_AS": 16 * 2**30} if path == "/api/run" else {}) as site:
        idle, start = peak_megabytes(site.process), time.perf_counter()
        status, body = Client(site.url).ask(path, values)
        took = time.perf_counter() - start
        return status, body, ms(took), f"{peak_megabytes(site.process) - idle} MB"
