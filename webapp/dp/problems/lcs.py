"""The longest common subsequence of two texts."""

from dataclasses import replace

from webapp import limits
from webapp.dp.inputs import Text, random_strands
from webapp.dp.problem import Code, Example, Problem, Words
from webapp.dp.recurrence import Cells, OnTexts, Outcome, Stop, Traceback
from webapp.dp.table import Case, Table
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
    winner="third",
    hint="The letters “{a}” and “{b}” match, so both are used up.",
    slips={
        "winner": "The letters match, so count this one: add 1.",
        "above + 1": "The cell above may have used this letter of b already. Extend the diagonal.",
        "left + 1": "The cell on the left may have used this letter of a. Extend the diagonal.",
    },
)
DROP_A = Case(
    "differ",
    "max({first}, {second})",
    "{a} and {b} differ. Dropping {a} keeps more.",
    winner="first",
    hint="The letters “{a}” and “{b}” differ, so just one of them is dropped.",
    slips={
        "loser": "You took the smaller neighbour. Keep the longer subsequence.",
        "winner + 1": "The letters differ, so nothing is added.",
        "above + left": "The two neighbours are alternatives: take the larger, not the sum.",
    },
)
DROP_B = replace(DROP_A, sentence="{a} and {b} differ. Dropping {b} keeps more.", winner="second")
TIE = replace(DROP_A, sentence="{a} and {b} differ. Dropping either keeps as much.")


class Lcs(OnTexts):
    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        if i == 0 or j == 0:
            return 0, EMPTY
        if self.a[i - 1] == self.b[j - 1]:
            return dp[i - 1, j - 1] + 1, MATCH
        above, left = dp[i - 1, j], dp[i, j - 1]
        if left > above:
            return left, DROP_B
        return above, TIE if above == left else DROP_A

    def explain(self, table: Table) -> Traceback:
        *route, end = table.trace(self.corner)
        stops, kept = [], ""
        for i, j in route:
            a, b, case = self.a[i - 1], self.b[j - 1], table.case((i, j))
            if case is MATCH:
                kept = a + kept
                sentence = f"“{a}” is in both, so keep it: “{shorten(kept)}”."
                stops.append(Stop((i, j), sentence, picks=("a", "b")))
            elif case is DROP_B:
                stops.append(Stop((i, j), f"no match, so drop “{b}” and go left."))
            else:
                stops.append(Stop((i, j), f"no match, so drop “{a}” and go up."))
        return Traceback(
            [*stops, Stop(end, "a text has run out.")],
            f"A longest common subsequence is “{kept}”." if kept else "The texts share no letter.",
        )


PROBLEM = Problem(
    title="Longest common subsequence",
    leetcode=1143,
    fields=(Text("a", "Text a", "text1"), Text("b", "Text b", "text2")),
    recurrence=Lcs,
    code=Code(
        head="""
            def lcs_length(a, b):
                m, n = len(a) + 1, len(b) + 1
        """,
        cell="""
            if i == 0 or j == 0:
                best = 0  #: empty
            elif a[i-1] == b[j-1]:
                best = {third|dp[i-1][j-1]} + 1  #: match
            else:
                best = max({first|dp[i-1][j]}, {second|dp[i][j-1]})  #: differ
            dp[i][j] = best  #: empty match differ
        """,
    ),
    words=Words(
        statement="Cross out letters in two texts until what is left of them is the same. "
        "How many letters can be left?",
        meaning="The length of the longest subsequence that a[:i] and b[:j] share.",
        order="From the top left, row by row.",
        combine="On a match, the diagonal plus 1; else the larger of above and left.",
        legend={"first": "drop from a", "second": "drop from b", "third": "keep both"},
    ),
    examples={
        "abcde and ace": Example({"a": "abcde", "b": "ace"}),
        "A letter used twice": Example(
            {"a": "cat", "b": "caat"},
            "Adding 1 to the larger neighbour on a match gives 4, not 3: "
            "the one “a” of “cat” is matched twice.",
        ),
        "Two strands": Example({"a": "GATTACA", "b": "TACGATC"}),
        "Accents and emoji": Example({"a": "café🍰", "b": "thé🍵🍰"}),
    },
    random=random_strands,
    largest_random=limits.LCS_CHARACTERS,
)
