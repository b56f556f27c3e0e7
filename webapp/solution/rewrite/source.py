"""Reads pasted text as Python, or says why it is not."""

import ast
import re
import textwrap
import warnings

from webapp import limits
from webapp.errors import InputError

RESERVED = "_wayout"
"""The start of every name that the rewriting adds."""

_DEEPEST_NESTING = 60
_FENCE = re.compile(r"^ *```.*$", re.MULTILINE)
_INVISIBLE = {0xA0: " ", 0x3000: " ", 0x200B: None, 0xFEFF: None}
_LANGUAGES = {
    "C++": r"#include\b|\bpublic:|\bvector<|\bstd::",
    "C#": r"\bpublic \w+ [A-Z]\w*\(|\busing System\b",
    "Java": r"\bpublic (static )?[\w\[\]<>]+ \w+\(|\bimport java\.",
    "Rust": r"\bimpl Solution\b|\bfn \w+\(",
    "Kotlin": r"\bfun \w+\(",
    "Swift": r"\bfunc \w+\(_ ",
    "Go": r"\bfunc \w+\(",
    "JavaScript or TypeScript": r"\bfunction\b[ \w]*\(|\b(const|let|var) \w+ =",
    "C": r"^(int|bool|long) \w+\(.*\)\s*\{",
    "Ruby": r"^\s*def \w+\(.*\)$[\s\S]*^end$",
}


def parse(code: str) -> ast.Module:
    """Every line keeps its number. Raises InputError."""
    if len(code) > limits.CODE_CHARACTERS:
        raise refusal(f"may have at most {limits.CODE_CHARACTERS:,} characters, got {len(code):,}")
    if not code.strip():
        raise refusal("is empty: paste a solution, or start from a classic mistake")
    text = _tidy(code)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
            # Only compiling finds a stray `return` or `nonlocal`. The result is never run.
            compile(tree, "code", "exec", dont_inherit=True)
        is_reserved = RESERVED in ast.dump(tree)
    except SyntaxError as error:
        raise _not_python(text, error) from None
    except ValueError:
        raise refusal(
            "holds a character, or a number so long, that Python cannot read it"
        ) from None
    except (RecursionError, MemoryError):
        raise refusal("is nested too deeply") from None
    if _depth(tree) > _DEEPEST_NESTING:
        raise refusal("is nested too deeply")
    if is_reserved:
        raise refusal(f"may not use {RESERVED} in a name: the sandbox keeps that for itself")
    return tree


def refusal(complaint: str) -> InputError:
    return InputError(f"code {complaint}", "code")


class CodeSyntaxError(InputError):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(f"line {line}: {cause}", "code")
        self.line = line


def _tidy(code: str) -> str:
    """Without what a web page or a chat adds to code that is copied from it."""
    text = re.sub(r"\r\n?", "\n", code).translate(_INVISIBLE)
    return textwrap.dedent(_FENCE.sub("", text))


def _not_python(text: str, error: SyntaxError) -> InputError:
    if not re.search(r"^\s*def \w+\(.*:", text, re.MULTILINE):
        for language, sign in _LANGUAGES.items():
            if re.search(sign, text, re.MULTILINE):
                return refusal(f"looks like {language}, and only Python can be run here")
    return CodeSyntaxError(error.msg, error.lineno or 1)


def _depth(tree: ast.AST) -> int:
    level, depth = [tree], 0
    while level:
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        depth += 1
    return depth
