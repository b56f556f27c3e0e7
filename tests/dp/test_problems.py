import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dp.judges import (
    INPUTS,
    VARIANTS,
    all_routes,
    brute_force,
    filled,
    grid_of,
    is_subsequence,
    score,
)
from tracing import run_listing
from webapp.dp.listings import layout_names, layouts
from webapp.dp.picture import GridPicture

every_problem = pytest.mark.parametrize(("name", "goal"), VARIANTS)


def check_route(name, inputs, answer, stops, conclusion):
    route = sorted(stop.place for stop in stops)
    if name == "obstacles" and not answer:
        assert (route, conclusion[:17]) == ([], "There is no route")
        return
    assert route in all_routes(name, grid_of(inputs))
    is_counted = name in ("unique-paths", "obstacles")
    assert score(name, grid_of(inputs), route) == (0 if is_counted else answer)
    if name == "unique-paths":
        assert conclusion.endswith(f"= {answer}.")


def picked(stops, items, name, axis=0):
    return [items[stop.place[axis] - 1] for stop in reversed(stops) if name in stop.picks]


def check_subsequence(answer, stops, a, b):
    letters = picked(stops, a, "a")
    assert letters == picked(stops, b, "b", axis=1)
    assert len(letters) == answer
    assert is_subsequence(letters, a)
    assert is_subsequence(letters, b)


def check_edits(answer, stops, a, b):
    text, edits = list(a), [stop for stop in stops if stop.picks]
    for edit in edits:
        i, j = edit.place
        text[i - ("a" in edit.picks) : i] = b[j - ("b" in edit.picks) : j]
    assert ("".join(text), len(edits)) == (b, answer)


def check_bag(answer, stops, weights, values, capacity):
    assert len({stop.place[0] for stop in stops}) == len(stops)
    assert sum(picked(stops, weights, "weights")) <= capacity
    assert sum(picked(stops, values, "values")) == answer


def check_coins(answer, stops, coins, amount):
    paid = picked(stops, coins, "coins")
    assert (len(paid), sum(paid)) == ((answer, amount) if answer >= 0 else (0, 0))


def check_square(answer, stops, grid):
    block = []
    if stops:
        (top, left), (bottom, right) = stops[-1].place, stops[-1].spans_to or stops[-1].place
        assert bottom - top == right - left
        block = [cell for row in grid[top : bottom + 1] for cell in row[left : right + 1]]
    assert block == [1] * answer


TRACEBACK_CHECKS = {
    "lcs": check_subsequence,
    "edit-distance": check_edits,
    "knapsack": check_bag,
    "coin-change": check_coins,
    "maximal-square": check_square,
}


@every_problem
@given(data=st.data())
def test_the_answer_is_that_of_brute_force_and_the_traceback_achieves_it(name, goal, data):
    inputs = data.draw(INPUTS[name])
    recurrence, table = filled(VARIANTS[name, goal], inputs)
    answer = recurrence.answer(table)
    assert answer == brute_force(name, goal, inputs)

    stops, conclusion = recurrence.explain(table)
    if name in TRACEBACK_CHECKS:
        TRACEBACK_CHECKS[name](answer, stops, **inputs)
    else:
        check_route(name, inputs, answer, stops, conclusion)


def slots_at(picture, place):
    i, j = place
    if isinstance(picture, GridPicture):
        return {"i": i, "j": j, "own": picture.cells[i][j]}
    along = {"rows": i, "columns": j}
    strips = [strip for strip in picture.strips if along[strip.along]]
    return {"i": i, "j": j} | {strip.slot: strip.items[along[strip.along] - 1] for strip in strips}


@every_problem
@given(data=st.data())
def test_a_cell_reads_filled_cells_that_predict_offers_and_its_formula_is_true(name, goal, data):
    problem = VARIANTS[name, goal]
    recurrence, table = filled(problem, data.draw(INPUTS[name]))
    picture, done = recurrence.picture(), set()

    def value(place):
        return float("inf") if table.value(place) == recurrence.infinity else table.value(place)

    for i, j in recurrence.order.places(recurrence.lengths):
        case, reads, slots = table.case((i, j)), table.reads((i, j)), slots_at(picture, (i, j))
        offered = {
            (i + near.down, j + near.right * slots.get(near.stride, 1))
            for near in problem.neighbours
        }
        assert set(reads) <= done & offered
        done.add((i, j))

        terms = slots | dict(zip(case.roles, map(value, reads), strict=True))
        formula = case.formula.replace("−", "-").replace("∞", "inf").format(**terms)
        assert eval(formula, {"inf": float("inf")}) == value((i, j))
        assert set(case.roles) <= problem.words.legend.keys()
        assert set(re.findall(r"\{(\w+)\}", case.sentence + case.hint + case.rolling)) <= {*terms}
        known = {*slots, "winner", "loser", *(near.name for near in problem.neighbours)}
        assert set(re.findall(r"[a-z]+", " ".join(case.slips))) <= known


@pytest.mark.parametrize(
    ("name", "goal", "layout"),
    [(*key, layout) for key, problem in VARIANTS.items() for layout in layout_names(problem)],
)
@given(data=st.data())
def test_a_listing_writes_the_engines_values_on_the_lines_that_are_lit(name, goal, layout, data):
    inputs, problem = data.draw(INPUTS[name]), VARIANTS[name, goal]
    recurrence, table = filled(problem, inputs)
    shown = layouts(problem, recurrence.order)[layout].listing
    answer, writes = run_listing(shown.code, inputs)
    assert answer == brute_force(name, goal, inputs)

    for (i, j), write in zip(recurrence.order.places(recurrence.lengths), writes, strict=True):
        written = (write.memory if layout == "rolling" else write.memory[i])[j]
        assert (recurrence.infinity if written == float("inf") else written) == table.value((i, j))
        lit = {n for n, line in enumerate(shown.lines) if table.case((i, j)).tag in line.tags}
        assert lit
        assert lit <= write.lines
