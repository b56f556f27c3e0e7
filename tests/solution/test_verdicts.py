"""The verdict: no right solution is accused, and a wrong one is caught on a small input."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solutions import RIGHT, Solution, fails_in_cpython, failure_of, is_wrong, mutants, right
from webapp.dice import Dice
from webapp.dp.problems import PROBLEMS
from webapp.inputs import size
from webapp.solution.samples import samples_of
from webapp.solution.tasks.catalog import TASKS
from webapp.solution.tasks.task import stages


@pytest.mark.parametrize("solution", RIGHT, ids=str)
def test_a_right_solution_is_not_accused(solution):
    assert failure_of(solution) is None


def test_mutants_are_caught_on_inputs_that_really_fail():
    """This takes a seeded sample of the mutants. The benchmark takes all of them."""
    sample = [mutant for solution in RIGHT for mutant in mutants(solution)]
    Dice(1).shuffle(sample)
    caught = missed = 0
    for mutant in sample[:60]:
        if failure := failure_of(mutant):
            assert fails_in_cpython(mutant, *failure.after, failure.given), mutant.code
            assert mutant.task.inputs.allows(failure.given)
            caught += 1
        else:
            missed += is_wrong(mutant)
    assert caught >= max(50, 0.95 * (caught + missed))


def mistake(task, title):
    return samples_of(task).mistakes[title]


@pytest.mark.parametrize(
    ("problem", "title", "failing"),
    [
        (
            "triangle",
            "Each row's minimum is added",
            {"input": {"grid": [[0], [0, 1], [1, 1, 0]]}, "expected": "1", "got": "0"},
        ),
        (
            "obstacles",
            "A memo as a default argument",
            {
                "input": {"grid": [[0, 1]]},
                "after": [{"grid": [[0, 0]]}],
                "expected": "0",
                "got": "1",
            },
        ),
        (
            "lcs",
            "A match reads left, not the diagonal",
            {"input": {"a": "a", "b": "aa"}, "expected": "1", "got": "2"},
        ),
        (
            "lcs",
            "i and j index the wrong texts",
            {
                "input": {"a": "a", "b": "aa"},
                "expected": "1",
                "error": "IndexError: string index out of range",
                "line": 7,
            },
        ),
    ],
)
def test_the_smallest_failing_input(run, problem, title, failing):
    result = run(problem, mistake(problem, title))
    assert result["failing"] == failing
    assert result["verdict"] == ("crashes" if "error" in failing else "wrong")


def test_a_missing_base_case_is_named_and_so_is_a_lone_number(run):
    message = run("climbing-stairs", "def f(n):\n    return f(n - 1) + f(n - 2)")["message"]
    assert message.startswith("Line 2 crashes on n = 1: RecursionError")
    assert "the recursion probably never reaches a base case" in message


def test_a_call_within_itself_is_not_blamed_on_a_missing_memo(run):
    result = run("climbing-stairs", "def f(n):\n    return 1 if n == 9 else f(n // 2)")
    (trap,) = result["plays"]["failing"]["record"]["traps"]
    assert trap["message"].startswith("f(0) is called again before it has returned")


def test_a_false_infinity_is_found_at_the_ends_of_the_constraints_and_shrunk(run):
    code = mistake("min-path-sum", "201 stands for infinity")
    result = run("min-path-sum", code)
    assert size(result["failing"]["input"])[0] == 3
    assert (result["failing"]["got"], result["failing"]["expected"]) == ("201", "202")
    assert run("min-path-sum", code) == result


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_each_classic_mistake_fails_in_cpython_too(task):
    samples = samples_of(task.name)
    assert 1 <= len(samples.mistakes) <= 5
    for title, code in {"starter": samples.starter, **samples.mistakes}.items():
        solution = Solution(task, title, code)
        failure = failure_of(solution)
        assert fails_in_cpython(solution, *failure.after, failure.given), title


def test_every_problem_and_goal_has_a_task():
    problems = [goal for one in PROBLEMS.values() for goal in one.goals.values() or [one]]
    covered = [task.problem for task in TASKS.values() if hasattr(task, "problem")]
    assert sorted(one.words for one in problems) == sorted(one.words for one in covered)


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_the_inputs_reach_the_ends_of_the_constraints(task):
    small, *large = stages(task)
    assert all(task.inputs.allows(case.given) for stage in [small, *large] for case in stage)
    if task.name != "climbing-stairs":  # It has only 45 inputs.
        assert len(small) >= 100
        assert max(task.work(case.given) for stage in large for case in stage) >= 100


@settings(max_examples=30)
@given(st.sampled_from(list(TASKS.values())), st.integers(0, 1000))
def test_shrinking_keeps_an_input_well_formed(task, seed):
    for less in task.inputs.smaller(task.draw(Dice(seed))):
        assert task.work(less) > 0
        task.answer(less)


def test_an_exponential_recursion_is_slow(run):
    result = run("unique-paths", mistake("unique-paths", "Recursion without a memo"))
    assert (result["verdict"], result["failing"]["input"]) == ("slow", {"m": 17, "n": 17})
    assert [trap["kind"] for trap in result["plays"]["failing"]["record"]["traps"]] == [
        "repeated-calls"
    ]


def test_an_endless_loop_is_slow_even_if_it_catches_everything(run):
    code = """
        def uniquePaths(m, n):
            try:
                while True:
                    pass
            except BaseException:
                return 1
    """
    result = run("unique-paths", code, m=3, n=7)
    assert (result["verdict"], result["tried"], list(result["plays"])) == ("slow", 1, ["failing"])
    assert "never ends" in result["message"]


def test_agreement_is_called_evidence(run):
    result = run("unique-paths", right("unique-paths", "formula").code)
    assert (result["verdict"], result["plays"]) == ("agrees", {})
    assert f"all {result['tried']} inputs" in result["message"]
    assert "not proof" in result["message"]
    assert result["complete"]


@pytest.mark.parametrize("infinity", ["float('inf')", "amount + 1"])
def test_a_test_by_identity_is_caught(run, infinity):
    code = f"""
        def coinChange(coins, amount):
            dp = [0] + [{infinity}] * amount
            for coin in coins:
                for a in range(coin, amount + 1):
                    dp[a] = min(dp[a], dp[a - coin] + 1)
            return -1 if dp[amount] is {infinity} else dp[amount]
    """
    assert run("coin-change", code)["verdict"] == "wrong"
    assert run("coin-change", code.replace(" is ", " == "))["verdict"] == "agrees"


@pytest.mark.parametrize("result", ["(ways, [m, n])", "[ways]", "str(ways)", "{m: ways}"])
def test_a_result_of_another_kind_is_named_as_the_wrong_shape(run, result):
    answer = run("unique-paths", f"def f(m, n):\n ways = comb(m + n - 2, m - 1)\n return {result}")
    assert answer["verdict"] == "wrong"
    assert answer["message"].startswith("Wrong shape")
    assert "a single number" in answer["message"]
    assert answer["plays"]["failing"]["record"]["wrong_answers"] == []


def test_the_goal_max_asks_for_the_largest_sum(run):
    code = right("triangle", "rolling upward").code
    assert run("triangle", code.replace("min(", "max("), goal="max")["verdict"] == "agrees"
    assert "largest sum" in run("triangle", code, goal="max")["message"]


def test_the_users_own_input_counts_only_within_the_constraints(run):
    code = "def f(m, n): return 0 if m in (37, 137) else comb(m + n - 2, m - 1)"
    assert run("unique-paths", code, m=37, n=5)["failing"]["input"] == {"m": 37, "n": 1}
    result = run("unique-paths", code, m=137, n=2)
    assert (result["verdict"], result["plays"]["own"]["verdict"]) == ("agrees", "wrong")
    assert "outside the constraints" in result["message"]


@pytest.mark.parametrize(
    ("problem", "fields", "warning"),
    [
        ("unique-paths", {"m": 300, "n": 300}, "too large"),
        ("jump", {"a": [1, 1], "start": 0}, "middle"),
        ("jump-fewest", {"a": [0, 1]}, "cannot be reached"),
    ],
)
def test_an_input_that_cannot_be_played_says_why(run, problem, fields, warning):
    result = run(problem, samples_of(problem).starter, **fields)
    assert list(result["plays"]) == ["failing"]
    assert warning in result["warnings"][0]


def test_a_whole_pasted_input_is_played(run):
    result = run("unique-paths", samples_of("unique-paths").starter, input="m = 3, n = 7")
    assert result["plays"]["own"]["outcome"]["expected"] == "28"


@pytest.mark.parametrize(
    ("got", "is_right"),
    [
        ([-1, 4, 2, 2], True),
        ([4, 8, 10, 12], True),
        ([-1, 1, 1, 1], True),
        ([[-1, 4, 2, 2], [4, 8, 10, 12]], True),
        ([1, 1, 1, 2, 2], False),
        ([-1, 4, 2, -2], False),
        ([-1, 4, 2], False),
        ([[-1, 4, 2, 2], []], False),
        (["-1", 4, 2, 2], False),
        (4, False),
        ([], False),
    ],
)
def test_any_shortest_escape_is_right(got, is_right):
    task, given = TASKS["jump"], {"a": [0, 8, 5, 9, 4, 1, 1, 1, 2, 1, 2]}
    assert task.accepts(given, task.answer(given), got) == is_right


def test_the_manual_is_true(runner):
    pages = (Path(__file__).parents[2] / f"docs/{name}.md" for name in ("code", "any-problem"))
    manual = "".join(page.read_text("utf-8") for page in pages)
    examples = re.findall(r"POST /api/run (\{.*)\n(.*)", manual)
    assert len(examples) == 3
    for body, part in examples:
        assert (
            json.loads(part).items() <= runner.post("/api/run", json=json.loads(body)).json.items()
        )
    for name in [*PROBLEMS, "jump", "jump-zero", "jump-reach", "jump-fewest"]:
        task = TASKS[name]
        assert f"| `{name}` | `{task.functions[0]}({', '.join(task.parameters)})` |" in manual


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_code_that_the_page_shows_is_not_accused(name):
    problem = PROBLEMS[name]
    layout = problem.all_layouts.get("rolling", problem.all_layouts["table"])
    code = layout.write(problem.recurrence, problem.order).code
    assert failure_of(Solution(TASKS[name], layout.name, code)) is None


@pytest.mark.parametrize(
    ("got", "is_right"), [("aba", True), ("bab", True), ("bad", False), ("ada", False), (3, False)]
)
def test_any_longest_palindrome_is_right(got, is_right):
    assert TASKS["longest-palindrome"].accepts({"s": "babad"}, "bab", got) == is_right


def test_no_cell_is_blamed_in_a_table_of_truths(run):
    result = run("416", mistake("partition", "The row runs forward"))
    assert (result["verdict"], result["plays"]["failing"]["record"]["blame"]) == ("wrong", None)


def test_each_end_of_the_constraints_is_tried_and_so_is_an_input_of_zeros():
    def large(name):
        return [case.given for stage in stages(TASKS[name])[1:] for case in stage]

    assert any(given["capacity"] == 10_000 for given in large("knapsack"))
    assert any(len(given["weights"]) == 100 for given in large("knapsack"))
    assert [0] * 200 in [given["grid"][-1] for given in large("triangle")]
