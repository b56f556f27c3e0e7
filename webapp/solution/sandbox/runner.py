"""The runner for Python. The code is parsed, compiled and run in the sandbox, never here."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from webapp import limits
from webapp.solution import source
from webapp.solution.guest.functions import Function
from webapp.solution.guest.sites import Sites
from webapp.solution.runner import (
    Allowance,
    Crashed,
    Outcome,
    RanOut,
    Returned,
    UnsupportedError,
    Untried,
)

if TYPE_CHECKING:
    from webapp.solution.sandbox.interpreter import Interpreter

_NEEDS = {"stack": "a deeper stack", "lengths": "a sequence of over 2³¹ items"}
_DEEP = 100_000
_SHALLOW = 2_500
"""An input whose allowed depth is at most this is too small to fill the stack legitimately."""


@dataclass(frozen=True)
class PythonSource:
    text: str
    functions: list[Function]

    @classmethod
    def read(cls, code: str) -> "PythonSource":
        """Raise CodeError if it is not Python."""
        reply = _ask_about_text("read", texts=source.cleaned_texts(code))
        if "syntax_error" in reply:
            raise source.not_python(reply["text"], reply["line"], reply["syntax_error"])
        return cls(reply["text"], [Function(*one) for one in reply["functions"]])

    def runner(self, function: Function, is_traced: bool = False) -> "PythonRunner":
        reply = _ask_about_text(
            "translate", text=self.text, function=function.name, is_traced=is_traced
        )
        sites = Sites.from_json(reply["sites"])
        return PythonRunner(function, reply["bytecode"], sites, reply["left_unset"])


@dataclass(frozen=True)
class PythonRunner:
    function: Function
    bytecode: str
    sites: Sites
    """The sites are empty unless the code was compiled to be traced."""
    left_unset: list[str]
    """The names that are set only by the script's driver: its lines that read input or test it."""
    result_from: int | None = None
    """For a function that works in place, this is the argument that holds its result."""

    def start(self) -> "closing[PythonSession]":
        return closing(PythonSession(self))

    def with_result_from(self, place: int) -> "PythonRunner":
        return replace(self, result_from=place)


class PythonSession:
    def __init__(self, runner: PythonRunner) -> None:
        self._runner, self._interpreter = runner, new_interpreter()
        self._is_loaded = self._is_traced = self._was_cut_short = False
        self.steps = 0
        self.log: list[Any] | None = None
        """What the tracer noted in the last call. It is lost if the sandbox stopped that call."""

    def call(self, arguments: Sequence[object], allowance: Allowance) -> Outcome:
        """Call the function.

        Raise UnsupportedError, or CodeError if it needs the script's driver.
        """
        if self._is_traced:
            return self._call(arguments, allowance._replace(depth=max(allowance.depth, _DEEP)))
        outcome = self._call(arguments, allowance)
        if isinstance(outcome, Crashed) and outcome.is_too_deep and allowance.depth < _DEEP:
            # A low limit finds an endless recursion quickly, but this one may just be deep. So try
            # again.
            self._replace_interpreter()
            second = self._call(arguments, Allowance(allowance.steps // 4, _DEEP))
            if isinstance(second, Returned):
                return second
        return outcome

    def reload(self) -> None:
        """Make the next call load the code again, which resets its variables.

        That is far quicker than a new session, but a change to another module would remain.
        """
        if self._was_cut_short:
            self._replace_interpreter()
        self._is_loaded = False

    def start_tracing(self, steps: int, grid: int | None = None) -> None:
        """Start to trace tables, or a search if `grid` gives the index of the searched argument."""
        wanted = {"steps": steps, "characters": limits.CODE_PRINTED_CHARACTERS, "grid": grid}
        self._interpreter.ask(
            "start_tracing", limits.CODE_STEPS, found=self._runner.sites, **wanted
        )
        self._is_traced = True

    def close(self) -> None:
        self._interpreter.close()

    def _replace_interpreter(self) -> None:
        self.close()
        self._interpreter = new_interpreter()
        self._is_loaded = self._was_cut_short = False

    def _call(self, arguments: Sequence[object], allowance: Allowance) -> Outcome:
        ask, runner, depth = self._interpreter.ask, self._runner, allowance.depth
        reply, before = {}, self._interpreter.steps
        if not self._is_loaded:
            reply = ask("load", limits.CODE_STEPS, bytecode=runner.bytecode, depth=depth)
            self._is_loaded = "is_loaded" in reply
        if self._is_loaded:
            reply = ask(
                "call",
                allowance.steps,
                owner=runner.function.owner,
                function=runner.function.name,
                arguments=arguments,
                tuples=[place for place, one in enumerate(arguments) if isinstance(one, tuple)],
                depth=depth,
                result_from=runner.result_from,
            )
        self.steps += self._interpreter.steps - before
        self.log, self._was_cut_short = reply.get("log"), "text" not in reply
        return self._outcome(reply, depth)

    def _outcome(self, reply: dict[str, Any], depth: int) -> Outcome:
        line = reply.get("line")
        match reply:
            case {"text": str(text), "json": str(written)}:
                return Returned(_read_value(written, text), text)
            case {"ran_out": "time" | "memory" as of}:
                return RanOut(of)
            case {"limit": "stack"} if depth <= _SHALLOW:
                return Crashed("RecursionError: maximum recursion depth exceeded", line)
            case {"limit": "stack" | "lengths" as limit}:
                return Untried(_NEEDS[limit])
            case {"unset": str(name)} if name in self._runner.left_unset:
                raise source.refusal_at(
                    line or 1,
                    f"{name} is set only by the lines that read input or try the function, and "
                    f"Wayout does not run those; work {name} out from the function's arguments",
                )
            # LeetCode imports these too, so a solution may use them without an import.
            case {"unset": "SortedList" | "SortedDict" | "SortedSet"}:
                raise UnsupportedError("the module sortedcontainers", line)
            case {"error": str(error)}:
                return Crashed(error, line)
            case {"unsupported": str(lacking)}:
                raise UnsupportedError(lacking, line)
        raise UnsupportedError("access to Wayout's own modules")


def new_interpreter() -> "Interpreter":
    # This is imported late, so that the other lessons work on a machine without wasmtime.
    from webapp.solution.sandbox.interpreter import Interpreter

    return Interpreter()


def _ask_about_text(request: str, **details: object) -> dict[str, Any]:
    with closing(new_interpreter()) as interpreter:
        reply = interpreter.ask(request, limits.CODE_STEPS, **details)
    if reply.keys() & {"error", "limit", "ran_out", "unsupported"}:
        raise source.refusal("is nested too deeply")
    return reply


def _read_value(written: str, text: str) -> object:
    """Parse a result. One that JSON cannot hold stays text, and so equals no answer."""
    try:
        return json.loads(written)
    except (ValueError, RecursionError):
        return text
