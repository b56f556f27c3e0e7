"""`wayout judge`, mostly on JavaScript and Python, which need no slow build."""

import json
import os
import signal
import subprocess
import sys
import time
import zlib
from base64 import urlsafe_b64decode
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import psutil
import pytest
from click.testing import CliRunner

from own_problem import REFERENCE, STATEMENT, UNREAD_LINE, WRONG
from webapp.cli import wayout
from webapp.cli.judging.links import link_to
from webapp.cli.judging.problems import task_of
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.native.solution import LANGUAGES
from webapp.solution.tasks.catalog import TASKS, read_task
from webapp.web.app import build_app

RIGHT = """\
var climbStairs = function(n) {
    let a = 1, b = 1;
    while (n--) [a, b] = [b, a + b];
    return a;
};"""
SAYS_N = "var climbStairs = function(n) {\n  return n;\n};"
SAYS_N_IN_PYTHON = "def climbStairs(n):\n    return n"
OVERFLOWS = """\
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> fewest(amount + 1, INT_MAX);
        fewest[0] = 0;
        for (int sum : views::iota(1, amount + 1))
            for (int coin : coins)
                if (coin <= sum) fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
        return fewest[amount] == INT_MAX ? -1 : fewest[amount];
    }
};"""
KEEPS_ITS_BEST = """\
class Solution {
    static int best = 0;
    int rise(int[] nums) {
        for (int j = 0; j < nums.length; j++)
            for (int i = 0; i < j; i++) best = Math.max(best, nums[j] - nums[i]);
        return best;
    }
}"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")


def judge(*arguments, **files):
    """A file's name is given with `_` for its dot."""
    for name, text in files.items():
        Path(name.replace("_", ".")).write_text(text)
    return CliRunner().invoke(wayout, ["judge", *arguments], standalone_mode=False)


def judged(*arguments, **files):
    run = judge(*arguments, "--json", **files)
    return run.return_value, json.loads(run.stdout)


def parameters_of(link):
    _, _, _, query, fragment = urlsplit(link)
    packed = urlsafe_b64decode(fragment.removeprefix("v1=") + "==")
    return dict(parse_qsl(f"{query}&{zlib.decompress(packed, -15).decode() if packed else ''}"))


@pytest.mark.needs("g++")
def test_an_overflow_in_cpp_is_shown_with_its_line_and_smallest_input():
    run = judge("mine.cpp", mine_cpp=OVERFLOWS)
    assert run.return_value == 1
    assert "mine.cpp: crashes, on coin-change (found from the name coinChange)" in run.stdout
    assert "Line 8 crashes on coins = [2], amount = 3: signed integer overflow" in run.stdout
    assert "8 | if (coin <= sum)" in run.stdout
    assert parameters_of(run.stdout.split()[-1])["input"] == "coins=[2],amount=3"


@pytest.mark.needs("javac")
def test_a_static_field_in_java_is_found_against_a_pasted_reference():
    options = ["--statement", "s.txt", "--reference", "r.py"]
    status, [entry] = judged(
        "a.java", *options, a_java=KEEPS_ITS_BEST, s_txt=STATEMENT, r_py=REFERENCE
    )
    assert (status, entry["verdict"]) == (1, "wrong")
    assert entry["failing"] == {
        "input": {"nums": [0]},
        "expected": "0",
        "got": "1",
        "after": [{"nums": [0, 1]}],
    }
    assert parameters_of(entry["link"])["code"] == REFERENCE


@pytest.mark.parametrize(
    ("name", "code"),
    [
        pytest.param(
            "a.cpp",
            "\n\nclass Solution { int climbStairs(int n) { if (n) { return n; } };",
            marks=pytest.mark.needs("g++"),
        ),
        pytest.param(
            "a.java",
            "class Solution {\n\nint f(int n) { return n }}",
            marks=pytest.mark.needs("javac"),
        ),
        pytest.param(
            "a.js",
            "var climbStairs = function(n) {\n\nreturn n +* 1 }",
            marks=pytest.mark.needs("node"),
        ),
    ],
    ids=["C++", "Java", "JavaScript"],
)
def test_a_compile_error_is_at_the_users_own_line(name, code):
    run = judge(name, "--problem", "70", **{name: code})
    assert run.return_value == 2
    assert f"Error: {name}: line 3 does not compile" in run.stderr
    assert f"  {name}:3" in run.stderr
    assert "wayout" not in run.stderr


@pytest.mark.parametrize(("suffix", "tool"), [("cpp", "g++"), ("java", "JDK"), ("js", "Node.js")])
def test_a_missing_tool_is_named_with_how_to_get_it(suffix, tool, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("CXX", raising=False)
    status, [entry] = judged(f"a.{suffix}", **{f"a.{suffix}": "class Solution {};"})
    assert status == 2
    assert tool in entry["error"]["message"]
    assert "apt install" in entry["error"]["message"]


@pytest.mark.needs("node")
def test_a_class_is_grouped_by_failing_input_and_its_text_stays_text():
    files = {
        "ada/Main.JS": f"\ufeff{RIGHT}".replace("\n", "\r\n").encode("utf-16-le"),
        "--bo é.js": f"// café </ol><script>alert(1)</script>\n{SAYS_N}".encode("latin-1"),
        "<img src=x>\x1b[2J.py": SAYS_N_IN_PYTHON.encode(),
        "dee.js": b"```js\nconst climbStairs = (n) => { throw '<b>\x1b[31m' }\n```",
        "empty.java": b"\n",
        "binary.cpp": b"\x7fELF\0\0",
        "notes.pdf": b"",
        "node_modules/x.js": b"",
        "._bo.js": b"\0",
    }
    for name, data in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_bytes(data)
    run = judge("class", "--report", "report.html")
    assert run.return_value == 2
    groups = run.stdout.split("\n\n")
    assert "2 files failed on n = 4, where the answer is 5" in groups[0]
    assert groups[0].count("wrong    gives 4") == 2
    assert "crashes  <b>\\x1b[31m" in groups[1]
    assert "it is empty" in groups[2]
    assert "binary data" in groups[2]
    assert "Main.JS" in groups[3]
    assert groups[4].splitlines() == [
        "Note: Wayout found the problem from the function's name: "
        "climbing-stairs from climbStairs.",
        "Of 6 files, 1 agreed, 3 did not and 2 could not be judged.",
    ]
    assert "Left out 1 file" in run.stderr
    page = Path("report.html").read_text(encoding="utf-8")
    assert "café &lt;/ol&gt;&lt;script&gt;" in page
    assert not [one for one in ("<script", "<img", "<b>\\", "\x1b") if one in page]
    assert "\x1b" not in run.stdout


@pytest.mark.needs("node")
@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        (f"{RIGHT}\nreadLine();", "line 6: it fails before its function is called"),
        ("var climbStairs = (n) => new MinPriorityQueue()", "npm install @datastructures-js/"),
    ],
    ids=["driver", "package"],
)
def test_what_is_not_the_functions_fault_is_no_crash(code, complaint):
    status, [entry] = judged("a.js", a_js=code)
    assert (status, complaint in entry["error"]["message"]) == (2, True)


def test_python_gets_the_answer_of_the_route():
    texts = {"statement": f"{STATEMENT}{UNREAD_LINE}", "reference": REFERENCE}
    options = ["--statement", "s.txt", "--reference", "r.py"]
    status, [entry] = judged(".", *options, a_py=WRONG, s_txt=texts["statement"], r_py=REFERENCE)
    answer = (
        build_app(run_code=True).test_client().post("/api/run", json=texts | {"code": WRONG}).json
    )
    assert (status, entry["file"]) == (1, "a.py")
    assert {name: entry[name] for name in answer} == answer
    assert parameters_of(entry["link"]).items() >= (texts | {"code": WRONG}).items()


def test_failing_python_gets_the_routes_hint_in_the_json_the_terminal_and_the_report():
    code = "def uniquePaths(m, n):\n    return comb(m + n - 2, m)  # <b>"
    _, [entry] = judged("a.py", a_py=code)
    sent = {"problem": "unique-paths", "code": code}
    answer = build_app(run_code=True).test_client().post("/api/hint", json=sent).json
    assert entry["hint"] | {"warnings": []} == answer
    said = judge("a.py", "--report", "report.html").stdout
    assert "Hint: With one small change to line 2" in said
    assert "+ 2 |     return comb(m + n - 2, m - 1)" in said
    assert "m<mark> - 1</mark>)  # &lt;b&gt;" in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--problem", "nope"], "--problem must be one of"),
        (["--reference", "a.js"], "--reference needs --statement"),
        (["--statement", "a.js"], "a.js: statement"),
        (["--statement", "none.txt"], "cannot read none.txt"),
        (["--report", "a.js"], "a.js exists and is not a report"),
    ],
)
def test_bad_options_are_refused_before_anything_runs(options, complaint):
    assert complaint in str(judge("a.js", *options, a_js=RIGHT).exception)


@pytest.mark.parametrize(
    ("suffix", "code", "found"),
    [
        (".java", "class Solution { int minPathSum(int[][] g) { return 0; } }", "min-path-sum"),
        (".js", "function jump(a) {}\nfunction canJump(a) { return jump(a) }", "jump-reach"),
        (".cpp", "int Solution::change(int a, int* c) {}\nint main() { change(); }", "coin-ways"),
        (".js", "// function climbStairs(n) {}\nconst rob = (a) => 0", "house-robber or --problem"),
        (".js", "function solve(grid, start, end) {}", "maze"),
        (".cpp", "int solve(int n) { return 0; }", "no function in it has the name"),
    ],
)
def test_the_problem_is_found_from_the_one_name_that_is_no_helper(suffix, code, found):
    try:
        said = task_of([one.function for one in LANGUAGES[suffix].outline(code)])[0].name
    except InputError as error:
        said = error.message
    assert found in said


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_a_link_opens_the_same_input_of_the_same_problem(task, client):
    given = task.inputs.tiny()[-1]
    link = link_to(task, given, {}, code="pass")
    parameters = parameters_of(link)
    fields = Fields({"problem": "jump"} | parameters)
    assert read_task(fields) is task
    assert task.arguments(task.own_input(fields)[0]) == task.arguments(given)
    assert client.get(urlsplit(link).path, query_string=parameters).status_code == 200


@pytest.mark.needs("node")
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_leaves_no_process_and_no_file(stop, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    starts_a_child = "require('node:child_process').spawn('sleep', ['600'], {detached: true})"
    Path("a.js").write_text(f"function climbStairs(n) {{ {starts_a_child}; for (;;); }}")
    command = subprocess.Popen(
        [sys.executable, "-m", "webapp", "judge", "a.js"],
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(family := psutil.Process(command.pid).children(recursive=True)) < 2:
        assert command.poll() is None
        time.sleep(0.02)
    command.send_signal(stop)
    assert command.wait() == 130
    assert not [one for one in family if one.is_running() and one.status() != "zombie"]
    assert not list(scratch.iterdir())
