"""What the keys changed on the screen, as the checks of an evaluation."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from webapp.program.menu import MenuRuns
from webapp.program.outcome import Moment, Outcome, file_of
from webapp.program.screen import Drawing, Screen
from webapp.program.symptoms import Symptom
from webapp.program.verdict import Caution, Check, Showing, Topic
from webapp.program.wording import MenuEntry


class _Duty(NamedTuple):
    topic: Topic
    to_do: str
    done: str


_LINES_OF_A_BANNER = 3
_DUTIES = (
    _Duty("new-maze", "make a new maze", "makes a new maze"),
    _Duty("toggle-path", "show and hide the path", "changes the drawing, and changes it back"),
    _Duty("wall-colour", "change the walls' colour", "changes the colours of the drawing"),
)


def menu_checks(runs: MenuRuns, crashes: list[Symptom]) -> Iterator[Check]:
    crashed = [symptom.outcome for symptom in crashes]
    yield _display(runs, crashed)
    for duty in _DUTIES:
        yield _entry_check(duty, runs, crashed)
    yield _bad_keys(runs, crashed)


def menu_warnings(runs: MenuRuns) -> Iterator[Caution]:
    """Warn if the entry for a new maze shows the same maze again.

    This is only a warning, because a seed in the config may make it intentional.
    """
    for entry, outcomes in runs.by_entry.items():
        if entry.purpose == "new-maze" and len(outcomes) == 1 and _changes_nothing(outcomes[0]):
            message = (
                f"With this config, the menu's entry {entry} shows the same maze again. "
                "An evaluator will expect another one."
            )
            yield Caution(message, outcomes[0].trial.config)
            return


def showing(runs: MenuRuns) -> Showing | None:
    """Return the program's screen for the report, with the path shown if possible.

    The drawing with the most kinds of marks is taken to be the one that shows the path.
    """
    toggled = (each[0] for entry, each in runs.by_entry.items() if entry.purpose == "toggle-path")
    outcome = next((each for each in toggled if not each.crash), runs.look)
    moments = [moment for moment in outcome.moments[:2] if moment.maze]
    if not moments:
        return None
    best = max(moments, key=lambda moment: _kinds_of_marks(moment, outcome))
    window = best.window
    if runs.has_window and not window:
        outcome, best, window = runs.look, runs.look.moments[0], runs.look.moments[0].window
    screen = Screen(best.output).styled()
    return Showing(outcome.trial.config or "", best.maze or "", screen, window)


def _kinds_of_marks(moment: Moment, outcome: Outcome) -> int:
    rows = _drawing(moment, outcome)
    # The first rows may be a banner's.
    lowest = rows[-max(outcome.trial.spec.height, len(rows) - _LINES_OF_A_BANNER) :]
    return len(set().union(*lowest))


def _display(runs: MenuRuns, crashed: list[Outcome]) -> Check:
    look = runs.look
    if look in crashed:
        return Check("display", "fail", "It crashes before any key of its menu is pressed.")
    if runs.has_window:
        return Check("display", "by-hand", "It opens a window. See whether that shows the maze.")
    if look.moments and _drawing(look.moments[0], look):
        return Check("display", "pass", "It draws a maze in the terminal.")
    return Check("display", "by-hand", "No drawing of the maze was recognised on its screen.")


def _entry_check(duty: _Duty, runs: MenuRuns, crashed: list[Outcome]) -> Check:
    entries = [entry for entry in runs.by_entry if entry.purpose == duty.topic]
    if duty.topic == "wall-colour":
        # Other entries may colour only the path or the "42".
        entries = [each for each in entries if "wall" in each.label.lower()] or entries[:1]
    for entry in entries:
        if runs.by_entry[entry][0] in crashed:
            return Check(duty.topic, "fail", f"The entry {entry} crashes it.")
        if any(_does_its_duty(entry, each) for each in runs.by_entry[entry] if not each.crash):
            return Check(duty.topic, "pass", f"The entry {entry} {duty.done}.")
    if duty.topic == "new-maze" and (key := next(_guesses_that_make_a_maze(runs), None)):
        return Check(duty.topic, "pass", f"The key {key} {duty.done}.")
    if entries:
        message = f"Wayout pressed the entry {entries[0]}, but did not see it {duty.to_do}."
    elif runs.entries:
        message = f"Wayout could not tell which menu entry should {duty.to_do}."
    elif runs.look.ending == "exited":
        message = f"It exits without waiting for a key, so Wayout could not ask it to {duty.to_do}."
    else:
        message = f"No menu could be read, so give the key to {duty.to_do} with --menu."
    return Check(duty.topic, "by-hand", message)


def _guesses_that_make_a_maze(runs: MenuRuns) -> Iterator[str]:
    for outcome in (each for each in runs.guesses if not each.crash):
        steps = zip(outcome.trial.keys or (), pairwise(outcome.moments), strict=False)
        yield from (key for key, (before, after) in steps if _has_other_walls(before, after))


def _bad_keys(runs: MenuRuns, crashed: list[Outcome]) -> Check:
    if failed := [each for each in runs.outcomes[1:] if each in crashed]:
        keys = dict.fromkeys(_pressed_at_the_menu(each) for each in failed)
        return Check("bad-keys", "fail", f"These keys crash it: {', '.join(list(keys)[:6])}.")
    if not runs.bad_keys or any(each.crash or not each.keys for each in runs.bad_keys):
        return Check("bad-keys", "by-hand", "Try a wrong key, Ctrl-D and Ctrl-C.")
    others = [each.trial.keys[0] for each in runs.bad_keys if each.trial.keys]
    keys = dict.fromkeys([*(entry.key for entry in runs.by_entry), *runs.guessed_keys, *others])
    return Check("bad-keys", "pass", f"None of these keys crashes it: {', '.join(keys)}.")


def _pressed_at_the_menu(outcome: Outcome) -> str:
    return " then ".join(key for key in outcome.trial.keys or () if key in outcome.keys)


def _does_its_duty(entry: MenuEntry, outcome: Outcome) -> bool:
    if len(outcome.moments) < 2 or outcome.moments[-1].has_exited:
        return False
    first, last = outcome.moments[0], outcome.moments[-1]
    if entry.purpose == "new-maze" and _has_other_walls(first, last):
        return True
    if outcome.trial.in_window:
        return _does_its_duty_in_a_window(entry, outcome)
    before, after = _comparable_drawings(first, last, outcome)
    if not before:
        return False
    if entry.purpose == "toggle-path":
        between = _drawing(outcome.moments[1], outcome)[-len(before) :]
        return before == after and bool(between) and between != before
    if entry.purpose == "wall-colour":
        return _colours(before) != _colours(after) or _characters(before) != _characters(after)
    return before != after


def _does_its_duty_in_a_window(entry: MenuEntry, outcome: Outcome) -> bool:
    first, second, *later = (moment.window for moment in outcome.moments)
    has_changed = None not in (first, second) and first != second
    return has_changed and (entry.purpose != "toggle-path" or later == [first])


def _changes_nothing(outcome: Outcome) -> bool:
    if len(outcome.moments) < 2 or outcome.crash or outcome.trial.in_window:
        return False
    first, last = outcome.moments[0], outcome.moments[-1]
    before, after = _comparable_drawings(first, last, outcome)
    is_the_same = before == after and not _has_other_walls(first, last)
    return bool(before) and first.output != last.output and is_the_same


def _has_other_walls(first: Moment, last: Moment) -> bool:
    before, after = file_of(first.maze), file_of(last.maze)
    return bool(before and after and after.path and before.grid.walls != after.grid.walls)


def _comparable_drawings(first: Moment, last: Moment, outcome: Outcome) -> tuple[Drawing, Drawing]:
    """Return both drawings cut to the same height, or two empty ones if that is not possible.

    The first drawing may be a little taller, because a banner above it can count as part of it.
    """
    before, after = _drawing(first, outcome), _drawing(last, outcome)
    if not after or not 0 <= len(before) - len(after) <= _LINES_OF_A_BANNER:
        return [], []
    return before[-len(after) :], after


def _drawing(moment: Moment, outcome: Outcome) -> Drawing:
    return Screen(moment.output).drawing(outcome.trial.spec)


def _colours(drawing: Drawing) -> set[tuple[str | None, str | None]]:
    return {(mark.colour, mark.background) for row in drawing for mark in row}


def _characters(drawing: Drawing) -> set[str]:
    """Return the drawing's emoji. Walls made of emoji change colour by changing the character."""
    return {mark.character for row in drawing for mark in row if mark.character >= "\u2b00"}
