"""The least health with which a knight can cross the dungeon, never falling below 1."""

from itertools import accumulate

from webapp import limits
from webapp.dp.inputs import random_square, read_rectangle
from webapp.dp.problem import (
    BELOW,
    RIGHT,
    Case,
    Place,
    Problem,
    Role,
    Scoring,
    Stop,
    Table,
    Traceback,
    Words,
)
from webapp.dp.trial import DOWN_OR_RIGHT
from webapp.numbers import write_grid


def _cases(
    tag: str, need: str, sentence: str, reads: tuple[Role, ...] = (), winner: Role | None = None
) -> tuple[Case, Case]:
    """A branch as it usually goes, and where the room heals more than is needed."""
    term = "winner" if winner else "1"
    slips = {
        f"{term} - own": "You forgot that health cannot fall below 1.",
        "loser - own": "You took the larger neighbour. The knight goes where less is needed.",
        f"{term} + own": "Subtract the room's value: damage raises the need, healing lowers it.",
        term: "You forgot the room's own value.",
        "0 - own": "That leaves 0 health, and the knight must keep at least 1.",
        "0": "You forgot that health cannot fall below 1.",
    }
    formula = f"max(1, {need} − {{own}})"
    floored = f"{sentence} The room heals enough, but health never falls below 1."
    return (
        Case(tag, formula, sentence, reads, winner, slips),
        Case(tag, formula, floored, reads, winner, slips),
    )


_BOTH: tuple[Role, ...] = ("first", "second")
_SMALLER = "min({first}, {second})"
LAST = _cases("last", "1", "A base case: the knight must leave the last room with 1 health.")
BOTTOM = _cases("bottom", "{second}", "The bottom row leads right only.", ("second",), "second")
SIDE = _cases("side", "{first}", "The last column leads down only.", ("first",), "first")
GO_DOWN = _cases("choose", _SMALLER, "Going down needs less.", _BOTH, "first")
GO_RIGHT = _cases("choose", _SMALLER, "Going right needs less.", _BOTH, "second")
TIE = _cases("choose", _SMALLER, "Both ways need the same.", _BOTH, "first")


def rule(room: int, below: int | None, right: int | None) -> tuple[int, Case]:
    if below is None:
        need, cases = (1, LAST) if right is None else (right, BOTTOM)
    elif right is None:
        need, cases = below, SIDE
    elif right < below:
        need, cases = right, GO_RIGHT
    else:
        need, cases = below, TIE if below == right else GO_DOWN
    return max(1, need - room), cases[need - room < 1]


def explain(table: Table, route: list[Place]) -> Traceback:
    health = start = table.value(route[0])
    stops = []
    for place in route:
        room = table.own(place)
        effect = f"lose {-room}" if room < 0 else f"gain {room}"
        sentence = f"enter with {health} health, {effect}, and leave with {health + room}."
        health += room
        stops.append(Stop(place, f"♥{health}", sentence))
    return Traceback(stops, f"Starting with {start}, the knight never falls below 1.")


def health_needed(rooms: list[int]) -> int:
    return 1 - min(accumulate(rooms, initial=0))


PROBLEM = Problem(
    title="Dungeon",
    leetcode=174,
    read=lambda fields: read_rectangle(fields, low=-limits.DP_VALUE),
    sources=(BELOW, RIGHT),
    rule=rule,
    explain=explain,
    code="""
        def minimum_health(grid):
            m, n = len(grid), len(grid[0])
            $setup  #: setup
            for i in reversed(range(m)):
                for j in reversed(range(n)):
                    if i == m - 1 and j == n - 1:
                        need = 1  #: last
                    elif i == m - 1:
                        need = $second  #: bottom
                    elif j == n - 1:
                        need = $first  #: side
                    else:
                        need = min($first, $second)  #: choose
                    $here = max(1, need - grid[i][j])  #: last bottom side choose
            return $answer  #: answer
    """,
    words=Words(
        meaning="The least health to enter this room with, and still get out alive.",
        order="Backward from the bottom right: the need depends on what lies ahead.",
        combine="The smaller of below and right, minus this room, and at least 1.",
    ),
    examples={
        "Three by three": {"grid": "[[-2,-3,3],[-5,-10,1],[10,30,-5]]"},
        "Greedy loses": {"grid": "[[0,5,-9],[-2,-8,-9],[1,0,-1]]"},
        "One corridor": {"grid": "[[-1000,-1000,0]]"},
    },
    random=lambda dice, size: {"grid": write_grid(random_square(size, lambda: dice.below(16) - 9))},
    scoring=Scoring(
        noun="health needed",
        moves=DOWN_OR_RIGHT,
        total=health_needed,
        outlook=lambda rooms, ahead: max(health_needed(rooms), ahead - sum(rooms)),
        temptation=lambda room: -room,
        so_far="after rooms worth {sum:+} in all",
    ),
)
