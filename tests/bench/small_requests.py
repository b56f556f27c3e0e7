"""How many small requests the built-in server answers, and how soon."""

import socket
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import Process
from statistics import quantiles

import waitress
from flask import Flask
from playwright.sync_api import sync_playwright

from browsers import launch
from measuring import Client, ms, page_rates, seconds
from serving import served

# More of them than the server keeps parts of pages.
EVER_NEW_FORMS = [f"/?entry={n % 20},{n // 20}&wall_color=000{n:03}" for n in range(100)]


def serve_one_word(listener):
    app = Flask("peer")
    app.get("/")(lambda: "Wayout")
    waitress.serve(app, sockets=[listener], threads=8)


@contextmanager
def bare_flask():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process = Process(target=serve_one_word, args=[listener])
        process.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            process.terminate()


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
    with served() as site, bare_flask() as peer, ProcessPoolExecutor(1) as pool:
        yield from page_rates(
            {
                "the default page, 1 at a time": (site.url, ["/"], 1),
                "the default page, 2 at a time": (site.url, ["/"], 2),
                "another entry and colour each time, 1 at a time": (site.url, EVER_NEW_FORMS, 1),
                "one word from bare Flask and waitress, 1 at a time": (peer, ["/"], 1),
            }
        )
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
