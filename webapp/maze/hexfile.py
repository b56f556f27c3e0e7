"""The maze file: rows of hex digits, an empty line, the entry, the exit and a path."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from webapp import limits
from webapp.maze.errors import MazeError
from webapp.maze.grid import Cell, Grid, parse_cell
from webapp.maze.maze import Maze
from webapp.text import BOM, binary_complaint, counted, each_line, quote, split_lines

# We read the rows, the entry, the exit and the path, and one more line to warn if there is one.
_LINES_READ = limits.MAZE_SIDE + 4
_CHARACTERS_GLANCED_AT = 20_000
_DIGITS = b"0123456789abcdef"
_TO_DIGIT = bytes.maketrans(bytes(range(16)), _DIGITS)
_TO_MASK = bytes.maketrans(_DIGITS, bytes(range(16)))
_STRAY_IN_ROW = re.compile(r"[^0-9a-fA-F\s]")
# This accepts "width: 5", as a config may be written with colons by mistake. It does not accept
# "Entry: 0,0", which may also be the footer of a maze file.
_CONFIG_LINE = re.compile(
    r"(width|height)\s*[=:]|(entry|exit|output_file|perfect)\s*=", re.IGNORECASE
)


def hex_rows(grid: Grid) -> list[str]:
    return [row.translate(_TO_DIGIT).decode() for row in grid.rows()]


def write_maze_file(maze: Maze) -> str:
    return join_maze_file(maze.board, maze.entry, maze.exit, maze.solution)


def join_maze_file(grid: Grid, entry: Cell, exit: Cell, path: str) -> str:
    return "\n".join([*hex_rows(grid), "", str(entry), str(exit), path, ""])


@dataclass(frozen=True)
class Span:
    """A piece of one line. Lines and columns count from 1, as in an editor."""

    line: int
    column: int
    length: int = 1


class MazeFileLine(NamedTuple):
    number: int
    text: str

    @property
    def content(self) -> str:
        """The line without white space or a comment."""
        return "".join(self.text.partition("#")[0].split())

    @property
    def span(self) -> Span:
        return Span(self.number, 1, len(self.text))


@dataclass(frozen=True)
class MazeFile:
    """What a file says, right or wrong. A line that is not there is None."""

    grid: Grid
    row_lines: list[MazeFileLine]
    entry_line: MazeFileLine | None
    exit_line: MazeFileLine | None
    path_line: MazeFileLine | None
    line_after_path: MazeFileLine | None
    warnings: list[str]

    @property
    def entry(self) -> Cell | None:
        return _cell_on(self.entry_line)

    @property
    def exit(self) -> Cell | None:
        return _cell_on(self.exit_line)

    @property
    def path(self) -> str | None:
        """The stored path, if it is made of direction letters."""
        letters = self.path_line.content.replace(",", "") if self.path_line else ""
        return letters.upper() if re.fullmatch("[NESWnesw]+", letters) else None

    def digit(self, index: int) -> Span:
        """Where a cell's digit stands."""
        x, y = self.grid.cell(index)
        line = self.row_lines[y]
        start = [digit.start() for digit in re.finditer(r"\S", line.text)][x]
        return Span(line.number, start + 1)

    def locate(self, index: int) -> str:
        """A cell's digit for a message, as `'b' at line 3, column 7`."""
        span, row = self.digit(index), self.row_lines[self.grid.cell(index).y]
        return f"'{row.text[span.column - 1]}' at line {span.line}, column {span.column}"

    def spell(self, mask: int) -> str:
        """Write a mask for a message, as `'b'`, in upper case if the file's first row uses that."""
        return f"'{mask:X}'" if self.row_lines[0].text.isupper() else f"'{mask:x}'"


def read_maze_file(text: str) -> MazeFile:
    """Read a maze file, however faulty. Raise MazeError only if it has no grid that can be read."""
    if complaint := binary_complaint(text):
        raise MazeError(f"{complaint}, not a maze file", "maze")
    filled = (
        MazeFileLine(number, line) for number, line in enumerate(each_line(text), 1) if line.strip()
    )
    lines = list(islice(filled, _LINES_READ))
    _refuse_other_files(lines)
    height = _count_rows(lines)
    rows, footer = lines[:height], lines[height:]
    entry, exit, path, after = [*footer, None, None, None, None][:4]
    warnings = [*_about_encoding(text), *_about_rows(rows, footer), *_about_footer(footer)]
    return MazeFile(_read_grid(rows), rows, entry, exit, path, after, warnings)


def kind_of_file(text: str) -> Literal["maze", "config"] | None:
    """Guess from its first lines whether a text is a maze file or a config."""
    lines = [line.strip() for line in split_lines(text[:_CHARACTERS_GLANCED_AT]) if line.strip()]
    if lines and not _STRAY_IN_ROW.search(lines[0]):
        return "maze"
    return "config" if any(map(_CONFIG_LINE.match, lines)) else None


def _cell_on(line: MazeFileLine | None) -> Cell | None:
    return parse_cell(line.text.partition("#")[0]) if line else None


def _refuse_other_files(lines: list[MazeFileLine]) -> None:
    if not lines:
        raise MazeError("the file is empty; a maze file begins with rows of hex digits", "maze")
    if _STRAY_IN_ROW.search(lines[0].text):
        for number, text in lines:
            if _CONFIG_LINE.match(text.strip()):
                raise MazeError(
                    f"line {number}: {quote(text)} is a setting, so this is a config, "
                    "not a maze file",
                    "maze",
                )


def _count_rows(lines: list[MazeFileLine]) -> int:
    """Count the rows. They end at the entry, or at an empty line that no whole row follows."""
    width = _usual_width([line for line in lines if _is_hex(line)] or lines)
    for count in range(1, len(lines)):
        line = lines[count]
        after_gap = line.number > lines[count - 1].number + 1
        is_row = len(line.content) == width and _is_hex(line)
        is_path = not line.content.strip("Ee")
        if _cell_on(line) or (after_gap and (is_path or not is_row)):
            return count
        if count == limits.MAZE_SIDE:
            raise MazeError(
                f"line {line.number}: a maze may have at most {limits.MAZE_SIDE} rows", "maze"
            )
    return len(lines)


def _is_hex(line: MazeFileLine) -> bool:
    return not _STRAY_IN_ROW.search(line.text)


def _usual_width(rows: list[MazeFileLine]) -> int:
    """Return the width that most rows have. In a tie, the width that comes first wins."""
    return Counter(len(row.content) for row in rows).most_common(1)[0][0]


def _read_grid(rows: list[MazeFileLine]) -> Grid:
    width = _usual_width(rows)
    others = "the first has" if len(rows[0].content) == width else "most have"
    for row in rows:
        if stray := _STRAY_IN_ROW.search(row.text):
            raise MazeError(
                f"line {row.number}, column {stray.start() + 1}: "
                f"{quote(stray[0])} is not a hex digit",
                "maze",
            )
        if len(row.content) > limits.MAZE_SIDE:
            raise MazeError(
                f"line {row.number}: a maze may have at most {limits.MAZE_SIDE} columns, "
                f"got {len(row.content):,}",
                "maze",
            )
        if len(row.content) != width:
            raise MazeError(
                f"line {row.number}: this row has {counted(len(row.content), 'digit')}, "
                f"but {others} {width}",
                "maze",
            )
    digits = "".join(row.content for row in rows).lower().encode()
    return Grid(width, len(rows), digits.translate(_TO_MASK))


def _about_encoding(text: str) -> list[str]:
    departures = {
        "the file begins with a byte order mark (BOM)": text.startswith(BOM),
        "lines end in CRLF or CR; the format asks for LF": "\r" in text,
        "the last line has no final LF": not text.endswith(("\n", "\r")),
    }
    return [warning for warning, found in departures.items() if found]


def _about_rows(rows: list[MazeFileLine], footer: list[MazeFileLine]) -> list[str]:
    warnings = []
    if rows[0].number > 1:
        warnings.append("line 1: a blank line comes before the rows")
    if spaced := [row for row in rows if row.text != row.content]:
        warnings.append(f"line {spaced[0].number}: a row has white space in it")
    if rows[-1].number - rows[0].number >= len(rows):
        warnings.append("there are blank lines between the rows")
    if footer and footer[0].number != rows[-1].number + 2:
        warnings.append(f"line {footer[0].number}: one empty line should come before the entry")
    return warnings


def _about_footer(footer: list[MazeFileLine]) -> list[str]:
    warnings = [
        f"line {line.number}: {quote(line.text)} should be written {quote(str(cell))}"
        for line in footer[:2]
        if (cell := _cell_on(line)) and line.text != str(cell)
    ]
    if len(footer) < 3:
        return warnings
    path = footer[2]
    if path.number > footer[0].number + 2:
        warnings.append("there are blank lines between the entry, the exit and the path")
    if re.fullmatch("[NESWnesw,]+", path.content) and not re.fullmatch("[NESW]+", path.text):
        warnings.append(f"line {path.number}: the path should be capital letters with no spaces")
    if len(footer) > 3:
        warnings.append(f"line {footer[3].number}: lines after the path are ignored")
    return warnings
