"""Who may run code, and what it can reach. Every file, variable and listener is the test's own."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from unittest.mock import Mock
from urllib.request import Request, urlopen

import psutil
import pytest
from click.testing import CliRunner
from waitress.server import BaseWSGIServer
from wasmtime.component import Component

from serving import served, wait_for, workers_of
from webapp import create_app, limits
from webapp.cli import serve
from webapp.solution.sandbox.interpreter import make_engine
from webapp.solution.sandbox.preparation import compiled_path
from webapp.web import server
from webapp.web.app import build_app
from webapp.web.jobs import SLOTS

BODY = {"problem": "unique-paths", "code": "def f(m, n): return 0"}
JSON = {"Content-Type": "application/json"}
SECRET = "the test's own secret"


def status(app, **options):
    return app.test_client().post("/api/run", **({"json": BODY} | options)).status_code


def test_it_is_off_until_it_is_turned_on(monkeypatch):
    monkeypatch.delenv("WAYOUT_RUN_CODE", raising=False)
    client = create_app().test_client()
    response = client.post("/api/run", json=BODY)
    assert response.status_code == 403
    assert "--run-code" in response.json["error"]["message"]
    assert client.get("/api/sandbox").status_code == 403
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
    """This runs in its own process, so that the workers start with the variable set."""
    script = """if True:
        from webapp import create_app
        for way in "os.environ['OURS']", "os.getenv('OURS')":
            body = {"problem": "unique-paths", "code": f"import os\\ndef f(m, n): return {way}"}
            print(create_app().test_client().post("/api/run", json=body).text)
    """
    environment = os.environ | {"OURS": SECRET, "WAYOUT_RUN_CODE": "1"}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "KeyError: 'OURS'" in said
    assert '"got":"None"' in said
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


def test_the_sandbox_imports_nothing():
    engine = make_engine()
    component = Component.deserialize_file(engine, str(compiled_path()))
    assert list(component.type.imports(engine)) == []


@pytest.mark.parametrize(
    ("line", "of"),
    [
        ("return [0] * 10**9", "memory"),
        ("return [0] * 10**12", "memory"),
        ("a = []\n while True: a.append([0] * 99_999)", "memory"),
        ("return sum(range(10**12))", "time"),
        ("s = 'x' * 10**7\n while True: s + 'y'", "time"),
        ("import queue; queue.Queue().get()", "time"),
    ],
)
def test_work_inside_built_ins_is_stopped_too(run, line, of):
    result = run("unique-paths", f"def f(m, n):\n {line}")
    assert result["verdict"] == "slow"
    assert result["message"].startswith(f"Out of {of}")
    assert result["plays"]["failing"]["record"]["steps"][0]["kind"] == "call"


def test_nothing_is_printed_by_the_server(run, capfd):
    run("unique-paths", "print('top')\ndef f(m, n): print('inside', file=sys.stderr)")
    assert capfd.readouterr() == ("", "")


def test_a_worker_that_dies_is_replaced():
    def verdict():
        sent = Request(f"{site.url}/api/run", json.dumps(BODY).encode(), JSON)
        return json.load(urlopen(sent))["verdict"]

    with served() as site:
        assert [verdict() for _ in range(limits.HEAVY_JOBS)] == ["wrong"] * limits.HEAVY_JOBS
        wait_for(lambda: len(workers_of(site)) == limits.HEAVY_JOBS)
        workers = workers_of(site)
        for worker in workers:
            worker.kill()
        wait_for(lambda: not any(map(psutil.Process.is_running, workers)))
        assert [verdict() for _ in workers] == ["wrong"] * len(workers)


@pytest.mark.parametrize(
    "line",
    [
        "sys.monitoring.free_tool_id(0)",
        "sys.stdout = None; json.dumps = json.loads = None",
        "sys._getframe(1).f_globals['dumps'] = lambda *_, **__: '[1'",
        "sys._getframe(1).f_globals['dumps'] = lambda *_, **__: '7'",
        "sys._getframe(1).f_globals['tracer'].events.append(['step', 1, 10**6, 0, 0])",
    ],
)
def test_code_that_meddles_with_the_sandbox_gets_an_answer(run, line):
    result = run("unique-paths", f"def f(m, n):\n {line}\n return 0")
    assert result["verdict"] in ("wrong", "unsupported")
