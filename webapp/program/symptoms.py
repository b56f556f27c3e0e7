"""What is wrong in one run, by the assignment's rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import filterfalse

from webapp import limits
from webapp.check.causes import Cause
from webapp.check.fault import Fault
from webapp.check.report import Report, stranded_warning
from webapp.check.stranded import stranded_cells
from webapp.errors import InputError
from webapp.program.keys import ENTER
from webapp.program.maze_faults import departures_from_the_format, first_faults, report_on
from webapp.program.outcome import Outcome
from webapp.program.output import Crash, last_lines
from webapp.program.standards import Standards
from webapp.program.trials import LOWER_CASE, UNWRITABLE, USUAL_HEIGHT, USUAL_WIDTH
from webapp.program.wording import ABOUT_A_SIZE_LIMIT, ABOUT_THE_PATTERN, NAMES_THE_PATTERN

WARNING = "warning"
"""The kind of a symptom that evaluators disagree about. It is a warning, and not a finding."""
Y_FIRST, FROM_ONE = "y,x", "from 1"
"""The varieties of a symptom that says how the program numbers the ends."""

_PATH_KINDS = ("path-blocked", "path-end", "path-long")
_WALL_KINDS = ("incoherent", "open-border", "unreachable", "stray-cell", "open-area", "mode")
_EXPLAINED_BY = {
    **dict.fromkeys(("bit-order", "inverted-bits"), (*_WALL_KINDS, "endpoints", *_PATH_KINDS)),
    **dict.fromkeys(("letters", "letters-doubled", "path-reversed", "path-start"), _PATH_KINDS),
    **dict.fromkeys(("one-based", "swapped-xy"), ("config", "endpoints", *_PATH_KINDS)),
}
EXCESSES = {
    "disk": f"it writes without end, and was stopped at {limits.PROGRAM_WRITTEN_MEGABYTES} MB",
    "memory": f"it fills the memory, and was stopped at {limits.PROGRAM_MEMORY_MEGABYTES:,} MB",
}
_ABOUT_A_WINDOW = re.compile(r"mlx|display|window|tkinter|pygame|xcb|vulkan", re.IGNORECASE)


@dataclass(frozen=True)
class Symptom:
    kind: str
    message: str
    outcome: Outcome
    variety: str = ""
    """Tells apart the bugs of one kind, such as crashes at different lines."""
    quoted: list[str] = field(default_factory=list)
    """The lines of the program's output that show it."""
    report: Report | None = None
    fault: Fault | None = None
    causes: list[Cause] = field(default_factory=list)
    """The likely causes that the maze checker gives for the faults in the run's file."""

    @property
    def explained_by(self) -> set[str]:
        """The kinds of those causes that can account for this symptom."""
        return {cause.kind for cause in self.causes if self.kind in _EXPLAINED_BY[cause.kind]}


def symptoms_of(outcome: Outcome, standards: Standards) -> list[Symptom]:
    trial = outcome.trial
    if outcome.ending in EXCESSES:
        return [Symptom("no-output", EXCESSES[outcome.ending], outcome, outcome.ending)]
    crashes = [_crash(outcome, outcome.crash, standards)] if outcome.crash else []
    # If a crash left the file unfinished, report only the crash.
    if trial.keys is not None or (crashes and (trial.flaw or not outcome.is_finished)):
        return crashes
    if trial.flaw:
        return list(_not_refused(outcome, standards))
    if trial.oddity == LOWER_CASE and not has_the_size_and_ends(outcome, standards):
        message = "It does not accept lower-case keys. Some evaluators try them."
        return [*crashes, _warning(message, outcome, standards)]
    if outcome.maze is None:
        return [_no_maze(outcome, standards)]
    return [*crashes, *_in_the_file(outcome, standards)]


def has_the_size_and_ends(outcome: Outcome, standards: Standards) -> bool:
    """Whether its file is for the config that it was given, and not for its defaults."""
    if not outcome.file:
        return False
    return all(fault.kind != "config" for fault in report_on(outcome, standards).faults)


def _crash(outcome: Outcome, crash: Crash, standards: Standards) -> Symptom:
    trial = outcome.trial
    if excuse := excuse_for(crash, standards):
        return Symptom(WARNING, excuse, outcome, crash.error, crash.lines)
    message = f"{crash.error} in {crash.place}" if crash.place else f"it is ended by {crash.error}"
    variety = message
    # Crashes on bad configs, or on Ctrl-C and Ctrl-D, are grouped by their error and not by their
    # line, because one `except` would fix them all.
    if trial.flaw:
        variety = UNWRITABLE if trial.flaw == UNWRITABLE else crash.error
    elif crash.error in ("EOFError", "KeyboardInterrupt"):
        variety = crash.error
    if trial.oddity:
        message += f", for {trial.oddity}"
    elif trial.keys is not None and outcome.keys:
        message += f", after {_keys_in_words(outcome.keys)}"
        message += " during its animation" if outcome.was_hurried else ""
    return Symptom("crash", message, outcome, variety, crash.lines)


def excuse_for(crash: Crash, standards: Standards) -> str | None:
    """Why this machine, and not the program, may be to blame."""
    if crash.error == "ModuleNotFoundError":
        return "It stops because a module is not installed here. Install what it needs."
    missing = ", ".join(standards.missing_for_a_window)
    if missing and (crash.is_signal or _ABOUT_A_WINDOW.search("\n".join(crash.lines))):
        return f"It stops with {crash.error}, but no window can open here without {missing}."
    if crash.is_signal and standards.may_open_a_window:
        return (
            f"It is ended by {crash.error}, which Wayout's test display may have caused. "
            "Try this config on a real screen."
        )
    return None


def _keys_in_words(keys: tuple[str, ...]) -> str:
    return "Enter alone" if keys == (ENTER,) else f"pressing {', '.join(keys)}"


def _not_refused(outcome: Outcome, standards: Standards) -> Iterator[Symptom]:
    oddity, flaw = outcome.trial.oddity, outcome.trial.flaw
    said = standards.unusual_messages(outcome)
    if flaw == UNWRITABLE and outcome.any_maze:
        return
    # A message that the "42" is left out says nothing of the mistake in the config.
    has_complained = not all(map(NAMES_THE_PATTERN.search, standards.complaints(outcome)))
    if outcome.any_maze and has_complained:
        message = (
            f"For {oddity}, it prints a message and then makes a maze all the same. "
            "Some evaluators expect it to stop."
        )
        yield _warning(message, outcome, standards, "bad config")
    elif outcome.any_maze:
        message = f"it makes a maze from {oddity}, and reports no error"
        yield Symptom("accepts-bad-config", message, outcome, flaw, last_lines(said))
    elif outcome.ending == "computing" and not standards.may_open_a_window:
        message = f"it hangs on {oddity}"
        yield Symptom("accepts-bad-config", message, outcome, "hangs", last_lines(said))
    elif not said and (outcome.ending == "exited" or not standards.may_open_a_window):
        message = f"it gives no error message for {oddity}"
        yield Symptom("accepts-bad-config", message, outcome, "silent")


def _no_maze(outcome: Outcome, standards: Standards) -> Symptom:
    trial, spec = outcome.trial, outcome.trial.spec
    said = last_lines(standards.unusual_messages(outcome) or outcome.output)
    if outcome.other_maze:
        message = f"it writes {outcome.other_maze[0]}, but OUTPUT_FILE is {trial.output_file}"
        return Symptom("no-output", message, outcome, "elsewhere")
    if not standards.is_refusal(outcome):
        if outcome.ending == "exited":
            return Symptom("no-output", "it ends with no file and no message", outcome, "silent")
        return _hang(outcome)
    is_large = spec.width > USUAL_WIDTH and spec.height > USUAL_HEIGHT
    has_a_long_side = spec.width > USUAL_WIDTH or spec.height > USUAL_HEIGHT
    if has_a_long_side and any(map(ABOUT_A_SIZE_LIMIT.search, said)):
        message = (
            f"It refuses a {spec.width}x{spec.height} maze, although the subject has no limit."
        )
        return _warning(message, outcome, standards, "size limit")
    refused = trial.oddity or f"a good {spec.width}x{spec.height} config"
    variety = trial.oddity or ("large" if is_large else "small")
    return Symptom("refuses-good-config", f"it refuses {refused}", outcome, variety, said)


def _hang(outcome: Outcome) -> Symptom:
    doing = "computing" if outcome.ending == "computing" else "waiting"
    message = f"it hangs: after {outcome.seconds:.0f} s it was still {doing}, with no complete file"
    return Symptom("no-output", message, outcome, "hangs", last_lines(outcome.output))


def _in_the_file(outcome: Outcome, standards: Standards) -> Iterator[Symptom]:
    if outcome.ending == "computing" and not outcome.is_finished:
        yield _hang(outcome)
        return
    try:
        report = report_on(outcome, standards)
    except InputError as error:
        message = f"what it writes is not a maze file: {error.message}"
        yield Symptom("no-output", message, outcome, "unreadable")
        return
    if standards.complaints(outcome) and not has_the_size_and_ends(outcome, standards):
        message = "For this good config, it prints a message and then uses other values."
        yield _warning(message, outcome, standards, "good config")
        return
    spec = outcome.trial.spec
    said = last_lines(list(filterfalse(ABOUT_THE_PATTERN.search, standards.complaints(outcome))))
    for fault in first_faults(report, spec, standards):
        variety = f"PERFECT={spec.perfect}" if fault.kind == "mode" else ""
        yield Symptom(
            fault.kind, fault.message, outcome, variety, said, report, fault, report.causes
        )
    for variety, message in departures_from_the_format(report).items():
        yield Symptom("format", message, outcome, variety, report=report)
    if stranded := stranded_cells(report.facts.grid):
        yield Symptom(WARNING, f"In this maze, {stranded_warning(stranded)}.", outcome, "stranded")


def _warning(message: str, outcome: Outcome, standards: Standards, variety: str = "") -> Symptom:
    said = standards.complaints(outcome) or standards.unusual_messages(outcome)
    return Symptom(WARNING, message, outcome, variety or message, last_lines(said))
