"""Letters and digits, five cells high, in the manner of the "42"."""

STROKE, HOLE = "X", "o"

_SHEETS = {
    "ABCDEFGHIJKLM": (
        "XXX  XXX  XXX  XX.  XXX  XXX  XXXX  X.X  XXX  ..X  X..X  X..  X...X",
        "XoX  XoX  X..  XoX  X..  X..  X...  X.X  .X.  ..X  X.X.  X..  XX.XX",
        "XXX  XX.  X..  XoX  XXX  XXX  X.XX  XXX  .X.  ..X  XX..  X..  X.X.X",
        "X.X  XoX  X..  XoX  X..  X..  X..X  X.X  .X.  X.X  X.X.  X..  X...X",
        "X.X  XXX  XXX  XX.  XXX  X..  XXXX  X.X  XXX  XXX  X..X  XXX  X...X",
    ),
    "NOPQRSTUVWXYZ": (
        "X..X  XXX  XXX  XXX.  XXX  XXX  XXX  X.X  X.X  X...X  X.X  X.X  XXX",
        "XX.X  XoX  XoX  XoX.  XoX  X..  .X.  X.X  X.X  X...X  X.X  X.X  ..X",
        "X.XX  XoX  XXX  XoX.  XX.  XXX  .X.  X.X  X.X  X.X.X  .X.  XXX  .X.",
        "X..X  XoX  X..  XoX.  X.X  ..X  .X.  X.X  X.X  XX.XX  X.X  .X.  X..",
        "X..X  XXX  X..  XXXX  X.X  XXX  .X.  XXX  .X.  X...X  X.X  .X.  XXX",
    ),
    "0123456789": (
        ".X.  XX.  XXX  XXX  X..  XXX  XXX  XXX  XXX  XXX",
        "XoX  .X.  ..X  ..X  X..  X..  X..  ..X  XoX  XoX",
        "XoX  .X.  XXX  XXX  XXX  XX.  XXX  ..X  XXX  XXX",
        "XoX  .X.  X..  ..X  ..X  ..X  XoX  ..X  XoX  ..X",
        ".X.  XXX  XXX  XXX  ..X  XX.  XXX  ..X  XXX  XXX",
    ),
}
_GLYPHS = {
    character: [row.split()[place] for row in sheet]
    for characters, sheet in _SHEETS.items()
    for place, character in enumerate(characters)
}


def spell(word: str) -> list[str]:
    """The rows of a word, with a corridor between its letters."""
    glyphs = [_GLYPHS[character] for character in word.upper()]
    return [".".join(parts) for parts in zip(*glyphs, strict=True)]
