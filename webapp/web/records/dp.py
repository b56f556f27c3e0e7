"""The DP page's result."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from webapp.dp import listings
from webapp.dp.engine import fill
from webapp.dp.problem import Problem
from webapp.dp.table import Order, Role
from webapp.web.dp_request import DpRequest
from webapp.web.records.dp_input import GridRecord, StripsRecord, input_record
from webapp.web.records.dp_recursion import Calls, Run, calls_record, run_record
from webapp.web.records.dp_table import Neighbour, TableRecord, neighbour_record, table_record
from webapp.web.records.dp_trial import TrialRecord, trial_record
from webapp.web.records.packing import Code, pack_listing


class Layout(TypedDict):
    listing: Code
    memory: str
    spare: bool


class About(TypedDict):
    title: str
    statement: str
    meaning: str
    order: str
    combine: str
    legend: Mapping[Role, str]
    neighbours: list[Neighbour]
    counts: bool
    time: str


class DpResult(TypedDict):
    params: dict[str, str]
    warnings: list[str]
    seed: NotRequired[str]
    answer: str
    catches: str
    """The classic mistake that fails on this input, if it is such an example."""
    about: About
    layouts: dict[str, Layout]
    input: GridRecord | StripsRecord
    table: TableRecord
    trial: NotRequired[TrialRecord]
    calls: NotRequired[Calls]
    run: NotRequired[Run]


def dp_result(asked: DpRequest) -> DpResult:
    problem, recurrence = asked.problem, asked.recurrence
    table = fill(recurrence)
    result: DpResult = {
        "params": asked.parameters,
        "warnings": [],
        "answer": str(recurrence.answer(table)),
        "catches": problem.caught_by(asked.given),
        "about": _about(problem),
        "layouts": _layouts(problem, recurrence.order),
        "input": input_record(problem, recurrence.picture()),
        "table": table_record(recurrence, table),
    }
    if asked.seed is not None:
        result["seed"] = asked.seed
    if asked.view == "try":
        result["trial"] = trial_record(problem, recurrence, table, asked.route)
    if asked.view == "recursion":
        result["calls"] = calls_record(recurrence, table)
        result["run"] = run_record(problem, recurrence, table, asked.memo)
    return result


def _about(problem: Problem) -> About:
    words = problem.words
    return {
        "title": problem.title,
        "statement": words.statement,
        "meaning": words.meaning,
        "order": words.order,
        "combine": words.combine,
        "legend": words.legend,
        "neighbours": [neighbour_record(neighbour) for neighbour in problem.neighbours],
        "counts": problem.counts,
        "time": listings.time_taken(problem.code),
    }


def _layouts(problem: Problem, order: Order) -> dict[str, Layout]:
    return {
        name: {"listing": pack_listing(listing), "memory": memory, "spare": spare}
        for name, (listing, memory, spare) in listings.layouts(problem, order).items()
    }
