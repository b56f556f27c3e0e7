"""Works a program's menu: each entry, a wrong key, Ctrl-D and Ctrl-C, each in a run of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from webapp.maze.grid import CLOSED
from webapp.program.examiner import Examiner
from webapp.program.keys import CTRL_C, CTRL_D, ENTER, ESCAPE
from webapp.program.outcome import Outcome
from webapp.program.screen import Screen
from webapp.program.trials import Trial
from webapp.program.wording import MenuEntry, Purpose, read_menu

REQUIRED_PURPOSES: tuple[Purpose, ...] = ("new-maze", "toggle-path", "wall-colour")

_MOST_ENTRIES = 14
_USUAL_KEYS = ("r", "p", "c", "1", "2", "3", "4")
_WRONG_KEYS = ("z", "j", "99")


@dataclass
class MenuRuns:
    look: Outcome
    """The run in which no key was pressed."""
    has_window: bool = False
    entries: list[MenuEntry] = field(default_factory=list)
    """The menu entries that were read from the screen, or given with --menu."""
    by_entry: dict[MenuEntry, list[Outcome]] = field(default_factory=dict)
    """For each entry tried: the run that pressed it, then any runs that answered its prompt."""
    bad_keys: list[Outcome] = field(default_factory=list)
    """The runs with a wrong key, Ctrl-D and the like."""
    guesses: list[Outcome] = field(default_factory=list)
    """Where no entry is known, the runs with the keys that menus usually have."""

    @property
    def guessed_keys(self) -> list[str]:
        """The guessed keys that were really pressed. An earlier key may have ended the program."""
        return [key for key in _USUAL_KEYS if any(key in each.keys for each in self.guesses)]

    @property
    def outcomes(self) -> list[Outcome]:
        tried = (outcome for outcomes in self.by_entry.values() for outcome in outcomes)
        return [self.look, *tried, *self.guesses, *self.bad_keys]


def work_the_menu(examiner: Examiner, trial: Trial, given: Sequence[str]) -> MenuRuns:
    """Find the program's menu, and press its keys.

    `trial` must be one for which the program makes a maze. `given` holds the keys of --menu.
    """
    look = examiner.run_one(replace(trial, keys=(), in_window=True))
    if not look.moments or look.ending != "finished":
        return MenuRuns(look)
    if not given:
        look = _past_a_title_screen(examiner, look)
        trial = look.trial
    if look.grid and CLOSED in look.grid.walls:
        examiner.learn_usual_messages([look])
    screen = Screen(look.moments[0].output)
    shown = read_menu(screen.lines)
    runs = MenuRuns(look, look.moments[0].window is not None, _given_entries(given) or shown)
    if runs.has_window:
        examiner.standards = replace(examiner.standards, may_open_a_window=True)
    # A program may print its menu and yet take the keys in its window.
    is_prompting = bool(screen.lines) and not look.moments[0].output.endswith(b"\n")
    trial = replace(trial, in_window=runs.has_window and not (shown and is_prompting))
    if not runs.entries:
        # Runs with a window have to take turns, so one of them gets all the keys.
        guesses = [_USUAL_KEYS] if trial.in_window else [(key,) for key in _USUAL_KEYS]
        runs.guesses = examiner.run([replace(trial, keys=keys) for keys in guesses])
    entries = [each for each in runs.entries if each.purpose != "unsafe"][:_MOST_ENTRIES]
    pressed = [replace(trial, keys=_keys_for(entry)) for entry in entries]
    bad = [replace(trial, keys=(key,)) for key in _bad_keys(entries, in_window=trial.in_window)]
    outcomes = examiner.run([*pressed, *bad])
    runs.by_entry = {entry: [outcome] for entry, outcome in zip(entries, outcomes, strict=False)}
    runs.bad_keys = outcomes[len(entries) :]
    if not trial.in_window:
        _answer_questions(examiner, runs, screen)
    return runs


def asks_a_question(outcome: Outcome, menu: Screen) -> bool:
    """Whether the entry led to a prompt that is not the menu's own."""
    if len(outcome.moments) < 2 or outcome.moments[1].has_exited:
        return False
    screen = Screen(outcome.moments[1].output)
    return screen.lines[-1:] != menu.lines[-1:] or _keys_on(screen) != _keys_on(menu)


def _past_a_title_screen(examiner: Examiner, look: Outcome) -> Outcome:
    """If there is no menu to see, but there is one after Enter, return that run instead."""
    if look.moments[0].window or _keys_on(Screen(look.moments[0].output)):
        return look
    again = examiner.run_one(replace(look.trial, keys_to_the_menu=(ENTER,)))
    has_a_menu = again.ending == "finished" and _keys_on(Screen(again.moments[0].output))
    return again if has_a_menu else look


def _given_entries(keys: Sequence[str]) -> list[MenuEntry]:
    purposes = dict(enumerate(REQUIRED_PURPOSES))
    return [MenuEntry(key, "", purposes.get(place, "other")) for place, key in enumerate(keys)]


def _keys_for(entry: MenuEntry) -> tuple[str, ...]:
    return (entry.key, entry.key) if entry.purpose == "toggle-path" else (entry.key,)


def _bad_keys(entries: list[MenuEntry], *, in_window: bool) -> list[str]:
    wrong = [key for key in _WRONG_KEYS if key not in {entry.key for entry in entries}]
    if in_window:
        return [*wrong[:1], ESCAPE]
    has_numbers = any(entry.key.isdigit() for entry in entries)
    return [*wrong[:1], *["99"] * has_numbers, ENTER, CTRL_D, CTRL_C]


def _answer_questions(examiner: Examiner, runs: MenuRuns, menu: Screen) -> None:
    """Answer each entry that asks a question, such as which colour or what size.

    The answers are a valid choice, a wrong key and Ctrl-D, each in a run of its own.
    """
    asked = [
        (entry, replace(first.trial, keys=(entry.key, answer)))
        for entry, (first,) in runs.by_entry.items()
        if asks_a_question(first, menu)
        for answer in (*_choices(entry, first, menu), _WRONG_KEYS[0], CTRL_D)
    ]
    outcomes = examiner.run([trial for _, trial in asked])
    for (entry, _), outcome in zip(asked, outcomes, strict=True):
        runs.by_entry[entry].append(outcome)


def _choices(entry: MenuEntry, outcome: Outcome, menu: Screen) -> list[str]:
    """Return the keys with which to answer an entry's question.

    One key is usually enough. A question about colour gets two, since one may be the current
    colour.
    """
    offered = read_menu(Screen(outcome.moments[1].output).lines)
    fresh = [each for each in offered if each not in read_menu(menu.lines)]
    keys = [each.key for each in fresh if each.purpose not in ("unsafe", "quit")]
    if entry.purpose == "wall-colour":
        return keys[:2] or ["2", "red"]
    return keys[:1] if fresh else ["2"]


def _keys_on(screen: Screen) -> set[str]:
    return {entry.key for entry in read_menu(screen.lines)}
