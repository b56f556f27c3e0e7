"""Grids of numbers, in any form that a grid is pasted: a matrix of 0 and 1, or costs."""

import re
from dataclasses import replace

from webapp import limits
from webapp.map.formats.lines import Line, read_lines
from webapp.map.terrain import BLOCKED, Terrain, check_size, refusal, terrain_of_costs
from webapp.paste import Reader
from webapp.text import counted, quote

_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))
_MATRIX_COSTS = bytes.maketrans(bytes([0, 1]), bytes([1, BLOCKED]))


def tell_format(lines: list[str]) -> str | None:
    """A 0 makes a matrix, so all ones are costs. None if it looks more like a map of blocks."""
    text = "\n".join(lines)
    if not re.search("[0-9]", text) or ("#" in lines[0] + lines[-1] and "[" not in text):
        return None
    if not re.search(r"[\[{(,;|\t]|\A[-0-9\s]+\Z|\A[01]*0[01]*\n", text):
        return None
    # The 0 of a size such as 10 does not count.
    is_size = len(lines) > 1 and re.fullmatch("[1-9][0-9]*[ ,x]+[1-9][0-9]*", lines[0])
    values = text.partition("\n")[2] if is_size else text.rpartition("=")[2]
    return "matrix" if "0" in values else "costs"


def read_matrix(text: str) -> Terrain:
    rows, warnings = _read_rows(text, 0, 1)
    terrain = terrain_of_costs([row.translate(_MATRIX_COSTS) for row in rows])
    return replace(terrain, warnings=warnings)


def read_costs(text: str) -> Terrain:
    rows, warnings = _read_rows(text, 1, 9)
    return replace(terrain_of_costs(rows), warnings=warnings)


def _read_rows(text: str, low: int, high: int) -> tuple[list[bytes], list[str]]:
    lines = [line for line in read_lines(text) if line.text.strip()]
    first = lines[0].text.strip()
    is_size = first == str(len(lines) - 1) and len(first) != len(lines[-1].text.strip())
    if re.fullmatch("[0-9]{2,}", first) and not is_size:
        return _read_digit_rows(lines, low, high), []
    rows, readings = Reader("map", low, high).rectangle(text, limits.MAP_SIDE)
    return [bytes(row) for row in rows], [reading.warning for reading in readings]


def _read_digit_rows(lines: list[Line], low: int, high: int) -> list[bytes]:
    """In a table's grid `001` may be the number 1. In a map it is always three cells."""
    width = len(lines[0].text.strip())
    check_size(width, len(lines), lines[0].number)
    for number, text in lines:
        if stray := re.search(rf"[^{low}-{high}\s]", text):
            complaint = "a matrix holds only 0 and 1, and a grid of costs only 1 to 9"
            raise refusal(number, f"{quote(stray[0])} does not fit: {complaint}", stray.start() + 1)
    rows = ["".join(line.text.split()) for line in lines]
    for line, row in zip(lines, rows, strict=True):
        if len(row) != width:
            cells = counted(len(row), "cell")
            raise refusal(line.number, f"this row has {cells}, but the first has {width}")
    return [row.encode().translate(_VALUES) for row in rows]
