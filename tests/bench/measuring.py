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


def requests_a_second(url, path, duration):
    client, end, done = Client(url), time.perf_counter() + duration, 0
    while time.perf_counter() < end:
        assert client.ask(path)[0] == 200
        done += 1
    return done / duration


def page_rate(url, path, clients):
    """The median and range of seven rounds, since a shared machine's speed drifts."""
    client = partial(requests_a_second, url, path)
    with ProcessPoolExecutor(clients) as pool:
        rates = [sum(pool.map(client, [4] * clients)) for _ in range(7)]
    return f"{median(rates):.0f} a second ({min(rates):.0f} to {max(rates):.0f})"
