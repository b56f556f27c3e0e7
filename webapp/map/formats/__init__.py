"""The formats, by the name that links use, and how one is told from a text."""

from collections.abc import Callable
from typing import NamedTuple

from webapp.map.formats import blocks, hex, micromouse, movingai, numbers
from webapp.map.formats.lines import read_lines
from webapp.map.terrain import Terrain


class Format(NamedTuple):
    noun: str
    read: Callable[[str], Terrain]
    has_thin_walls: bool = False


FORMATS = {
    "blocks": Format("a map of blocks", blocks.read),
    "matrix": Format("a matrix of 0 and 1", numbers.read_matrix),
    "costs": Format("a grid of costs", numbers.read_costs),
    "hex": Format("an A-Maze-ing maze file", hex.read, has_thin_walls=True),
    "micromouse": Format("a micromouse maze", micromouse.read, has_thin_walls=True),
    "movingai": Format("a Moving AI map", movingai.read),
}


def tell_format(text: str) -> str:
    """Goes by the look alone, so that a text with a slip in it gets its own format's message."""
    lines = [line.text.strip() for line in read_lines(text)]
    if movingai.HEADER_LINE.match(lines[0]):
        return "movingai"
    if micromouse.POSTS.fullmatch(lines[0]):
        return "micromouse"
    if blocks.END_LINE.fullmatch(lines[-1]):
        return "blocks"
    if hex.is_maze_file(lines):
        return "hex"
    return numbers.tell_format(lines) or "blocks"
