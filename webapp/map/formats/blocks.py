"""A character a cell: `#` is blocked, `.` or a space open, a digit a cost, a letter an end."""

import re
from dataclasses import replace
from itertools import islice
from textwrap import dedent

from webapp.map.formats.lines import Line, read_lines
from webapp.map.terrain import Mark, Terrain, at_most_one, check_size, refusal, terrain_of_costs
from webapp.maze.grid import Cell, parse_cell
from webapp.text import quote

END_LINE = re.compile(r"\s*(entry|exit):(.*)")
"""Under the rows, it places an end on costly ground, where a letter would hide the cost."""

_LETTERS = {"entry": "[SA]", "exit": "[EGB]"}
_STRAY = re.compile("[^#. 1-9SAEGB]")
_COSTS = bytes.maketrans(b"#123456789. SAEGB", bytes([*range(10), *[1] * 7]))


def read(text: str) -> Terrain:
    lines = read_lines(text)
    marks: dict[str, list[Mark]] = {"entry": [], "exit": []}
    while len(lines) > 1 and (end := END_LINE.fullmatch(lines[-1].text)):
        marks[end[1]].append(_read_end_line(lines.pop(), end[2]))
    lines = _without_size_line(lines)
    for line in lines:
        if stray := _STRAY.search(line.text):
            raise refusal(
                line.number,
                f"{quote(stray[0])} is not part of a map of blocks: write # for a wall, "
                ". for open ground, 1 to 9 for a cost, and S and E for the ends",
                stray.start() + 1,
            )
        check_size(len(line.text.strip()), line.number - lines[0].number + 1, line.number)
    rows = _without_margins([line.text for line in lines])
    width = max(map(len, rows))
    check_size(width, len(rows), lines[0].number)
    for name, letters in _LETTERS.items():
        marks[name] += _find(letters, rows, lines[0].number)
    return replace(
        terrain_of_costs([row.ljust(width).encode().translate(_COSTS) for row in rows]),
        entries=at_most_one(marks["entry"], "entry"),
        exits=at_most_one(marks["exit"], "exit"),
    )


def _read_end_line(line: Line, place: str) -> Mark:
    cell = parse_cell(place)
    if cell is None:
        raise refusal(line.number, f"expected x,y such as 3,0, got {quote(place.strip())}")
    return Mark(cell, line.number)


def _without_size_line(lines: list[Line]) -> list[Line]:
    """Contest problems give the number of rows and of columns first."""
    if len(lines) > 1:
        size = [str(len(lines) - 1), str(len(lines[1].text.strip()))]
        if lines[0].text.split() in (size, size[::-1]):
            return lines[1:]
    return lines


def _without_margins(rows: list[str]) -> list[str]:
    """Spaces around a map are no part of it, where its dots or its walled corners show its edge."""
    trimmed = [row.rstrip() for row in dedent("\n".join(rows)).split("\n")]
    corners = "".join(row[:1] + row[-1:] for row in (trimmed[0], trimmed[-1]))
    return trimmed if corners == "####" or any("." in row for row in rows) else rows


def _find(letters: str, rows: list[str], first_line: int) -> list[Mark]:
    """Two are enough to know that there are too many."""
    marks = (
        Mark(Cell(letter.start(), y), first_line + y)
        for y, row in enumerate(rows)
        for letter in re.finditer(letters, row)
    )
    return list(islice(marks, 2))
