"""What a program's own words mean: its menus, its prompts and its complaints.

Students write in English and in the languages of their campuses. A match of these patterns never
causes a finding. It only chooses a key to press, or excuses the program.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from webapp.program.keys import ENTER, key_name
from webapp.program.output import words_of

Purpose = Literal["new-maze", "toggle-path", "wall-colour", "save", "quit", "unsafe", "other"]


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


COMPLAINT = _any_of(
    r"err(o|eu)r|fehler|inv[aá]lid|warn|default|d[ée]faut|missing|must |should |cannot|can't|"
    r"could ?n.t|unable|fail|wrong|incorrect|unknown|ignor|expected|not (a |be |found|valid)|"
    r"out of |outside|too (small|large|big)|denied|no such|fall(ing)? ?back|instead|adjust|moved"
)
NAMES_THE_PATTERN = _any_of(r"pattern|logo|motif|patr[oó]n|padr[aã]o|forty")
ABOUT_THE_PATTERN = _any_of(
    rf"{NAMES_THE_PATTERN.pattern}|(?<![\d=])42(?!\d)|small|petit|peque|piccol|klein"
)
ABOUT_THE_ENDS = _any_of(r"entr|exit|sortie|salida|start|\bend\b")
ABOUT_A_SIZE_LIMIT = _any_of(
    r"\bmax(?!imum recursion)|too (large|big|wide|tall|high)|limit|between|at most|<=|terminal|"
    r"(less|smaller) than|(not|n't) .{0,12}(greater|larger|more|bigger) than|not exceed|exceeds"
)

# The first that matches a label gives its purpose.
_PURPOSES: dict[Purpose, re.Pattern[str]] = {
    "unsafe": _any_of(r"\bedit|clean|delete|install|browser|upload"),
    "quit": _any_of(r"quit|^exit\b|leave|close|salir|sair|esci|beenden"),
    "wall-colour": _any_of(r"colou?r|couleur|theme|palette|farbe|^walls?$|\bcor(es)?\b"),
    "toggle-path": _any_of(r"path|solution|solve\b|chemin|camin|percorso"),
    "save": _any_of(r"save|store|export|write"),
    "new-maze": _any_of(
        r"g[eé]n[eé]r(at(e|ing)|er|ar)|regen|\bnew\b|nouveau|nuevo|novo|start|play"
    ),
}
_KEY = r"\d{1,2}|[a-z*?+]|esc|space|enter|tab"
_LABEL = r"(?:42\b|[^\W\d_])[\w/'’ ,&-]*?"
_END_OF_LABEL = r"(?=\s{2}|\s*[^\w/'’ ,&-]|\s*$)"
_ENTRY_FORMS = [
    # "1. r: New maze", "[r] New maze", "(r): New maze", "1) New maze" and "1 - New maze".
    _any_of(
        rf"(?<![\w,.:=/-])(?:\d+\. (?=\S:))?['\[(<]?(?P<key>{_KEY})(?:['\])>]:?|[.:]| [-–—=:→]>?)"
        rf"[^\w\[(]{{1,6}}?(?P<label>{_LABEL})(?:{_END_OF_LABEL}|(?= \w[.:)] ))"
    ),
    # "[R]egenerate".
    _any_of(r"(?<!\w)(?P<label>[\[(](?P<key>[a-z])[\])][a-z]{2,})"),
    # "New maze: 1".
    _any_of(rf"^\W*(?P<label>{_LABEL}): (?P<key>\d|[a-z])\W*$"),
]
_PRESS_ENTER = _any_of(
    r"\b(press|hit|appuye|puls|presion|premi|dr[uü]ck).{0,20}"
    r"(enter|return|entr[ée]e|intro|invio|an?y? key|touche|tecla)"
)
_PRESS_SPACE = _any_of(r"\b(press|hit)\W+(the )?space")
_YES_OR_NO = _any_of(r"[\[(]\s*y(es)?\s*/\s*no?\s*[\])]")
_PROMPT = _any_of(r"[:>?]\W{0,3}$|choice|choose|select|option")
_LINES_OF_A_PROMPT = 3


@dataclass(frozen=True)
class MenuEntry:
    key: str
    label: str
    purpose: Purpose

    def __str__(self) -> str:
        return f"{self.key} ({self.label})" if self.label else self.key


def read_menu(lines: Sequence[str]) -> list[MenuEntry]:
    """The entries on a screen. Where a key stands twice, the later entry counts."""
    for forms in (_ENTRY_FORMS[:2], _ENTRY_FORMS[2:]):
        matches = (match for line in lines for form in forms for match in form.finditer(line))
        entries = {match["key"].lower(): _entry(match) for match in matches}
        labelled = [each for each in entries.values() if words_of(each.label) or each.label == "42"]
        if len(labelled) > 1:
            return labelled
    return []


def key_to_go_on(lines: Sequence[str]) -> str | None:
    """The answer to a last line such as "Press Enter to start" or "Continue? (y/n)"."""
    last = next((line for line in reversed(lines[-_LINES_OF_A_PROMPT:]) if words_of(line)), "")
    if _PURPOSES["quit"].search(last) and read_menu(lines):
        return None
    answers = {ENTER: _PRESS_ENTER, "Space": _PRESS_SPACE, "y": _YES_OR_NO}
    return next((key for key, prompt in answers.items() if prompt.search(last)), None)


def asks_for_a_key(lines: Sequence[str]) -> bool:
    ends_in_a_prompt = bool(lines and _PROMPT.search(lines[-1]))
    return ends_in_a_prompt or bool(read_menu(lines[-2 * _LINES_OF_A_PROMPT :]))


def _entry(match: re.Match[str]) -> MenuEntry:
    label = re.sub(r"[][()]", "", match["label"]).strip(" ,-")
    purposes = (purpose for purpose, words in _PURPOSES.items() if words.search(label))
    # Menus write [R] for the key that is pressed without Shift.
    return MenuEntry(key_name(match["key"].lower()), label, next(purposes, "other"))
