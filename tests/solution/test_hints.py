"""Each kind of hint, on a small wrong solution. CPython confirms every change that is offered."""

import textwrap
from contextlib import ExitStack
from itertools import product

import pytest

import own_problem
from solutions import Solution, is_wrong
from webapp import limits
from webapp.dice import Dice
from webapp.solution.guest.changes.catalog import all_changes
from webapp.solution.guest.changes.code import Code
from webapp.solution.hints import find_hint
from webapp.solution.hints.choices import best_choice, choice_worth
from webapp.solution.review import review
from webapp.solution.samples import samples_of
from webapp.solution.tasks.catalog import TASKS
from webapp.web.jobs import HINT_SLOTS, SLOTS

COIN_WAYS = """
    def change(amount, coins):
        ways = [1] + [0] * amount
        for coin in coins:
            for paid in range(amount + 1):
                if coin <= paid:
                    ways[paid] += ways[paid - coin]
        return ways[amount]
"""
LOOPS = "for coin in coins:\n            for paid in range(amount + 1):"
EXCHANGED_LOOPS = "for paid in range(amount + 1):\n            for coin in coins:"
ROBBER = """
    def rob(nums):
        # Größe: a comment with letters of several bytes.
        größe, best = 0, 0
        for money in nums:
            größe, best = best, max(best, größe + money)
        return best
"""
GREEDY_COINS = """
    def coinChange(coins, amount):
        count = 0
        for coin in sorted(coins, reverse=True):
            while coin <= amount:
                amount, count = amount - coin, count + 1
        return -1 if amount else count
"""


def hint_of(problem, code):
    task, code = TASKS[problem], textwrap.dedent(code).lstrip("\n")
    hint = find_hint(task, review(task, code))
    if hint.code:
        assert not is_wrong(Solution(task, "changed", hint.code))
    return hint


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("coin <= paid", "coin < paid", 5),
        ("return ways[amount]", "return ways[amount - 1]", 7),
        ("range(amount + 1)", "range(amount)", 4),
        ("range(amount + 1)", "reversed(range(amount + 1))", 4),
        (LOOPS, EXCHANGED_LOOPS, 3),
        ("return ways", "    return ways", 7),
        ("ways[paid - coin]", "ways[amount - coin]", 6),
        ("ways = [1]", "if amount == 0: return 0\n        ways = [1]", 2),
    ],
)
def test_a_slip_is_mended_on_its_own_line(right, wrong, line):
    hint = hint_of("coin-ways", COIN_WAYS.replace(right, wrong))
    assert (hint.kind, hint.line) == ("edit", line)
    assert hint.code is not None


def test_a_change_keeps_the_rest_of_the_text_and_says_what_was_shown():
    hint = hint_of("house-robber", ROBBER.replace("max", "min"))
    task = TASKS["house-robber"]
    tried = review(task, hint.code).judgement.tried
    assert hint.code == textwrap.dedent(ROBBER).lstrip("\n")
    assert (
        hint.message
        == f"With one small change to line 5, your code is right on all {tried} inputs."
    )


@pytest.mark.parametrize(
    ("problem", "title", "mended"),
    [
        ("min-path-sum", "The first column is not added up", "= dp[i - 1][0] + grid[i][0]"),
        ("maximal-square", "The diagonal is forgotten", ", dp[i - 1][j - 1])"),
    ],
)
def test_a_forgotten_neighbour_is_added_to_a_sum_or_a_choice(problem, title, mended):
    assert mended in hint_of(problem, samples_of(problem).mistakes[title]).code


def test_a_forgotten_neighbour_in_one_row_is_written_as_the_author_would():
    code = """
        def climbStairs(n):
            ways = [1] * (n + 1)
            for i in range(1, n):
                ways[i + 1] = ways[i - 1]
            return ways[n]
    """
    assert "ways[i + 1] = ways[i] + ways[i - 1]" in hint_of("climbing-stairs", code).code


def test_a_loop_that_runs_once_too_often_is_stopped_by_its_counter():
    code = """
        SIDES = (0, 1), (1, 0), (0, -1), (-1, 0)
        def orangesRotting(grid):
            cells = {(i, j): one for i, row in enumerate(grid) for j, one in enumerate(row)}
            wave = [cell for cell in cells if cells[cell] == 2]
            fresh, minutes = list(cells.values()).count(1), 0
            while wave:
                near = {(i + a, j + b) for i, j in wave for a, b in SIDES}
                wave = [cell for cell in near if cells.get(cell) == 1]
                cells |= dict.fromkeys(wave, 2)
                fresh -= len(wave)
                minutes += 1
            return -1 if fresh else minutes
    """
    assert "while wave and fresh > 0:" in hint_of("oranges", code).code


def test_a_function_that_just_ends_is_not_said_to_return_at_its_last_line():
    hint = hint_of("house-robber", "def rob(nums):\n    total = sum(nums)")
    assert hint.message.startswith("The function ends after line 2 with no result")


@pytest.mark.parametrize(("line", "is_offered"), [("pass", False), ("a[0] += 1", True)])
def test_the_best_cell_is_offered_only_for_a_table_that_the_code_fills(line, is_offered):
    code = Code(f"def f(a):\n    {line}\n    return a[0]")
    versions = [change.applied_to(code.text) for change in all_changes(code)]
    assert any("return min(a)" in version for version in versions) == is_offered


def test_two_slips_get_two_changes():
    code = COIN_WAYS.replace("ways = [1]", "if amount == 0: return 0\n        ways = [1]")
    hint = hint_of("coin-ways", code.replace(LOOPS, EXCHANGED_LOOPS))
    assert "two small changes to lines 2 and 4" in hint.message


def test_a_special_case_is_dropped_and_not_moved_to_where_no_input_meets_it():
    special = "if len(nums) == 5: return 0\n        for money"
    hint = hint_of("house-robber", ROBBER.replace("for money", special))
    assert hint.code == textwrap.dedent(ROBBER).lstrip("\n")


def test_a_key_that_leaves_out_an_argument():
    hint = hint_of(
        "target-sum",
        """
        def findTargetSumWays(nums, target):
            seen = {}
            def ways(i, rest):
                if i == len(nums):
                    return int(rest == 0)
                if i not in seen:
                    seen[i] = ways(i + 1, rest - nums[i]) + ways(i + 1, rest + nums[i])
                return seen[i]
            return ways(0, target)
        """,
    )
    assert (hint.kind, hint.line) == ("memo-key", 6)
    assert "The key i on line 6 is shared by both ways(" in hint.message
    assert "if (i, rest) not in seen" in hint.code


def test_a_cache_of_a_function_that_reads_changing_state():
    hint = hint_of(
        "target-sum",
        """
        def findTargetSumWays(nums, target):
            signs = []
            @cache
            def ways(i):
                if i == len(nums):
                    return int(sum(signs) == target)
                found = 0
                for one in nums[i], -nums[i]:
                    signs.append(one)
                    found += ways(i + 1)
                    signs.pop()
                return found
            return ways(0)
        """,
    )
    assert (hint.kind, hint.line, hint.code) == ("memo-key", 3, None)


def test_zero_taken_for_not_yet_known():
    hint = hint_of(
        "house-robber",
        """
        def rob(nums):
            memo = [0] * len(nums)
            def best(i):
                if i < 0:
                    return 0
                if not memo[i]:
                    memo[i] = max(best(i - 1), best(i - 2) + nums[i])
                return memo[i]
            return best(len(nums) - 1)
        """,
    )
    assert (hint.kind, hint.line) == ("memo-unknown", 6)
    assert "mistakes the answer 0 for" in hint.message
    assert "memo[i] is None" in hint.code


def test_a_stand_in_for_infinity_is_named_where_it_is_set():
    hint = hint_of(
        "coin-change",
        """
        def coinChange(coins, amount):
            fewest = [0] + [20] * amount
            for paid in range(1, amount + 1):
                for coin in coins:
                    if coin <= paid:
                        fewest[paid] = min(fewest[paid], fewest[paid - coin] + 1)
            return -1 if fewest[amount] == 20 else fewest[amount]
        """,
    )
    assert (hint.kind, hint.line) == ("small-infinity", 2)
    assert hint.code.count('float("inf")') == 2


@pytest.mark.parametrize(
    ("kind", "line", "problem", "code"),
    [
        (
            "shared-rows",
            2,
            "lcs",
            """
            def lcs(a, b):
                t = [[0] * (len(b) + 1)] * (len(a) + 1)
                for (i, x), (j, y) in product(enumerate(a), enumerate(b)):
                    t[i + 1][j + 1] = t[i][j] + 1 if x == y else max(t[i][j + 1], t[i + 1][j])
                return t[-1][-1]
            """,
        ),
        (
            "leftover-state",
            2,
            "climbing-stairs",
            """
            class Solution:
                ways = [1, 1]
                def climbStairs(self, n):
                    for _ in range(n - 1):
                        self.ways.append(self.ways[-1] + self.ways[-2])
                    return self.ways[-1]
            """,
        ),
        (
            "leftover-state",
            1,
            "house-robber",
            """
            def rob(nums, known={}):
                if nums and len(nums) not in known:
                    known[len(nums)] = max(rob(nums[1:], known), nums[0] + rob(nums[2:], known))
                return known.get(len(nums), 0)
            """,
        ),
        (
            "repeated-calls",
            1,
            "climbing-stairs",
            "def ways(n):\n    return 1 if n < 2 else ways(n - 1) + ways(n - 2)",
        ),
    ],
)
def test_a_trap_comes_with_its_remedy(kind, line, problem, code):
    hint = hint_of(problem, code)
    assert (hint.kind, hint.line) == (kind, line)
    assert hint.code is not None


def test_a_greedy_choice_is_drawn_beside_the_best():
    hint = hint_of("coin-change", GREEDY_COINS)
    assert (hint.kind, hint.line, hint.code) == ("greedy", 4, None)
    for choice in hint.choices:
        [coins] = choice.inputs
        counts = [int(note.removeprefix("×")) for note in coins.marks.values()]
        assert sum(counts) == int(choice.answer)
    yours, best = hint.choices
    assert int(yours.answer) > int(best.answer)


def test_an_answer_that_no_choice_gives_is_not_called_greedy():
    hint = hint_of("house-robber", "def rob(nums):\n    return sum(sorted(nums)[-2:])")
    assert (hint.kind, hint.line, hint.code) == (None, None, None)
    assert [choice.is_best for choice in hint.choices] == [False, True]


def test_answers_that_beat_the_best_choice_break_a_rule():
    hint = hint_of("triangle", "def minimumTotal(rows):\n    return sum(map(min, rows))")
    assert (hint.kind, hint.line) == ("too-good", None)


def test_a_yes_or_no_that_is_settled_too_early_gets_the_deciding_line():
    hint = hint_of(
        "interleaving",
        """
        def isInterleave(s1, s2, s3):
            for letter in s3:
                if s1[:1] == letter:
                    s1 = s1[1:]
                elif s2[:1] == letter:
                    s2 = s2[1:]
                else:
                    return False
            return not s1 + s2
        """,
    )
    assert (hint.kind, hint.line) == ("decision", 3)


def test_a_forgotten_edge_case_is_named():
    circle = "def circle(nums):\n    return max(rob(nums[1:]), rob(nums[:-1]))"
    code = textwrap.dedent(ROBBER).replace("rob", "row") + circle.replace("rob", "row")
    hint = hint_of("house-robber-circle", code.replace("circle", "rob"))
    assert hint.kind == "only-when"
    assert hint.message.startswith("Your code fails only where nums has a length of 1.")


def test_a_word_returned_for_a_truth_is_named_on_its_line():
    hint = hint_of("regex", "def isMatch(s, p):\n    found = re.match(p, s)\n    return str(found)")
    assert (hint.kind, hint.line) == ("wrong-type", 3)
    assert hint.message == "Line 3 returns a string, but the answer is a boolean."


def test_a_loop_that_returns_at_its_first_try():
    hint = hint_of(
        "word-break",
        """
        def wordBreak(s, wordDict):
            @cache
            def splits(i):
                for word in wordDict:
                    if s.startswith(word, i):
                        return splits(i + len(word))
                return i == len(s)
            return splits(0)
        """,
    )
    assert (hint.kind, hint.line) == ("edit", 6)
    assert "if splits(i + len(word)):" in hint.code


def test_the_legal_routes_through_a_grid_are_those_that_brute_force_finds():
    task, dice = TASKS["min-path-sum"], Dice(5)
    grid = [[dice.below(9) for _ in range(3)] for _ in range(3)]
    sums = set()
    for moves in filter(lambda moves: sum(moves) == 2, product((0, 1), repeat=4)):
        sums.add(sum(grid[sum(moves[:n])][n - sum(moves[:n])] for n in range(5)))
    choices = {total: choice_worth(task, {"grid": grid}, total) for total in range(45)}
    assert {total for total, choice in choices.items() if choice} == sums
    for total in sums:
        assert sum(grid[i][j] for i, j in choices[total].inputs[0].marks) == total


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_every_problem_can_be_asked_for_its_choices(task):
    for given in task.examples:
        answer = task.answer(given)
        for choice in best_choice(task, given):
            assert choice.answer == str(answer).replace("True", "true").replace("False", "false")
        for other in (answer - 1, answer + 1) if type(answer) is int else ():
            choice = choice_worth(task, given, other)
            assert choice is None or choice.answer == str(other)


def test_the_search_ends_with_its_budget(monkeypatch):
    monkeypatch.setattr(limits, "HINT_STEPS", 0)
    assert hint_of("coin-ways", COIN_WAYS.replace("<=", "<")).code is None


@pytest.fixture
def ask(runner):
    return lambda **body: runner.post("/api/hint", json=body)


def test_a_pasted_problem_gets_a_hint_only_with_a_reference(ask):
    code = own_problem.REFERENCE.replace("nums[j] - nums[i]", "nums[i] - nums[j]")
    body = {"statement": own_problem.STATEMENT, "code": code}
    hint = ask(**body, reference=own_problem.REFERENCE).json
    assert (hint["line"], hint["kind"], hint["code"]) == (5, "edit", own_problem.REFERENCE)
    assert [(line["sign"], line["number"]) for line in hint["diff"]] == [("-", 5), ("+", 5)]
    alone = ask(**body).json
    assert (alone["line"], "code" in alone) == (None, False)
    assert "Paste a solution that you trust" in alone["message"]


def test_right_code_gets_no_hint_and_bad_code_is_refused(ask):
    assert ask(problem="house-robber", code=ROBBER).json["line"] is None
    assert ask(problem="house-robber", code="def f(a):\n  (").json["error"]["line"] == 2
    assert ask(problem="nothing", code=ROBBER).json["error"]["field"] == "problem"


def test_hints_and_verdicts_do_not_wait_for_each_other(ask, run):
    with ExitStack() as taken:
        taken.callback(HINT_SLOTS.give_back, HINT_SLOTS.take())
        assert ask(problem="house-robber", code=ROBBER).headers["Retry-After"]
        assert run("house-robber", ROBBER)["verdict"] == "agrees"
    with ExitStack() as taken:
        for _ in range(limits.HEAVY_JOBS):
            taken.callback(SLOTS.give_back, SLOTS.take())
        assert ask(problem="house-robber", code=ROBBER).status_code == 200


def test_it_has_the_guards_of_a_run(client, runner):
    body = {"problem": "house-robber", "code": ROBBER}
    assert client.post("/api/hint", json=body).status_code == 403
    assert runner.post("/api/hint", data=body).status_code == 403
    foreign = {"Origin": "http://elsewhere.example"}
    assert runner.post("/api/hint", json=body, headers=foreign).status_code == 403
