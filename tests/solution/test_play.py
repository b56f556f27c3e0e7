"""The record of a run: its steps, the first wrong cell, and the traps."""

import pytest

from solutions import RIGHT, mutants, right
from webapp import limits
from webapp.dice import Dice
from webapp.solution.review import review
from webapp.solution.samples import samples_of
from webapp.web.records.run import run_result


def failing_record(run, problem, code):
    return run(problem, code)["plays"]["failing"]["record"]


def table_at_end(record, name):
    number = [table["name"] for table in record["tables"]].index(name)
    cells = {tuple(at): text for step in record["steps"] for at, text in step["changes"]}
    table = record["tables"][number]
    rows, columns = range(len(table["rows"])), range(len(table["columns"]))
    return [[cells.get((number, i, j)) for j in columns] for i in rows]


def test_each_line_is_a_step_with_its_reads_writes_calls_and_prints(run):
    code = """
        def uniquePaths(m, n):
            row = [1] * n
            for j in range(1, n):
                row[j] += twice(row[j - 1])
            print("row", row, sep=": ")
            return row[-1]

        def twice(x):
            return 2 * x
    """
    record = run("unique-paths", code, m=2, n=2)["plays"]["own"]["record"]
    steps = record["steps"]
    assert [(step["kind"], step["line"]) for step in steps] == [
        *[("call", 1), ("line", 2), ("loop", 3), ("call", 8), ("return", 9)],
        *[("line", 4), ("line", 5), ("return", 6)],
    ]
    assert steps[4]["calls"] == ["uniquePaths(2, 2)", "twice(1)"]
    reads, writes = (
        [(one["name"], one["value"]) for one in steps[5][k]] for k in ("reads", "writes")
    )
    assert reads == [("row[1]", "1"), ("row[0]", "1"), ("twice(1)", "2")]
    assert writes == [("row[1]", "3")]
    assert steps[6]["printed"] == "row: [1, 3]\n"
    assert table_at_end(record, "row") == [["1", "3"]]


def test_a_table_is_shown_as_it_was_shaped(run):
    code = right("obstacles", "a dict").code
    record = run("obstacles", code, grid=[[0, 0], [1, 0]])["plays"]["own"]["record"]
    assert table_at_end(record, "ways") == [[None, "1", "0"], ["0", "1", "1"], [None, "0", "1"]]


@pytest.mark.parametrize(
    ("task", "style", "was", "now", "line"),
    [
        ("min-path-sum", "table", "dp[i - 1][0] + ", "", 7),
        ("min-path-sum", "in place, from the far corner", "min(below, right)", "right % 999", 9),
        ("min-path-sum", "rolling, with index -1 as its padding", "row[j] + ", "1 + row[j] + ", 6),
        ("obstacles", "padded", "+ dp[i][j - 1]", "+ 2 * dp[i][j - 1]", 9),
        ("lcs", "table", "[j - 1] + 1", "[j - 1] + 2", 7),
        ("lcs", "suffixes, by recursion", "1 + longest(i + 1, j + 1)", "1 + longest(i + 1, j)", 8),
        ("triangle", "rolling upward", "min(", "max(", 6),
        ("knapsack", "rolling, with the capacity first", "W, weight - 1, -1", "weight, W + 1", 6),
        ("coin-change", "amounts outside", "dp[a - coin] + 1", "dp[a - coin] + (a > coin)", 7),
    ],
)
def test_it_opens_on_the_line_that_writes_the_first_wrong_cell(run, task, style, was, now, line):
    record = failing_record(run, task, right(task, style).code.replace(was, now))
    assert record["opening"] == record["blame"]["step"]
    assert record["steps"][record["opening"]]["line"] == line
    assert record["blame"]["wrong"]["value"] != record["blame"]["right"]["value"]


LATE_FLOOR = """
    def calculateMinimumHP(rooms):
        m, n = len(rooms), len(rooms[0])
        need = [[inf] * (n + 1) for _ in range(m + 1)]
        need[m][n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                need[i][j] = {} - rooms[i][j]
        return max(1, need[0][0])
"""


def test_a_cell_that_alone_explains_the_wrong_answer_is_blamed(run):
    code = LATE_FLOOR.format("min(need[i + 1][j], need[i][j + 1])")
    blame = failing_record(run, "dungeon", code)["blame"]
    assert (blame["wrong"]["name"], blame["wrong"]["value"]) == ("need[0][1]", "0")
    assert blame["right"]["value"] == "1"


def test_a_cell_that_differs_and_does_no_harm_is_not_blamed(run):
    code = LATE_FLOOR.format("max(1, min(need[i + 1][j], need[i][j + 1]))")
    assert run("dungeon", code)["verdict"] == "agrees"
    wrong = code.replace("max(1, need[0][0])", "max(1, need[0][0]) + 9 * (rooms[0][-1] > 1 < n)")
    assert failing_record(run, "dungeon", wrong)["blame"] is None


def test_it_says_what_should_have_been_read(run):
    code = samples_of("edit-distance").mistakes["Replacing is forgotten"]
    sources = failing_record(run, "edit-distance", code)["blame"]["sources"]
    assert [one["name"] for one in sources if one["is_unread"]] == ["the cell above left"]


def test_a_cell_that_no_line_writes_is_blamed_on_no_line(run):
    code = samples_of("edit-distance").mistakes["The first row is never set"]
    blame = failing_record(run, "edit-distance", code)["blame"]
    assert (blame["wrong"]["name"], blame["is_written"]) == ("dp[0][1]", False)


@pytest.mark.parametrize(
    ("task", "style", "was", "now"),
    [
        ("min-path-sum", "table", "return dp[-1][-1]", "return dp[-1][0]"),
        (
            "min-path-sum",
            "in place, from the far corner",
            "return grid[0][0]",
            "return grid[-1][-1]",
        ),
        ("dungeon", "a cell holds one less than the health", "spare[0] + 1", "spare[0] + 2"),
        ("min-path-sum", "a decorator of its own", "len(grid) - 1,", "len(grid) - 2,"),
        ("obstacles", "padded", "return dp[m][n]", "return dp[m - 1][n]"),
        ("lcs", "two rows, after a swap", "return previous[-1]", "return current[-1]"),
    ],
)
def test_a_sound_table_is_not_blamed_for_a_wrong_return(run, task, style, was, now):
    record = failing_record(run, task, right(task, style).code.replace(was, now))
    assert record["blame"] is None
    assert record["opening"] == len(record["steps"]) - 1


def test_without_a_table_the_answers_to_smaller_inputs_are_compared(run):
    code = samples_of("coin-change").mistakes["The largest coin first"]
    record = run("coin-change", code, coins=[1, 3, 4], amount=6)["plays"]["own"]["record"]
    fixed = {tuple(at): text for at, text in record["fixed"]}
    ((table, row, column),) = record["wrong_answers"]
    assert record["tables"][table]["columns"][column] == "6"
    assert (fixed[table, row, column], fixed[table + 1, row, column]) == ("3", "2")
    assert record["blame"] is None


@pytest.mark.parametrize(
    ("task", "title", "kind", "line", "said"),
    [
        ("unique-paths", "Every row is the same list", "shared-rows", 3, "dp[1][0] changes too"),
        (
            "triangle",
            "The left edge looks at index -1",
            "wrapped-index",
            6,
            "dp[0][-1] is dp[0][0]",
        ),
        ("obstacles", "A memo as a default argument", "leftover-state", 2, "left in memo"),
        ("jump-zero", "Nothing is marked as seen", "repeated-calls", 3, "reach(0) is called again"),
    ],
)
def test_a_trap_is_named_where_it_is_sprung(run, task, title, kind, line, said):
    (trap,) = failing_record(run, task, samples_of(task).mistakes[title])["traps"]
    assert (trap["kind"], trap["line"]) == (kind, line)
    assert said in trap["message"]


def test_a_wrapped_index_is_named_at_its_own_line_of_a_long_statement(run):
    code = """
        def climbStairs(n):
            ways = [1] + [5] * n
            for i in range(1, n + 1):
                ways[i] = (
                    ways[i - 1]
                    + ways[i - 2]
                )
            return ways[n]
    """
    (trap,) = failing_record(run, "climbing-stairs", code)["traps"]
    assert (trap["line"], trap["message"][:9]) == (6, "On line 6")


def test_leftover_state_is_blamed_on_the_line_that_made_its_holder(run):
    code = """
        class Solution:
            seen = []
            def climbStairs(self, n):
                self.seen.append(n)
                return n if len(self.seen) == 1 else 0
    """
    (trap,) = failing_record(run, "climbing-stairs", code)["traps"]
    assert (trap["kind"], trap["line"]) == ("leftover-state", 2)


def test_a_harmless_habit_is_no_trap(run):
    code = right("unique-paths", "rows that are one list, harmlessly").code
    assert run("unique-paths", code, m=3, n=3)["plays"]["own"]["record"]["traps"] == []
    assert (
        failing_record(run, "unique-paths", "def f(m, n):\n a = [0]\n return a[-1]")["traps"] == []
    )


def test_a_long_run_and_its_output_are_cut(run):
    code = """
        def uniquePaths(m, n):
            dp = [[0] * 1001 for _ in range(1001)]
            for i in range(5000):
                dp[1][2] = i
                print("x" * 1000)
    """
    record = failing_record(run, "unique-paths", code)
    assert record["is_cut"]
    assert len(record["steps"]) == limits.CODE_PLAYED_STEPS
    assert sum(len(step["printed"]) for step in record["steps"]) == limits.CODE_PRINTED_CHARACTERS
    (table,) = record["tables"]
    assert (len(table["rows"]), len(table["columns"]), table["goes_on"]) == (3, 4, True)


def test_every_cell_of_a_mutants_record_is_in_its_table():
    sample = [mutant for solution in RIGHT for mutant in mutants(solution)]
    Dice(2).shuffle(sample)
    for task, _, code in sample[:10]:
        drawn = task.inputs.draw(Dice(code))
        own = drawn if task.allows(drawn) else None
        for play in run_result(review(task, code, own), [])["plays"].values():
            record = play["record"]
            played = (record["board"] and record["board"]["search"]) or record
            assert record["opening"] < len(played["steps"]), code
            for step in record["steps"]:
                assert 1 <= step["line"] <= len(code.splitlines())
                for (table, row, column), _ in step["changes"]:
                    assert row < len(record["tables"][table]["rows"])
                    assert column < len(record["tables"][table]["columns"])


def steps_of(run, problem, code, **given):
    return run(problem, code, **given)["plays"]["own"]["record"]["steps"]


def reads_of(step):
    return [f"{read['name']} = {read['value']}" for read in step["reads"]]


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ("row = [1]\n return row[m]", 3),
        ("return max(1,\n 2,\n [][0])", 4),
        ("def g(k):\n  return 1 // k\n return g(0)", 3),
        ("return sum(\n  1 // k for k in (1, 0))", 3),
        ("try:\n  [][0]\n except IndexError:\n  raise ValueError", 5),
        ("m += 1\n assert not m", 3),
    ],
)
def test_a_crash_is_played_on_the_line_that_the_headline_names(run, lines, line):
    result = run("unique-paths", f"def f(m, n):\n {lines}")
    record = result["plays"]["failing"]["record"]
    opening = record["steps"][record["opening"]]
    assert (opening["kind"], opening["line"], result["failing"]["line"]) == ("crash", line, line)


@pytest.mark.parametrize("decorator", ["cache", "lru_cache(maxsize=99)"])
def test_a_cache_hit_is_among_what_a_line_reads(run, decorator):
    code = f"""
        def uniquePaths(m, n):
            @{decorator}
            def f(i, j):
                return f(i - 1, j) + f(i, j - 1) if i and j else 1
            return f(m - 1, j=n - 1)
    """
    steps = steps_of(run, "unique-paths", code, m=3, n=3)
    sums = [step for step in steps if step["kind"] == "return" and step["value"] == "3"]
    assert list(map(reads_of, sums)) == [
        ["f(0, 2) = 1", "f(1, 1) = 2"],
        ["f(1, 1) = 2", "f(2, 0) = 1"],
    ]


def test_calls_show_their_texts_and_lists(run):
    code = """
        def f(s, t, memo):
            return s and t and f(s[1:], t[:-1], memo)
        def lcs(a, b):
            return len(f(a, list(b), {}))
    """
    steps = steps_of(run, "lcs", code, a="ab", b="c")
    assert max(step["calls"] for step in steps if step["depth"] == 3) == [
        "lcs('ab', 'c')",
        "f('ab', ['c'], memo)",
        "f('b', [], memo)",
    ]


def test_calls_that_differ_are_not_counted_as_one(run):
    """The texts differ only at their far end, beyond the part that a call's name shows."""
    record = failing_record(run, "lcs", "def f(s, t):\n return f(s + 'x' * 50, t)")
    assert record["steps"][-1]["calls"][-1] == record["steps"][-1]["calls"][-2]
    assert record["traps"] == []


def test_only_what_ran_is_a_step(run):
    code = """
        def uniquePaths(m, n):
            row = [0]
            def ones():
                yield 1
            try:
                row[5] = row[0] = 7
            except IndexError:
                pass
            for j in range(row[0] - 7): m += 1
            for one in ones():
                if one: return (one +
                                0)
    """
    steps = steps_of(run, "unique-paths", code, m=1, n=1)
    assert [(step["kind"], step["line"], step["value"]) for step in steps[2:]] == [
        *[("call", 3, "None"), ("yield", 4, "1"), ("loop", 10, "None")],
        *[("test", 11, "True"), ("return", 11, "1")],
    ]
    assert [step["reads"] + step["writes"] for step in steps[2:]] == [[]] * 5


def test_a_rolling_row_with_a_skipped_cell_is_not_called_right(run):
    code = """
        def uniquePaths(m, n):
            row = [1] * n
            for i in range(1, m):
                for j in range(2, n):
                    row[j] += row[j - 1]
            return row[-1]
    """
    result = run("unique-paths", code)
    blame = result["plays"]["failing"]["record"]["blame"]
    assert (blame["wrong"]["name"], blame["is_written"]) == ("row[1]", False)
    assert "holds the right answer" not in result["message"]


def test_objects_show_their_fields_and_only_results_are_read(run):
    code = """
        class Node:
            def __init__(self, cost):
                self.cost = cost
        def ones():
            yield 1
        def uniquePaths(m, n):
            heap = [(0, Node(sum(ones())))]
            heap[0][1].cost += 1
            heap.pop()
    """
    steps = steps_of(run, "unique-paths", code, m=1, n=1)
    assert [(step["calls"][-1], step["line"]) for step in steps if step["kind"] == "end"] == [
        *[("ones()", 5), ("Node(1)", 3), ("uniquePaths(1, 1)", 9)]
    ]
    made, raised, popped = (step for step in steps[1:-1] if step["depth"] == 1)
    shown = [text for step in (made, raised, popped) for _, text in step["changes"]]
    assert shown == ["(0, Node(cost=1))", "(0, Node(cost=2))", None]
    assert (made["reads"], [write["name"] for write in popped["writes"]]) == ([], ["heap"])


def pointers_on_line(record, line):
    """What each index points at, the last time that the line ran."""
    step = [step for step in record["steps"] if step["line"] == line][-1]
    tables = [(record["tables"][one["table"]], one) for one in step["pointers"]]
    axes = "rows", "columns"
    return {
        (table["name"], one["name"], axes[one["axis"]], table[axes[one["axis"]]][one["place"]])
        for table, one in tables
    }


def test_index_variables_point_at_the_rows_and_columns_that_they_index(run):
    code = """
        def longestCommonSubsequence(a, b):
            dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
            memo, seen = {}, {}
            for i in range(1, len(a) + 1):
                for j in range(1, len(b) + 1):
                    letter = seen[a[i - 1]] = b[j - 1]
                    seen[letter] = memo[i, j] = dp[i - 1][j]
                    memo[i, j] = dp[i][j] = other(dp[0]) + sum(a[j] == b for j in range(1))
            i, last = 99, len(a)
            return dp[last][-1]

        def other(row):
            i = 0
            return i
    """
    record = run("lcs", code, a="xy", b="pqr")["plays"]["own"]["record"]
    of_j = {("dp", "j", "columns", "3"), ("b", "j-1", "columns", "2")}
    of_i = {("dp", "i", "rows", "2"), ("a", "i-1", "columns", "1"), ("memo", "i", "rows", "2")}
    rest = {("seen", "letter", "columns", "'r'"), ("memo", "j", "columns", "3")}
    assert pointers_on_line(record, 8) == of_i | of_j | rest
    assert pointers_on_line(record, 9) == of_j | rest
    assert pointers_on_line(record, 14) == set()
