"""A program that writes no file at all: one message in place of a hundred findings."""

from webapp.errors import InputError
from webapp.program.output import last_lines
from webapp.program.run import Outcome


class UntestableError(InputError):
    def __init__(self, outcome: Outcome, runs: int) -> None:
        happened, self.advice = _diagnose(outcome)
        super().__init__(f"the program could not be tested: {happened}")
        self.runs = runs
        self.output = last_lines(outcome.output)


def _diagnose(outcome: Outcome) -> tuple[str, str]:
    """What happened, and what to try."""
    name, crash = outcome.trial.output_file, outcome.crash
    if crash and crash.error in ("ModuleNotFoundError", "ImportError"):
        return (
            "an import fails",
            "Install what it needs (make install), or name the Python that has it, as in "
            "--command '.venv/bin/python a_maze_ing.py'.",
        )
    if crash:
        return (
            f"it crashes with {crash.error} before it writes {name}",
            "Mend that first. If a window cannot open, write the file before opening it.",
        )
    if outcome.other_maze_file:
        return (
            f"it writes {outcome.other_maze_file}, but OUTPUT_FILE is {name}",
            "Write the maze to the file that the config names.",
        )
    if outcome.exited:
        return (
            f"it ends without writing {name}",
            "Run it yourself on config.txt. If it starts in another way, give that as --command.",
        )
    return (
        f"it wrote no {name} in {outcome.seconds:.0f} s",
        "If it waits at a menu or in a window, write the file before that: no key is ever pressed. "
        "If it is only slow, turn its animation off in config.txt, or give a longer --timeout.",
    )
