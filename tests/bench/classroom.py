"""The server under load, on loopback."""

import gzip
import json
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache
from itertools import count
from statistics import quantiles

import psutil
from playwright.sync_api import sync_playwright

from browsers import launch
from measuring import Client, ms, page_rate, peak_megabytes, seconds
from serving import served
from webapp.maze import MazeGenerator
from webapp.maze.hexfile import hex_rows

CLIENTS, GREEDY_CLIENTS, MINUTE = 30, 4, 60
SMALL_SEEDS, LARGE_SEEDS = 200, 12


def page_weight(url):
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto(url, wait_until="networkidle")
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    return sum(sizes)


def small_latencies(url, goes_on):
    client, latencies = Client(url), []
    while goes_on(latencies):
        latencies.append(seconds(client.ask, "/api/maze"))
        time.sleep(0.005)
    return quantiles(latencies, n=20)[-1]


def make_large_mazes(url):
    for seed in range(3):
        assert Client(url).ask(f"/api/maze?width=1000&height=1000&seed={seed}")[0] == 200


def server():
    yield "what", "measured"
    with served() as site, ProcessPoolExecutor(1) as pool:
        for clients in (1, 2):
            yield f"the default page, {clients} at a time", page_rate(site.url, "/", clients)
        yield (
            "the default page with its assets and headers",
            f"{page_weight(site.url) / 1000:.0f} kB",
        )
        idle = small_latencies(site.url, lambda latencies: len(latencies) < 500)
        large = pool.submit(make_large_mazes, site.url)
        busy = small_latencies(site.url, lambda _: not large.done())
        large.result()
        yield "p95 of a small request, idle", ms(idle)
        yield "the same while 1000x1000 mazes are made", f"{ms(busy)}, {busy / idle:.1f}x"


@cache
def fingerprint(side, seed):
    return hash(tuple(hex_rows(MazeGenerator(side, side, seed=seed).generate().board)))


def pupil(url, number, end):
    side, seeds = (1024, LARGE_SEEDS) if number < GREEDY_CLIENTS else (20, SMALL_SEEDS)
    client, outcomes = Client(url), Counter()
    for turn in count(number * 3):
        if time.perf_counter() > end:
            break
        status, body = client.ask(
            "/api/maze", {"width": side, "height": side, "seed": turn % seeds}
        )
        outcomes[f"{side}x{side}: {status}"] += 1
        if status == 200:
            rows = json.loads(gzip.decompress(body))["rows"]
            outcomes["wrong mazes"] += hash(tuple(rows)) != fingerprint(side, turn % seeds)
        time.sleep(2 if status == 503 else 0.25)
    return outcomes


def classroom():
    for side, seeds in ((20, SMALL_SEEDS), (1024, LARGE_SEEDS)):
        for seed in range(seeds):
            fingerprint(side, seed)
    yield "what", "measured"
    with served() as site, ThreadPoolExecutor(CLIENTS) as pool:
        for minute in (1, 2, 3):
            end = time.perf_counter() + MINUTE
            outcomes = Counter()
            for counted in pool.map(pupil, [site.url] * CLIENTS, range(CLIENTS), [end] * CLIENTS):
                outcomes.update(counted)
            resident = psutil.Process(site.process.pid).memory_info().rss // 2**20
            answers = "; ".join(f"{name} × {n:,}" for name, n in sorted(outcomes.items()))
            yield (
                f"minute {minute}",
                f"{answers}; then {resident} MB, peak {peak_megabytes(site.process)} MB",
            )
