import re
import sys
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dp.judges import INPUTS, VARIANTS, brute_force, filled
from webapp.dp import listings
from webapp.dp.problems import PROBLEMS
from webapp.dp.recursion import calls, count_calls


def run_recursion(code, inputs):
    """The answer, and for each call of `f` its cell, its depth and the lines that it ran."""
    exec(compile(code, "<listing>", "exec"), namespace := {})
    made, stack = [], []

    def watch(frame, event, _):
        if (frame.f_code.co_filename, frame.f_code.co_name) != ("<listing>", "f"):
            return None
        if event == "call":
            made.append(((frame.f_locals["i"], frame.f_locals["j"]), len(stack), set()))
            stack.append(made[-1])
        elif event == "line":
            stack[-1][2].add(frame.f_lineno - 1)
        elif event == "return":
            stack.pop()
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        return namespace[re.match(r"def (\w+)", code)[1]](**inputs), made
    finally:
        sys.settrace(before)


@pytest.mark.parametrize("memo", [False, True])
@pytest.mark.parametrize(("name", "goal"), VARIANTS)
@given(data=st.data())
def test_the_listing_makes_the_calls_that_are_shown_and_counted(name, goal, memo, data):
    inputs, problem = data.draw(INPUTS[name]), VARIANTS[name, goal]
    recurrence, table = filled(problem, inputs)
    listing = listings.recursion(problem.code, recurrence.order, memo)
    answer, made = run_recursion(listing.code, inputs)
    assert answer == brute_force(name, goal, inputs)

    seen = set()
    for call, (place, depth, ran) in zip(calls(recurrence, table, memo), made, strict=True):
        assert call == (place, depth, place in seen)
        tag = "known" if memo and call.is_repeat else table.case(place).tag
        assert set() < {n for n, line in enumerate(listing.lines) if tag in line.tags} <= ran
        seen.add(place)
    counts = count_calls(recurrence, table)
    assert (counts.memo if memo else counts.plain, counts.reached) == (len(made), len(seen))


@pytest.mark.parametrize(("side", "plain"), [(10, 97_239), (100, 2 * comb(198, 99) - 1)])
def test_counts_are_exact_at_any_size(side, plain):
    counts = count_calls(*filled(PROBLEMS["unique-paths"], {"m": side, "n": side}))
    assert counts == (plain, 1 + 2 * (side - 1) ** 2, side * side - 1)


def test_a_run_may_be_deeper_than_pythons_stack():
    recurrence, table = filled(PROBLEMS["lcs"], {"a": "a" * 1000, "b": "bb"})
    assert max(call.depth for call in calls(recurrence, table, memo=True)) == 1001
