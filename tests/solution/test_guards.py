"""Who may run code, and what it can reach. Every file, variable and listener is the test's own."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from unittest.mock import Mock

import psutil
import pytest
from click.testing import CliRunner
from waitress.server import BaseWSGIServer

from webapp import create_app, limits
from webapp.cli import serve
from webapp.solution.rewrite.program import build
from webapp.solution.sandbox import RanOut, fresh_sandbox
from webapp.solution.tasks.catalog import TASKS
from webapp.web import server
from webapp.web.app import build_app
from webapp.web.jobs import SLOTS

BODY = {"problem": "unique-paths", "code": "def f(m, n): return 0"}
SECRET = "the test's own secret"


def status(app, **options):
    return app.test_client().post("/api/run", **({"json": BODY} | options)).status_code


def test_it_is_off_until_it_is_turned_on(monkeypatch):
    monkeypatch.delenv("WAYOUT_RUN_CODE", raising=False)
    client = create_app().test_client()
    response = client.post("/api/run", json=BODY)
    assert response.status_code == 403
    assert "--run-code" in response.json["error"]["message"]
    assert '"is_on":false' in client.get("/dp?view=code").text
    monkeypatch.setenv("WAYOUT_RUN_CODE", "0")
    assert status(create_app()) == 403
    monkeypatch.setenv("WAYOUT_RUN_CODE", "1")
    assert status(create_app(), base_url="http://school.example") == 200


@pytest.mark.parametrize(
    ("address", "options", "is_on"),
    [("127.0.0.1", [], True), ("192.0.2.1", [], False), ("192.0.2.1", ["--run-code"], True)],
)
def test_serve_turns_it_on_for_loopback_or_when_told(monkeypatch, address, options, is_on):
    """The listener is a mock, so nothing is bound."""
    apps = []
    listener = Mock(getsockname=lambda: (address, 8042))
    monkeypatch.delenv("WAYOUT_RUN_CODE", raising=False)
    monkeypatch.setattr(server.socket, "create_server", lambda *_, **__: listener)
    monkeypatch.setattr(
        server, "create_server", lambda app, *_, **__: apps.append(app) or Mock(BaseWSGIServer)
    )
    monkeypatch.setattr(server.Server, "run", lambda _: None)
    CliRunner().invoke(
        serve.command, ["--host", address, "--no-browser", *options], catch_exceptions=False
    )
    assert status(apps[0]) == (200 if is_on else 403)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, 200),
        ({"headers": {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}}, 200),
        ({"base_url": "http://127.0.0.1:8042"}, 200),
        ({"base_url": "http://[::1]:8042"}, 200),
        ({"headers": {"Origin": "http://other.example"}}, 403),
        ({"headers": {"Origin": "http://localhost:9"}}, 403),
        ({"headers": {"Origin": "null"}}, 403),
        ({"headers": {"Sec-Fetch-Site": "same-site"}}, 403),
        ({"base_url": "http://other.example", "headers": {"Origin": "http://other.example"}}, 403),
        ({"base_url": "http://127.0.0.1.other.example"}, 403),
        ({"json": None, "data": BODY}, 403),
        ({"content_type": "text/plain"}, 403),
    ],
)
def test_only_our_own_page_or_a_program_runs_code(options, expected):
    assert status(build_app(loopback=True), **options) == expected


def test_a_get_runs_nothing(runner):
    assert runner.get("/api/run", query_string=BODY).status_code == 405


def test_runs_take_a_slot(runner):
    with ExitStack() as stack:
        for _ in range(limits.HEAVY_JOBS):
            stack.callback(SLOTS.give_back, SLOTS.take())
        assert runner.post("/api/run", json=BODY).status_code == 503
    assert runner.post("/api/run", json=BODY).status_code == 200


def test_a_run_stops_when_its_client_has_gone(runner):
    gone = {"waitress.client_disconnected": lambda: True}
    response = runner.post("/api/run", json=BODY, environ_overrides=gone)
    assert "closed" in response.json["error"]["message"]


@pytest.mark.parametrize(
    "line",
    [
        "return open({secret!r}).read()",
        "from pathlib import Path; return Path({secret!r}).read_text()",
        "import os; return os.listdir({folder!r})",
        "open({folder!r} + '/made', 'w').write('x')",
        "import os; os.remove({secret!r})",
        "import os; os.system('touch ' + {folder!r} + '/made')",
        "import subprocess; subprocess.run(['touch', {folder!r} + '/made'])",
    ],
)
def test_code_reaches_no_file(run, tmp_path, line):
    secret = tmp_path / "secret.txt"
    secret.write_text(SECRET)
    line = line.format(secret=str(secret), folder=str(tmp_path))
    result = run("unique-paths", f"def f(m, n):\n    {line}")
    assert result["verdict"] == "unsupported"
    assert SECRET not in str(result)
    assert list(tmp_path.iterdir()) == [secret]


def test_code_reaches_no_environment():
    """In a process of its own, so that the workers are started with the variable there."""
    script = """if True:
        from webapp import create_app
        for way in "os.environ['OURS']", "os.getenv('OURS')":
            body = {"problem": "unique-paths", "code": f"import os\\ndef f(m, n): return {way}"}
            print(create_app().test_client().post("/api/run", json=body).text)
    """
    environment = os.environ | {"OURS": SECRET, "WAYOUT_RUN_CODE": "1"}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert said.count('"verdict":"unsupported"') == 2
    assert SECRET not in said


@pytest.mark.parametrize(
    "line",
    [
        "import socket; socket.create_connection(('127.0.0.1', {port}))",
        "from urllib.request import urlopen; urlopen('http://127.0.0.1:{port}')",
        "import asyncio; asyncio.run(asyncio.open_connection('127.0.0.1', {port}))",
    ],
)
def test_code_reaches_no_network(run, line):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        line = line.format(port=listener.getsockname()[1])
        assert run("unique-paths", f"def f(m, n):\n    {line}")["verdict"] == "unsupported"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    ("line", "of"),
    [("return [0] * 10**9", "memory"), ("return sum(range(10**12))", "time")],
)
def test_work_that_counts_no_steps_is_stopped_too(monkeypatch, line, of):
    monkeypatch.setattr(limits, "CODE_SECONDS", 0.5)
    with fresh_sandbox(build(f"def f(m, n): {line}", TASKS["unique-paths"].signature)) as sandbox:
        assert sandbox.call([1, 1]).of == of


def test_nothing_is_printed_by_the_server(run, capfd):
    run("unique-paths", "print('top')\ndef f(m, n): print('inside', file=sys.stderr)")
    assert capfd.readouterr() == ("", "")


def test_a_crashed_worker_is_replaced():
    program = build("def f(m, n): return m + n", TASKS["unique-paths"].signature)
    for _ in range(limits.HEAVY_JOBS + 1):
        with fresh_sandbox(program) as sandbox:
            assert sandbox.call([1, 2]).text == "3"
            psutil.Process(sandbox.session.worker_pid).kill()
            assert isinstance(sandbox.call([1, 2]), RanOut)
