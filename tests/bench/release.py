"""Compares what a user waits for with the latest release, in turns and on the same seeds."""

import subprocess
import sys
import tarfile
import time
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from browsers import launch
from checking import write_project
from frames import SCENES, load
from measuring import Client, in_turns, medians, ms, wait_until_idle
from serving import served
from visitor import DESKTOP

RELEASE = "cdd5b96"
ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 5
# A wait of half a second varies by a third from one visit to the next.
ROUNDS_FOR_A_SHORT_WAIT = 15
PAGES = {
    "the front page": "/maze?",
    "a race in a 200x200 maze": "/maze?width=200&height=200&view=race",
    "the map": "/map?",
    "the jump array": "/jump?",
    "a DP table": "/dp?",
    "Your code": "/dp?view=code",
}
LARGEST = {title: address for title, address, _ in SCENES if "zoom" not in address}
FILES = {
    "a 300x300 maze as SVG": "/maze.svg?width=300&height=300",
    "a pack of 20 hard mazes": "/print?count=20&difficulty=hard",
    "a worksheet": "/worksheet?problem=lcs",
}


@contextmanager
def release_folder():
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield folder


@contextmanager
def both_versions():
    """Give two idle servers: this version's, and the release's."""
    with release_folder() as folder, served() as now, served(cwd=folder) as then:
        for site in now, then:
            wait_until_idle(site.process)
        yield now, then


def compared(title, mine, theirs):
    return title, ms(mine), ms(theirs), f"{mine / theirs:.2f}"


def wait_for_picture(chromium, address):
    with chromium.new_page(**DESKTOP) as page:
        return load(page, address)


def wait_at_second_visit(chromium, address):
    with chromium.new_page(**DESKTOP) as page:
        load(page, address)
        page.goto("about:blank")
        return load(page, address)


def download(site, address, seed):
    assert Client(site.url).ask(f"{address}&seed={seed}")[0] == 200


def wait_for_first_page(folder):
    start = time.perf_counter()
    with served(cwd=folder) as site:
        download(site, "/maze?", 1)
        return time.perf_counter() - start


def rehearse(folder, project, _seed):
    command = [sys.executable, "-m", "webapp", "test", project]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)


def pages(sites):
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        for title, address in (PAGES | LARGEST).items():
            rounds = ROUNDS if title in LARGEST else ROUNDS_FOR_A_SHORT_WAIT
            turns = [
                [wait_for_picture(chromium, f"{site.url}{address}&seed={seed}") for site in sites]
                for seed in range(1, rounds + 1)
            ]
            yield compared(title, *medians(turns))
        for title in "the front page", "Your code":
            turns = [
                [wait_at_second_visit(chromium, site.url + PAGES[title]) for site in sites]
                for _ in range(ROUNDS_FOR_A_SHORT_WAIT)
            ]
            yield compared(f"{title}, at a second visit", *medians(turns))


def commands():
    with release_folder() as folder, TemporaryDirectory() as project:
        turns = [
            [wait_for_first_page(version) for version in (ROOT, folder)]
            for _ in range(ROUNDS_FOR_A_SHORT_WAIT)
        ]
        yield compared("from the command to the first page", *medians(turns))
        write_project(Path(project), "menu")
        tests = [partial(rehearse, version, project) for version in (ROOT, folder)]
        yield compared("`wayout test` on a sound program", *in_turns(tests, 3))


def release():
    yield "wait", "now", RELEASE, "ratio"
    with both_versions() as sites:
        yield from pages(sites)
        for title, address in FILES.items():
            downloads = [partial(download, site, address) for site in sites]
            yield compared(title, *in_turns(downloads, ROUNDS_FOR_A_SHORT_WAIT))
    yield from commands()
