"""What each character of a map stands for: a wall, ground with a cost, or an end."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from webapp.paste import Reading
from webapp.text import quote

BLOCKED = 0
"""The cost of a cell that cannot be entered."""

_SOLID = "#+Xx█▓■⬛◼◾▪🔳🟫🧱"
_LINES = "|" + "".join(map(chr, range(0x2500, 0x2580)))
WALLS = frozenset(_SOLID + _LINES)
COSTS = frozenset("23456789")
GROUND = frozenset(".·_-░□⬜◻◽▫01") | COSTS
"""The characters for open ground. A space is left out, as it may be a margin or a separator."""

# An end is marked by the first of these letters that the map has. The other characters mark an end
# only if they occur exactly once.
_ENTRIES, _OTHER_ENTRIES = "SA", "s🟩🟢P@"
_EXITS, _OTHER_EXITS = "EGB", "eg🟥🔴🏁FT"
END_LETTERS = frozenset(_ENTRIES + _EXITS)

# The field `walls` needs these words, because a space or an empty list cannot be typed there.
_WORDS = {"space": " ", "none": ""}
_MOST_NAMED = 5

Walls = frozenset[str]


@dataclass(frozen=True)
class Legend:
    characters: Sequence[str]
    walls: Walls
    entry: str = ""
    exit: str = ""
    unknown_characters: Sequence[str] = ()
    """The characters that have no usual meaning, the commonest first."""
    doubts: Sequence[Reading] = ()

    def cost(self, character: str) -> int:
        if character in self.walls:
            return BLOCKED
        return int(character) if character in COSTS - {self.entry, self.exit} else 1

    def toggling(self, character: str) -> dict[str, str]:
        """Return the fields that toggle this character between wall and open ground.

        If that would leave no open ground, or no walls in a grid of 0 and 1, walls and ground are
        swapped instead.
        """
        cells = set(self.characters) - {self.entry, self.exit}
        walls = self.walls.intersection(self.characters) ^ {character}
        if character in cells and (walls >= cells or (cells == {"0", "1"} and not walls)):
            walls = frozenset(cells - self.walls)
        return {"walls": write_walls(walls)}


def parse_walls(text: str) -> Walls:
    words = text.replace("\N{VARIATION SELECTOR-16}", "").split()
    return frozenset("".join(_WORDS.get(word, word) for word in words))


def write_walls(walls: Collection[str]) -> str:
    characters = "".join(sorted(walls)).replace(" ", "")
    return f"{characters} space".strip() if " " in walls else characters or "none"


def fixed_legend(rows: Sequence[str], usual_walls: str, walls: Walls | None) -> Legend:
    """Return the legend of a format whose characters have fixed meanings, and mark no ends."""
    return Legend(sorted(set().union(*rows)), frozenset(usual_walls) if walls is None else walls)


def guess_legend(rows: Sequence[str], counts: Counter[str], walls: Walls | None) -> Legend:
    """Guess what each character means. `counts` says how often each occurs in the rows."""
    if walls is not None:
        return _with_ends(counts, walls)
    legend = _with_ends(counts, _usual_walls(counts))
    if not legend.walls and (wall := _likeliest_wall(legend, counts, corner=rows[0][:1])):
        legend = _with_ends(counts, frozenset(wall))
    return replace(legend, doubts=list(_doubts(legend, counts)))


def _usual_walls(counts: Counter[str]) -> Walls:
    walls = WALLS.intersection(counts)
    if "|" in walls:
        walls |= {"-"}
    has_entry = any(letter in counts for letter in _ENTRIES)
    has_exit = any(letter in counts for letter in ("GB" + "E" * has_entry))
    if not has_exit and (has_entry or "E" in counts or len(walls) > 1):
        # A lone X is the exit, as it is on the board.
        walls -= {letter for letter in "Xx" if counts[letter] == 1}
    if "0" in counts and "1" in counts and COSTS.isdisjoint(counts):
        walls |= {"1"}
    return walls


def _likeliest_wall(legend: Legend, counts: Counter[str], corner: str) -> str:
    """Guess the wall character of a map that has none of the usual ones.

    Return "" if the map seems to have no walls.
    """
    if "0" in counts and not COSTS.isdisjoint(counts):
        return "1" if corner == "1" or counts["0"] > counts["1"] > 0 else "0"
    if corner in legend.unknown_characters and len(counts) > 1:
        return corner
    # If the map has no usual ground character either, the commonest unknown one is the ground.
    has_ground = " " in counts or not GROUND.isdisjoint(counts)
    return next(iter(legend.unknown_characters[0 if has_ground else 1 :]), "")


def _with_ends(counts: Counter[str], walls: Walls) -> Legend:
    def find(letters: str, others: str) -> str:
        found = [each for each in letters if counts[each]]
        found += [each for each in others if counts[each] == 1]
        return next((each for each in found if each not in walls), "")

    cross = find("", "Xx")
    if cross and not find(_ENTRIES, "") and find("E", ""):
        entry, exit_ = "E", cross
    elif set(counts) == set("0123") and find("", "2") and find("", "3"):
        entry, exit_ = "2", "3"
    else:
        entry, exit_ = find(_ENTRIES, _OTHER_ENTRIES), find(_EXITS, cross + _OTHER_EXITS)
    known = WALLS | GROUND | {" ", entry, exit_}
    if not WALLS.isdisjoint(walls) and ("." in counts or " " in counts):
        known -= {"0"}
    unknown_characters = [each for each, _ in counts.most_common() if each not in known]
    return Legend(sorted(counts), walls, entry, exit_, unknown_characters)


def _doubts(legend: Legend, counts: Counter[str]) -> Iterator[Reading]:
    """Yield a warning for each guess that could well be wrong, with an offer of the alternative."""
    walls = legend.walls
    if walls in ({"0"}, {"1"}) and not COSTS.isdisjoint(counts):
        [wall], [other] = walls, {"0", "1"} - walls
        yield Reading(
            f"{wall} is read as the wall, which is a guess: the wall may be {other}.",
            f"Read {other} as the wall",
            {"walls": other},
        )
    if legend.exit in ("X", "x") and not walls:
        yield _doubt(legend, [legend.exit], "the exit", "a wall")
    solid = [each for each, _ in counts.most_common() if each in walls and each in "#+Xx█"]
    if rarer := solid[1:]:
        yield _doubt(legend, rarer, "a wall", "open")
    if blocked := [each for each in legend.unknown_characters if each in walls]:
        yield _doubt(legend, blocked, "a wall", "open")
    if others := [each for each in legend.unknown_characters if each not in walls]:
        yield _doubt(legend, others, "open ground", "a wall")


def _doubt(legend: Legend, characters: list[str], reading: str, other: str) -> Reading:
    names = [quote(each) for each in characters[:_MOST_NAMED]]
    if len(characters) > _MOST_NAMED:
        names.append(f"{len(characters) - _MOST_NAMED} more")
    *first, last = names
    subject = f"{', '.join(first)} and {last} are each" if first else f"{last} is"
    return Reading(
        f"{subject} read as {reading}, which is a guess.",
        f"Read {names[0]} as {other}",
        legend.toggling(characters[0]),
    )
