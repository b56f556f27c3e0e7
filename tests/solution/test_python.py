"""Pasted text as Python: finding the function, and running as CPython runs it, traced or not."""

import textwrap

import pytest

from solutions import RIGHT, Solution, in_cpython
from webapp.dice import Dice
from webapp.solution.judge import Judge
from webapp.solution.rewrite.program import build
from webapp.solution.sandbox import Returned
from webapp.solution.tasks.catalog import TASKS

PATHS = TASKS["unique-paths"]
FORMULA = "comb(m + n - 2, m - 1)"


def in_sandbox(solution, given, traced):
    task = solution.task
    judge = Judge(task, build(solution.code, task.signature, traced))
    with judge.sandbox_for(given) as sandbox:
        assert sandbox.load() is None
        sandbox.run("_wayout_tracer.start([], 10**6, 100)")
        outcome = judge.call(sandbox, given)
        assert bool(sandbox.run("len(_wayout_tracer.log)")) == traced
    return outcome.text if isinstance(outcome, Returned) else outcome.error.partition(":")[0]


def assert_as_in_cpython(solution, given):
    (real,) = in_cpython(solution, given)
    expected = type(real).__name__ if isinstance(real, BaseException) else repr(real)
    assert [in_sandbox(solution, given, traced) for traced in (False, True)] == [expected] * 2
    return real


@pytest.mark.parametrize("solution", RIGHT, ids=str)
def test_tracing_changes_no_answer(solution):
    dice = Dice(solution.style)
    for _ in range(2):
        assert_as_in_cpython(solution, solution.task.shape.draw(dice))


IDIOMS = {
    "del": """
        a, d, q, x = list(range(9)), {1: 2, 3: 4}, deque([1, 2, 3]), 0
        del a[0], a[-1], d[1], x
        del a[1:2], (a[::2], q[1])
        return a, d, list(q)
    """,
    "the order of keys and values": """
        seen, a = [], [[0, 1], [2, 3]]
        def note(x):
            seen.append(x)
            return x
        a[note(0)][note(1)] += note(5)
        a[note(1)][note(0)] = a[0][0] = note(7)
        a[0][0], a[1] = a[1][note(1)], a[0]
        return a, seen
    """,
    "any and all stop early": """
        seen = []
        found = any(seen.append(x) or x * y > 3 for x in range(5) for y in range(3) if y)
        return found, seen, all(1 / x < 1 for x in [2, 1, 0]), all(x for x in [])
    """,
    "a generator is lazy": """
        a = [1, 1, 1]
        for i, total in enumerate(a[k - 1] + a[k] for k in (1, 2)):
            a[i + 1] = total
        return a, next(x for x in count(5) if x % 4 == 0), next((x for x in []), None)
    """,
    "zip and reversed see what the loop writes": """
        a = [1, 2, 3, 4]
        for i, x in zip(range(3), a):
            a[i + 1] += x
        for i, x in enumerate(reversed(a)):
            a[2 - i] += x
        return a, next(zip("ab", "cd")), list(zip()), list(reversed("ab"))
    """,
    "methods as values": """
        d, a = {1: 5, 2: 3}, []
        add = a.append
        add(min(d, key=d.get))
        return a
    """,
    "heapq": """
        heap = [5, 9, 1, 7, 3, 3, 8]
        heapify(heap)
        out = [heappushpop(heap, 4), heapreplace(heap, 0), nlargest(2, heap), nsmallest(2, heap)]
        heapq.heappush(heap, 6)
        return out, [heappop(heap) for _ in range(len(heap))], list(merge([1, 4], [2]))
    """,
    "a priority queue": """
        from queue import PriorityQueue
        todo = PriorityQueue()
        for item in (3, "c"), (1, "a"), (2, "b"):
            todo.put(item)
        return [todo.get() for _ in range(todo.qsize())], todo.empty()
    """,
    "pow stays the built-in": "return pow(2, 3), pow(2, 3, 5), itemgetter(1)('ab'), digits",
    "global and nonlocal": """
        global total
        total, calls = [0], 0
        def add(x):
            nonlocal calls
            calls += 1
            total[0] += x
        for x in range(m):
            add(x)
        else:
            add(10)
        return total, calls
    """,
    "exceptions that cross calls": """
        def get(a, i):
            return a[i]
        out = []
        for i in range(3):
            try:
                out.append(get([7], i))
            except IndexError:
                continue
            finally:
                out.append(f"{out[-1]!r:>3}")
        return out
    """,
    "built-in names as variables": """
        len, list, max, id, repr = 3, [1], 4, 5, 6
        while (len := len - 1) > 0:
            list += [len]
        return list, max, id, repr
    """,
    "a list that holds itself, and a huge number": """
        a, big = [], 10**5000
        a.append(a)
        return len(a[0][0]), big % 7
    """,
    "many steps beside a comprehension": """
        grid, total = [[1]], 0
        for _ in range(600):
            total += sum(row[0] for row in grid)
        return total
    """,
}


@pytest.mark.parametrize("body", IDIOMS.values(), ids=IDIOMS)
def test_it_runs_as_in_cpython(body):
    code = f"def uniquePaths(m, n):\n{textwrap.indent(textwrap.dedent(body), '    ')}"
    real = assert_as_in_cpython(Solution(PATHS, "", code), {"m": 3, "n": 4})
    assert not isinstance(real, BaseException)


@pytest.mark.parametrize(
    ("code", "function"),
    [
        (f"def helper(m, n): return {FORMULA}\ndef mine(a, b): return helper(a, b)", "mine"),
        (f"def other(a, b): pass\ndef uniquePaths(m, n): return {FORMULA}", "uniquePaths"),
        (f"def f(m, n): pass\ndef f(m, n, memo=None): return {FORMULA}", "f"),
        (f"def f(m, n): return {FORMULA}\ndef main(): print(f(3, 7))\nmain()", "f"),
        (f"    def uniquePaths(self, m, n):\r\n        return {FORMULA}\r\n", "uniquePaths"),
        (f"```python\ndef f(m, n):\n\xa0\xa0return {FORMULA}\n```", "f"),
        (f"\ufeffimport numpy as np\nclass S:\n\tdef f(self, m: Nope, n): return {FORMULA}", "f"),
        (f"from builtins import *\ndef f(self, m, n): return {FORMULA}\nSolution()", "f"),
        (f"class Solution:\n uniquePaths = lambda _, m, n: {FORMULA}", "uniquePaths"),
        (f"class Solution:\n @staticmethod\n def f(m, n): return {FORMULA}", "f"),
    ],
)
def test_the_function_is_found(code, function):
    program = build(code, PATHS.signature)
    assert program.entry.name == function
    assert Judge(PATHS, program).run({"m": 3, "n": 7}).outcome.text == "28"


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("", "is empty"),
        ("# only a comment", "needs a function uniquePaths(m, n)"),
        ("def uniquePaths(a, b, n): pass", "needs a function uniquePaths(m, n)"),
        ("def f(grid): pass", "needs a function uniquePaths(m, n)"),
        ("def f(m, n): pass\ndef g(m, n): pass", "(f, g): name one uniquePaths(m, n)"),
        ("x = 1\n" * 4000, "at most 20,000 characters"),
        ("x = " + "-" * 5000 + "1", "nested too deeply"),
        ("x = 1" + "+1" * 200, "nested too deeply"),
        ("x = 0x" + "f" * 9000, "a number so long"),
        ("x = '\ud800'", "a character"),
        ("def f(m, n): _wayout.allow(10**9)", "may not use _wayout"),
        ("class Solution {\npublic:\n  int uniquePaths(int m, int n) {}\n};", "looks like C++"),
        ("class Solution {\n  public int uniquePaths(int m, int n) {}\n}", "looks like Java,"),
        ("var uniquePaths = function(m, n) {\n};", "looks like JavaScript"),
        ("func uniquePaths(m int, n int) int {\n}", "looks like Go"),
        ("impl Solution {\n  pub fn unique_paths(m: i32) -> i32 {}\n}", "looks like Rust"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_what_is_no_solution_is_refused(run, code, said):
    error = run("unique-paths", code, status=400)["error"]
    assert error["field"] == "code"
    assert said in error["message"]


@pytest.mark.parametrize("line", ["    return m +", "    print m", "  return 1", "    break"])
def test_a_syntax_error_has_its_line(run, line):
    error = run("unique-paths", f"def f(m, n):\n    m += 1\n{line}", status=400)["error"]
    assert (error["field"], error["line"]) == ("code", 3)
    assert error["message"].startswith("line 3: ")


@pytest.mark.parametrize(
    ("line", "lacking"),
    [
        ("yield m", "yield"),
        ("import numpy; numpy.zeros(3)", "the module numpy"),
        ("OrderedDict()", "OrderedDict"),
        ("functools.cmp_to_key(min)", "functools.cmp_to_key"),
        ("from functools import cmp_to_key; cmp_to_key(min)", "functools.cmp_to_key"),
        ("bytearray(3)", "bytearray"),
        ("input()", "input"),
        ("sys.stdout.write('a')", "write"),
        ("f.memo = {}", "attributes on a function"),
        ("eval('1')", "eval()"),
        ("run = eval", "eval()"),
        ("import dataclasses; dataclasses.dataclass(order=True)", "the order option"),
        ("list.append([], 1)", "list.append"),
        ("min([m], key=lambda m: f(m + 1, n) if m < 50 else 0)", "recursion through a key="),
        ("class Stop(Exception): pass", "subclassing"),
    ],
)
def test_what_the_sandbox_lacks_is_not_the_users_mistake(run, line, lacking):
    result = run("unique-paths", f"def f(m, n):\n\n    {line}")
    assert (result["verdict"], result["line"]) == ("unsupported", 3)
    assert lacking in result["message"]


@pytest.mark.parametrize(
    ("lines", "error", "line"),
    [
        ("return dq", "NameError", 3),
        ("[].push(1)", "AttributeError", 3),
        ("return math.infinity", "AttributeError", 3),
        ("heappop([])", "IndexError", 3),
        ("return min(1,\n  2,\n  [][0])", "IndexError", 5),
        ("m += 1\n    return f(m, n)", "RecursionError", 4),
        ("raise SystemExit", "SystemExit", 3),
    ],
)
def test_the_users_own_mistake_is_a_crash_at_their_line(run, lines, error, line):
    result = run("unique-paths", f"def f(m, n):\n    # A comment.\n    {lines}")
    assert (result["verdict"], result["failing"]["line"]) == ("crashes", line)
    assert result["failing"]["error"].startswith(error)


def test_a_crash_at_the_top_level_has_its_line(run):
    result = run("unique-paths", "def f(m, n): return 1\n\nassert f(3, 7) == 28")
    assert (result["verdict"], result["failing"]["line"]) == ("crashes", 3)
