"""The sentences that go with findings and warnings, and the notes on what was not tested."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.program.console import Pipes
from webapp.program.examiner import Examiner
from webapp.program.findings import Finding
from webapp.program.menu import MenuRuns
from webapp.program.numbering import USUAL_NUMBERING
from webapp.program.outcome import Outcome
from webapp.program.own_config import OwnConfig
from webapp.program.symptoms import WARNING, Symptom
from webapp.program.trials import USUAL_HEIGHT, USUAL_WIDTH
from webapp.program.verdict import Caution
from webapp.text import counted

_SMALLEST_ORDINARY_SIDE = 10
_LARGEST_ORDINARY_SIDE = 30
_MOST_CONFIGS_NAMED = 3


def with_remarks(finding: Finding, symptoms: Sequence[Symptom], examiner: Examiner) -> Finding:
    example = finding.example
    if example is None:
        return finding
    trial, remarks = example.outcome.trial, []
    alike = [symptom for symptom in symptoms if finding.is_shown_by(symptom)]
    other_trials = [each.outcome.trial for each in alike if each.outcome.trial != trial]
    if oddities := [each.oddity for each in other_trials if each.flaw]:
        others = "; ".join(oddities[:_MOST_CONFIGS_NAMED])
        more = "; and others" if oddities[_MOST_CONFIGS_NAMED:] else ""
        remarks.append(f"The same happens for {others}{more}.")
    elif not (trial.oddity or _is_ordinary(example.outcome) or finding.kind == "no-pattern"):
        remarks += _at_an_ordinary_size(alike, examiner)
    if finding.kind == "mode" and not trial.spec.perfect:
        remarks.append("The Pac-Man rules came with subject 2.2. For 2.1, give --subject 2.1.")
    return replace(finding, remarks=tuple(remarks))


def warnings_among(symptoms: Sequence[Symptom]) -> Iterator[Caution]:
    by_variety = defaultdict(list)
    for symptom in symptoms:
        if symptom.kind == WARNING:
            by_variety[symptom.variety].append(symptom)
    for alike in by_variety.values():
        first = min(alike, key=lambda symptom: symptom.outcome.trial.size)
        others = (
            f" The same happens in {counted(len(alike) - 1, 'other run')}." if alike[1:] else ""
        )
        yield Caution(first.message + others, first.outcome.trial.config, first.quoted)


def notes(examiner: Examiner, menu: MenuRuns | None) -> Iterator[str]:
    program = examiner.program
    if program.console is Pipes:
        yield (
            "There is no pseudo-terminal here, so the program ran on pipes. What needs a terminal "
            "was not tested: the menu, curses, and a crash after the file is written."
        )
    if examiner.yardstick and (keys := examiner.yardstick.keys):
        yield (
            "The program writes its file only after these keys, so Wayout pressed them in each "
            f"run: {', '.join(keys)}."
        )
    for path in program.fixed_configs:
        yield f"So that the program reads our configs, each one also replaced {path.as_posix()}."
    yield from _about_our_configs(examiner.own)
    if unjudged := {outcome.trial for outcome in examiner.unjudged}:
        spec = min(unjudged, key=lambda trial: trial.size).spec
        yield (
            f"{counted(len(unjudged), 'run')} could not be judged, the smallest of them "
            f"{spec.width}x{spec.height}: the program was still working, or asking something, "
            "when the time was up. Turn its animation off, or give a longer --timeout."
        )
    if menu:
        yield from _about_the_window(examiner, menu)
        for entry in (entry for entry in menu.entries if entry not in menu.by_entry):
            yield f"The menu's entry {entry} was not pressed."


def _about_our_configs(own: OwnConfig) -> Iterator[str]:
    if left_out := ", ".join(own.left_out):
        yield (
            f"Our configs leave out {left_out}, since your settings may not fit other mazes. "
            "Test those settings yourself."
        )
    if moved := ", ".join(own.moved):
        yield f"Our configs set {moved} to 0,0, which fits every size. Try other cells yourself."
    if turned_off := ", ".join(own.turned_off):
        yield f"To save time, our configs turn {turned_off} off. Try the animation yourself."
    if (numbering := own.numbering) != USUAL_NUMBERING:
        yield (
            f"To test the rest, the other configs give ENTRY and EXIT {numbering}. "
            "The findings name each cell as x,y, counted from 0."
        )


def _about_the_window(examiner: Examiner, menu: MenuRuns) -> Iterator[str]:
    standards = examiner.standards
    if missing := ", ".join(standards.missing_for_a_window):
        yield f"Its code can open a window, which was not tested. For that, install {missing}."
    elif standards.may_open_a_window and not examiner.program.display:
        yield (
            "Its code can open a window. Without Xvfb, which runs on Linux, the window appears on "
            "your screen, and Wayout presses no key in it."
        )
    if keys := ", ".join(menu.guessed_keys):
        yield f"No menu could be read, so the keys {keys} were tried. Give yours with --menu."


def _at_an_ordinary_size(alike: Sequence[Symptom], examiner: Examiner) -> Iterator[str]:
    if ordinary := [symptom for symptom in alike if _is_ordinary(symptom.outcome)]:
        symptom = min(ordinary, key=_cells_from_the_usual_size)
        spec = symptom.outcome.trial.spec
        # A small maze may miss the Pac-Man rules in another way than a large one does.
        there = f" ({symptom.message})" if symptom.kind == "mode" else ""
        yield f"It also shows at an ordinary size, such as {spec.width}x{spec.height}{there}."
    elif any(_is_ordinary(outcome) and outcome.is_finished for outcome in examiner.outcomes):
        yield (
            f"It did not show at an ordinary size, with {_SMALLEST_ORDINARY_SIDE} to "
            f"{_LARGEST_ORDINARY_SIDE} cells a side."
        )


def _cells_from_the_usual_size(symptom: Symptom) -> int:
    spec = symptom.outcome.trial.spec
    return abs(spec.width * spec.height - USUAL_WIDTH * USUAL_HEIGHT)


def _is_ordinary(outcome: Outcome) -> bool:
    sides = outcome.trial.spec.width, outcome.trial.spec.height
    return all(_SMALLEST_ORDINARY_SIDE <= side <= _LARGEST_ORDINARY_SIDE for side in sides)
