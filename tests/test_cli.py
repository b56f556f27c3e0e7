import json
import os
import resource
import socket
import subprocess
import sys
import zlib
from base64 import urlsafe_b64decode
from pathlib import Path
from urllib.parse import parse_qsl
from urllib.request import urlopen

import pytest

from serving import served
from webapp.maze import MazeError, MazeGenerator
from webapp.maze.disk import save_maze_file
from webapp.maze.hexfile import write_maze_file

CONFIG = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=out.txt\nPERFECT=False\nSEED=42\n"
MAZE = write_maze_file(MazeGenerator(20, 15, seed=42).generate())


@pytest.fixture(autouse=True)
def in_a_folder_with_a_config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.txt").write_text(CONFIG)


def wayout(*arguments, stdout=subprocess.PIPE, **options):
    command = [sys.executable, "-m", "webapp", *arguments]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, text=True, timeout=60, **options
    )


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


@pytest.mark.parametrize(
    "content",
    [
        "all:\n\tcc main.c\n",
        "d41d8cd98f00b204\n",
        "3\n1,2\n3,4\n5,6",
        "10\n20\n0,0\n1,1\n",
        "3\n1,2\n3,4\nnews\n",
        MAZE + "my notes\n",
        MAZE.replace("0,0", "0,0 # moved by hand"),
        CONFIG,
    ],
    ids=range(8),
)
def test_only_a_maze_file_through_and_through_is_replaced(content):
    Path("out.txt").write_text(content)
    with pytest.raises(MazeError, match="is not a maze file"):
        save_maze_file(Path("out.txt"), MAZE, force=False)
    assert Path("out.txt").read_text() == content


@pytest.mark.parametrize(("content", "mode"), [(CONFIG, 0o644), ("d7\n\n0,0\n1,0\nE\n", 0o444)])
def test_another_file_or_a_read_only_one_is_kept_unless_forced(content, mode):
    Path("out.txt").write_text(content)
    Path("out.txt").chmod(mode)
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
        (["generate", "config.txt", "-o", "out/"], "cannot write out/: it names a folder"),
        (["generate", "a\x1b[2J\nb"], "cannot read a\\x1b[2J\\nb"),
        (["generate"], "CONFIG"),
        (["serve", "--port", "many"], "--port"),
    ],
)
def test_errors_are_one_line(arguments, cause):
    assert_one_error_line(wayout(*arguments), cause)
    assert [path.name for path in Path().iterdir()] == ["config.txt"]


@pytest.mark.parametrize(
    ("arguments", "unbuffered", "status"),
    [
        (["generate", "config.txt", "-o", "-"], "1", 1),
        (["generate", "config.txt", "-o", "-"], "", 1),
        (["check", "good.txt", "--json"], "1", 2),
        (["--help"], "1", 1),
    ],
)
def test_a_short_write_to_standard_output_is_an_error(arguments, unbuffered, status):
    Path("good.txt").write_text(MAZE)
    with Path("output").open("w") as output:
        run = wayout(
            *arguments,
            stdout=output,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
    assert_one_error_line(run, "cannot write to standard output", status)


def test_control_characters_in_a_name_are_escaped():
    assert "Wrote a\\x1b[31m\n" in wayout("generate", "config.txt", "-o", "a\x1b[31m").stderr
    assert wayout("check", "a\x1b[31m").stdout.startswith("a\\x1b[31m: valid")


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


def test_check_gives_the_cause_first_and_a_link_that_holds_the_file():
    backwards = "bac9c\n9c365\n73aa6\n\n0,0\n4,2\nEESENESS\n"
    Path("bad.txt").write_text(backwards)
    run = wayout("check", "bad.txt", "--config", "config.txt", "--max-dead-ends", "0")
    assert run.stdout.splitlines()[1].startswith("  cause (bit-order): ")
    address, packed = run.stderr.rstrip().split("#v1=")
    assert address == "Link: http://127.0.0.1:8042/check"
    query = zlib.decompress(urlsafe_b64decode(packed + "=="), wbits=-15).decode()
    assert dict(parse_qsl(query)) == {"maze": backwards, "config": CONFIG, "max_dead_ends": "0"}


def test_check_names_a_map():
    Path("map.txt").write_text("S.#\n..E\n")
    assert_one_error_line(wayout("check", "map.txt"), "this is a map of blocks", status=2)


def test_strict_fails_on_a_warning():
    Path("good.txt").write_text(MAZE.rstrip())
    assert [wayout("check", "good.txt", *flag).returncode for flag in ([], ["--strict"])] == [0, 1]


def test_draw_shows_the_maze_and_its_faults():
    Path("bad.txt").write_text("c5393\n93c6a\nee556\n\n0,0\n4,2\nEESENESS\n")
    assert wayout("check", "bad.txt", "--draw").stdout.splitlines()[-9:] == [
        "      0",
        "     +~~+--+--+--+--+",
        "   0 |E! .  . |.  . |",
        "     +--+--+  +  +  +",
        "   1 | !  !|.  . |. |",
        "     +  +  +--+--+  +",
        "   2 | !| !? !    X |",
        "     +--+--+--+--+--+",
        "E entry  X exit  . the file's path  ! fault  ? one-sided wall  ~ gap",
    ]


def test_the_python_api_does_not_import_flask():
    code = "import sys, webapp.maze; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
