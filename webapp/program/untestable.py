"""A program that writes no file at all: one message in place of a hundred findings."""

from webapp.errors import InputError
from webapp.program.outcome import Outcome
from webapp.program.output import Crash, last_lines
from webapp.program.standards import Standards
from webapp.program.symptoms import EXCESSES, excuse_for
from webapp.program.wording import asks_for_a_key

_INSTALL = (
    "Install what it needs (make install), or name the Python that has it, as in "
    "--command '.venv/bin/python a_maze_ing.py'."
)


class UntestableError(InputError):
    def __init__(self, outcome: Outcome, runs: int, standards: Standards) -> None:
        happened, self.advice = _diagnose(outcome, standards)
        super().__init__(f"the program could not be tested: {happened}")
        self.runs = runs
        self.output = last_lines(outcome.output)


def _diagnose(outcome: Outcome, standards: Standards) -> tuple[str, str]:
    """What happened, and what to try."""
    name, crash = outcome.trial.output_file, outcome.crash
    if outcome.ending in EXCESSES:
        return EXCESSES[outcome.ending], "Look for a loop that never ends."
    if outcome.other_maze:
        return (
            f"it writes {outcome.other_maze[0]}, but OUTPUT_FILE is {name}",
            "Write the maze to the file that the config names.",
        )
    if crash:
        return _diagnose_a_crash(crash, name, standards)
    if standards.missing_for_a_window:
        return _no_window(name, standards)
    if outcome.ending == "exited":
        return (
            f"it ends without writing {name}",
            "Run it yourself on config.txt. If it starts in another way, give that as --command.",
        )
    if standards.may_open_a_window and not outcome.output:
        return (
            f"it wrote no {name} in {outcome.seconds:.0f} s, and may be waiting in its window",
            "Wayout cannot click, and presses keys in a window only once the file is there. Write "
            "the file when the program starts. If it is only slow, give a longer --timeout.",
        )
    is_asking = outcome.ending == "waiting" and asks_for_a_key(outcome.output)
    when = "before it asked for a key" if is_asking else f"in {outcome.seconds:.0f} s"
    return (
        f"it wrote no {name} {when}",
        "If it waits at a menu, give the keys that make it write the file, as in --keys '1 Enter'. "
        "If it waits in a window, write the file before that. If it is only slow, turn its "
        "animation off in config.txt, or give a longer --timeout.",
    )


def _diagnose_a_crash(crash: Crash, name: str, standards: Standards) -> tuple[str, str]:
    if crash.error == "ModuleNotFoundError":
        return "an import fails", _INSTALL
    if standards.missing_for_a_window and excuse_for(crash, standards):
        return _no_window(name, standards)
    if crash.error == "ImportError":
        return "an import fails", _INSTALL
    if excuse_for(crash, standards):
        return (
            f"it is ended by {crash.error} before it writes {name}",
            "Wayout's test display may be the cause. Try the program on a real screen, and write "
            "the file before the window is opened.",
        )
    return f"it crashes with {crash.error} before it writes {name}", "Fix that first."


def _no_window(name: str, standards: Standards) -> tuple[str, str]:
    missing = " ".join(standards.missing_for_a_window)
    return (
        f"it writes no {name}, and no window can open on this machine",
        f"Install what a window needs. On Debian or Ubuntu: apt install {missing}",
    )
