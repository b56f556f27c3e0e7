"""Chooses seeded exercises, and lays them out on sheets of paper."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp import limits
from webapp.dice import Seed, read_seed
from webapp.dp.problems import DEFAULT_PROBLEM, with_problem_named
from webapp.fields import Fields
from webapp.jump.problems import PROBLEM_GOALS, problem_in, with_goal_of_problem
from webapp.paper.exercises import Exercise, Topic, topics
from webapp.paper.seeds import seeds_from
from webapp.paper.sheet import CAPTION, PAPERS, Sheet

_HEADING_MM = 35
# A line for the input above the boxes, and two for the answer below.
_TEXT_MM = 18
_LARGEST_BOX_MM, _NARROWEST_EXERCISE_MM = 9, 85
_TRIED_FOR_EACH = 5


class SeededExercise(NamedTuple):
    seed: Seed
    exercise: Exercise


@dataclass(frozen=True)
class Worksheet:
    problem: str
    goal: str
    topic: Topic
    size: int
    first_seed: Seed
    count: int
    paper: str

    @classmethod
    def create(cls, fields: Fields) -> "Worksheet":
        offered = topics()
        if problem_in(fields) in PROBLEM_GOALS:
            fields = Fields({**with_goal_of_problem(fields).values, "problem": "jump"})
        problem = with_problem_named(fields).choice("problem", offered, DEFAULT_PROBLEM)
        goals = offered[problem]
        goal = fields.choice("goal", goals) if len(goals) > 1 else ""
        topic = goals[goal]
        count = fields.bounded("count", 1, limits.WORKSHEET_EXERCISES, default=6)
        size = fields.bounded("size", topic.sizes[0], topic.sizes[-1], topic.usual_size)
        paper = fields.choice("paper", PAPERS)
        return cls(problem, goal, topic, size, read_seed(fields), count, paper)

    @cached_property
    def exercises(self) -> list[SeededExercise]:
        return _choose(self.topic, self.size, self.first_seed, self.count)

    @property
    def has_repeats(self) -> bool:
        exercises = [exercise for _, exercise in self.exercises]
        return any(exercises.count(exercise) > 1 for exercise in exercises)

    @property
    def box_mm(self) -> float:
        return min(_LARGEST_BOX_MM, Sheet(self.paper).slot[0] / self._widest)

    @property
    def sheet(self) -> Sheet:
        tallest = max(exercise.height for _, exercise in self.exercises)
        return Sheet(self.paper, heading=_HEADING_MM).filled_with(
            max(_NARROWEST_EXERCISE_MM, self._widest * self.box_mm),
            CAPTION + tallest * self.box_mm + _TEXT_MM,
        )

    @property
    def _widest(self) -> int:
        return max(exercise.width for _, exercise in self.exercises)


def _choose(topic: Topic, size: int, first: Seed, count: int) -> list[SeededExercise]:
    """Choose exercises that all differ. Repeats are used only if too few others are found."""
    fresh: list[SeededExercise] = []
    repeats: list[SeededExercise] = []
    for seed in seeds_from(first, _TRIED_FOR_EACH * count):
        exercise = topic.exercise(size, seed)
        is_repeat = any(exercise == earlier for _, earlier in fresh)
        (repeats if is_repeat else fresh).append(SeededExercise(seed, exercise))
        if len(fresh) == count:
            break
    return (fresh + repeats)[:count]
