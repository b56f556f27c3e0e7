"""The fewest inserts, deletes and replacements that turn one text into another."""

from dataclasses import replace

from webapp import limits
from webapp.dp.inputs import Text, random_strands
from webapp.dp.problem import Code, Example, Problem, Words
from webapp.dp.recurrence import Cells, OnTexts, Outcome, Stop, Traceback
from webapp.dp.table import Case, Place, Table
from webapp.text import counted

INSERT_ALL = Case(
    "empty-a",
    "{j}",
    "A base case: from an empty text, every letter must be inserted.",
    slips={"0": "An empty text is not yet b[:j]: each of those letters takes an insert."},
)
DELETE_ALL = Case(
    "empty-b",
    "{i}",
    "A base case: to reach an empty text, every letter must be deleted.",
    slips={"0": "a[:i] is not yet empty: each of its letters takes a delete."},
)
KEEP = Case(
    "match",
    "{third}",
    "Both prefixes end in {a}, which needs no edit.",
    winner="third",
    hint="The letters “{a}” and “{b}” match, so both are used up.",
    slips={"winner + 1": "The letters match, so no edit is added."},
)
REPLACE = Case(
    "edit",
    "1 + min({first}, {second}, {third})",
    "Replacing {a} with {b} is best.",
    winner="third",
    hint="The letters “{a}” and “{b}” differ: delete one, insert the other, or replace.",
    slips={
        "winner": "The letters differ, so this takes an edit of its own: add 1.",
        "loser + 1": "Another of the three neighbours needs fewer edits.",
    },
)
DELETE = replace(REPLACE, sentence="Deleting {a} is best.", winner="first")
INSERT = replace(REPLACE, sentence="Inserting {b} is best.", winner="second")


class EditDistance(OnTexts):
    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        if i == 0:
            return j, INSERT_ALL
        if j == 0:
            return i, DELETE_ALL
        if self.a[i - 1] == self.b[j - 1]:
            return dp[i - 1, j - 1], KEEP
        above, left, diagonal = dp[i - 1, j], dp[i, j - 1], dp[i - 1, j - 1]
        if diagonal <= above and diagonal <= left:
            return 1 + diagonal, REPLACE
        return (1 + above, DELETE) if above <= left else (1 + left, INSERT)

    def explain(self, table: Table) -> Traceback:
        route = table.trace_to_origin(self.corner)
        stops = [self._edit(place, table.case(place)) for place in route[:-1]]
        conclusion = f"It takes {counted(self.answer(table), 'edit')} to turn a into b."
        return Traceback([*stops, Stop((0, 0), "both texts have run out.")], conclusion)

    def _edit(self, place: Place, case: Case) -> Stop:
        i, j = place
        a, b = self.a[i - 1 : i], self.b[j - 1 : j]
        if case is KEEP:
            return Stop(place, f"keep “{a}”.")
        if case is REPLACE:
            return Stop(place, f"replace “{a}” with “{b}”.", "↔", picks=("a", "b"))
        if case in (DELETE, DELETE_ALL):
            return Stop(place, f"delete “{a}”.", "−", picks=("a",))
        return Stop(place, f"insert “{b}”.", "+", picks=("b",))


PROBLEM = Problem(
    title="Edit distance",
    leetcode=72,
    fields=(Text("a", "Text a", "word1"), Text("b", "Text b", "word2")),
    recurrence=EditDistance,
    code=Code(
        head="""
            def edit_distance(a, b):
                m, n = len(a) + 1, len(b) + 1
        """,
        cell="""
            if i == 0:
                best = j  #: empty-a
            elif j == 0:
                best = i  #: empty-b
            elif a[i-1] == b[j-1]:
                best = {third|dp[i-1][j-1]}  #: match
            else:
                delete = {first|dp[i-1][j]}  #: edit
                insert = {second|dp[i][j-1]}  #: edit
                swap = {third|dp[i-1][j-1]}  #: edit
                best = 1 + min(delete, insert, swap)  #: edit
            dp[i][j] = best  #: empty-a empty-b match edit
        """,
    ),
    words=Words(
        statement="An edit inserts, deletes or replaces one letter. "
        "How few edits turn text a into text b?",
        meaning="The fewest edits that turn a[:i] into b[:j].",
        order="From the top left, row by row.",
        combine="On a match, the diagonal; else 1 plus the least of above, left and the diagonal.",
        legend={"first": "delete", "second": "insert", "third": "replace or keep"},
    ),
    examples={
        "horse to ros": Example({"a": "horse", "b": "ros"}),
        "Edges are not free": Example(
            {"a": "plate", "b": "ate"},
            "Leaving 0 in the top row and left column gives 0, not 2: "
            "letters at the start of a text must be deleted like any other.",
        ),
        "kitten to sitting": Example({"a": "kitten", "b": "sitting"}),
    },
    random=random_strands,
    largest_random=limits.LCS_CHARACTERS,
)
