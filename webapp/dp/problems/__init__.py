"""The problems, by the name that links use."""

from webapp.dp.problem import Problem
from webapp.dp.problems import (
    coin_change,
    dungeon,
    edit_distance,
    knapsack,
    lcs,
    maximal_square,
    min_path_sum,
    obstacles,
    triangle,
    unique_paths,
)

PROBLEMS: dict[str, Problem] = {
    "unique-paths": unique_paths.PROBLEM,
    "obstacles": obstacles.PROBLEM,
    "min-path-sum": min_path_sum.PROBLEM,
    "triangle": triangle.PROBLEM,
    "dungeon": dungeon.PROBLEM,
    "lcs": lcs.PROBLEM,
    "edit-distance": edit_distance.PROBLEM,
    "knapsack": knapsack.PROBLEM,
    "coin-change": coin_change.PROBLEM,
    "maximal-square": maximal_square.PROBLEM,
}
DEFAULT_PROBLEM = "min-path-sum"
