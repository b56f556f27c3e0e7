"""Reads a map that has one character for each cell.

The usual characters are `#` for a wall, `.` for open ground, and `S` and `E` for the ends.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from webapp import limits
from webapp.errors import InputError
from webapp.map.formats.drawing import Drawing, find_drawing, has_word
from webapp.map.formats.lines import MapLine, read_lines
from webapp.map.legend import Legend, Walls, guess_legend
from webapp.map.terrain import MarkedEnd, Terrain, at_most_one, refusal, terrain_of_characters
from webapp.maze.grid import Cell, parse_cell
from webapp.text import quote

END_LINE = re.compile(r"\s*(entry|exit):(.*)")
"""Matches a line under the rows that gives the entry or the exit.

It lets an end lie on costly ground, where an S or an E in the rows would hide the cell's cost.
"""

# A map may use two unknown characters, for wall and ground. Any further ones must be rare.
_LARGEST_UNKNOWN_SHARE = 0.25


def read(text: str, walls: Walls | None) -> Terrain:
    lines = read_lines(text)
    marks: dict[str, list[MarkedEnd]] = {"entry": [], "exit": []}
    while len(lines) > 1 and (end := END_LINE.fullmatch(lines[-1].text)):
        marks[end[1]].append(_read_end_line(lines.pop(), end[2]))
    drawing = find_drawing(lines)
    legend = _read_legend(drawing, walls)
    return replace(
        terrain_of_characters(drawing.rows, legend),
        entries=at_most_one(marks["entry"] + _find(legend.entry, drawing), "entry"),
        exits=at_most_one(marks["exit"] + _find(legend.exit, drawing), "exit"),
        readings=[*drawing.notes, *legend.doubts],
    )


def _read_end_line(line: MapLine, place: str) -> MarkedEnd:
    cell = parse_cell(place)
    if cell is None:
        raise refusal(line.number, f"expected x,y such as 3,0, got {quote(place.strip())}")
    return MarkedEnd(cell, line.number)


def _read_legend(drawing: Drawing, walls: Walls | None) -> Legend:
    """Guess what the characters mean, and refuse a text with too many unknown ones to be a map."""
    counts = Counter(chain.from_iterable(drawing.rows))
    if len(counts) > limits.MAP_CHARACTERS:
        raise InputError(
            f"a map may have at most {limits.MAP_CHARACTERS} different characters, "
            f"got {len(counts):,}",
            "map",
        )
    legend = guess_legend(drawing.rows, counts, walls)
    unknown_characters = legend.unknown_characters
    if unknown_characters and walls is None:
        share = sum(counts[each] for each in unknown_characters[2:]) / (
            counts.total() - counts[" "]
        )
        is_prose = any(map(has_word, drawing.rows)) or share > _LARGEST_UNKNOWN_SHARE
        if is_prose or len(drawing.lines) == 1:
            raise _not_a_cell(drawing, unknown_characters)
    if unfit := [each for each in unknown_characters if not each.isprintable() or each in ",;"]:
        raise _not_a_cell(drawing, unfit)
    return legend


def _not_a_cell(drawing: Drawing, characters: Sequence[str]) -> InputError:
    """Names the first of these characters in the drawing."""
    strays = set(characters)
    x, y = next(
        (x, y) for y, row in enumerate(drawing.rows) for x, each in enumerate(row) if each in strays
    )
    return InputError(
        f"{drawing.place(x, y)}: {quote(drawing.rows[y][x])} is not part of a map of blocks: "
        "write # for a wall, . for open ground, 1 to 9 for a cost, and S and E for the ends, "
        "or list your own wall characters in walls",
        "map",
    )


def _find(letter: str, drawing: Drawing) -> list[MarkedEnd]:
    """Return the first two places of `letter`. Two are enough to tell that there are too many."""
    marks = (
        MarkedEnd(Cell(found.start(), y), drawing.line(y))
        for y, row in enumerate(drawing.rows)
        for found in re.finditer(re.escape(letter), row)
    )
    return list(islice(marks, 2)) if letter else []
