"""The least health with which a knight can cross the dungeon, never falling below 1."""

from dataclasses import replace
from itertools import accumulate

from webapp.dp.inputs import Grid, random_square
from webapp.dp.problem import Code, Example, Problem, Scoring, Words
from webapp.dp.recurrence import Cells, OnGrid, Outcome, Stop, Traceback
from webapp.dp.table import Case, Order, Role, Table
from webapp.dp.trial import DOWN_OR_RIGHT
from webapp.paste import write_grid


def _cases(
    tag: str, need: str, sentence: str, winner: Role | None = None, hint: str = ""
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
    usual = Case(tag, f"max(1, {need} − {{own}})", sentence, winner, hint or sentence, slips)
    floored = f"{sentence} The room heals enough, but health never falls below 1."
    return usual, replace(usual, sentence=floored)


_SMALLER = "min({first}, {second})"
_AHEAD = "What the knight needs depends on the rooms ahead. Where can the next move go?"
LAST = _cases("last", "1", "A base case: the knight must leave the last room with 1 health.")
BOTTOM = _cases("bottom", "{second}", "The bottom row leads right only.", "second")
SIDE = _cases("side", "{first}", "The last column leads down only.", "first")
GO_DOWN = _cases("choose", _SMALLER, "Going down needs less.", "first", _AHEAD)
GO_RIGHT = _cases("choose", _SMALLER, "Going right needs less.", "second", _AHEAD)
TIE = _cases("choose", _SMALLER, "Both ways need the same.", "first", _AHEAD)


class Dungeon(OnGrid):
    order = Order(upward=True, leftward=True)

    def cell(self, dp: Cells, i: int, j: int) -> Outcome:
        need, (usual, floored) = self._need_on_leaving(dp, i, j)
        health = need - self.grid[i][j]
        return (health, usual) if health >= 1 else (1, floored)

    def _need_on_leaving(self, dp: Cells, i: int, j: int) -> tuple[int, tuple[Case, Case]]:
        is_last_column = j == len(self.grid[i]) - 1
        if i == len(self.grid) - 1:
            return (1, LAST) if is_last_column else (dp[i, j + 1], BOTTOM)
        if is_last_column:
            return dp[i + 1, j], SIDE
        below, right = dp[i + 1, j], dp[i, j + 1]
        if right < below:
            return right, GO_RIGHT
        return below, TIE if below == right else GO_DOWN

    def explain(self, table: Table) -> Traceback:
        health = start = self.answer(table)
        stops = []
        for place in table.trace(self.corner):
            room = self.own(place)
            effect = f"lose {-room}" if room < 0 else f"gain {room}"
            sentence = f"enter with {health} health, {effect}, and leave with {health + room}."
            health += room
            stops.append(Stop(place, sentence, f"♥{health}"))
        return Traceback(stops, f"Starting with {start}, the knight never falls below 1.")


def health_needed(rooms: list[int]) -> int:
    return 1 - min(accumulate(rooms, initial=0))


PROBLEM = Problem(
    title="Dungeon",
    leetcode=174,
    fields=(Grid("grid", "Grid (paste it, or click a cell)", "dungeon"),),
    recurrence=Dungeon,
    code=Code(
        head="""
            def minimum_health(grid):
                m, n = len(grid), len(grid[0])
        """,
        cell="""
            if i == m - 1 and j == n - 1:
                need = 1  #: last
            elif i == m - 1:
                need = {second|dp[i][j+1]}  #: bottom
            elif j == n - 1:
                need = {first|dp[i+1][j]}  #: side
            else:
                need = min({first|dp[i+1][j]}, {second|dp[i][j+1]})  #: choose
            dp[i][j] = max(1, need - grid[i][j])  #: last bottom side choose
        """,
        answer="return dp[0][0]",
    ),
    words=Words(
        statement="A knight goes right or down from the top left to the bottom right, and each "
        "room's number is added to his health. With how little can he start, and never fall to 0?",
        meaning="The least health to enter this room with, and still get out alive.",
        order="Backward from the bottom right: the need depends on what lies ahead.",
        combine="The smaller of below and right, minus this room, and at least 1.",
        legend={"first": "need below", "second": "need on the right"},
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
    random=lambda dice, size: {"grid": write_grid(random_square(size, lambda: dice.below(16) - 9))},
    in_place=True,
    scoring=Scoring(
        noun="health needed",
        moves=DOWN_OR_RIGHT,
        total=health_needed,
        outlook=lambda rooms, ahead: max(health_needed(rooms), ahead - sum(rooms)),
        temptation=lambda room: -room,
        slip="Move {move} is the first wrong one. The table needs {ahead} from {taken} onward; "
        "after rooms worth {sum:+} in all, that comes to {outlook}. "
        "From {better} it needs {better_ahead}, which comes to {best}.",
    ),
)
