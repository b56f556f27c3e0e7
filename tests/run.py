"""Installs what the tests need into .venv, finds or gets a browser, and runs them all.

Any arguments go to pytest. The one word `firefox` or `webkit` runs the journeys in that browser.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Many tests wait for a program or a page, so it takes a worker more than there are cores to keep
# them busy. Each worker has its own browser and server, which is why there is a limit.
WORKERS = min((os.cpu_count() or 1) + 1, 6)


def run(*arguments):
    if status := subprocess.run([PYTHON, *arguments], cwd=ROOT).returncode:
        sys.exit(status)


if __name__ == "__main__":
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
    if sys.argv[1:] in (["firefox"], ["webkit"]):
        run("-m", "pip", "install", "--quiet", "--editable", ".[test,browsers]")
        run("-m", "pytest", "tests/other_browsers/journeys.py", "-k", sys.argv[1])
    else:
        run("-m", "pip", "install", "--quiet", "--editable", ".[test]")
        run("tests/browsers.py")
        # Without bytecode files, each of the many processes that the tests start compiles Wayout.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        run("-m", "pytest", f"--numprocesses={WORKERS}", "--dist=worksteal", *sys.argv[1:])
