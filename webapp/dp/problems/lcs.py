"""The longest common subsequence of two texts. A letter is a Unicode code point."""

import re
from collections.abc import Iterator
from dataclasses import replace

from webapp import limits
from webapp.dice import Dice
from webapp.dp.problem import (
    ABOVE,
    DIAGONAL,
    LEFT,
    Case,
    Input,
    Place,
    Problem,
    Stop,
    Table,
    Traceback,
    Words,
)
from webapp.fields import Fields
from webapp.text import shorten

EMPTY = Case(
    "empty",
    "0",
    "A base case: an empty prefix has nothing in common with anything.",
    slips={"1": "One of the two prefixes has no letters yet, so nothing can match."},
)
MATCH = Case(
    "match",
    "{third} + 1",
    "Both prefixes end in {a}, which extends the best of the two without it.",
    reads=("third",),
    winner="third",
    slips={
        "third": "The letters match, so count this one: add 1.",
        "first + 1": "The cell above may have used this letter of b already. Extend the diagonal.",
        "second + 1": "The cell on the left may have used this letter of a. Extend the diagonal.",
    },
)
DROP_A = Case(
    "differ",
    "max({first}, {second})",
    "{a} and {b} differ. Dropping {a} keeps more.",
    reads=("first", "second"),
    winner="first",
    slips={
        "loser": "You took the smaller neighbour. Keep the longer subsequence.",
        "winner + 1": "The letters differ, so nothing is added.",
        "first + second": "The two neighbours are alternatives: take the larger, not the sum.",
    },
)
DROP_B = replace(DROP_A, sentence="{a} and {b} differ. Dropping {b} keeps more.", winner="second")
TIE = replace(DROP_A, sentence="{a} and {b} differ. Dropping either keeps as much.")


def read(fields: Fields) -> Input:
    """A cell's own value is 1 where the two letters match. Row and column 0 have no letter."""
    a, b = _read_text(fields, "a"), _read_text(fields, "b")
    rows = {x: [0, *(int(x == y) for y in b)] for x in set(a)}
    grid = [[0] * (len(b) + 1), *(rows[x] for x in a)]
    return Input(grid, {"a": a, "b": b}, (*_easily_missed("a", a), *_easily_missed("b", b)))


def _easily_missed(name: str, text: str) -> Iterator[str]:
    if text != text.strip():
        yield f"The white space around {name} counts as letters."
    if re.search(r"""(^|=) *(["']).*\2\s*$""", text):
        yield f"The quote marks in {name} count as letters. Give just what is between them."


def _read_text(fields: Fields, name: str) -> str:
    text = fields.text(name)
    if len(text) > limits.LCS_CHARACTERS:
        raise fields.error(
            name, f"may have at most {limits.LCS_CHARACTERS:,} characters, got {len(text):,}"
        )
    if broken := re.search(r"[\ud800-\udfff]", text):
        raise fields.error(name, f"has half of a character at index {broken.start()}")
    return text


def rule(match: int, above: int | None, left: int | None, diagonal: int) -> tuple[int, Case]:
    if above is None or left is None:
        return 0, EMPTY
    if match:
        return diagonal + 1, MATCH
    if left > above:
        return left, DROP_B
    return above, TIE if above == left else DROP_A


def explain(table: Table, route: list[Place]) -> Traceback:
    a, b = table.input.parameters["a"], table.input.parameters["b"]
    stops, kept = [], ""
    for i, j in route[:-1]:
        if table.case((i, j)) is MATCH:
            kept = a[i - 1] + kept
            sentence = f"“{a[i - 1]}” is in both, so keep it: “{shorten(kept)}”."
            stops.append(Stop((i, j), a[i - 1], sentence))
        elif table.case((i, j)) is DROP_B:
            stops.append(Stop((i, j), "", f"no match, so drop “{b[j - 1]}” and go left."))
        else:
            stops.append(Stop((i, j), "", f"no match, so drop “{a[i - 1]}” and go up."))
    return Traceback(
        [*stops, Stop(route[-1], "", "a text has run out.")],
        f"A longest common subsequence is “{kept}”." if kept else "The texts share no letter.",
    )


def random(dice: Dice, size: int) -> dict[str, str]:
    return {name: "".join(dice.pick("ACGT") for _ in range(size)) for name in "ab"}


PROBLEM = Problem(
    title="Longest common subsequence",
    leetcode=1143,
    read=read,
    sources=(ABOVE, LEFT, DIAGONAL),
    rule=rule,
    explain=explain,
    code="""
        def lcs_length(a, b):
            m, n = len(a) + 1, len(b) + 1
            $setup  #: setup
            for i in range(m):
                for j in range(n):
                    if i == 0 or j == 0:
                        best = 0  #: empty
                    elif a[i-1] == b[j-1]:
                        best = $third + 1  #: match
                    else:
                        best = max($first, $second)  #: differ
                    $here = best  #: empty match differ
            return $answer  #: answer
    """,
    rolling_code="""
        def lcs_length(a, b):
            m, n = len(a) + 1, len(b) + 1
            $setup  #: setup
            for i in range(m):
                for j in range(n):
                    if i == 0 or j == 0:
                        best = 0  #: empty
                    elif a[i-1] == b[j-1]:
                        best = {third|diagonal} + 1  #: match
                    else:
                        best = max($first, $second)  #: differ
                    diagonal, $here = row[j], best  #: empty match differ
            return $answer  #: answer
    """,
    words=Words(
        meaning="The length of the longest subsequence that a[:i] and b[:j] share.",
        order="From the top left, row by row.",
        combine="On a match, the diagonal plus 1; else the larger of above and left.",
    ),
    examples={
        "abcde and ace": {"a": "abcde", "b": "ace"},
        "Two strands": {"a": "GATTACA", "b": "TACGATC"},
        "Accents and emoji": {"a": "café🍰", "b": "thé🍵🍰"},
    },
    random=random,
    picture="letters",
    in_place=False,
)
