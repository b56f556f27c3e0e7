import json
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from serving import served
from webapp.maze import MazeGenerator
from webapp.maze.disk import save_maze_file
from webapp.maze.hexfile import write_maze_file

CONFIG = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=out.txt\nPERFECT=False\nSEED=42\n"
MAZE = write_maze_file(MazeGenerator(20, 15, seed=42).generate())


@pytest.fixture(autouse=True)
def in_a_folder_with_a_config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.txt").write_text(CONFIG)


def wayout(*arguments):
    command = [sys.executable, "-m", "webapp", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def assert_one_error_line(run, cause, status=1):
    assert run.returncode == status
    assert run.stderr.startswith("Error: ")
    assert run.stderr.count("\n") == 1
    assert cause in run.stderr


def test_generate_writes_the_file_and_says_the_seed_and_link():
    run = wayout("generate", "config.txt")
    assert (run.returncode, run.stdout, Path("out.txt").read_bytes()) == (0, "", MAZE.encode())
    assert "Seed: 42\nLink: http://127.0.0.1:8042/maze?width=20&height=15&entry=0,0" in run.stderr
    assert wayout("generate", "config.txt", "-o", "-").stdout == MAZE
    assert sorted(path.name for path in Path().iterdir()) == ["config.txt", "out.txt"]


@pytest.mark.parametrize("content", ["all:\n\tcc main.c\n", "d41d8cd98f00b204\n", CONFIG])
def test_a_file_that_is_no_maze_file_is_kept_unless_forced(content):
    Path("out.txt").write_text(content)
    assert_one_error_line(wayout("generate", "config.txt"), "--force")
    assert Path("out.txt").read_text() == content
    assert wayout("generate", "config.txt", "--force").returncode == 0
    assert Path("out.txt").read_text() == MAZE


def test_an_older_maze_file_is_replaced():
    Path("out.txt").write_text("D7\n\n0,0\n1,0\nE")
    assert wayout("generate", "config.txt").returncode == 0
    assert Path("out.txt").read_text() == MAZE


def test_a_write_that_fails_leaves_the_old_file(monkeypatch):
    def fill_the_disk(path, data):
        path.write_text(data[:9].decode())
        raise OSError("full")

    Path("out.txt").write_text(MAZE)
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(OSError, match="full"):
        save_maze_file(Path("out.txt"), "d7\n\n0,0\n1,0\nE\n", force=False)
    assert Path("out.txt").read_text() == MAZE
    assert len(list(Path().iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["generate", "nothing.txt"], "cannot read nothing.txt"),
        (["generate", "."], "cannot read ."),
        (["generate", "config.txt", "-o", "no/such/folder.txt"], "cannot write no/such/folder.txt"),
        (["generate", "config.txt", "-o", ".", "--force"], "not a regular file"),
        (["generate"], "CONFIG"),
        (["serve", "--port", "many"], "--port"),
    ],
)
def test_errors_are_one_line(arguments, cause):
    assert_one_error_line(wayout(*arguments), cause)


def test_a_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = wayout("serve", "--no-browser", "--port", str(port))
    assert_one_error_line(run, f"cannot listen on 127.0.0.1:{port}")


def test_serve_listens_on_loopback():
    with served() as server, urlopen(server.url) as response:
        assert server.url.startswith("http://127.0.0.1:")
        assert b"<svg" in response.read()


def test_check_exits_by_the_worst_file():
    Path("good.txt").write_text(MAZE)
    Path("bad.txt").write_text("8" + MAZE[1:])
    good = wayout("check", "good.txt", "--config", "config.txt")
    assert (good.returncode, good.stdout) == (
        0,
        "good.txt: valid (pacman, 20x15, 32 loops, 0 real dead ends)\n",
    )
    bad = wayout("check", "good.txt", "bad.txt")
    assert bad.returncode == 1
    assert "open-border: the border is open north of 0,0" in bad.stdout

    mixed = wayout("check", "--json", "config.txt", "bad.txt")
    assert_one_error_line(mixed, "config.txt: line 1: 'WIDTH=20' is a setting", status=2)
    unreadable, faulty = json.loads(mixed.stdout)
    assert "error" in unreadable
    assert (faulty["file"], faulty["valid"], faulty["faults"][0]["cells"]) == (
        "bad.txt",
        False,
        [[0, 0]],
    )
    assert_one_error_line(
        wayout("check", "good.txt", "--config", "good.txt"), "KEY=VALUE", status=2
    )


def test_the_python_api_does_not_import_flask():
    code = "import sys, webapp.maze; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
