"""A script that builds the sandbox into the user's cache, unless a working one is there.

It prints the name of each stage as it begins, which is how `preparation.py` follows it.
"""

import os
import shutil
import sys
from contextlib import closing, suppress
from pathlib import Path
from time import time

from filelock import FileLock
from wasmtime import WasmtimeError
from wasmtime.component import Component

from webapp import limits
from webapp.solution.sandbox.interpreter import Interpreter, make_engine
from webapp.solution.sandbox.preparation import GUEST, compiled_path

_OLD_BUILDS_KEPT_SECONDS = 30 * 24 * 3600


def main() -> None:
    target = compiled_path()
    if not _loads(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        print("waiting", flush=True)
        # The system releases this lock if its holder is killed.
        with FileLock(target.with_name("lock")):
            if not _loads(target):
                _build(target)
    with closing(Interpreter()) as interpreter:
        if "functions" not in interpreter.ask("read", limits.CODE_STEPS, texts=["pass"]):
            sys.exit(f"its interpreter does not answer; delete {target}, and try again")


def _loads(target: Path) -> bool:
    """Whether the sandbox loads. It may be missing, damaged, or compiled for another processor."""
    try:
        Component.deserialize_file(make_engine(), str(target)).close()
    except WasmtimeError:
        return False
    return True


def _build(target: Path) -> None:
    workshop = target.with_name("workshop")
    shutil.rmtree(workshop, ignore_errors=True)
    workshop.mkdir()
    print("building", flush=True)
    machine_code = _make_machine_code(workshop)
    compiled = workshop / target.name
    with compiled.open("wb") as file:
        file.write(machine_code)
        os.fsync(file.fileno())
    compiled.replace(target)
    shutil.rmtree(workshop)
    for other in target.parent.glob(f"*{target.suffix}"):
        with suppress(OSError):
            if time() - other.stat().st_mtime > _OLD_BUILDS_KEPT_SECONDS:
                other.unlink()


def _make_machine_code(workshop: Path) -> bytearray:
    component = _componentize(workshop)
    print("compiling", flush=True)
    return Component.from_file(make_engine(), component).serialize()


def _componentize(workshop: Path) -> Path:
    from componentize_py import script

    sources, component = workshop / "sources", workshop / "sandbox.wasm"
    shutil.copytree(GUEST, sources / "webapp/solution/guest")
    # An empty virtual environment keeps the user's installed packages out of the build.
    (workshop / "lib/site-packages").mkdir(parents=True)
    os.environ.update(dict.fromkeys(["VIRTUAL_ENV", "TMPDIR", "TMP"], str(workshop)))
    sys.argv = [
        *("componentize-py", "--quiet", "--wit-path", str(GUEST / "sandbox.wit"), "componentize"),
        *("--stub-wasi", "--python-path", str(sources), "--output", str(component)),
        "webapp.solution.guest.main",
    ]
    script()
    return component


if __name__ == "__main__":
    main()
