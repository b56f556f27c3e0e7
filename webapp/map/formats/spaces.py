"""What the spaces in a map's rows are: open ground, a margin, or separators between its cells."""

import re
from textwrap import dedent

from webapp import limits
from webapp.map.legend import END_LETTERS, GROUND, WALLS
from webapp.paste import Reading, has_separators, separated_rows


def without_separators(typed: list[str]) -> tuple[list[str] | None, list[Reading]]:
    """The rows of cells, or None if nothing plainly separates them.

    Spaces that may be either ground or separators stay ground, and the other reading is offered.
    """
    has_marks = has_separators("\n".join(typed))
    rows = None if has_marks else _every_other_column(typed)
    if not rows and (has_marks or _has_own_ground(typed) or _are_aligned(typed)):
        rows = separated_rows(typed, limits.MAP_SIDE)
    if not rows or has_marks or _needs_no_spaces(rows) or is_walled(rows):
        return rows, []
    cells = set().union(*rows)
    if cells <= WALLS or WALLS.isdisjoint(cells):
        return None, []
    offer = Reading(
        "The spaces are read as open ground, but every other column may only separate the cells.",
        "Read them as separators",
        {"map": "".join(f"{row.replace(' ', '.')}\n" for row in rows)},
    )
    return None, [offer]


def without_margins(rows: list[str]) -> list[str]:
    """Remove the spaces around a map, if its dots or its walled corners show where its edge is."""
    trimmed = _trimmed(rows)
    corners = [corner for row in (trimmed[0], trimmed[-1]) for corner in (row[:1], row[-1:])]
    has_corners = all(corners) and (GROUND | END_LETTERS | {" "}).isdisjoint(corners)
    return trimmed if has_corners or _has_own_ground(rows) else rows


def _has_own_ground(rows: list[str]) -> bool:
    """Whether the map marks open ground with a dot or the like, and so needs no spaces for it."""
    return any(dot in row for row in rows for dot in GROUND.difference("-123456789"))


def _trimmed(rows: list[str]) -> list[str]:
    return [row.rstrip() for row in dedent("\n".join(rows)).split("\n")]


def _every_other_column(rows: list[str]) -> list[str] | None:
    """Return every other column if the columns between hold only spaces, and otherwise None.

    Splitting at spaces would not work, because a program may print open ground as a space too.
    """
    rows = _trimmed(rows)
    has_neighbours = any(re.search(r"\S \S", row) for row in rows)
    if has_neighbours and not any(row[1::2].strip() for row in rows):
        return [row[::2] for row in rows]
    return None


def _are_aligned(rows: list[str]) -> bool:
    """Whether there are several rows, and all have their spaces in the same columns."""
    return len(rows) > 1 and len({re.sub(r"\S", "#", row.rstrip()) for row in rows}) == 1


def _needs_no_spaces(rows: list[str]) -> bool:
    """Whether the map shows open ground by something other than spaces.

    That may be a character such as a dot, or costs if the rows are equally long and have no spaces.
    """
    cells = set().union(*rows)
    has_gaps = " " in cells or len(set(map(len, rows))) > 1
    ground = cells - WALLS - END_LETTERS - {" "}
    return bool(ground - set("123456789") if has_gaps else ground)


def is_walled(rows: list[str]) -> bool:
    """Whether the first and last rows are walls, with at most one door each, around open cells."""
    return (
        len(rows) > 2
        and not WALLS.issuperset("".join(rows))
        and all(
            sum(cell in WALLS for cell in row) >= max(3, len(row) - 1)
            for row in (rows[0], rows[-1])
        )
    )
