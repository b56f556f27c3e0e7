"""Runs a program in a worker process of pydantic-monty: the only place where users' code runs."""

import atexit
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import mode
from threading import Lock
from typing import Any, NamedTuple

from pydantic_monty import (
    MemoryFile,
    Monty,
    MontyCrashedError,
    MontyError,
    MontyRuntimeError,
    MontySession,
    MontySyntaxError,
    OSAccess,
)

from webapp import limits
from webapp.solution.rewrite.program import Program
from webapp.solution.unsupported import UnsupportedError, what_is_lacking


class Returned(NamedTuple):
    text: str
    """The value's repr."""
    steps: int


class Crashed(NamedTuple):
    error: str
    line: int | None


class RanOut(NamedTuple):
    of: str
    """Time or memory, as a noun in a sentence."""
    line: int | None = None


Outcome = Returned | Crashed | RanOut

_RAN_OUT = {"KeyboardInterrupt": "time", "TimeoutError": "time", "MemoryError": "memory"}
_PATIENCE_SECONDS = 30
_FRAMES_POLLED = 10
_starting = Lock()


class Sandbox:
    """One interpreter. What a call leaves behind in it is there for the next, as on LeetCode."""

    def __init__(self, session: MontySession, program: Program, depth: int) -> None:
        self.session, self.program, self.depth = session, program, depth
        self._is_loaded = False

    def call(self, arguments: Sequence[object]) -> Outcome:
        """Raises UnsupportedError. After RanOut, no other call may follow."""
        if failure := self.load():
            return failure
        # Written out, the arguments share no list with each other or with an earlier call.
        call = self.program.entry.call.format(", ".join(map(repr, arguments)))
        steps = limits.CODE_STEPS
        try:
            text, steps_left = self.run(f"_wayout.allow({steps})\n_wayout.report({call})")
        except (MontyRuntimeError, MontyCrashedError) as error:
            return self._explain(error)
        return Returned(text, steps - steps_left)

    def load(self) -> Crashed | RanOut | None:
        """Runs the program's top level, once."""
        if not self._is_loaded:
            try:
                self.run(f"_wayout.allow({limits.CODE_STEPS})")
                self.run(self.program.text + "\nNone")
            except (MontyRuntimeError, MontySyntaxError, MontyCrashedError) as error:
                return self._explain(error)
            self._is_loaded = True
        return None

    def run(self, text: str) -> Any:
        """With no mount, handler or host function, the code can ask nothing of this process."""
        return self.session.feed_run(text, print_callback=lambda stream, text: None)

    def salvage(self, expression: str) -> Any:
        """Its value even after a call that ran out, or None if the interpreter is too far gone."""
        try:
            return self.run(expression)
        except (MontyError, RuntimeError):
            return None

    def _explain(
        self, error: MontyRuntimeError | MontySyntaxError | MontyCrashedError
    ) -> Crashed | RanOut:
        if isinstance(error, MontyCrashedError):
            return RanOut("time" if error.timed_out else "memory")
        kind, message = type(error.exception()).__name__, error.display("msg")
        frames = error.traceback()
        own_lines = (
            self.program.own_line(frame.line, (frame.column - 1, frame.end_column - 1))
            for frame in reversed(frames)
            if frame.filename == _PROGRAM_FILE
        )
        lines = list(islice(filter(None, own_lines), _FRAMES_POLLED))
        # The innermost frame of an endless recursion is wherever the limit happened to be met.
        line = mode(lines) if lines and kind == "RecursionError" else next(iter(lines), None)
        if kind in _RAN_OUT:
            return RanOut(_RAN_OUT[kind], line)
        if kind == "RecursionError" and len(frames) < self.depth // 2:
            raise UnsupportedError("deep recursion through a key= or map()", line)
        lacking = message if isinstance(error, MontySyntaxError) else what_is_lacking(kind, message)
        if lacking:
            raise UnsupportedError(lacking, line)
        return Crashed(error.display("type-msg")[:200], line)


# The sandbox numbers its feeds: our modules, the allowance of steps, and then the program.
_PROGRAM_FILE = "<python-input-2>"


@contextmanager
def fresh_sandbox(program: Program, depth: int = limits.CODE_CALL_DEPTH) -> Iterator[Sandbox]:
    with _starting:
        pool, prepared = _start()
    with _checkout(pool, depth) as session:
        session.load_session(prepared)
        yield Sandbox(session, program, depth)


@cache
def _start() -> tuple[Monty, bytes]:
    """The pool of workers, and the state of an interpreter that has imported our modules."""
    pool = Monty(
        max_processes=limits.HEAVY_JOBS,
        request_timeout=_PATIENCE_SECONDS,
        # A busy machine then does not make code look slow. Only Linux has this clock.
        execution_clock="cpu" if sys.platform == "linux" else "wall",
    ).__enter__()
    atexit.register(pool.__exit__, None, None, None)
    paths = sorted(Path(__file__).with_name("inside").glob("*.py"))
    modules = {path.stem: path.read_text("utf-8") for path in paths if path.stem != "__init__"}
    files = OSAccess([MemoryFile(f"/{name}.py", text) for name, text in modules.items()])
    with _checkout(pool, limits.CODE_CALL_DEPTH) as session:
        imports = f"import {', '.join(modules)}\n_wayout_tracer = _wayout_tracer.tracer"
        session.feed_run(imports, os=files)
        return pool, session.dump()


def _checkout(pool: Monty, depth: int) -> MontySession:
    return pool.checkout(
        limits={
            "max_feed_duration_secs": limits.CODE_SECONDS,
            "max_memory": limits.CODE_MEGABYTES * 2**20,
            "max_recursion_depth": depth,
        },
        # Neither the clock nor chance may change a verdict.
        os_policy={"datetime": datetime(2000, 1, 1), "sleep": "zero", "random_start": {"seed": 0}},
        assert_message_annotations=False,
    )
