"""How soon the built-in server answers a small request, idle and busy."""

import time
from concurrent.futures import ProcessPoolExecutor
from statistics import quantiles

from playwright.sync_api import sync_playwright

from browsers import launch
from measuring import Client, ms, seconds, wait_until_idle
from serving import served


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
    return quantiles(latencies, n=20)[-1], max(latencies)


def make_large_mazes(url):
    for seed in range(3):
        assert Client(url).ask(f"/api/maze?width=1000&height=1000&seed={seed}")[0] == 200


def server():
    yield "what", "measured"
    with served() as site, ProcessPoolExecutor(1) as pool:
        wait_until_idle(site.process)
        yield (
            "the default page with its assets and headers",
            f"{page_weight(site.url) / 1000:.0f} kB",
        )
        idle, _ = small_latencies(site.url, lambda latencies: len(latencies) < 500)
        large = pool.submit(make_large_mazes, site.url)
        busy, slowest = small_latencies(site.url, lambda _: not large.done())
        large.result()
        yield "p95 of a small request, idle", ms(idle)
        yield "the same while 1000x1000 mazes are made", f"{ms(busy)}, {busy / idle:.1f}x"
        yield "the slowest of those", ms(slowest)
