"""Splits a pasted statement into its title, its prose, its examples and its constraints."""

import re
import unicodedata
from itertools import pairwise
from typing import Any, NamedTuple

from webapp.statement.literals import LiteralError, NullError, read_value, read_values, under_names

_TYPOGRAPHY = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "\xa0": " ", "−": "-", "–": "-", "×": "*", "·": "*"}
    | {"≤": "<=", "≥": ">=", "≠": "!=", "…": "...", "\r": "\n"}
    | dict.fromkeys("\u200b\u200c\u2060\ufeff", "")
)
_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_MARKUP = {
    r"`++|\*\*(?=\w[^*\n]{0,80}\*\*)|(?<=[\w:.])\*\*(?![\d(]| \d)|^#++ |<!--[^>]*+>": "",
    r"</?+(?:p|li|ul|pre|code|strong|em|b|i|sub|span)\b[^<>]*+>|</sup>": "",
    "<sup>": "^",
    "&lt;": "<",
    "&gt;": ">",
    "&quot;": '"',
    "&nbsp;": " ",
}
_HEADING = re.compile(
    r"^[^\w\n]*+(?:(?P<input>Input)\b[ :]*+|(?P<example>Example) ?+\d*+ ?+(?::|$)"
    r"|(?P<constraints>Constraints?) ?+(?::|$)|(?P<after>Follow.?up|Note ?+:|Hint \d"
    r"|Seen this question|Recommended Time|(?:Topics|Accepted|Companies)$))"
    r"|\b(?P<output>Output) ?+(?::|$)|^(?P<bare_output>Output)\b",
    re.MULTILINE | re.IGNORECASE,
)
_LIST_BESIDE_A_NUMBER = re.compile(r"\s*+\d++ ?+,\s*+(\w++) ?+= ?+\[")
_BULLET = re.compile(r"^(?:[-*+] ++(?=\S)|[•◦▪] *+)")


class StatedExample(NamedTuple):
    given: dict[str, Any]
    output: object


class Sections(NamedTuple):
    title: str
    prose: str
    examples: list[StatedExample]
    constraints: list[str]
    explanations: str
    unread_examples: list[str]
    """Why each example that is left out could not be read."""
    changed_list: str = ""
    """The list that the outputs show beside a number, as in `2, nums = [1,2,_]`."""


def split_statement(statement: str) -> Sections:
    """Split a statement. Raise NullError if it is about trees or linked lists."""
    text = _without_markup(statement.replace("\r\n", "\n").translate(_TYPOGRAPHY))
    headings = list(_HEADING.finditer(text))
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    parts = [
        (heading.lastgroup, text[heading.end() : end])
        for heading, end in zip(headings, ends, strict=False)
    ]
    head = text[: headings[0].start()] if headings else text
    first_line = head.strip().partition("\n")[0].strip()
    is_title = len(first_line) <= 90 and not re.search(r"[.:,]$", first_line)
    notes = [part for kind, part in parts if kind == "after" and "guarantee" in part[:300]]
    lines = "\n".join(part for kind, part in parts if kind == "constraints").split("\n")
    examples, unread = _read_examples(parts)
    outputs = "\n".join(part for kind, part in parts if kind in ("output", "bare_output"))
    changed_list = _LIST_BESIDE_A_NUMBER.match(outputs)
    return Sections(
        first_line if is_title else "",
        _plain("\n".join([head, *notes])),
        examples,
        [plain for line in lines if (plain := _BULLET.sub("", _plain(line).strip()))],
        outputs,
        unread,
        changed_list[1] if changed_list else "",
    )


def _without_markup(text: str) -> str:
    """Remove the markup of a statement that was copied as Markdown or HTML."""
    for pattern, replacement in _MARKUP.items():
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return re.sub(r"^(?:java|python|text)$", "", text, flags=re.MULTILINE)


def _plain(text: str) -> str:
    raised = _SUPERSCRIPTS.sub(lambda digits: f"^{digits[0]}", text)
    return re.sub(r"[ \t]+", " ", unicodedata.normalize("NFKC", raised))


def _read_examples(parts: list[tuple[str | None, str]]) -> tuple[list[StatedExample], list[str]]:
    examples: list[StatedExample] = []
    unread: list[str] = []
    for (kind, given), (following, output) in pairwise(parts):
        if kind == "input" and following in ("output", "bare_output"):
            try:
                values = read_values(given)
                names = list(examples[0].given if examples else values)
                examples.append(StatedExample(under_names(values, names), read_value(output)[0]))
            except NullError:
                raise
            except LiteralError as error:
                unread.append(f"Example {len(examples) + len(unread) + 1} {error}")
    return examples, unread
