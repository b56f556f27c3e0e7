import shutil
from pathlib import Path

import pytest

CONFIG = "WIDTH=14\nHEIGHT=10\nENTRY=0,0\nEXIT=13,9\nOUTPUT_FILE=maze.txt\nPERFECT=True\nSEED=3\n"


@pytest.fixture
def project(tmp_path):
    """Makes a whole hand-in: student.py with these traits, or else a program of this code."""

    def project(traits="", code=None):
        folder = tmp_path / "project"
        folder.mkdir()
        shutil.copy(Path(__file__).with_name("student.py"), folder / "a_maze_ing.py")
        if code:
            (folder / "a_maze_ing.py").write_text(code)
        (folder / "config.txt").write_text(f"{CONFIG}TRAITS={traits}\n")
        (folder / "Makefile").write_text("install run:\ndebug: run\nclean :\nlint:\n")
        for name in ("README.md", "LICENSE.md", "mazegen-1.0.tar.gz"):
            (folder / name).touch()
        return folder

    return project
