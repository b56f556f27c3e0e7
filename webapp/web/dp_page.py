"""The DP page and its JSON."""

from dataclasses import asdict
from itertools import chain

from flask import Blueprint, Response, request

from webapp import limits
from webapp.dice import Dice, read_seed
from webapp.dp.engine import fill, last_written, trace
from webapp.dp.layouts import layouts_of, listing
from webapp.dp.problem import Problem, Table
from webapp.dp.problems import DEFAULT_PROBLEM, PROBLEMS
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
        "examples": list(problem.examples.items()),
        "layouts": list(layouts_of(problem)),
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
    layout = fields.choice("layout", layouts_of(problem))
    view = fields.choice("view", [view for view in VIEWS if view != "try" or problem.scoring])
    inputs, drawn = _inputs(problem, fields)
    given = problem.read(inputs)
    parameters = {"problem": name, **given.parameters} | unless_default(
        layout=(layout, "table"), view=(view, VIEWS[0])
    )
    with job(sum(map(len, given.grid))):
        table = fill(problem, given)
        result = _about(problem) | _record(problem, table) | drawn
        if view == "try":
            route = fields.text("route", "").upper()
            parameters |= unless_default(route=(route, ""))
            result["trial"] = _trial(problem, table, route)
    return result | {"params": parameters, "warnings": given.warnings}


def _inputs(problem: Problem, fields: Fields) -> tuple[Fields, Json]:
    """The user's inputs; or, asked for a `size` instead, random ones and their seed."""
    if "size" not in fields.values or fields.values.keys() & problem.example.keys():
        return fields, {}
    most = limits.LCS_CHARACTERS if problem.picture == "letters" else limits.DP_SIDE
    size, seed = fields.bounded("size", 1, most), read_seed(fields)
    no_store_unless_seeded(fields)
    return Fields(problem.random(Dice(seed), size)), {"seed": str(seed)}


def _about(problem: Problem) -> Json:
    return {
        "title": problem.title,
        "picture": problem.picture,
        "words": problem.words._asdict(),
        "time": problem.time,
        "sources": [source._asdict() for source in problem.sources],
        "upward": problem.upward,
        "leftward": problem.leftward,
        "layouts": {
            name: {"memory": layout.memory, "listing": pack_listing(listing(problem, name))}
            for name, layout in layouts_of(problem).items()
        },
    }


def _record(problem: Problem, table: Table) -> Json:
    cases = list(chain.from_iterable(table.cases))
    numbers = {case: number for number, case in enumerate(dict.fromkeys(cases))}
    stops, conclusion = problem.explain(table, trace(problem, table))
    return {
        "answer": str(table.value(last_written(problem, table))),
        "conclusion": conclusion,
        "row_lengths": [len(row) for row in table.values],
        "own": _pack_rows(table.input.grid),
        "values": _pack_rows(table.values),
        "case_numbers": pack(bytes(map(numbers.__getitem__, cases))),
        "cases": [asdict(case) | {"slips": list(case.slips.items())} for case in numbers],
        "stops": [stop._asdict() for stop in stops],
    }


def _trial(problem: Problem, table: Table, letters: str) -> Json:
    assert problem.scoring
    trial = Trial.create(problem, problem.scoring, table)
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
