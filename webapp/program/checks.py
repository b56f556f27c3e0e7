"""What the configs showed, as the checks of an evaluation. What was not tried does not pass."""

from collections.abc import Iterable, Iterator, Sequence

from webapp.program.examiner import Examiner
from webapp.program.forty_two import pattern_check
from webapp.program.outcome import Outcome
from webapp.program.symptoms import WARNING, Symptom
from webapp.program.verdict import Check, Topic
from webapp.text import counted

_TOPIC_OF_KIND: dict[str, Topic] = {
    "config-ignored": "config-format",
    "refuses-good-config": "config-format",
    "no-pattern": "pattern",
    **dict.fromkeys(("incoherent", "open-border", "unreachable"), "walls"),
    **dict.fromkeys(("stray-cell", "open-area"), "walls"),
}
_DRAWN_PATH = Check("drawn-path", "by-hand", "See whether the path that it draws is the file's.")


def config_checks(
    examiner: Examiner, outcomes: Sequence[Outcome], symptoms: Sequence[Symptom]
) -> Iterator[Check]:
    """Yield the sheet's checks for the runs in which no menu key was pressed."""
    failed = {_topic(each): each for each in reversed(symptoms) if each.kind != WARNING}
    made = [each for each in outcomes if each.is_finished and not each.trial.flaw]
    warned = [each.outcome for each in symptoms if each.kind == WARNING]
    checks = [
        _config_format(made, warned),
        _config_errors(outcomes, [*warned, *examiner.unjudged], examiner),
        _passed("output-file", made, "the format, the ends and a shortest path are right"),
        _DRAWN_PATH,
        _passed("walls", made, "the walls agree, all corridors connect, and no 3x3 block is open"),
        pattern_check(made),
        *_modes(made, examiner, has_sound_walls="walls" not in failed),
    ]
    for check in checks:
        symptom = failed.get(check.topic)
        if symptom:
            yield Check(check.topic, "fail", _in_a_sentence(symptom))
        elif check.topic == "output-file" and "walls" in failed:
            yield Check(check.topic, "by-hand", "Fix the walls, so that paths can be judged.")
        else:
            yield check


def _in_a_sentence(symptom: Symptom) -> str:
    trial = symptom.outcome.trial
    if symptom.kind == "crash":
        return f"It crashes: {symptom.message}."
    if symptom.report and symptom.kind != "no-pattern":
        return f"At {trial.spec.width}x{trial.spec.height}: {symptom.message}."
    return f"{symptom.message[0].upper()}{symptom.message[1:]}."


def _topic(symptom: Symptom) -> Topic:
    trial = symptom.outcome.trial
    if trial.flaw:
        return "config-errors"
    if symptom.kind == "mode":
        return "perfect" if trial.spec.perfect else "imperfect"
    if symptom.kind == "crash" and symptom.outcome.is_finished:
        return "display"
    if symptom.kind == "crash" and trial.oddity:
        return "config-format"
    return _TOPIC_OF_KIND.get(symptom.kind, "output-file")


def _passed(topic: Topic, made: Sequence[Outcome], claim: str) -> Check:
    if not made:
        return Check(topic, "by-hand", "It made no maze in which this could be judged.")
    return Check(topic, "pass", f"In {counted(len(made), 'maze')}, {claim}.")


def _config_format(made: Iterable[Outcome], warned: Sequence[Outcome]) -> Check:
    read = [each.trial.oddity for each in made if each.trial.oddity and each not in warned]
    if any(each.trial.oddity and not each.trial.flaw for each in warned) or not read:
        return Check("config-format", "by-hand", "It did not accept every config format tried.")
    return Check("config-format", "pass", f"It reads {', '.join(read)}.")


def _config_errors(
    outcomes: Sequence[Outcome], doubtful: Sequence[Outcome], examiner: Examiner
) -> Check:
    bad = [each for each in outcomes if each.trial.flaw]
    handled = [
        each
        for each in bad
        if each not in doubtful and (each.maze or examiner.standards.unusual_messages(each))
    ]
    if len(handled) < len(bad):
        message = f"It does not stop with a message for {len(bad) - len(handled)} of {len(bad)}"
        return Check("config-errors", "by-hand", f"{message} bad configs.")
    return Check("config-errors", "pass", f"It handles {len(bad)} bad configs without a crash.")


def _modes(made: list[Outcome], examiner: Examiner, *, has_sound_walls: bool) -> Iterator[Check]:
    has_pacman_rules = examiner.standards.pacman_rules
    imperfect = "a Pac-Man board" if has_pacman_rules else "a valid maze, as subject 2.1 asks"
    claims: dict[Topic, str] = {
        "perfect": "PERFECT=True gives no loop",
        "imperfect": f"PERFECT=False gives {imperfect}",
    }
    for topic, claim in claims.items():
        mazes = [each for each in made if each.trial.spec.perfect == (topic == "perfect")]
        if has_sound_walls:
            yield _passed(topic, mazes, claim)
        else:
            yield Check(topic, "by-hand", "Fix the walls, so that the mode can be judged.")
