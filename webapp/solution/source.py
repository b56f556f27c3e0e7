"""Cleans pasted text of what a page or a chat added, and says why a text is not Python."""

import re
import textwrap
from itertools import pairwise
from typing import NamedTuple

from webapp import limits
from webapp.errors import InputError

ADVICE_TO_SAVE = "; save it as"
"""The start of the advice for code in another language. An error in a reference omits it."""

_INVISIBLE = {0xA0: " ", 0x3000: " ", 0x200B: None, 0xFEFF: None}
_FENCE = re.compile(r"\s*(```|~~~)")
_DEFINITION = re.compile(r"^[^\S\n]*(def \w+\(.*:|(from \w+ )?import \w+$)", re.MULTILINE)
_LINE_NUMBER = re.compile(r"\s*(\d{1,5}) ?[.:)|│]|\s*(\d{1,5})")
_PROMPT = re.compile(r"^(>>>|\.\.\.)( |$)", re.MULTILINE)
_PROSE = re.compile(r"\W{0,4}[A-Z][\w'’-]*[,:]? [^=\[]*")


class LanguageSign(NamedTuple):
    name: str
    sign: str
    """A regular expression that recognises it.

    The page uses it too, so it must be valid JavaScript.
    """
    file: str = ""
    """The name to save the code under, if `wayout judge` runs it with the machine's own tools."""


LANGUAGE_SIGNS = (
    LanguageSign("Python", r"^[ \t]*def \w+\(.*:"),
    LanguageSign("C++", r"#include *<(bits/|\w+>)|\bpublic ?:|\bvector ?<|\bstd::", "solution.cpp"),
    LanguageSign("C#", r"\bpublic [\w\[\]<>]+ [A-Z]\w*\(|\busing System\b"),
    LanguageSign("Rust", r"\bimpl Solution\b|\bfn \w+\("),
    LanguageSign("Kotlin", r"\bfun \w+\("),
    LanguageSign("Swift", r"\bfunc \w+\(_ "),
    LanguageSign("Go", r"\bfunc \w+\("),
    LanguageSign("TypeScript", r"\w: (number|string|boolean)(\[\])*[,)]"),
    LanguageSign("PHP", r"\bfunction \w+\(\$"),
    LanguageSign(
        "Java",
        r"\bimport java\.|\bpublic (static )?[\w\[\]<>]+ \w+ ?\("
        r"|^[ \t]+((private|static) )*(int|long|double|boolean|String|void)(\[\])* \w+ ?\(",
        "Solution.java",
    ),
    LanguageSign(
        "JavaScript",
        r"\bfunction\b ?\w* ?\(.*\)\s*\{|\b(const|let|var) \w+ ?=",
        "solution.js",
    ),
    LanguageSign("C", r"^(int|bool|long) \w+\(.*\)\s*\{"),
    LanguageSign("Ruby", r"^[ \t]*def \w+\(.*\)\n[\s\S]*^end$"),
)
"""The code's language is the first of these whose `sign` matches."""


class CodeError(InputError):
    """The text cannot be run as a solution."""

    line: int | None = None


def refusal(complaint: str) -> CodeError:
    return CodeError(f"code {complaint}", "code")


def refusal_at(line: int, cause: str) -> CodeError:
    error = CodeError(f"line {line}: {cause}", "code")
    error.line = line
    return error


def cleaned_texts(code: str) -> list[str]:
    """Return cleaned versions of the code, the least changed first. Lines keep their numbers."""
    if len(code) > limits.CODE_CHARACTERS:
        raise refusal(f"may have at most {limits.CODE_CHARACTERS:,} characters, got {len(code):,}")
    if not code.strip():
        raise refusal("is empty: paste a solution, or start from a classic mistake")
    if re.search("[\0\ud800-\udfff]", code):
        raise refusal("holds a character that Python cannot read, so it may be binary data")
    lines = re.sub(r"\r\n?", "\n", code).translate(_INVISIBLE).split("\n")
    fenced = _inside_fences(lines)
    texts = ["\n".join(one) for one in (lines, fenced, *_without_line_numbers(fenced))]
    texts.append(_PROMPT.sub("", texts[-1]))
    return list(dict.fromkeys(map(textwrap.dedent, texts)))


def not_python(text: str, line: int, cause: str) -> CodeError:
    language = next((one for one in LANGUAGE_SIGNS if re.search(one.sign, text, re.M)), None)
    if language and language.file:
        return refusal(
            f"looks like {language.name}, and the sandbox runs only Python"
            f"{ADVICE_TO_SAVE} {language.file}, and give that to the command “wayout judge”"
        )
    if language and language.name != "Python":
        return refusal(f"looks like {language.name}, and only Python can be run here")
    written = "".join(text.split("\n")[line - 1 : line])
    if _PROSE.fullmatch(written):
        cause = "this looks like prose, not Python; delete it, or put a # in front of it"
    elif re.match(r"\s*\d+[.:)|]?\s*(def|class|for|if|return)\b", written):
        cause = "this starts with a line number; copy the code again without the numbers"
    return refusal_at(line, cause)


def _inside_fences(lines: list[str]) -> list[str]:
    """Keep the parts between fences that hold Python. A copy may have missed the first fence."""
    fences = [number for number, line in enumerate(lines) if _FENCE.match(line)]
    kept = [""] * len(lines)
    for start, end in pairwise([-1, *fences, len(lines)]):
        if _DEFINITION.search("\n".join(lines[start + 1 : end])):
            kept[start + 1 : end] = lines[start + 1 : end]
    return kept if any(kept) else ["" if _FENCE.match(line) else line for line in lines]


def _without_line_numbers(lines: list[str]) -> list[list[str]]:
    """Return the lines without their numbers, in two ways, as those may or may not be padded."""
    marks = [_LINE_NUMBER.match(line) for line in lines]
    numbers = [int(mark[mark.lastindex or 0]) for mark in marks if mark]
    unnumbered = [
        line for line, mark in zip(lines, marks, strict=True) if line.strip() and not mark
    ]
    counts_up = all(0 < later - earlier <= 3 for earlier, later in pairwise(numbers))
    if not counts_up or len(numbers) < max(2, len(unnumbered)):
        return []
    ends = [mark.end() if mark else 0 for mark in marks]
    return [
        [padding * end + line[end:] for line, end in zip(lines, ends, strict=True)]
        for padding in (" ", "")
    ]
