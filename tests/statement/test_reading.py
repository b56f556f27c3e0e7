"""A statement is read into inputs that satisfy its constraints, by an independent check."""

import json
import re
from itertools import islice, pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.errors import InputError
from webapp.statement.generating import large_inputs, medium_inputs, small_inputs
from webapp.statement.reading import read_statement


def stated(example, *constraints, prose="Solve it."):
    lines = "\n".join(constraints)
    return f"{prose}\n\nExample 1:\nInput: {example}\nOutput: 1\n\nConstraints:\n{lines}"


def made_for(statement):
    large = [given for series in large_inputs(statement) for given in series]
    return small_inputs(statement) + medium_inputs(statement) + large


def is_tree(edges, nodes):
    graph = nx.MultiGraph([edge[:2] for edge in edges])
    graph.add_nodes_from(nodes)
    return nx.is_tree(graph) and len(graph) == len(nodes)


SIZED = "1 <= a.length <= 104", "-50 <= a[i] <= 50"
EDGES = "2 <= n <= 30", "edges[i] = [ai, bi]", "0 <= ai, bi < n"
KINDS = {
    "a chain": (
        ["a = [4,1,9], k = 2", "1 <= k <= a.length <= 2 * 103", "0 < a[i] < 10"],
        lambda a, k: 1 <= k <= len(a) <= 2000 and set(a) <= set(range(1, 10)),
    ),
    "related lengths": (
        [
            "a = [1,5], b = [3,2,0]",
            "n == a.length",
            "b.length == n + 1",
            "1 <= n <= 20",
            "0 <= a[i], b[i] <= 5",
        ],
        lambda a, b: len(b) == len(a) + 1 <= 21,
    ),
    "a length that is doubled": (
        ["a = [1,1,0,4]", "a.length == 2 * n", "1 <= n <= 9", "0 <= a[i] <= 5"],
        lambda a: len(a) in range(2, 19, 2),
    ),
    "an alphabet": (
        [
            's = "a-1"',
            "1 <= s.length <= 99",
            "s consists of lowercase English letters, digits '1' to '3', and '-'.",
        ],
        lambda s: re.fullmatch("[a-z1-3-]{1,99}", s),
    ),
    "a numeral": (
        [
            's = "120"',
            "1 <= s.length <= 50",
            "s consists of only digits and does not contain leading zeros.",
        ],
        lambda s: re.fullmatch("[1-9][0-9]*", s),
    ),
    "distinct": (
        ["a = [3,1]", *SIZED, "All the values of a are unique."],
        lambda a: len(set(a)) == len(a) and max(map(abs, a)) <= 50,
    ),
    "sorted": (
        ["a = [3,3,1]", *SIZED, "a is sorted in non-increasing order."],
        lambda a: a == sorted(a, reverse=True),
    ),
    "rising, as mathematics": (
        ["a = [1,4]", "1 <= a.length <= 40", "1 <= a[i] < a[i + 1] <= 109"],
        lambda a: all(0 < x < y for x, y in pairwise(a)),
    ),
    "a permutation": (
        ["a = [2,3,1]", "1 <= n == a.length <= 500", "a is a permutation of [1, 2, ..., n]."],
        lambda a: sorted(a) == list(range(1, len(a) + 1)),
    ),
    "a grid": (
        [
            'g = [["x","."],[".","."]]',
            "m == g.length",
            "n == g[i].length",
            "1 <= m <= 9",
            "2 <= n <= 7",
            "g[i][j] is either 'x' or '.'.",
            "g[m - 1][n - 1] == '.' or '.'",
        ],
        lambda g: len(set(map(len, g))) == 1 and 2 <= len(g[0]) <= 7 and g[-1][-1] == ".",
    ),
    "an index that was a subscript": (
        ["g = [[1]]", "1 <= g.length <= 9", "g.length == gi.length", "0 <= g[i][j] <= 5"],
        lambda g: {len(row) for row in g} == {len(g)},
    ),
    "one of a kind": (
        [
            "g = [[0,2],[1,0]]",
            "1 <= g.length == g[i].length <= 9",
            "0 <= g[i][j] <= 2",
            "There is exactly one 2 in g.",
        ],
        lambda g: sum(row.count(2) for row in g) == 1 and len(g) == len(g[0]),
    ),
    "pairs": (
        [
            "n = 3, edges = [[0,1],[2,1]]",
            *EDGES,
            "0 <= edges.length <= n * (n - 1) / 2",
            "ai != bi",
            "There are no repeated edges.",
        ],
        lambda n, edges: (
            len({frozenset(e) for e in edges if e[0] != e[1] and max(e) < n}) == len(edges)
        ),
    ),
    "a tree": (
        [
            "n = 3, edges = [[0,1],[2,1]]",
            *EDGES,
            "edges.length == n - 1",
            "The input is generated such that edges represents a valid tree.",
        ],
        lambda n, edges: is_tree(edges, range(n)),
    ),
    "a weighted tree from 1": (
        [
            "edges = [[1,2,7]]",
            "edges.length == n - 1",
            "2 <= n <= 90",
            "edges[i] = [ui, vi, wi]",
            "1 <= ui, vi <= n",
            "5 <= wi <= 9",
            "edges represents a valid tree.",
        ],
        lambda edges: (
            is_tree(edges, range(1, len(edges) + 2)) and all(5 <= w <= 9 for *_, w in edges)
        ),
    ),
    "parents": (
        [
            "parent = [-1,0,0]",
            "1 <= n == parent.length <= 99",
            "0 <= parent[i] < n for i != 0",
            "parent[0] == -1",
            "parent represents a valid tree.",
        ],
        lambda parent: is_tree(list(enumerate(parent))[1:], range(len(parent))),
    ),
    "two lists that share nothing": (
        [
            "a = [3], b = [4,5]",
            *SIZED,
            "1 <= b.length <= 5",
            "1 <= b[i] <= 9",
            "All the values in a and b are unique.",
        ],
        lambda a, b: len({*a, *b}) == len(a + b),
    ),
    "a member": (
        ["a = [3,8], x = 8", *SIZED, "-50 <= x <= 50", "x is an element of a."],
        lambda a, x: x in a,
    ),
    "decimals and truths": (
        ["x = 2.50, on = true", "-4.5 <= x <= 4.5"],
        lambda x, on: abs(x) <= 4.5 and isinstance(on, bool),
    ),
}


@pytest.mark.parametrize(("lines", "is_allowed"), KINDS.values(), ids=KINDS)
def test_inputs_keep_the_constraints(lines, is_allowed):
    statement = read_statement(stated(*lines))
    assert [line.text for line in statement.constraints if not line.understood] == []
    made = made_for(statement)
    made += [
        less for given in made[:300:30] for less in islice(statement.inputs.smaller(given), 20)
    ]
    assert len({repr(given) for given in made}) > 50
    assert [given for given in made if not is_allowed(**given)] == []


@pytest.mark.parametrize(
    ("bound", "high"),
    [
        *[("104", 10**4), ("10⁴", 10**4), ("10^4", 10**4), ("10<sup>4</sup>", 10**4)],
        *[("10,000", 10**4), ("100", 100), ("5 × 109", 5 * 10**9), ("231 - 1", 2**31 - 1)],
        *[("1024", 1024), ("`2 * 10^4`", 20_000)],
    ],
)
def test_a_power_is_read_however_it_was_copied(bound, high):
    assert read_statement(stated("n = 3", f"1 ≤ n <= {bound}")).types["n"].high == high


@pytest.mark.parametrize(
    "text",
    [
        "Example 1:\r\n\r\nInput: a = [[1, 2],\r\n  [3, 4],\r\n]\r\nword = “x y”\r\nOutput: true",
        '**Example 1:**\n```\n**Input:** a = [[1,2],[3,4]], word = "x y"\n**Output:** true\n```',
        "Input\na = [[1,2],[3,4]]; word = 'x y'\nOutput\nTrue\nExplanation: a[0] = 7.",
        'Input: a = [[1,2],[3,4]], word = "x y" Output: true',
    ],
)
def test_an_example_is_read_as_people_copy_it(text):
    assert read_statement(text).examples == [({"a": [[1, 2], [3, 4]], "word": "x y"}, True)]


def test_a_reading_that_an_example_breaks_is_dropped():
    statement = read_statement(stated("a = [2,2]", *SIZED, "All the values of a are unique."))
    assert [line.understood for line in statement.constraints] == [True, True, False]
    assert "was not understood" in statement.doubts_about({"a": [1]})[0]
    assert statement.doubts_about({"a": [2, 2]}) == []


@pytest.mark.parametrize(
    ("prose", "is_doubted"),
    [
        ("The tests are generated such that the answer is unique.", True),
        ("You are given two arrays a and b, sorted in rising order.", True),
        ("You are given a sorted array b, and an array a.", False),
        ("You may assume that you have an infinite number of each coin.", False),
        ("The grid is surrounded by water, and there is exactly one island.", True),
    ],
)
def test_a_sentence_is_a_doubt_only_if_it_may_rule_out_an_input(prose, is_doubted):
    text = stated("a = [1,2,0], b = [3]", *SIZED, prose=prose).replace("Output: 1", "Output: [1,2]")
    assert bool(read_statement(text).doubts) == is_doubted


def test_a_promise_that_is_made_twice_is_one_doubt():
    promise = "It is guaranteed that there is exactly one solution."
    assert len(read_statement(stated("a = [1]", *SIZED, promise, prose=promise)).doubts) == 1


def test_what_the_prose_states_is_kept_and_what_only_examples_show_is_doubted():
    lines = "a = [1,4,4,6,9]", *SIZED
    said = read_statement(stated(*lines, prose="You are given a sorted list a."))
    assert all(given["a"] == sorted(given["a"]) for given in made_for(said))
    shown = read_statement(stated(*lines, prose="Return the list a, sorted."))
    assert shown.inputs.allows({"a": [2, 1]})
    assert [bool(shown.doubts_about({"a": a})) for a in ([1, 2], [2, 1])] == [False, True]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Add two numbers.", "needs an example"),
        ("Input: a = [1,2\nOutput: 3", "Example 1 ends where"),
        ("Input: root = [1,null,2]\nOutput: 3", "not supported"),
        ("Given the head of a linked list.\nInput: head = [1]\nOutput: [1]", "not supported"),
        ('Input\n["Stack","push"]\n[[],[1]]\nOutput\n[null,null]', "a class with several methods"),
        ("x" * 20_001, "at most 20,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_refused_by_its_cause(text, said):
    with pytest.raises(InputError, match=said) as refusal:
        read_statement(text)
    assert refusal.value.field == "statement"


VALUES = st.recursive(
    st.integers(-9, 9) | st.booleans() | st.text("a0(", max_size=3) | st.just(0.5),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)
LINES = sorted({line for lines, _ in KINDS.values() for line in lines[1:]})


@settings(max_examples=60)
@given(
    st.dictionaries(
        st.sampled_from(["a", "b", "s", "g", "n", "edges"]), VALUES, min_size=1, max_size=3
    ),
    st.lists(st.sampled_from(LINES), max_size=5),
    st.sampled_from(["A binary tree with n nodes.", "An m x n grid, sorted.", "A directed graph."]),
)
def test_any_example_with_any_constraints_gives_allowed_inputs(values, lines, prose):
    example = ", ".join(f"{name} = {json.dumps(value)}" for name, value in values.items())
    statement = read_statement(stated(example, *lines, prose=prose))
    assert all(map(statement.inputs.allows, made_for(statement)))
    list(statement.inputs.smaller(values))


def test_the_inputs_of_middle_size_have_equal_values_and_near_ties():
    statement = read_statement(stated("a = [1,5]", "1 <= a.length <= 99", "0 <= a[i] <= 999"))
    rows = [given["a"] for given in medium_inputs(statement)]
    assert all(8 <= len(row) <= 16 for row in rows)
    assert any(len(set(row)) == 1 and 0 < row[0] < 999 for row in rows)
    assert any(0 < max(row) - min(row) < min(row) for row in rows)
