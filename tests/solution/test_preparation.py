"""The sandbox is built once, in the background, and the other lessons never need it."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import PIPE
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psutil
import pytest
from filelock import FileLock

from serving import served, wait_for
from webapp.solution.sandbox.preparation import compiled_path

BODY = json.dumps({"problem": "unique-paths", "code": "def f(m, n): return 0"}).encode()
BUILD = [sys.executable, "-m", "webapp.solution.sandbox.build"]
# The real compilers take half a minute, and they made the sandbox that all other tests use.
BUILD_BY_COPYING = """
import sys
from pathlib import Path
from webapp.solution.sandbox import build

def copy(workshop):
    (workshop / "sources").mkdir()
    sys.stdin.read()
    return Path(sys.argv[1]).read_bytes()

build._make_machine_code = copy
build.main()
"""


def with_cache(folder):
    return os.environ | {"WAYOUT_CACHE": str(folder)}


def progress(site):
    return json.load(urlopen(f"{site.url}/api/sandbox"))


def run_code(site):
    sent = Request(f"{site.url}/api/run", BODY, {"Content-Type": "application/json"})
    return json.load(urlopen(sent))


def test_a_run_waits_for_another_builder_and_the_lessons_do_not(tmp_path):
    with (
        FileLock(tmp_path / "lock") as lock,
        served(env=with_cache(tmp_path)) as site,
        ThreadPoolExecutor(1) as pool,
    ):
        wait_for(lambda: "Another Wayout process" in progress(site)["message"])
        waiting = pool.submit(run_code, site)
        assert urlopen(f"{site.url}/api/maze?width=300&height=300").status == 200
        assert not waiting.done()
        shutil.copy(compiled_path(), tmp_path)
        lock.release()
        assert waiting.result()["verdict"] == "wrong"
        assert progress(site)["state"] == "ready"


def test_a_killed_build_and_a_damaged_file_are_built_over_once(tmp_path):
    def start():
        """Start a build, which goes on until its standard input is closed."""
        command = [sys.executable, "-c", BUILD_BY_COPYING, compiled_path()]
        return subprocess.Popen(command, env=with_cache(tmp_path), stdin=PIPE, stdout=PIPE)

    built = tmp_path / compiled_path().name
    built.write_bytes(compiled_path().read_bytes()[:100_000])
    with start() as killed:
        wait_for((tmp_path / "workshop/sources").exists)
        killed.kill()
    with start() as first, start() as second:
        assert first.stdout.readline() == second.stdout.readline() == b"waiting\n"
        first.stdin.close()
        second.stdin.close()
        said = first.stdout.read() + second.stdout.read()
    assert (first.returncode, second.returncode, said.count(b"building")) == (0, 0, 1)
    assert [path for path in tmp_path.iterdir() if path.name != "lock"] == [built]


def test_a_build_ends_with_its_server(tmp_path):
    with FileLock(tmp_path / "lock"):
        with served(env=with_cache(tmp_path)) as site:
            wait_for(lambda: "Another Wayout process" in progress(site)["message"])
            children = psutil.Process(site.process.pid).children()
            (build,) = [one for one in children if BUILD[-1] in one.cmdline()]
        wait_for(lambda: not build.is_running() or build.status() == psutil.STATUS_ZOMBIE)


@pytest.mark.parametrize("cause", ["a file is in the way", "wasmtime cannot be loaded"])
def test_the_lessons_work_where_the_sandbox_cannot_be_had(tmp_path, cause):
    (tmp_path / "wasmtime.py").write_text(f"raise ImportError({cause!r})")
    environment = with_cache(tmp_path / "wasmtime.py" / cause)
    if "wasmtime" in cause:
        environment["PYTHONPATH"] = str(tmp_path)
    with served(env=environment) as site:
        with pytest.raises(HTTPError) as refusal:
            run_code(site)
        assert refusal.value.status == 503
        assert "Retry-After" not in refusal.value.headers
        assert cause in json.load(refusal.value)["error"]["message"]
        assert progress(site)["state"] == "failed"
        for page in "maze", "map", "jump", "dp?view=code", "api/maze?width=300&height=300":
            assert urlopen(f"{site.url}/{page}").status == 200
