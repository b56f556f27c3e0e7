"""Installs what the tests need into .venv, finds or gets a browser, and runs them all.

Any arguments go to pytest. The one word `firefox` runs the journeys in Firefox instead.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*arguments):
    if status := subprocess.run([PYTHON, *arguments], cwd=ROOT).returncode:
        sys.exit(status)


if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    if sys.argv[1:] == ["firefox"]:
        run("-m", "pip", "install", "--quiet", "--editable", ".[test,firefox]")
        run("-m", "pytest", "tests/firefox/journeys.py")
    else:
        run("-m", "pip", "install", "--quiet", "--editable", ".[test]")
        run("tests/browsers.py")
        run("-m", "pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:])
