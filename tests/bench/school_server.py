"""Runs the set-up in docs/deployment.md as it is written there, and uses it. Needs nginx."""

import re
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from browsers import launch
from hogging import stops_when_left
from measuring import Client
from visitor import DESKTOP, Visitor

GUIDE = (Path(__file__).parents[2] / "docs/deployment.md").read_text(encoding="utf-8")
NGINX = """daemon off; pid nginx.pid; error_log stderr; events {}
http { access_log off; client_body_temp_path body; proxy_temp_path proxy;
       server { listen 127.0.0.1:%d; %s } }"""
PAGES = ["maze?seed=42&step=99", "jump?length=9001&seed=1&step=99", "dp?step=5", "check?step=9"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def deployed(folder):
    front, back = free_port(), free_port()
    guide = GUIDE.replace("127.0.0.1:8042", f"127.0.0.1:{back}")
    (folder / "nginx.conf").write_text(
        NGINX % (front, re.search(r"```nginx\n(.*?)```", guide, re.S)[1])
    )
    gunicorn = re.search(r"\.venv/bin/(gunicorn .*?)\n```", guide, re.S)[1]
    logging = f" --log-level error --access-logformat '%(p)s' --access-logfile {folder}/workers"
    processes = [
        subprocess.Popen(f"exec {sys.executable} -m {gunicorn}{logging}", shell=True),
        subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf"]),
    ]
    try:
        time.sleep(4)
        yield f"http://127.0.0.1:{front}/wayout/", processes[0]
    finally:
        for process in processes:
            process.terminate()
            process.wait()


def copied_link_works(chromium, site, address):
    user, other = (Visitor(chromium.new_page(**DESKTOP), site) for _ in range(2))
    user.open(site + address)
    link = user.copy()
    other.open(link)
    is_same = other.sentence.inner_text() == user.sentence.inner_text() != ""
    return link.startswith(site) and is_same and not user.troubles + other.troubles


def school():
    yield "behind nginx at /wayout/", "result"
    with tempfile.TemporaryDirectory() as folder, deployed(Path(folder)) as (site, gunicorn):
        Path(folder).chmod(0o755)
        with ThreadPoolExecutor(12) as pool:
            answers = set(
                pool.map(lambda _: Client(site).ask("/wayout/maze.txt?seed=quiz"), range(400))
            )
        workers = set(Path(folder, "workers").read_text().split())
        statuses = [status for status, _ in answers]
        yield "400 requests for one link", f"{len(workers)} workers, distinct answers: {statuses}"
        yield (
            "a 3 MB request",
            Client(site).ask("/wayout/api/jump", {"a": "1" + " " * 3 * 2**20})[0],
        )
        too_large = {"a": " " * 4_500_000}
        refusals = {Client(site).ask("/wayout/api/jump", too_large)[0] for _ in range(20)}
        yield "20 requests of 4.3 MB", refusals
        long_link = "/wayout/jump/?a=" + "1," * 1990 + "1"
        yield "a long link with a final slash", Client(site).ask(long_link)[0]
        yield "a slow maze whose client leaves", stops_when_left(site, gunicorn)
        with sync_playwright() as playwright:
            chromium = launch(playwright)
            for address in PAGES:
                yield f"{address}, copied and opened", copied_link_works(chromium, site, address)
