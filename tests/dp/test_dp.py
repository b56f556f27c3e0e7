import json
from itertools import accumulate, combinations, count, pairwise, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracing import run_listing
from webapp.dp.engine import fill, last_written, trace
from webapp.dp.layouts import layouts_of, listing
from webapp.dp.problems import PROBLEMS
from webapp.dp.trial import Trial
from webapp.fields import Fields

SCORED = [name for name, problem in PROBLEMS.items() if problem.scoring]


def rectangles(values):
    def rows(width):
        return st.lists(st.lists(values, min_size=width, max_size=width), min_size=1, max_size=4)

    return st.fixed_dictionaries({"grid": st.integers(1, 4).flatmap(rows)})


def triangle_of(height):
    rows = [st.lists(st.integers(-9, 9), min_size=n, max_size=n) for n in range(1, height + 1)]
    return st.tuples(*rows).map(lambda grid: {"grid": list(grid)})


TEXTS = st.text("abé😀", max_size=6)
INPUTS = {
    "unique-paths": st.fixed_dictionaries({"m": st.integers(1, 5), "n": st.integers(1, 5)}),
    "obstacles": rectangles(st.sampled_from([0, 0, 0, 1])),
    "min-path-sum": rectangles(st.integers(0, 9)),
    "triangle": st.integers(1, 5).flatmap(triangle_of),
    "dungeon": rectangles(st.integers(-9, 9)),
    "lcs": st.fixed_dictionaries({"a": TEXTS, "b": TEXTS}),
}


def all_routes(name, grid):
    moves = [(1, 0), (1, 1)] if name == "triangle" else [(1, 0), (0, 1)]
    length = len(grid) - 1 + (0 if name == "triangle" else len(grid[0]) - 1)
    for steps in product(moves, repeat=length):
        route = list(accumulate(steps, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=(0, 0)))
        if all(i < len(grid) and j < len(grid[i]) for i, j in route):
            yield route


def score(name, grid, route):
    values = [grid[i][j] for i, j in route]
    if name == "dungeon":
        return next(start for start in count(1) if min(accumulate(values, initial=start)) > 0)
    return sum(values)


def is_subsequence(letters, text):
    rest = iter(text)
    return all(letter in rest for letter in letters)


def grid_of(inputs):
    return inputs.get("grid") or [[0] * inputs["n"]] * inputs["m"]


def brute_force(name, inputs):
    if name == "lcs":
        a, b = inputs["a"], inputs["b"]
        return max(
            n for n in range(len(a) + 1) if any(is_subsequence(c, b) for c in combinations(a, n))
        )
    scores = [score(name, grid_of(inputs), route) for route in all_routes(name, grid_of(inputs))]
    return min(scores) if name in SCORED else scores.count(0)


def filled(name, inputs):
    return fill(PROBLEMS[name], PROBLEMS[name].read(Fields(inputs)))


@pytest.mark.parametrize(
    ("name", "inputs", "answer"),
    [
        ("unique-paths", {"m": 3, "n": 7}, 28),
        ("unique-paths", {"m": 80, "n": 2}, 80),
        ("unique-paths", {"m": 30, "n": 35}, 759510004936100355),
        ("unique-paths", {"m": 300, "n": 300}, comb(598, 299)),
        ("obstacles", {"grid": [[0, 0, 0], [0, 1, 0], [0, 0, 0]]}, 2),
        ("obstacles", {"grid": [[0, 1], [1, 0]]}, 0),
        ("obstacles", {"grid": [[0, 1, 0]]}, 0),
        ("obstacles", {"grid": [[1]]}, 0),
        ("min-path-sum", {"grid": [[1, 3, 1], [1, 5, 1], [4, 2, 1]]}, 7),
        ("min-path-sum", {"grid": [[1, 2, 3], [4, 5, 6]]}, 12),
        ("min-path-sum", {"grid": [[10**9]] * 300}, 300 * 10**9),
        ("triangle", {"grid": [[2], [3, 4], [6, 5, 7], [4, 1, 8, 3]]}, 11),
        ("triangle", {"grid": [[-1], [2, 3], [1, -1, -3]]}, -1),
        ("dungeon", {"grid": [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]}, 7),
        ("dungeon", {"grid": [[-1000, -1000, 0]]}, 2001),
        ("lcs", {"a": "abcde", "b": "ace"}, 3),
        ("lcs", {"a": "café😀", "b": "thé😁😀"}, 2),
        ("lcs", {"a": "", "b": "ace"}, 0),
        ("lcs", {"a": " a ", "b": "  "}, 2),
    ],
    ids=lambda value: str(value)[:20],
)
def test_known_answers(client, name, inputs, answer):
    assert client.post("/api/dp", json={"problem": name, **inputs}).json["answer"] == str(answer)


@pytest.mark.parametrize("name", PROBLEMS)
@given(data=st.data())
def test_the_answer_is_that_of_brute_force_and_the_traceback_achieves_it(name, data):
    inputs, problem = data.draw(INPUTS[name]), PROBLEMS[name]
    table = filled(name, inputs)
    answer = table.value(last_written(problem, table))
    assert answer == brute_force(name, inputs)

    stops, conclusion = problem.explain(table, trace(problem, table))
    route = sorted(stop.place for stop in stops)
    if name == "lcs":
        letters = "".join(stop.label for stop in reversed(stops))
        assert len(letters) == answer
        assert is_subsequence(letters, inputs["a"])
        assert is_subsequence(letters, inputs["b"])
    elif name == "obstacles" and not answer:
        assert (route, conclusion[:17]) == ([], "There is no route")
    else:
        assert route in all_routes(name, grid_of(inputs))
        assert score(name, grid_of(inputs), route) == (answer if name in SCORED else 0)
    if name == "unique-paths":
        assert conclusion.endswith(f"= {answer}.")


@pytest.mark.parametrize(
    ("name", "layout"),
    [(name, layout) for name in PROBLEMS for layout in layouts_of(PROBLEMS[name])],
)
@given(data=st.data())
def test_a_listing_writes_the_engines_values_on_the_lines_that_are_lit(name, layout, data):
    inputs, problem = data.draw(INPUTS[name]), PROBLEMS[name]
    table, shown = filled(name, inputs), listing(problem, layout)
    answer, writes = run_listing(shown.code, inputs)
    assert answer == brute_force(name, inputs)

    places = [(i, j) for i, row in enumerate(table.values) for j in range(len(row))]
    places.sort(
        key=lambda at: (-at[0] if problem.upward else at[0], -at[1] if problem.leftward else at[1])
    )
    for (i, j), write in zip(places, writes, strict=True):
        assert (write.memory if layout == "rolling" else write.memory[i])[j] == table.value((i, j))
        lit = {n for n, line in enumerate(shown.lines) if table.case((i, j)).tag in line.tags}
        assert lit
        assert lit <= write.lines


def trial_of(name, inputs):
    return Trial.create(PROBLEMS[name], PROBLEMS[name].scoring, filled(name, inputs))


@pytest.mark.parametrize("name", SCORED)
@given(data=st.data())
def test_the_first_slip_is_where_a_route_leaves_every_optimal_one(name, data):
    inputs = data.draw(INPUTS[name])
    grid, trial, best = inputs["grid"], trial_of(name, inputs), brute_force(name, inputs)
    optimal = [route for route in all_routes(name, grid) if score(name, grid, route) == best]
    assert trial.best == best
    for route in all_routes(name, grid):
        astray = [
            n for n in range(len(route)) if all(route[: n + 1] != way[: n + 1] for way in optimal)
        ]
        assert trial.first_slip(route) == min(astray, default=None)
        assert trial.totals(route)[-1] == score(name, grid, route)


@pytest.mark.parametrize("name", SCORED)
def test_greedy_takes_the_tempting_neighbour_and_loses_on_its_example(name):
    inputs = PROBLEMS[name].examples["Greedy loses"]
    trial, grid = trial_of(name, inputs), json.loads(inputs["grid"])
    route = trial.follow(trial.greedy())
    tempting = max if name == "dungeon" else min
    for here, (i, j) in pairwise(route):
        assert grid[i][j] == tempting(grid[y][x] for y, x in trial.options(here).values())
    assert score(name, grid, route) > trial.best


@pytest.mark.parametrize("name", PROBLEMS)
def test_random_inputs_are_seeded(client, name):
    first, again, other = (
        client.get(f"/api/dp?problem={name}&size=12&seed={seed}").json["params"]
        for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("values", "field", "message"),
    [
        ({"grid": "1 2\n3"}, "grid", "row 1, column 1: the row has 1 value, but row 0 has 2"),
        ({"grid": [[-1]]}, "grid", "row 0, column 0: -1 is negative"),
        ({"grid": [[1]] * 301}, "grid", "at most 300 rows"),
        ({"problem": "dungeon", "grid": [[-(10**9) - 1]]}, "grid", "from -1,000,000,000"),
        ({"problem": "obstacles", "grid": [[2]]}, "grid", "values go from 0 to 1"),
        ({"problem": "triangle", "grid": [[1], [2]]}, "grid", "a triangle needs 2"),
        ({"problem": "unique-paths", "m": 301, "n": 1}, "m", "between 1 and 300"),
        ({"problem": "lcs", "a": "a" * 1001, "b": ""}, "a", "at most 1,000 characters"),
        ({"problem": "lcs", "a": "", "b": "\ud83d"}, "b", "half of a character"),
        ({"problem": "lcs", "a": "", "b": "", "layout": "in-place"}, "layout", "table, rolling"),
        ({"problem": "knapsack"}, "problem", "must be one of unique-paths"),
        ({"grid": [[1, 2]], "view": "try", "route": "D"}, "route", "move 1"),
    ],
)
def test_refusals(client, values, field, message):
    error = client.post("/api/dp", json=values).json["error"]
    assert error["field"] == field
    assert message in error["message"]
