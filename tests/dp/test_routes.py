import re
from collections import Counter
from decimal import Decimal
from math import comb

import pytest

from webapp.dice import Dice
from webapp.dp.problems import PROBLEMS
from webapp.web.records.dp_catalog import form_fields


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
        ("lcs", {"input": 'text1 = "abcde", text2 = "ace"'}, 3),
        ("unique-paths", {"input": "Input: m = 3, n = 7\nOutput: 28"}, 28),
        ("obstacles", {"input": "obstacleGrid = [[0,1],[0,0]]"}, 1),
        ("triangle", {"grid": "3\n7 4\n2 4 6\n8 5 9 3", "goal": "max"}, 23),
        ("min-path-sum", {"grid": [[1, 3, 1], [1, 5, 1], [4, 2, 1]], "goal": "MAX"}, 12),
        ("edit-distance", {"input": 'word1 = "horse", word2 = "ros"'}, 3),
        ("knapsack", {"weights": [1, 3, 4, 5], "values": [1, 4, 5, 7], "capacity": 7}, 9),
        ("knapsack", {"input": "[1,3,4,5]\n[1,4,5,7]\n7"}, 9),
        ("coin-change", {"input": "coins = [1,2,5], amount = 11"}, 3),
        ("coin-change", {"coins": [2**31 - 1], "amount": 2}, -1),
        ("maximal-square", {"grid": [["1", "1", "0"], ["1", "1", "1"]]}, 4),
    ],
    ids=lambda value: str(value)[:20],
)
def test_known_answers(client, name, inputs, answer):
    assert client.post("/api/dp", json={"problem": name, **inputs}).json["answer"] == str(answer)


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
        ({"problem": "sudoku"}, "problem", "names, such as"),
        ({"grid": [[1, 2]], "view": "try", "route": "D"}, "route", "move 1"),
        ({"grid": [[1]], "goal": "most"}, "goal", "must be one of min, max"),
        ({"problem": "dungeon", "grid": [[1]], "goal": "max"}, "goal", "only for min-path-sum and"),
        ({"grid": [[1]], "view": "recursion", "memo": "maybe"}, "memo", "True or False"),
        ({"problem": "knapsack", "input": "[1,2]\n[3]\n4"}, "values", "2 weights and 1 value"),
        ({"problem": "knapsack", "input": "[1]\n[1]\n10001"}, "capacity", "between 0 and 10000"),
        ({"problem": "knapsack", "weights": [1] * 101}, "weights", "at most 100 values"),
        ({"problem": "coin-change", "coins": [0], "amount": 1}, "coins", "values go from 1"),
        ({"problem": 70, "n": 46}, "n", "between 1 and 45"),
        ({"problem": 746, "cost": [5]}, "cost", "at least 2 values"),
        ({"problem": 91, "s": "12a"}, "s", "only digits, got 'a' at index 2"),
        ({"problem": 91, "s": ""}, "s", "at least 1 character"),
        ({"problem": 152, "nums": [10] * 10}, "nums", "limited to 32 bits"),
        ({"problem": 139, "s": "a", "wordDict": "a b a"}, "wordDict", "'a' twice"),
        ({"problem": 139, "s": "a", "wordDict": ["Cat"]}, "wordDict", "only the letters a to z"),
        ({"problem": 139, "s": "a", "wordDict": "a " * 1001}, "wordDict", "at most 1,000 words"),
        ({"problem": 300, "nums": [1] * 2501}, "nums", "at most 2,500 values"),
        ({"problem": 494, "nums": [600, 600], "target": 0}, "nums", "at most 1,000, got 1,200"),
        ({"problem": 10, "s": "a", "p": "a**"}, "p", "a letter or a dot before it"),
        ({"problem": 10, "s": "a", "p": "a+"}, "p", "a to z and '*' and '.', got '+'"),
        ({"problem": "maximal-square", "grid": [[1, 2]]}, "grid", "values go from 0 to 1"),
    ],
)
def test_refusals(client, values, field, message):
    error = client.post("/api/dp", json=values).json["error"]
    assert error["field"] == field
    assert message in error["message"]


def test_problems_that_share_a_box_agree_on_it():
    boxes = {field.name: field.kind for field in form_fields()}
    for problem in PROBLEMS.values():
        for field in problem.fields:
            assert boxes[field.name] == field.kind


def test_a_knapsack_takes_a_few_bytes_a_cell(client):
    inputs = {"weights": list(range(1, 101)), "values": list(range(101, 201)), "capacity": 1000}
    response = client.post("/api/dp", json={"problem": "knapsack", **inputs})
    assert len(response.data) < 6 * 101 * 1001


def test_the_recursion_view_counts_its_calls(client):
    result = client.get("/api/dp?problem=unique-paths&m=10&n=10&view=recursion").json
    assert (result["calls"]["plain"], result["calls"]["memo"]) == ("97239", "163")
    assert not result["run"]["is_whole"]


@pytest.mark.parametrize("page", ["/dp", "/api/dp", "/worksheet"])
def test_a_problem_may_be_given_by_its_leetcode_number(client, page):
    response = client.get(f"{page}?problem=72&size=3&seed=1")
    assert (response.status_code, "Edit distance" in response.text) == (200, True)


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_smallest_and_the_largest_random_input_keep_the_limits(name):
    problem = PROBLEMS[name]
    for size in (1, problem.largest_random):
        assert problem.inputs.allows(problem.random_input(Dice(size), size))


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_examples_are_in_the_servers_spelling(client, name):
    for example in PROBLEMS[name].examples.values():
        result = client.post("/api/dp", json={"problem": name, **example.inputs}).json
        assert result["params"] == {"problem": name, **example.inputs}


def test_a_table_too_large_to_play_still_has_its_answer(client):
    result = client.post("/api/dp", json={"problem": "lis", "nums": list(range(500))}).json
    assert (result["answer"], result["table"]) == ("500", None)
    assert "plays at most 100,000" in result["too_large"]


def test_a_path_may_be_longer_than_pythons_stack(client):
    snake = [list(range(60 * i, 60 * i + 60))[:: (-1) ** i] for i in range(60)][::-1]
    assert client.post("/api/dp", json={"problem": 329, "matrix": snake}).json["answer"] == "3600"


def test_a_refusal_on_the_page_uses_the_label_of_its_own_problem(client):
    assert "Steps n must be between 1 and 45" in client.get("/dp?problem=70&n=0").text


def test_no_field_has_the_id_of_another_part_of_the_page(client):
    ids = Counter(re.findall(r'<\w[^>]* id="([^"]+)"', client.get("/dp").text))
    assert [name for name, count in ids.items() if count > 1] == []


def test_a_count_of_calls_may_have_thousands_of_digits(client):
    asked = {"problem": "max-product", "nums": [1] * 15_000, "view": "recursion"}
    plain = client.post("/api/dp", json=asked).json["calls"]["plain"]
    assert Decimal(plain) == sum(2 ** (i + 1) - 1 for i in range(15_000))
