"""A filled DP table. A cell takes two numbers: its value, and which of a few workings gave it."""

from itertools import chain
from typing import TypedDict

from webapp.dp import problem, table
from webapp.dp.recurrence import Recurrence
from webapp.dp.table import Place, Role, Table
from webapp.web.records.packing import Packed, pack


class Neighbour(TypedDict):
    name: str
    down: int
    right: int
    stride: str


class Case(TypedDict):
    tag: str
    formula: str
    sentence: str
    roles: list[Role]
    winner: Role | None
    hint: str
    slips: list[tuple[str, str]]
    rolling: str


class Working(TypedDict):
    case: int
    offsets: list[Place]


class Stop(TypedDict):
    place: Place
    sentence: str
    label: str
    picks: list[str]
    spans_to: Place | None


class TableRecord(TypedDict):
    lengths: list[int]
    upward: bool
    leftward: bool
    values: Packed
    infinity: int | None
    cases: list[Case]
    workings: list[Working]
    working_numbers: Packed
    stops: list[Stop]
    conclusion: str


def table_record(recurrence: Recurrence, filled: Table) -> TableRecord:
    each = list(chain.from_iterable(filled.workings))
    workings = {working: number for number, working in enumerate(dict.fromkeys(each))}
    cases = list(dict.fromkeys(working.case for working in workings))
    stops, conclusion = recurrence.explain(filled)
    return {
        "lengths": recurrence.lengths,
        "upward": recurrence.order.upward,
        "leftward": recurrence.order.leftward,
        "values": pack(list(chain.from_iterable(filled.values))),
        "infinity": recurrence.infinity,
        "cases": [_case(case) for case in cases],
        "workings": [
            {"case": cases.index(case), "offsets": list(offsets)} for case, offsets in workings
        ],
        "working_numbers": pack([workings[working] for working in each]),
        "stops": [
            Stop(place=place, sentence=sentence, label=label, picks=list(picks), spans_to=spans_to)
            for place, sentence, label, picks, spans_to in stops
        ],
        "conclusion": conclusion,
    }


def neighbour_record(neighbour: problem.Neighbour) -> Neighbour:
    name, down, right, stride = neighbour
    return {"name": name, "down": down, "right": right, "stride": stride}


def _case(case: table.Case) -> Case:
    return {
        "tag": case.tag,
        "formula": case.formula,
        "sentence": case.sentence,
        "roles": case.roles,
        "winner": case.winner,
        "hint": case.hint or case.sentence,
        "slips": list(case.slips.items()),
        "rolling": case.rolling,
    }
