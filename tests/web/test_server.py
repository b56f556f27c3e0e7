"""The real `wayout serve`: idle connections, clients that leave, and how it ends."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from serving import served, wait_for, workers_of
from webapp.web.jobs import client_has_gone

HEAVY = "/print?count=50&width=30&height=30"
SLOW = "/print?count=50&width=70&height=70&per_page=1&algorithm=aldous-broder&seed=1"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def server_with(setting):
    """Return a command that runs Wayout with one of the server's constants changed."""
    code = f"from webapp import cli; from webapp.web import server; server.{setting}; cli.main()"
    return [sys.executable, "-c", code]


def connect(site):
    connection = HTTPConnection(urlsplit(site.url).netloc, timeout=60)
    connection.connect()
    return closing(connection)


def status_of(site, address):
    with connect(site) as connection:
        connection.request("GET", address)
        return connection.getresponse().status


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def start_slow_job(site, *connections):
    """Ask for a slow job on each connection, and return the worker that has begun the first."""
    assert status_of(site, HEAVY) == 200
    # The worker that starts first gets every job, unless it is busy.
    worker = min(workers_of(site), key=psutil.Process.create_time)
    used = worker.cpu_times().user
    for connection in connections:
        connection.request("GET", SLOW)
    wait_for(lambda: worker.cpu_times().user > used + 0.3)
    return worker


@posix_only
def test_idle_connections_lock_nobody_out_and_end_no_upload():
    body = b'{"a": [2, 0, 1]}'
    with served(limits={"RLIMIT_NOFILE": (256, 4096)}) as site, ExitStack() as idle:
        upload = idle.enter_context(connect(site))
        upload.request("POST", "/api/jump", body[:5], {"Content-Length": len(body)})
        for number in range(450):
            connection = idle.enter_context(connect(site))
            if number % 2:
                connection.send(b"GET / HTT")
        assert status_of(site, "/static/css/dp.css") == 200
        assert status_of(site, HEAVY) == 200
        upload.send(body[5:])
        assert upload.getresponse().status == 200


@posix_only
def test_under_a_low_hard_limit_a_newcomer_gets_the_place_of_a_silent_connection():
    program, few_files = server_with("_SECONDS_OF_SILENCE = 1"), {"RLIMIT_NOFILE": 256}
    with served(limits=few_files, program=program) as site, ExitStack() as idle:
        for _ in range(100):
            idle.enter_context(connect(site))
        assert status_of(site, "/static/css/dp.css") == 200


def test_a_job_is_killed_when_its_client_leaves():
    with served() as site:
        with connect(site) as connection:
            worker = start_slow_job(site, connection)
            assert status_of(site, HEAVY) == 200
        wait_for(lambda: has_ended(worker))
        assert status_of(site, HEAVY) == 200


def test_a_students_modules_in_the_working_directory_are_not_imported(tmp_path):
    for name in ("queue", "random", "signal"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('imported')")
    wayout = shutil.which("wayout", path=sysconfig.get_path("scripts"))
    with served(cwd=tmp_path, program=[wayout], stderr=subprocess.PIPE) as site:
        assert status_of(site, HEAVY) == 200
        site.process.terminate()
        assert site.process.stderr.read() == ""


def test_under_gunicorn_the_socket_tells_that_the_client_has_left(app):
    ours, theirs = socket.socketpair()
    with ours, theirs, app.test_request_context(environ_base={"gunicorn.socket": ours}):
        assert not client_has_gone()
        theirs.send(b"G")
        assert not client_has_gone()
        assert ours.recv(1) == b"G"
        theirs.close()
        assert client_has_gone()


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_outlives_the_server(ending):
    with served(stderr=subprocess.PIPE, start_new_session=True) as site, connect(site) as client:
        start_slow_job(site, client)
        # The other worker answers this, so it has loaded too.
        assert status_of(site, HEAVY) == 200
        children = psutil.Process(site.process.pid).children(recursive=True)
        # A terminal sends Ctrl+C to the whole group.
        (os.killpg if ending == "SIGINT" else os.kill)(site.process.pid, signal.Signals[ending])
        wait_for(lambda: all(map(has_ended, children)))
        if ending != "SIGKILL":
            assert (site.process.wait(), site.process.stderr.read()) == (0, "")


@posix_only
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_prints_nothing_while_a_worker_is_starting(workers):
    with served(stderr=subprocess.PIPE, start_new_session=True) as site:
        wait_for(lambda: len(workers_of(site)) >= workers)
        os.killpg(site.process.pid, signal.SIGINT)
        assert (site.process.wait(), site.process.stderr.read()) == (0, "")


@posix_only
def test_a_server_stops_without_a_word_although_requests_are_waiting():
    program = server_with("_THREADS = 1")
    with (
        served(program=program, stderr=subprocess.PIPE) as site,
        connect(site) as one,
        connect(site) as another,
    ):
        start_slow_job(site, one, another)
        site.process.terminate()
        assert (site.process.wait(), site.process.stderr.read()) == (0, "")
