"""Posts `o` or `+`, walls `---` and `|`, a start `S`, and goals `G`."""

import re
from dataclasses import replace
from textwrap import dedent

from webapp.map.formats.lines import Line, read_lines
from webapp.map.terrain import Mark, Terrain, at_most_one, check_size, refusal, terrain_of_walls
from webapp.maze.grid import EAST, NORTH, SOUTH, WEST, Cell, Grid
from webapp.text import quote

POSTS = re.compile(r"[o+]([- ]+)[o+][-o+ ]*")


def read(text: str) -> Terrain:
    given = read_lines(text)
    top = POSTS.fullmatch(given[0].text.strip())
    if not top:
        raise refusal(given[0].number, "a micromouse maze begins with posts and walls: o---o---o")
    pitch, length = len(top[1]) + 1, len(top[0])
    width, height = length // pitch, len(given) // 2
    check_size(width, height, given[0].number)
    texts = dedent("\n".join(line.text for line in given)).split("\n")
    lines = [
        Line(line.number, text.rstrip().ljust(length))
        for line, text in zip(given, texts, strict=True)
    ]
    _check_lines(lines, pitch, width)
    walls = bytes(
        NORTH * (above.text[left + 1] == "-")
        + EAST * (row.text[left + pitch] == "|")
        + SOUTH * (below.text[left + 1] == "-")
        + WEST * (row.text[left] == "|")
        for above, row, below in zip(lines[::2], lines[1::2], lines[2::2], strict=False)
        for left in range(0, width * pitch, pitch)
    )
    return replace(
        terrain_of_walls(Grid(width, height, walls)),
        entries=at_most_one(_find("S", lines, pitch), "start"),
        exits=_find("G", lines, pitch),
    )


def _check_lines(lines: list[Line], pitch: int, width: int) -> None:
    """Lines of posts and lines of cells take turns, and all keep to the first line's columns."""
    span = pitch - 1
    kinds = [
        (re.compile(f"(?:[o+](?:-{{{span}}}| {{{span}}})){{0,{width}}}"), "o+", "posts and walls"),
        (re.compile(f"(?:[| ][SG ]{{{span}}}){{0,{width}}}"), "| ", "walls |, spaces, S and G"),
    ]
    for place, (number, text) in enumerate(lines):
        cells, closers, expected = kinds[place % 2]
        rest = cells.sub("", text, count=1)
        if len(rest) != 1 or rest not in closers:
            raise refusal(
                number,
                f"expected {expected}, lined up with the first line; got {quote(rest)}",
                len(text) - len(rest) + 1,
            )
    if len(lines) % 2 == 0 or len(lines) == 1:
        raise refusal(lines[-1].number, "the maze stops here, before its last line of posts")


def _find(letter: str, lines: list[Line], pitch: int) -> list[Mark]:
    return [
        Mark(Cell(found.start() // pitch, y), line.number)
        for y, line in enumerate(lines[1::2])
        for found in re.finditer(letter, line.text)
    ]
