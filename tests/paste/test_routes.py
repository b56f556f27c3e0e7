"""Pastes on their way through the routes."""

import pytest

from leetcode import EXAMPLES
from webapp.dp.problems import PROBLEMS

every_example = pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)


def test_every_problem_has_an_example():
    assert set(PROBLEMS) <= set(EXAMPLES)


@every_example
def test_a_whole_input_fills_every_field(client, example):
    for text in (example.as_shown, example.as_test_case):
        asked = example.choice | {"input": text}
        result = client.post(f"/api/{example.page}", json=asked).json
        assert result["answer" if example.page == "dp" else "count"] == example.answer
        assert result["params"].items() >= example.fields.items()
        assert result["warnings"] == []
        assert client.get(f"/{example.page}", query_string=asked).status_code == 200


@every_example
def test_a_page_can_ask_whether_a_paste_is_whole(client, example):
    for text, is_whole in ((example.as_shown, True), ("12", False), ("1 " * 50_000, False)):
        reply = client.post(f"/api/{example.page}/paste", json=example.choice | {"input": text})
        assert reply.json["fields"] == (list(example.fields) if is_whole else [])


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        ("coins = [1,3,4], amount = 110000", {"coins": "[1,3,4]", "amount": "110000"}),
        ("[1,x]\nmany", {"coins": "[1,x]", "amount": "many"}),
        ("amount = 1, amount = 2", {}),
    ],
)
def test_a_paste_is_split_by_field_even_if_its_values_are_wrong(client, text, texts):
    reply = client.post("/api/dp/paste", json={"problem": "coin-change", "input": text})
    assert reply.json["texts"] == texts


@pytest.mark.parametrize(
    ("route", "asked", "key", "first", "second"),
    [
        ("/api/dp", {"problem": "min-path-sum", "grid": "12\n34"}, "answer", "46", "7"),
        ("/api/dp", {"problem": "min-path-sum", "grid": "2 2\n1 5\n1 1"}, "answer", "5", "3"),
        ("/api/dp", {"problem": "lcs", "a": '"cart"', "b": '"cat"'}, "answer", "5", "3"),
        ("/api/jump", {"a": "1,200\n3\n2,500"}, "start", 2, 1),
    ],
)
def test_a_reading_has_the_fields_that_give_it(client, route, asked, key, first, second):
    result = client.post(route, json=asked).json
    reading = result["readings"][0]
    assert (result[key], reading["warning"]) == (first, result["warnings"][0])
    other = client.post(route, json=asked | reading["params"]).json
    assert (other[key], other["warnings"]) == (second, [])
