"""The DP page and its JSON."""

from dataclasses import asdict
from itertools import chain

from flask import Blueprint, Response, request

from webapp.dice import Dice, read_seed
from webapp.dp.engine import fill
from webapp.dp.listings import layout_names, layouts, time_taken
from webapp.dp.picture import GridPicture
from webapp.dp.problem import Problem
from webapp.dp.problems import DEFAULT_PROBLEM, PROBLEMS
from webapp.dp.recurrence import OnGrid, Recurrence
from webapp.dp.table import Case, Table
from webapp.dp.trial import Trial
from webapp.fields import Fields
from webapp.web.jobs import job
from webapp.web.lesson import render_lesson, request_fields, unless_default
from webapp.web.records.packing import Json, Packed, pack, pack_listing
from webapp.web.responses import no_store_unless_seeded

blueprint = Blueprint("dp", __name__)

VIEWS = ("watch", "try", "predict")

_CATALOG = {
    name: {
        "title": f"{problem.title} · {problem.leetcode}",
        "examples": [(title, example.inputs) for title, example in problem.examples.items()],
        "layouts": list(layout_names(problem)),
        "can_try": problem.scoring is not None,
    }
    for name, problem in PROBLEMS.items()
}


@blueprint.get("/dp")
def page() -> Response:
    values = request.args.to_dict()
    name = values.get("problem", "").strip().lower() or DEFAULT_PROBLEM
    problem = PROBLEMS.get(name, PROBLEMS[DEFAULT_PROBLEM])
    if "size" not in values and not values.keys() & problem.example.keys():
        values |= problem.example
    fields = Fields(values | {"problem": name})
    return render_lesson("dp.html", fields, _result, catalog=_CATALOG, inputs=problem.example)


@blueprint.route("/api/dp", methods=["GET", "POST"])
def api() -> Json:
    return _result(request_fields())


def _result(fields: Fields) -> Json:
    name = fields.choice("problem", PROBLEMS, DEFAULT_PROBLEM)
    problem = PROBLEMS[name]
    layout = fields.choice("layout", layout_names(problem))
    view = fields.choice("view", [view for view in VIEWS if view != "try" or problem.scoring])
    inputs, drawn = _inputs(problem, fields)
    given = problem.read(inputs)
    parameters = {"problem": name, **given.parameters} | unless_default(
        layout=(layout, "table"), view=(view, VIEWS[0])
    )
    recurrence = problem.recurrence(**given.arguments)
    with job(sum(recurrence.lengths)):
        table = fill(recurrence)
        result = _about(problem, recurrence) | _record(recurrence, table) | drawn
        if view == "try":
            route = fields.text("route", "").upper()
            parameters |= unless_default(route=(route, ""))
            result["trial"] = _trial(problem, recurrence, table, route)
    return result | {"params": parameters, "warnings": given.warnings}


def _inputs(problem: Problem, fields: Fields) -> tuple[Fields, Json]:
    """The user's inputs; or, asked for a `size` instead, random ones and their seed."""
    if "size" not in fields.values or fields.values.keys() & problem.example.keys():
        return fields, {}
    size, seed = fields.bounded("size", 1, problem.largest_random), read_seed(fields)
    no_store_unless_seeded(fields)
    return Fields(problem.random(Dice(seed), size)), {"seed": str(seed)}


def _about(problem: Problem, recurrence: Recurrence) -> Json:
    return {
        "title": problem.title,
        "words": {name: getattr(problem.words, name) for name in ("meaning", "order", "combine")},
        "time": time_taken(problem.code),
        **recurrence.order._asdict(),
        **_picture(problem, recurrence),
        "layouts": {
            name: {"memory": layout.memory, "listing": pack_listing(layout.listing)}
            for name, layout in layouts(problem, recurrence.order).items()
        },
    }


def _picture(problem: Problem, recurrence: Recurrence) -> Json:
    picture = recurrence.picture()
    sources = [near._asdict() for near in problem.neighbours]
    sources = sources[3:] if recurrence.order.upward else sources[: len(problem.words.legend)]
    if not isinstance(picture, GridPicture):
        blank = pack(bytes(sum(recurrence.lengths)))
        return {"picture": "letters", "sources": sources, "own": blank}
    kind = "triangle" if picture.centred else "obstacles" if picture.faces else "numbers"
    own = _pack_rows(picture.cells)
    return {"picture": kind if picture.name else "blank", "sources": sources, "own": own}


def _record(recurrence: Recurrence, table: Table) -> Json:
    cases = [working.case for working in chain.from_iterable(table.workings)]
    numbers = {case: number for number, case in enumerate(dict.fromkeys(cases))}
    stops, conclusion = recurrence.explain(table)
    return {
        "answer": str(recurrence.answer(table)),
        "conclusion": conclusion,
        "row_lengths": recurrence.lengths,
        "values": _pack_rows(table.values),
        "case_numbers": pack(bytes(map(numbers.__getitem__, cases))),
        "cases": [_case(case) for case in numbers],
        "stops": [stop._asdict() | {"label": stop.label or "".join(stop.picks)} for stop in stops],
    }


def _case(case: Case) -> Json:
    slips = [
        (terms.replace("above", "first").replace("left", "second"), why)
        for terms, why in case.slips.items()
    ]
    return asdict(case) | {"reads": case.roles, "slips": slips}


def _trial(problem: Problem, recurrence: Recurrence, table: Table, letters: str) -> Json:
    assert problem.scoring
    assert isinstance(recurrence, OnGrid)
    trial = Trial.create(problem.scoring, recurrence, table)
    route = trial.follow(letters)
    slip = trial.first_slip(route)
    return {
        "noun": trial.scoring.noun,
        "moves": {letter: move._asdict() for letter, move in trial.scoring.moves.items()},
        "route": route,
        "totals": trial.totals(route),
        "finished": not trial.options(route[-1]),
        "best": trial.best,
        "slip": slip,
        "explanation": trial.explain_slip(route, slip) if slip else "",
        "greedy": trial.greedy(),
        "ahead": _pack_rows(trial.ahead),
    }


def _pack_rows(rows: list[list[int]]) -> Packed:
    return pack(list(chain.from_iterable(rows)))
