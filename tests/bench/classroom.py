"""Thirty clients at once, on loopback, a few of them asking for the largest maze."""

import gzip
import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import count

from measuring import Client, peak_megabytes, processes_of
from serving import served
from webapp.maze import MazeGenerator
from webapp.maze.hexfile import hex_rows

CLIENTS, GREEDY_CLIENTS, MINUTE = 30, 4, 60
SMALL_SEEDS, LARGE_SEEDS = 200, 12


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
        for minute in range(1, 7):
            end = time.perf_counter() + MINUTE
            outcomes = Counter()
            for counted in pool.map(pupil, [site.url] * CLIENTS, range(CLIENTS), [end] * CLIENTS):
                outcomes.update(counted)
            resident = sum(each.memory_info().rss for each in processes_of(site.process)) // 2**20
            answers = "; ".join(f"{name} × {n:,}" for name, n in sorted(outcomes.items()))
            yield (
                f"minute {minute}",
                f"{answers}; then {resident} MB, peak {peak_megabytes(site.process)} MB",
            )
