"""Arrays and grids of integers, read as people paste them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from webapp.errors import InputError
from webapp.text import parse_integer, quote, shorten, split_lines

_NAME = re.compile(r"(?:Input:)?[\w\s\[\]<>:*&]{1,80}=(?:\s*new\s+\w+(?:\[\])+)?")
_AS_SQUARE_BRACKETS = str.maketrans("{}()", "[][]", "\ufeff\u200b")
_BRACKETED_ROW = re.compile(r"\[([^\[\]]*)\][\s,;]*")
_DECIMAL = re.compile(r"[+\-−]?[0-9]*(?:\.[0-9]+|,[0-9]{1,2})(?:[eE][+-]?[0-9]+)?")


@dataclass(frozen=True)
class Reader:
    """Reads the field named `field`, whose values must lie between `low` and `high`."""

    field: str
    low: int
    high: int

    def array(self, text: str, most: int) -> list[int]:
        """One row, which may run over several lines."""
        text = _bare(text)
        if text.startswith("["):
            text = self._inside_brackets(text)
        tokens = self._tokens(_one_line(text), most, "an array may have", "values")
        if not tokens:
            raise InputError("the array is empty; give at least one value", self.field)
        return self._values(tokens, lambda index: f"index {index}")

    def grid(self, text: str, most: int) -> list[list[int]]:
        """Rows of any length: their shape is for the caller to judge."""
        rows = list(islice(self._rows(_bare(text)), most + 1))
        if len(rows) > most:
            raise InputError(f"a grid may have at most {most} rows", self.field)
        grid = [self._row(row, i, most) for i, row in enumerate(rows)]
        if not any(grid):
            raise InputError("the grid is empty; give at least one value", self.field)
        return grid

    def _row(self, text: str, i: int, most: int) -> list[int]:
        tokens = self._tokens(text, most, "a row may have", "columns")
        return self._values(tokens, lambda j: f"row {i}, column {j}")

    def _rows(self, text: str) -> Iterable[str]:
        if re.match(r"\[\s*\[", text):
            text = self._inside_brackets(text).strip()
        if text.startswith("[") and text.count("[") == 1:
            # One pair of brackets around it all is MATLAB's form, where a semicolon ends a row.
            return _lines(self._inside_brackets(text).replace(";", "\n"))
        return self._bracketed_rows(text) if text.startswith("[") else _lines(text)

    def _bracketed_rows(self, text: str) -> Iterator[str]:
        position = number = 0
        while position < len(text):
            row = _BRACKETED_ROW.match(text, position)
            if not row:
                raise InputError(
                    f"row {number} should be values in one pair of brackets, "
                    f"got {quote(text[position:])}",
                    self.field,
                )
            yield " ".join(row[1].split())
            position, number = row.end(), number + 1

    def _inside_brackets(self, text: str) -> str:
        text = text.rstrip(",; ")
        if text.count("[") > text.count("]"):
            raise InputError("a closing bracket is missing at the end", self.field)
        if not text.endswith("]"):
            extra = text.rpartition("]")[2].strip()
            raise InputError(f"{quote(extra)} follows the closing bracket", self.field)
        return text[1:-1]

    def _tokens(self, text: str, most: int, subject: str, noun: str) -> list[str]:
        """An empty cell comes out as an empty token; one trailing comma does not."""
        found = (token for cell in _cells(text) for token in cell.split() or [""])
        tokens = list(islice(found, most + 1))
        if len(tokens) > most:
            raise InputError(f"{subject} at most {most:,} {noun}", self.field)
        return tokens

    def _values(self, tokens: list[str], place: Callable[[int], str]) -> list[int]:
        values = []
        for position, token in enumerate(tokens):
            value = parse_integer(token.strip("\"'"))
            if value is None or not self.low <= value <= self.high:
                raise InputError(f"{place(position)}: {self._complaint(token, value)}", self.field)
            values.append(value)
        return values

    def _complaint(self, token: str, value: int | None) -> str:
        if not token:
            return "the cell is empty"
        if value is None:
            kind = "a decimal, not" if _DECIMAL.fullmatch(token) else "not"
            return f"{quote(token)} is {kind} a whole number"
        fault = "is negative" if value < 0 == self.low else "is out of range"
        return f"{shorten(value)} {fault}; values go from {self.low:,} to {self.high:,}"


def write_array(values: Iterable[object]) -> str:
    return f"[{','.join(map(str, values))}]"


def write_grid(rows: Iterable[Iterable[int]]) -> str:
    return write_array(map(write_array, rows))


def _bare(text: str) -> str:
    """The values and their brackets, without the name before them or LeetCode's answer after."""
    text = text.partition("Output:")[0].translate(_AS_SQUARE_BRACKETS)
    if name := _NAME.match(text):
        text = text[name.end() :]
    # In a spreadsheet's rows a leading tab is an empty cell, so it stays.
    return text.strip() if name or "[" in text else text


def _cells(text: str) -> list[str]:
    text = re.sub(r"([,;])\s+", r"\1 ", text).rstrip()
    text = text[:-1] if text.endswith((",", ";")) else text
    # Where tabs or semicolons part the cells, a comma between digits is part of a number: 1,5.
    separator = r"[;\t]|,(?![0-9])" if re.search(r"[;\t]", text) else ","
    return re.split(separator, text) if text else []


def _lines(text: str) -> list[str]:
    return [line for line in split_lines(text) if line.strip()]


def _one_line(text: str) -> str:
    lines = _lines(text)
    return lines[0] if len(lines) == 1 else " ".join(text.split())
