"""Works out which problem to judge a file on, from the options or from its function's name."""

import re
from collections.abc import Mapping
from functools import cache

from webapp.cli.terminal import read, remark
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.solution.guest.functions import Function
from webapp.solution.pasted import Pasted, read_pasted
from webapp.solution.sandbox.preparation import PREPARATION
from webapp.solution.tasks.catalog import TASKS, read_task
from webapp.solution.tasks.task import Task
from webapp.text import with_plain_line_ends

_POLL_SECONDS = 0.1
_AN_ENTRY = re.compile("entry|start")


class Assignment:
    """The problem that the options choose. Creating it raises InputError if they are wrong."""

    def __init__(self, problem: str | None, pasted: Mapping[str, str]) -> None:
        self.task = _named_task(problem) if problem else None
        self.texts = {field: with_plain_line_ends(read(name)) for field, name in pasted.items()}
        """The statement, the reference and `valid`, where they are given."""
        for field, text in self.texts.items():
            if not text.strip():
                raise InputError(f"{pasted[field]}: the {field} is empty")
        if "reference" in self.texts:
            wait_for_sandbox()
        try:
            self.pasted()
        except InputError as error:
            name = pasted.get(error.field or "", pasted["statement"])
            raise InputError(f"{name}: {error.message}") from None

    def pasted(self) -> Pasted | None:
        """Read the pasted problem afresh, so that no verdict depends on the files before it."""
        return read_pasted(Fields(self.texts)) if self.texts else None


def task_of(functions: list[Function]) -> tuple[Task, str]:
    """Return the one task that these functions are named after, and the name that matched.

    Helper functions are ignored, since many of them are called `solve` or `knapsack`.
    """
    used = {name for one in functions if one.name != "main" for name in one.uses}
    matches = {
        task.name: (task, one.name)
        for one in functions
        for task in TASKS.values()
        if one.name not in used and _is_named_for(one, task)
    }
    if len(matches) == 1:
        return next(iter(matches.values()))
    if matches:
        choices = " or ".join(f"--problem {name}" for name in matches)
        raise InputError(f"it could be for several problems; choose one with {choices}", "problem")
    raise InputError(
        "no function in it has the name that one of Wayout's problems asks for; name the problem "
        "with --problem, or give another with --statement and --reference",
        "problem",
    )


@cache
def wait_for_sandbox() -> None:
    PREPARATION.start()
    said = PREPARATION.progress
    while not PREPARATION.finished.wait(_POLL_SECONDS):
        if (progress := PREPARATION.progress) != said and progress.state == "preparing":
            remark((said := progress).message)
    if PREPARATION.progress.state != "ready":
        raise InputError(PREPARATION.progress.message)


def _named_task(problem: str) -> Task:
    try:
        return TASKS.get(problem) or read_task(Fields({"problem": problem}))
    except InputError as error:
        message = (
            f"--{error.message}. LeetCode's numbers work too. The names are {', '.join(TASKS)}"
        )
        raise InputError(message) from None


def _is_named_for(function: Function, task: Task) -> bool:
    if function.name == "solve" and function.name in task.functions:
        # Any solution may be called `solve`, so its parameters must also be those of the maze.
        return len(function.parameters) == 3 and bool(_AN_ENTRY.search(function.parameters[1]))
    # The task with `goal=max` accepts `minPathSum` too, but that name should choose the least sum.
    first_names = {other.functions[0] for other in TASKS.values()}
    return function.name in {task.functions[0], *set(task.functions) - first_names}
