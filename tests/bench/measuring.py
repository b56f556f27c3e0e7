"""Clocks, memory and a plain HTTP client."""

import json
import re
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

ROUNDS, ROUND_SECONDS = 21, 2


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def ms(duration):
    return f"{duration * 1000:,.0f} ms" if duration > 0.1 else f"{duration * 1000:.1f} ms"


def peak_megabytes(process):
    """Linux only."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return round(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024)


class Client:
    """One connection, kept alive, that asks for compression as a browser does."""

    def __init__(self, url):
        self.connection = HTTPConnection(urlsplit(url).netloc, timeout=180)

    def ask(self, path, body=None):
        """The status and the body as it travelled."""
        headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body)
        self.connection.request("POST" if data else "GET", path, data, headers)
        response = self.connection.getresponse()
        return response.status, response.read()


def requests_a_second(url, paths, duration):
    client, end, done = Client(url), time.perf_counter() + duration, 0
    while time.perf_counter() < end:
        assert client.ask(paths[done % len(paths)])[0] == 200
        done += 1
    return done / duration


def page_rates(loads):
    """For each title's (url, paths, clients), the median and range of its rounds.

    The loads take turns, because a shared machine's speed drifts.
    """
    rates = {title: [] for title in loads}
    with ProcessPoolExecutor(max(clients for *_, clients in loads.values())) as pool:
        for _ in range(ROUNDS):
            for title, (url, paths, clients) in loads.items():
                client = partial(requests_a_second, url, paths)
                rates[title].append(sum(pool.map(client, [ROUND_SECONDS] * clients)))
    for title, own in rates.items():
        yield title, f"{median(own):,.0f} a second ({min(own):,.0f} to {max(own):,.0f})"
