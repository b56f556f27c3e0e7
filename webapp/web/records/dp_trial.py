"""A route of the user's own, judged against the table."""

from itertools import chain
from typing import TypedDict

from webapp.dp.problem import Problem
from webapp.dp.recurrence import OnGrid, Recurrence
from webapp.dp.table import Place, Table
from webapp.dp.trial import Trial
from webapp.web.records.dp_table import Neighbour, neighbour_record
from webapp.web.records.packing import Packed, pack


class TrialRecord(TypedDict):
    noun: str
    moves: dict[str, Neighbour]
    route: list[Place]
    totals: list[int]
    finished: bool
    best: int
    slip: int | None
    explanation: str
    greedy: str
    ahead: Packed


def trial_record(problem: Problem, recurrence: Recurrence, table: Table, moves: str) -> TrialRecord:
    assert problem.scoring
    assert isinstance(recurrence, OnGrid)
    trial = Trial.create(problem.scoring, recurrence, table)
    route = trial.follow(moves)
    slip = trial.first_slip(route)
    return {
        "noun": trial.scoring.noun,
        "moves": {letter: neighbour_record(move) for letter, move in trial.scoring.moves.items()},
        "route": route,
        "totals": trial.totals(route),
        "finished": not trial.options(route[-1]),
        "best": trial.best,
        "slip": slip,
        "explanation": trial.explain_slip(route, slip) if slip else "",
        "greedy": trial.greedy(),
        "ahead": pack(list(chain.from_iterable(trial.ahead))),
    }
