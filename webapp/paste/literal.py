"""Finds the one bracketed literal in a text, whatever stands around it.

A row is a pair of brackets with none inside, and a literal is a run of rows with only commas and
constructors' names between them. So the brackets of calls and types around it need no parsing.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from webapp.errors import InputError
from webapp.text import quote

_MOST_BRACKETS = 5000

COMMENT = re.compile(r"//(?<!://).*|# (?<!\w# ).*|/\*(?s:.*?)(?:\*/|\Z)")
_SIZES = r"[\w ,.+]{0,20}+\](?:\[[\w ,.+]{0,20}+\]){0,3}+"
_TYPE = re.compile(
    rf"\[(?:(?<=\w\[)|(?<=\w \[)){_SIZES}(?=\s{{0,20}}(?:[{{:]|=[^=])|\()"  # g[2][3] =, int[]{
    rf"|\[{_SIZES}(?=\w{{1,20}} ?[{{=])"  # [2][3]int{
    r"|\[\[?[a-z]\w{0,9}(?:; ?\d{1,9}\]){1,2}"  # [i32; 3]
)
_ROW = re.compile(r"[\[{(][^\[\]{}()]*+[\]})]")
_REMARK = re.compile(r"\((?=[^,]*?(?:[^\W\d_]{2}|\d ?[x×] ?\d))[^,)]*+\)")
_CONSTRUCTOR = r"(?:new )?[\w.:!@&]{0,40}+(?:<[\w ,:<>]{0,40})?>? ?"
_BETWEEN_ROWS = re.compile(
    rf"[\s;]*+(?:,[\s,;]*+{_CONSTRUCTOR})?"
    rf"|\),\s*+(?=\w){_CONSTRUCTOR}\({_CONSTRUCTOR}"  # array([1]), array([2])
)
_NUMBER = re.compile(r"(?<!\w)\d|[\"'][.#*]")
_VALUES_BEFORE = re.compile(r"^[ \t+\-−]*+\d[\d \t,;+\-−\])}]*+$|\d ?,[ (]*+\Z", re.MULTILINE)
_LINES_OF_VALUES = re.compile(r"^[ \t|\"-]*+\d++[\s,;|\"-]++\d", re.MULTILINE)
_OPERATION_AFTER = re.compile(r"[ \])]*+((?:\* ?[\w(]|\+ ?\[|for \w++ in )[^\n]*+)")
_VALUES_AFTER = re.compile(r"[\s\]}),;]*+((?:[*+] ?|[-−])?\d.*)", re.DOTALL)


@dataclass(frozen=True)
class BracketedRows:
    rows: list[str]
    """What stands in each pair of brackets."""
    before: str
    after: str

    @property
    def is_nested(self) -> bool:
        return self.before.rstrip().endswith(("[", "{", "("))


def find_literal(text: str, too_many_rows: str) -> BracketedRows | None:
    """Return the literal, or None if the values do not stand in brackets."""
    opened = sum(map(text.count, "[{("))
    if not opened:
        return None
    if opened > _MOST_BRACKETS:
        raise InputError(too_many_rows)
    text = _TYPE.sub("", COMMENT.sub("", text))
    if sum(map(text.count, "[{(")) > sum(map(text.count, "]})")):
        raise InputError("a closing bracket is missing at the end")
    runs = list(_runs(text))
    literals = [run for run in runs if any(_NUMBER.search(row[0]) for row in run)]
    if not literals and any(_NUMBER.search(part) for part in _ROW.split(text)):
        return None
    if not (literals := literals or runs[-1:]):
        return None
    run = literals[0]
    literal = BracketedRows(
        [row[0][1:-1] for row in run], text[: run[0].start()], text[run[-1].end() :]
    )
    if _VALUES_BEFORE.search(literal.before):
        return None
    _check_is_no_expression(literal)
    _check_nothing_is_left_out(literal)
    if len(run) == 1 and _LINES_OF_VALUES.search(literal.after):
        return None  # The brackets are in a sheet's title.
    if len(literals) > 1:
        raise InputError(
            f"more values follow in {quote(literals[1][0][0])}; give one test case at a time"
        )
    return literal


def _runs(text: str) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for row in _ROW.finditer(text):
        if _REMARK.fullmatch(row[0]):
            continue
        if run and not _BETWEEN_ROWS.fullmatch(text, run[-1].end(), row.start()):
            yield run
            run = []
        run.append(row)
    if run:
        yield run


def _check_is_no_expression(literal: BracketedRows) -> None:
    operation = _OPERATION_AFTER.match(literal.after)
    # In Markdown, a star after the list closes the emphasis that a star before it has opened.
    if operation and not (operation[1].startswith("*") and "*" in literal.before):
        raise InputError(
            f"{quote(operation[1].rstrip(' ]'))} makes this an expression, which is not read; "
            "write each value out"
        )


def _check_nothing_is_left_out(literal: BracketedRows) -> None:
    """Refuse values that lie outside the rows, whether within the outer brackets or just after."""
    before, after = literal.before.rstrip(), literal.after
    _, bracket, ahead = before.rpartition("[")
    if bracket and "]" not in ahead and "," in ahead:
        raise _not_a_row(0, ahead.strip(" \n,"))
    behind = after.lstrip(" \xa0\t\n,;")
    if before.endswith(("[", "{", "((")) and not behind.startswith(("]", "}", ")")):
        raise _not_a_row(len(literal.rows), behind)
    if values := _VALUES_AFTER.match(after):
        raise InputError(f"{quote(values[1].strip())} follows the closing bracket")
    if before.endswith("vec!") and ";" in literal.rows[0]:
        raise InputError(f"{quote(literal.rows[0])} repeats a value; write each value out")


def _not_a_row(number: int, text: str) -> InputError:
    return InputError(f"row {number} should be values in one pair of brackets, got {quote(text)}")
