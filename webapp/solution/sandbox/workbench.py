"""One interpreter in which many versions of a program are tried, one after another.

That is ten times as quick as a fresh interpreter for each. But one version could leave something
behind for the next, so the workbench only weeds out bad versions, and never gives a verdict.
"""

from collections.abc import Sequence
from typing import Any

from webapp import limits
from webapp.solution.guest.changes.code import Change
from webapp.solution.guest.changes.memos import Memo
from webapp.solution.runner import Allowance, Crashed, Outcome, Returned, UnsupportedError
from webapp.solution.sandbox.runner import PythonRunner, PythonSession
from webapp.solution.source import CodeError

_STEPS_TO_START, _STEPS_TO_ASK = 5_000, 250
"""The work that is done outside the sandbox, counted in steps of about the same time."""
_STEPS_TO_LOAD = 100_000
_SLOWDOWN_OF_COVERAGE = 10


class Workbench(PythonSession):
    def __init__(self, runner: PythonRunner) -> None:
        super().__init__(runner)
        self._text: str | None = None

    def run(self, text: str, arguments: Sequence[object], allowance: Allowance) -> Outcome:
        """Call this version. It is loaded afresh unless it was also the last one to be called."""
        if text != self._text and not self._load(text, allowance.depth):
            return Crashed("it cannot be loaded", None)
        self.steps += _STEPS_TO_ASK
        try:
            outcome = self._call(arguments, allowance)
        except (UnsupportedError, CodeError) as error:
            outcome = Crashed(str(error), None)
            self._start_again()
        is_ordinary_crash = isinstance(outcome, Crashed) and not outcome.is_too_deep
        if not isinstance(outcome, Returned) and not is_ordinary_crash:
            self._start_again()
        return outcome

    def unload(self) -> None:
        """Make the next call load its version afresh, even if it is the same as the last."""
        self._text = None

    def lines_run(self, text: str, arguments: Sequence[object], allowance: Allowance) -> set[int]:
        """Return the lines that a call runs. For a long call, they are those that it runs first."""
        self._ask("start_coverage")
        if self._load(text, allowance.depth):
            self._call(arguments, allowance._replace(steps=_SLOWDOWN_OF_COVERAGE * allowance.steps))
        return set(self._list("stop_coverage"))

    def changes(self, text: str, suspicion: dict[int, float]) -> list[Change]:
        found = self._list("list_changes", text=text, suspicion=list(suspicion.items()))
        return [Change(*one) for one in found]

    def memos(self, text: str) -> list[Memo]:
        return [Memo(*one) for one in self._list("list_memos", text=text)]

    def other_decisions(self, text: str) -> list[list[Change]]:
        found = self._list("list_decisions", text=text)
        return [[Change(*one) for one in turns] for turns in found]

    def _load(self, text: str, depth: int) -> bool:
        function = self._runner.function.name
        reply = self._ask("load_text", _STEPS_TO_LOAD, text=text, function=function, depth=depth)
        self._is_loaded = "is_loaded" in reply
        self._text = text if self._is_loaded else None
        return self._is_loaded

    def _list(self, request: str, **details: object) -> list[Any]:
        """Ask for a list.

        It is empty if the program is too long or too deeply nested to analyse.
        """
        return list(self._ask(request, limits.CODE_STEPS, **details).get("found", []))

    def _ask(
        self, request: str, most_steps: int = _STEPS_TO_LOAD, **details: object
    ) -> dict[str, Any]:
        before = self._interpreter.steps
        reply = self._interpreter.ask(request, most_steps, **details)
        self.steps += _STEPS_TO_ASK + self._interpreter.steps - before
        if reply.keys() & {"ran_out", "limit", "unsupported"}:
            self._start_again()
        return reply

    def _start_again(self) -> None:
        self._replace_interpreter()
        self._text = None
        self.steps += _STEPS_TO_START
