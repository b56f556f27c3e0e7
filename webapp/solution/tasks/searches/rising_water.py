"""The route between two corners whose highest cell is the lowest."""

from collections.abc import Iterator
from itertools import chain

from webapp.dice import Dice
from webapp.inputs import Arguments, GridOf, InputRule, Integer
from webapp.inputs.values import Rows
from webapp.search.best_first import greedy
from webapp.solution.tasks.searches.course import Course, course_of_blocks
from webapp.solution.tasks.searches.inputs import IS_SQUARE, GridInputs, filled, is_on_snake
from webapp.solution.tasks.searches.task import SearchTask, Solved

_LONGEST_SIDE = 50


class Heights(GridOf):
    """A grid in which each height occurs once, so it can be shrunk only by removing cells."""

    def smaller(self, value: Rows) -> Iterator[Rows]:
        return iter(())


class RisingWaterTask(SearchTask):
    ground = "heights"

    def course(self, given: Arguments) -> Course:
        rows = given["grid"]
        return course_of_blocks(rows, lambda height: 1, [0], [len(rows) ** 2 - 1])

    def solve(self, given: Arguments) -> Solved:
        """A search that always takes the lowest waiting cell never climbs higher than it must."""
        heights = list(chain(*given["grid"]))
        search = self.course(given).search(greedy, heights.__getitem__)
        return Solved(max(heights[cell] for cell in search.route), search.route, len(search.taken))

    def draw(self, dice: Dice) -> Arguments:
        return _shuffled(dice, 2 + dice.below(5), has_low_corners=dice.below(4) > 0)

    def large_inputs(self, dice: Dice) -> list[Arguments]:
        """Return the large grids. On the winding one, the best route goes left as well as right."""
        winding = filled(9, 9, lambda row, column: int(not is_on_snake(row, column, 9)))
        return [
            {"grid": _ranked(winding)},
            {"grid": _ranked([list(column) for column in zip(*winding, strict=True)])},
            *(_shuffled(dice, side, has_low_corners=True) for side in (8, 10, 12, 30)),
        ]


def _shuffled(dice: Dice, side: int, has_low_corners: bool) -> Arguments:
    """Make a random grid, with low corners if asked.

    A high corner is itself the answer, so wrong code would often get it right.
    """
    rows = filled(side, side, lambda row, column: dice.below(1_000))
    if has_low_corners:
        rows[0][0] = rows[-1][-1] = 0
    return {"grid": _ranked(rows)}


def _ranked(rows: Rows) -> Rows:
    """Give the cells the heights 0, 1, 2 and so on, in the order of the heights that they have."""
    heights, width = list(chain(*rows)), len(rows[0])
    order = sorted(range(len(heights)), key=heights.__getitem__)
    rank = {cell: place for place, cell in enumerate(order)}
    return filled(len(rows), width, lambda row, column: rank[row * width + column])


def _about_the_heights(grid: Rows) -> str | None:
    last = len(grid) ** 2 - 1
    return None if grid == _ranked(grid) else f"must hold each height from 0 to {last} once"


TASK = RisingWaterTask(
    "rising-water",
    ("swimInWater",),
    ("grid",),
    GridInputs(
        {"grid": Heights(Integer(0, _LONGEST_SIDE**2 - 1), (1, _LONGEST_SIDE), (1, _LONGEST_SIDE))},
        (IS_SQUARE, InputRule("grid", _about_the_heights, lambda grid: {"grid": _ranked(grid)})),
    ),
    title="Swim in rising water",
    statement="A square grid of n rows holds each height from 0 to n² − 1 once. At time t you can "
    "swim up, down, left or right through all the cells that are no higher than t. Return the "
    "first time at which you can swim from the top left to the bottom right.",
    number=778,
)
