"""What a terminal shows after a program's output: its text, its colours and its drawing."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pyte
from pyte.graphics import FG_ANSI, FG_BG_256

from webapp.maze.config import MazeSpec
from webapp.program.console import SCREEN
from webapp.program.verdict import StyledText

_CLEAR = re.compile(r"\x1b\[2J|\x1b\[H\x1b\[0?J|\x1bc")
# pyte knows neither of these: the repeat that curses uses, and settings that draw nothing.
_REPEAT = re.compile(r"(.)\x1b\[(\d{1,3})b")
_UNKNOWN = re.compile(r"\x1b\[[>=?][\d;]*[mu]|[\u200d\ufe0f]")
_WORD = re.compile(r"\w{3,}")
_NAMES = list(FG_ANSI.values())[:8]
_COLOURS = dict(zip([*_NAMES, *(f"bright{name}" for name in _NAMES)], FG_BG_256, strict=False))


class Mark(NamedTuple):
    """One place on the screen."""

    character: str
    colour: str | None
    background: str | None
    bold: bool


Drawing = list[list[Mark]]
_BLANK = Mark(" ", None, None, bold=False)


class Screen:
    def __init__(self, output: bytes) -> None:
        terminal = _played(output)
        rows = [_marks(terminal.buffer[y]) for y in range(terminal.lines)]
        used = [y for y, row in enumerate(rows) if row]
        self._rows = rows[used[0] : used[-1] + 1] if used else []
        self.lines = [_text(row) for row in self._rows if _text(row).strip()]
        """The lines that have text."""

    def styled(self) -> list[list[StyledText]]:
        margin = min((_indent(row) for row in self._rows if row), default=0)
        return [_pieces(row[margin:]) for row in self._rows]

    def drawing(self, spec: MazeSpec) -> Drawing:
        """The last block of lines that has enough marks to be a maze of this size, or nothing."""
        rows = [_without_words(row) for row in self._rows]
        blocks = [
            list(block)
            for is_drawn, block in groupby(rows, lambda row: len(row) - _indent(row) >= spec.width)
            if is_drawn
        ]
        for block in reversed(blocks):
            marks = sum(mark != _BLANK for row in block for mark in row)
            if len(block) >= spec.height and marks >= spec.width * spec.height:
                return block
        return []


def _played(output: bytes) -> pyte.Screen:
    # What came before the screen was last cleared would only cost time.
    text = _CLEAR.split(output.decode("utf-8", "replace"))[-1]
    text = _REPEAT.sub(lambda match: match[1] * (1 + int(match[2])), _UNKNOWN.sub("", text))
    terminal = pyte.Screen(SCREEN[1], SCREEN[0])
    stream = pyte.Stream(terminal)
    # Otherwise pyte ignores the character set in which curses draws its lines.
    stream.use_utf8 = False
    for line in text.splitlines(keepends=True):
        # pyte raises these for a control sequence with wrong parameters, which terminals ignore.
        with suppress(TypeError, ValueError, UnboundLocalError):
            stream.feed(line)
    return terminal


def _marks(row: dict[int, pyte.screens.Char]) -> list[Mark]:
    return _trimmed([_mark(row[x]) for x in range(max(row, default=-1) + 1)])


def _mark(char: pyte.screens.Char) -> Mark:
    colour, background = _colour(char.fg), _colour(char.bg)
    if char.reverse:
        colour, background = background or "#000000", colour or "#e5e5e5"
    if char.data == " ":
        return Mark(" ", None, background, bold=False)
    return Mark(char.data, colour, background, char.bold)


@lru_cache(maxsize=256)
def _colour(name: str) -> str | None:
    # pyte misspells one of its bright backgrounds.
    code = _COLOURS.get(name.replace("bfight", "bright"), name)
    return f"#{code}" if re.fullmatch("[0-9a-f]{6}", code) else None


def _without_words(row: list[Mark]) -> list[Mark]:
    """Blank out the words in a row, since a status line may stand beside the drawing."""
    kept = list(row)
    text = "".join(mark.character[:1] or " " for mark in row)
    for word in _WORD.finditer(text):
        if len(set(word[0])) > 2:
            kept[word.start() : word.end()] = [_BLANK] * len(word[0])
    is_mostly_words = 2 * kept.count(_BLANK) - 2 * row.count(_BLANK) > len(row) - row.count(_BLANK)
    return [] if is_mostly_words else _trimmed(kept)


def _trimmed(row: list[Mark]) -> list[Mark]:
    return row[: len(row) - _indent(row[::-1])]


def _indent(row: list[Mark]) -> int:
    return next((x for x, mark in enumerate(row) if mark != _BLANK), len(row))


def _text(row: list[Mark]) -> str:
    return "".join(mark.character for mark in row)


def _pieces(row: list[Mark]) -> list[StyledText]:
    runs = groupby(row, lambda mark: (mark.colour, mark.background, mark.bold))
    return [StyledText(_text(list(marks)), *style) for style, marks in runs]
