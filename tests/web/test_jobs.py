"""Slow work takes a slot, runs in another process, and stops when nobody waits for it."""

import multiprocessing
import os
import subprocess
import sys
import threading
import time
from functools import partial

import psutil
import pytest
from werkzeug.exceptions import InternalServerError

from serving import wait_for
from webapp import limits
from webapp.errors import InputError
from webapp.maze import MazeGenerator
from webapp.maze.config_file import read_config
from webapp.maze.hexfile import write_maze_file
from webapp.web.jobs import HEAVY_CELLS, SLOTS, ClientGoneError, run_job

HEAVY = HEAVY_CELLS + 1
LARGE_MAZE = "?width=210&height=200&seed=1"
LARGE_PACK = "/print?count=50&width=30&height=30&seed=1"


@pytest.fixture
def no_free_slot():
    taken = [SLOTS.take() for _ in range(limits.HEAVY_JOBS)]
    yield
    for worker in taken:
        SLOTS.give_back(worker)


@pytest.mark.usefixtures("no_free_slot")
@pytest.mark.parametrize(
    "address",
    [
        *(route + LARGE_MAZE for route in ("/api/maze", "/maze", "/maze.svg", "/maze.txt")),
        "/api/maze?width=1024&height=3&algorithm=aldous-broder",
        "/api/maze?width=1&height=1024&algorithm=wilson&perfect=true",
        LARGE_PACK,
        "/worksheet?problem=coin-change&count=50&size=12",
    ],
)
def test_slow_work_needs_a_slot_and_small_work_does_not(client, address):
    response = client.get(address)
    assert (response.status_code, response.headers["Retry-After"]) == (503, "2")
    assert client.get("/maze").status_code == 200


@pytest.mark.usefixtures("no_free_slot")
@pytest.mark.parametrize("route", ["/api/dp", "/api/jump", "/api/maze", "/api/check"])
@pytest.mark.parametrize("kind", ["json", "data"])
def test_a_long_body_needs_a_slot(client, route, kind):
    response = client.post(route, **{kind: {"grid": "," * HEAVY}})
    assert response.status_code == 503
    assert "busy" in response.json["error"]["message"]


def test_cached_walls_are_the_right_walls_and_need_no_slot(client, request):
    def ask(seed, entry):
        return client.get(f"/maze.txt?width=160&height=3&algorithm=wilson&{seed=}&entry={entry},0")

    def made(seed, entry):
        maze = MazeGenerator(160, 3, (entry, 0), seed=seed, algorithm="wilson").generate()
        return write_maze_file(maze)

    assert [ask(1, 0).text, ask(2, 0).text] == [made(1, 0), made(2, 0)]
    request.getfixturevalue("no_free_slot")
    assert ask(1, 7).text == made(1, 7)
    assert ask(3, 7).status_code == 503


def test_a_refused_job_gives_its_slot_back(client):
    for _ in range(limits.HEAVY_JOBS + 1):
        assert client.post("/api/check", json={"maze": "x" * HEAVY}).status_code == 400


def test_only_heavy_work_leaves_the_process_and_a_request_needs_one_slot(app):
    with app.test_request_context():
        assert run_job(HEAVY_CELLS, os.getpid) == os.getpid()
        [worker] = {run_job(HEAVY, os.getpid) for _ in range(limits.HEAVY_JOBS + 1)}
        assert worker != os.getpid()


def test_a_refusal_comes_back_with_its_field(app):
    with app.test_request_context(), pytest.raises(InputError, match="missing") as refusal:
        run_job(HEAVY, read_config, "")
    assert refusal.value.field == "config"


def test_work_stops_when_its_client_has_gone(app):
    gone = []
    with app.test_request_context(environ_base={"waitress.client_disconnected": lambda: gone}):
        worker = psutil.Process(run_job(HEAVY, os.getpid))
        gone.append(True)
        with pytest.raises(ClientGoneError):
            run_job(HEAVY, time.sleep, 600)
        assert not worker.is_running()
        gone.clear()
        assert run_job(HEAVY, abs, -1) == 1


def test_a_job_that_is_abandoned_while_it_is_sent_leaves_no_thread(app):
    class Slow:
        def __reduce__(self):
            time.sleep(0.1)
            return bytes, (bytes(2**20),)

    gone = []
    with app.test_request_context(environ_base={"waitress.client_disconnected": lambda: gone}):
        run_job(HEAVY, abs, -1)
        threads = threading.active_count()
        gone.append(True)
        with pytest.raises(ClientGoneError):
            run_job(HEAVY, lambda _: time.sleep(600), Slow())
        gone.clear()
        run_job(HEAVY, abs, -1)
        wait_for(lambda: threading.active_count() <= threads)


def test_a_worker_that_dies_is_replaced(app):
    with app.test_request_context():
        with pytest.raises(InternalServerError, match="killed"):
            run_job(HEAVY, partial(os._exit, 1))
        assert run_job(HEAVY, abs, -1) == 1


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from webapp import create_app\n"
        f"print(create_app().test_client().get('{LARGE_PACK}').status_code)"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr) == ("200\n", "")


def test_a_daemon_process_does_the_work_itself(app, monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    with app.test_request_context():
        assert run_job(HEAVY, os.getpid) == os.getpid()
