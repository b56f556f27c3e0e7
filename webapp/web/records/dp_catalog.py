"""What the DP page's form knows of every problem before it is chosen."""

from typing import TypedDict

from webapp.dp.inputs import Field, Kind
from webapp.dp.listings import layout_names
from webapp.dp.problem import Problem
from webapp.dp.problems import PROBLEMS
from webapp.web.dp_request import DEFAULT_GOAL, views_of


class Entry(TypedDict):
    title: str
    fields: dict[str, Kind]
    examples: dict[str, list[tuple[str, dict[str, str]]]]
    """By goal, the default first."""
    layouts: list[str]
    views: list[str]


def catalog() -> dict[str, Entry]:
    return {name: _entry(problem) for name, problem in PROBLEMS.items()}


def form_fields() -> list[Field]:
    """Problems that have a field of the same name share its box."""
    every = (field for problem in PROBLEMS.values() for field in problem.fields)
    return list({field.name: field for field in every}.values())


def _entry(problem: Problem) -> Entry:
    return {
        "title": f"{problem.title} · {problem.leetcode}" if problem.leetcode else problem.title,
        "fields": {field.name: field.kind for field in problem.fields},
        "examples": {
            goal: [(title, example.inputs) for title, example in variant.examples.items()]
            for goal, variant in (problem.goals or {DEFAULT_GOAL: problem}).items()
        },
        "layouts": list(layout_names(problem)),
        "views": views_of(problem),
    }
