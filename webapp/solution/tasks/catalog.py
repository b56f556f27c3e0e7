"""The tasks, by the `problem` that POST /api/run takes. A `goal` of max has tasks of its own."""

from webapp.dp.problem import Problem
from webapp.dp.problems import PROBLEMS
from webapp.fields import Fields
from webapp.solution.tasks import tables
from webapp.solution.tasks.grids import Grid, Obstacles, Sides, Triangle
from webapp.solution.tasks.jumps import ToZero, WayOut
from webapp.solution.tasks.lists import Coins, Items, JumpsOut, JumpsToZero, Texts
from webapp.solution.tasks.shape import Span
from webapp.solution.tasks.task import Task

_RULES = {"min": "", "max": "The goal is max, so the largest sum is asked for."}


def _path_sum(name: str, goal: str, *functions: str) -> Task:
    return tables.TwoWayTask(
        name,
        functions,
        ("grid",),
        Grid(200, Span(0, 200), (0, 1, 2), largest=(100, 120)),
        PROBLEMS["min-path-sum"].goals[goal],
        tables.up_to,
        {"grid": [[3, 8, 1, 14], [5, 2, 19, 4], [11, 7, 6, 9]]},
        rule=_RULES[goal],
    )


def _triangle(name: str, goal: str, *functions: str) -> Task:
    return tables.TriangleTask(
        name,
        functions,
        ("triangle",),
        Triangle(200, Span(-10_000, 10_000)),
        PROBLEMS["triangle"].goals[goal],
        tables.below,
        {"grid": [[3], [8, 5], [2, 19, 4], [11, 7, 16, 9]]},
        best=min if goal == "min" else max,
        rule=_RULES[goal],
    )


_TASKS = (
    tables.TwoWayTask(
        "unique-paths",
        ("uniquePaths",),
        ("m", "n"),
        Sides(),
        PROBLEMS["unique-paths"],
        tables.sides,
        {"m": 4, "n": 5},
    ),
    tables.TwoWayTask(
        "obstacles",
        ("uniquePathsWithObstacles",),
        ("obstacleGrid",),
        Obstacles(100, Span(0, 1), (0, 1), largest=(100, 100)),
        PROBLEMS["obstacles"],
        tables.up_to,
        {"grid": [[0, 0, 0, 0, 0], [0, 0, 0, 1, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 0]]},
    ),
    _path_sum("min-path-sum", "min", "minPathSum"),
    _path_sum("max-path-sum", "max", "maxPathSum", "minPathSum"),
    _triangle("triangle", "min", "minimumTotal"),
    _triangle("max-triangle", "max", "maximumTotal", "minimumTotal"),
    tables.TableTask(
        "dungeon",
        ("calculateMinimumHP",),
        ("dungeon",),
        Grid(200, Span(-1_000, 1_000), (0, -1, 1, -2, 2), largest=(60, 70)),
        PROBLEMS["dungeon"],
        tables.onward_from,
        {"grid": [[-3, -8, 1, -14], [-5, 2, -19, -4], [-11, -7, 3, -9]]},
    ),
    tables.TwoWayTask(
        "lcs",
        ("longestCommonSubsequence",),
        ("text1", "text2"),
        Texts(Span(1, 1_000)),
        PROBLEMS["lcs"],
        tables.prefixes,
        {"a": "abcde", "b": "abdcef"},
    ),
    tables.TwoWayTask(
        "edit-distance",
        ("minDistance",),
        ("word1", "word2"),
        Texts(Span(0, 500)),
        PROBLEMS["edit-distance"],
        tables.prefixes,
        {"a": "stone", "b": "atoned"},
    ),
    tables.KnapsackTask(
        "knapsack",
        ("knapsack", "knapSack"),
        ("weights", "values", "capacity"),
        Items(),
        PROBLEMS["knapsack"],
        tables.first_items,
        {"weights": [2, 1, 4, 3], "values": [5, 3, 13, 9], "capacity": 7},
    ),
    tables.ItemsTask(
        "coin-change",
        ("coinChange",),
        ("coins", "amount"),
        Coins(),
        PROBLEMS["coin-change"],
        tables.first_items,
        {"coins": [1, 3, 4], "amount": 10},
    ),
    tables.SquareTask(
        "maximal-square",
        ("maximalSquare",),
        ("matrix",),
        Grid(300, Span(0, 1), (0, 1), largest=(60, 70)),
        PROBLEMS["maximal-square"],
        tables.up_to,
        {"grid": [[1, 1, 1, 1, 0], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [0, 1, 1, 1, 1]]},
    ),
    WayOut(
        "jump",
        ("escape",),
        ("a",),
        JumpsOut(),
        rule="Any shortest escape from the middle is right, as jumps, indices or signs. "
        "Where there is none, return a false value.",
    ),
    ToZero("jump-zero", ("canReach",), ("arr", "start"), JumpsToZero()),
)
TASKS = {task.name: task for task in _TASKS}

OTHER_GOALS = {
    "min-path-sum": {"min": "min-path-sum", "max": "max-path-sum"},
    "triangle": {"min": "triangle", "max": "max-triangle"},
    "jump": {"out": "jump", "zero": "jump-zero"},
}
"""For a `problem` that has goals, each goal's task."""

INPUT_NAMES = {"start", *(field.name for problem in PROBLEMS.values() for field in problem.fields)}


def has_task(problem: Problem) -> bool:
    tasks = [task for task in _TASKS if isinstance(task, tables.TableTask)]
    return any(task.problem.recurrence is problem.recurrence for task in tasks)


def read_task(fields: Fields) -> Task:
    if not fields.given("problem"):
        raise fields.error("problem", "is missing")
    name = fields.choice(
        "problem", [*(name for name in PROBLEMS if name in TASKS), "jump", "jump-zero"]
    )
    goals = OTHER_GOALS.get(name, {"zero" if name == "jump-zero" else "min": name})
    return TASKS[goals[fields.choice("goal", goals)]]
