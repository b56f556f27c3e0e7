"""Whether the README has its first line and its sections.

Students name their sections freely, and may write in the language of their campus. So a part only
counts as missing if nothing in an English README hints at it.
"""

import re
from dataclasses import dataclass

from webapp.program.folder import Folder
from webapp.program.hand_in.files import README, named_like, text_of
from webapp.program.hand_in.observation import HandInTopic, Observation
from webapp.program.hand_in.outline import Block, headings_with_content, read_blocks
from webapp.text import quote

FIRST_LINE = "This project has been created as part of the 42 curriculum by"

_TOPICS: tuple[HandInTopic, ...] = ("first-line", "sections")
_LIKE_THE_FIRST_LINE = re.compile(r"(?i)42.{0,30}(curr|cursus)|(curr|cursus).{0,30}42")
_ENGLISH_WORDS = {"the", "and", "of", "to", "is", "with", "for", "we", "it", "that", "this", "by"}
_WORDS_IN_A_STUB = 60
_WORDS_IN_AN_INTRODUCTION = 12


@dataclass(frozen=True)
class _Part:
    """Something that the README must have, with the patterns that find it."""

    name: str
    heading: str
    """If a heading matches this, the part is there."""
    hint: str
    """If any text matches this, the part may be there."""
    phrase: str = "(?!)"
    """If a paragraph matches this, the part is there even without a heading."""


_AI = r"\b((?-i:AI|IA|LLMs?)|A\.I|artificial intelligence|chat ?gpt|copilot|claude|gemini)\b"
_DESCRIPTION = _Part(
    "a Description section",
    heading=r"\bdescription",
    hint=r"^\W*(desc|about|overview|intro|summary|presentation|goal|purpose|what is)",
)
_PARTS = (
    _DESCRIPTION,
    _Part(
        "an Instructions section",
        heading=r"\binstructions?\b",
        hint=r"^\W*(ins\w+ions?|install|usage|how to|getting|quick ?start|set ?up|run)|make run",
    ),
    _Part(
        "a Resources section",
        heading=r"\bresources?\b",
        hint=r"^\W*(res+o?urc|referen|sources|links|biblio|credits|further|acknowl)|wikipedia",
    ),
    _Part("how AI was used", heading=rf"{_AI}|\bai\b", phrase=_AI, hint=r"\bai\b|gpt|assistant"),
    _Part("the config's format", heading=r"config", phrase=r"OUTPUT_FILE", hint=r"config|WIDTH"),
    _Part(
        "the algorithm",
        heading=r"algorithm",
        hint=r"algo|backtrack|\b(dfs|prim|kruskal|wilson|eller)|depth.first",
    ),
    _Part(
        "why it was chosen",
        heading=r"\bwhy\b|justif|rationale",
        phrase=r"\b(chose|chosen|picked|selected)\b[^.]{0,200}\b(because|since|for its)\b",
        hint=r"\b(why|because|since|cho[io]?[sc]e\w*|picked|reason\w*|simpl\w+|eas\w+|efficien\w+)\b",
    ),
    _Part("the reusable module", heading=r"re-?us[ae]", hint=r"re-?us|mazegen|module|package"),
    _Part(
        "the team's roles",
        heading=r"\broles?\b|responsibilit",
        phrase=r"\broles\b",
        hint=r"\b(team|role|member|contribut|author|responsib|worked on|implemented by|solo|alone)",
    ),
    _Part(
        "the planning",
        heading=r"\bplan(ning|s)?\b",
        phrase=r"\bplanning\b",
        hint=r"\b(plan|schedul|timeline|week|milestone|organi[sz]|management|workflow|roadmap)",
    ),
)


def check_readme(folder: Folder) -> list[Observation]:
    file = named_like(folder, README)
    if file is None:
        return [Observation(topic, "blocked", f"There is no {README}.") for topic in _TOPICS]
    blocks = read_blocks(text_of(folder, file))
    if not blocks:
        return [Observation("sections", "fail", f"there is no text in {file}")]
    return [_first_line(blocks), *_parts(blocks)]


def _first_line(blocks: list[Block]) -> Observation:
    first, wanted = blocks[0], f"*{FIRST_LINE} login1, login2.*"

    def failure(message: str) -> Observation:
        return Observation("first-line", "fail", message, remarks=(f"Begin with: {wanted}",))

    if not _LIKE_THE_FIRST_LINE.search(first.text) and "42" not in first.italic_text:
        if any(FIRST_LINE.lower() in block.text.lower() for block in blocks):
            return failure(f"the README has {quote(first.text)} above its required first line")
        return failure("the README does not begin with its required first line")
    if "42" not in first.italic_text:
        return failure("the README's first line is not in italics")
    if not re.match(rf"(?i){FIRST_LINE}\W+(?!login\d)\w", first.text):
        advice = f"Its words differ, or it names no login. Compare it with: {wanted}"
        return Observation("first-line", "by-hand", advice)
    return Observation("first-line", "pass", "It is in italics, and has the assignment's words.")


def _parts(blocks: list[Block]) -> list[Observation]:
    headings = "\n".join(headings_with_content(blocks))
    paragraphs = "\n".join(block.text for block in blocks if not block.is_heading)
    unseen = [
        part
        for part in _PARTS
        if not (_has(part.heading, headings) or _has(part.phrase, paragraphs))
    ]
    if not unseen:
        message = (
            "It has a section or a passage on each required topic. Their wording is not judged."
        )
        return [Observation("sections", "pass", message)]
    missing = [part for part in unseen if _is_english(blocks) and not _is_hinted_at(part, blocks)]
    observations = []
    if missing:
        message = f"the README lacks {_listed(missing)}"
        observations.append(Observation("sections", "fail", message))
    if unsure := [part for part in unseen if part not in missing]:
        advice = f"Check that it has {_listed(unsure)}. Wayout could not tell from the headings."
        observations.append(Observation("sections", "by-hand", advice))
    return observations


def _is_hinted_at(part: _Part, blocks: list[Block]) -> bool:
    if part is _DESCRIPTION and _has_introduction(blocks):
        return True
    # A heading may begin with a number, as in "2. Usage".
    texts = "\n".join(block.text.lstrip("0123456789") for block in blocks)
    return _has(f"{part.heading}|{part.hint}", texts)


def _has_introduction(blocks: list[Block]) -> bool:
    """Return whether a paragraph near the title might describe the project."""
    opening = (block for block in blocks[:3] if not _LIKE_THE_FIRST_LINE.search(block.text))
    return any(len(block.text.split()) >= _WORDS_IN_AN_INTRODUCTION for block in opening)


def _is_english(blocks: list[Block]) -> bool:
    prose = " ".join(block.text for block in blocks if not block.is_code).lower()
    words = re.findall(r"[^\W\d_]+", prose)
    if 20 * sum(not word.isascii() for word in words) > len(words):
        return False
    english = sum(word in _ENGLISH_WORDS for word in words)
    return len(words) < _WORDS_IN_A_STUB or 20 * english > len(words)


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE | re.MULTILINE))


def _listed(parts: list[_Part]) -> str:
    *others, last = (part.name for part in parts)
    return f"{', '.join(others)} and {last}" if others else last
