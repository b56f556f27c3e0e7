"""The least health with which a knight can cross the dungeon, never falling below 1."""

from itertools import accumulate
from math import inf

from webapp import limits
from webapp.dp.cases import Case, ChoiceCase
from webapp.dp.listings import IN_PLACE, ROLLING_ROW
from webapp.dp.orders import Place, RowByRow
from webapp.dp.problem import Example, LeetCode, Problem, Words
from webapp.dp.problems.common import grid_field, random_square
from webapp.dp.stops import Stop, Traceback
from webapp.dp.table import Table
from webapp.dp.trial import DOWN_OR_RIGHT, Scoring
from webapp.inputs import Integer


def minimum_health(grid: list[list[int]]) -> int:
    m, n = len(grid), len(grid[0])

    def f(i: int, j: int) -> int:
        own = grid[i][j]
        if i == m - 1 and j == n - 1:
            return max(1, 1 - own)
        if i == m - 1:
            return max(1, f(i, j + 1) - own)
        if j == n - 1:
            return max(1, f(i + 1, j) - own)
        return max(1, min(f(i + 1, j), f(i, j + 1)) - own)

    return f(0, 0)


def slips(term: str) -> dict[str, str]:
    """Return the common mistakes. `term` is the health that is needed on leaving the room."""
    return {
        f"{term} - own": "You forgot that health cannot fall below 1.",
        "loser - own": "You took the larger neighbour. The knight goes where less is needed.",
        f"{term} + own": "Subtract the room's value: damage raises the need, healing lowers it.",
        term: "You forgot the room's own value.",
        "0 - own": "That leaves 0 health, and the knight must keep at least 1.",
        "0": "You forgot that health cannot fall below 1.",
    }


CASES = (
    Case("A base case: the knight must leave the last room with 1 health.", slips=slips("1")),
    Case("The bottom row leads right only.", slips=slips("winner")),
    Case("The last column leads down only.", slips=slips("winner")),
    ChoiceCase(
        ("Going down needs less.", "Going right needs less."),
        hint="What the knight needs depends on the rooms ahead. Where can the next move go?",
        slips=slips("winner"),
        tie="Both ways need the same.",
    ),
)


def remarks(table: Table, grid: list[list[int]]) -> dict[Place, str]:
    """Remark on each room that heals more than is needed.

    The table is padded with ∞ past its edges, except for the 1 that is needed after the last room.
    """
    need = [[*row, inf] for row in table.values] + [[inf] * (len(grid[0]) - 1) + [1]]
    return {
        (i, j): "The room heals enough, but health never falls below 1."
        for i, row in enumerate(grid)
        for j, room in enumerate(row)
        if room >= need[i + 1][j] or room >= need[i][j + 1]
    }


def traceback(table: Table, grid: list[list[int]]) -> Traceback:
    health, stops = table.values[0][0], []
    for i, j in table.trace():
        room = grid[i][j]
        effect = f"lose {-room}" if room < 0 else f"gain {room}"
        sentence = f"enter with {health} health, {effect}, and leave with {health + room}."
        health += room
        stops.append(Stop((i, j), sentence, f"♥{health}"))
    return Traceback(stops, f"Starting with {table.answer}, the knight never falls below 1.")


def health_needed(rooms: list[int]) -> int:
    return 1 - min(accumulate(rooms, initial=0))


ANY_ROOM = Integer(-limits.DP_VALUE, limits.DP_VALUE)
TRICKY_INPUTS = (
    # Filling forward fails here, even if both the least need and the most health are kept.
    {"grid": [[0, -21, 2], [-19, -1, 2], [0, 0, 9], [0, 0, -11]]},
    # This smaller input breaks a forward fill that keeps only the least need.
    {"grid": [[1, -3, 3], [0, -2, 0], [-3, -3, -3]]},
)

PROBLEM = Problem(
    title="Dungeon",
    leetcode=LeetCode(
        174,
        "calculateMinimumHP",
        title="Dungeon Game",
        part=lambda grid, i, j: {"grid": [row[j:] for row in grid[i:]]},
        tricky_inputs=TRICKY_INPUTS,
    ),
    fields=(grid_field("dungeon", Integer(-1_000, 1_000), side=200, on_page=ANY_ROOM),),
    function=minimum_health,
    order=RowByRow(upward=True, leftward=True),
    cases=CASES,
    remarks=remarks,
    traceback=traceback,
    layouts=(ROLLING_ROW, IN_PLACE),
    words=Words(
        statement="A knight goes right or down from the top left to the bottom right, and each "
        "room's number is added to his health. What is the least health that he can start "
        "with, and never fall to 0?",
        meaning="The least health to enter this room with, and still get out alive.",
        order="Backward from the bottom right: the need depends on what lies ahead.",
        combine="The smaller of below and right, minus this room, and at least 1.",
        legend=("need below", "need on the right"),
    ),
    examples={
        "Three by three": Example({"grid": "[[-2,-3,3],[-5,-10,1],[10,30,-5]]"}),
        "Filling forward fails": Example(
            {"grid": "[[1,-3,3],[0,-2,0],[-3,-3,-3]]"},
            "Filling from the top left gives 5, not 3: at [1][2] it keeps the route that has "
            "needed less so far, though the other arrives with more health for the last room.",
        ),
        "Greedy loses": Example({"grid": "[[0,5,-9],[-2,-8,-9],[1,0,-1]]"}),
        "One corridor": Example({"grid": "[[-1000,-1000,0]]"}),
    },
    random=lambda dice, size: {"grid": random_square(size, lambda: dice.below(16) - 9)},
    scoring=Scoring(
        noun="health needed",
        moves=DOWN_OR_RIGHT,
        total=health_needed,
        outlook=lambda rooms, ahead: max(health_needed(rooms), ahead - sum(rooms)),
        greedy_rank=lambda room: -room,
        slip="Move {move} is the first wrong one. The table needs {ahead} from {taken} onward; "
        "after rooms worth {sum:+} in all, that comes to {outlook}. "
        "From {better} it needs {better_ahead}, which comes to {best}.",
    ),
)
