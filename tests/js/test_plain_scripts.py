"""Runs the tests of the scripts that need no DOM, on the Node.js that comes with Playwright."""

import shutil
import subprocess
from pathlib import Path

import playwright
import pytest

NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver"))


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda p: p.name
)
def test_a_script(path):
    run = subprocess.run([NODE, "--test", path], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
