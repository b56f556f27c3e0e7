"""Any problem: a statement, a reference and the user's code, or fewer of them."""

import textwrap

import pytest

STATEMENT = """Best stretch

You are given a list of daily gains. Return the largest sum of a stretch of one or more days.

Example 1:
Input: gains = [2,-5,3,3,-1]
Output: 6

Example 2:
Input: gains = [4,-1,2]
Output: 5

Constraints:
1 <= gains.length <= 105
-104 <= gains[i] <= 104
"""
BRUTE = """
def best(gains):
    return max(sum(gains[i:j]) for j in range(len(gains) + 1) for i in range(j))
"""
TABLE = """
def best(gains):
    dp = gains[:]
    for i in range(1, len(gains)):
        dp[i] = max(gains[i], dp[i - 1] + gains[i])
    return max(dp)
"""
NEVER_NEGATIVE = TABLE.replace("max(dp)", "max(dp + [0])")


@pytest.fixture
def paste(runner):
    def paste(code, status=200, **fields):
        response = runner.post("/api/run", json={"code": textwrap.dedent(code), **fields})
        assert response.status_code == status, response.text
        return response.json

    return paste


def about(prose, *examples, constraints="0 <= a.length <= 9\n0 <= a[i] <= 9"):
    shown = "".join(f"Example:\nInput: {given}\nOutput: {output}\n" for given, output in examples)
    return f"{prose}\n{shown}Constraints:\n{constraints}"


def test_right_code_agrees_with_a_brute_force(paste):
    result = paste(TABLE, statement=STATEMENT, reference=BRUTE)
    assert (result["verdict"], result["complete"]) == ("agrees", True)
    assert result["tried"] > 200
    assert [line["understood"] for line in result["constraints"]] == [True, True]
    assert result["constraints"][0]["text"] == "1 <= gains.length <= 105"
    assert result["constraints"][0]["read_as"] == "1 <= gains.length <= 10^5"
    assert result["plays"]["example"]["reference"]["steps"][-1]["value"] == "6"


def test_wrong_code_is_caught_on_the_smallest_input(paste):
    result = paste(NEVER_NEGATIVE, statement=STATEMENT, reference=BRUTE)
    assert result["verdict"] == "wrong"
    assert result["failing"] == {"input": {"gains": [-1]}, "expected": "-1", "got": "0"}


def test_a_mistake_that_needs_many_zeros_is_caught(paste):
    code = TABLE.replace("max(dp)", "max(dp) + (len(gains) > 9 and not any(gains))")
    result = paste(code, statement=STATEMENT, reference=TABLE)
    assert (result["verdict"], result["failing"]["input"]) == ("wrong", {"gains": [0] * 10})


def test_a_brute_force_is_slow_beside_a_quick_reference(paste):
    result = paste(BRUTE, statement=STATEMENT, reference=TABLE)
    assert result["verdict"] == "slow"
    assert "the reference needs only" in result["message"]


def test_with_no_reference_only_the_examples_are_judged(paste):
    result = paste(NEVER_NEGATIVE, statement=STATEMENT)
    assert (result["verdict"], result["tried"]) == ("agrees", 2)
    assert "only the statement's examples" in result["message"]
    wrong = paste("def f(gains): return 6", statement=STATEMENT, input="[7]")
    assert (wrong["verdict"], wrong["failing"]["input"]) == ("wrong", {"gains": [4, -1, 2]})
    assert wrong["plays"]["own"]["verdict"] == "ran"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [("return a[k]", "ran"), ("return a[9]", "crashes"), ("while k: pass", "slow")],
)
def test_with_only_an_input_the_code_is_played(paste, body, verdict):
    result = paste(f"def f(k, a):\n {body}", input="a = [5, 7], k = 1")
    assert (result["verdict"], result["call"]) == (verdict, "f(k, a)")
    assert "expected" not in next(iter(result["plays"].values()))["outcome"]
    assert ("returns 7" in result["message"]) == (verdict == "ran")


def test_values_without_names_take_those_of_the_parameters(paste):
    assert paste("def f(a, k): return a[k]", input="[5, 7]\n1")["call"] == "f(a, k)"


def test_a_constraint_that_is_not_understood_makes_it_a_difference(paste):
    statement = STATEMENT + "At least one day is a good one."
    result = paste(NEVER_NEGATIVE, statement=statement, reference=BRUTE)
    assert (result["verdict"], result["constraints"][-1]["understood"]) == ("differs", False)
    assert "At least one day is a good one" in result["message"]
    assert "failing" not in result["message"]
    assert (
        paste("def f(gains): return 6", statement=statement, reference=BRUTE)["verdict"] == "wrong"
    )


@pytest.mark.parametrize(
    ("code", "verdict"), [(NEVER_NEGATIVE, "agrees"), (TABLE.replace("(1,", "(2,"), "wrong")]
)
def test_valid_settles_which_inputs_are_allowed(paste, code, verdict):
    statement, valid = STATEMENT + "At least one day is a good one.", "def ok(g): return max(g) > 0"
    assert paste(code, statement=statement, reference=BRUTE, valid=valid)["verdict"] == verdict


def test_code_that_relies_on_what_all_examples_have_is_not_accused(paste):
    statement = about(
        "Return the least of a.",
        ("a = [1,3,4,4,8]", 1),
        constraints="1 <= a.length <= 9\n0 <= a[i] <= 9",
    )
    reference = "def f(a): return min(a)"
    result = paste("def f(a): return a[0]", statement=statement, reference=reference)
    assert result["verdict"] == "differs"
    assert "a is sorted" in result["message"]
    assert (
        paste("def f(a): return a[0] or 1", statement=statement, reference=reference)["verdict"]
        == "wrong"
    )


@pytest.mark.parametrize(
    ("prose", "output", "reference", "code", "verdict"),
    [
        (
            "Return its odd items, in any order.",
            "[3,1]",
            "[x for x in a if x % 2]",
            "sorted(x for x in a if x % 2)",
            "agrees",
        ),
        (
            "Return all its odd items.",
            "[3,1]",
            "[x for x in a if x % 2]",
            "sorted(x for x in a if x % 2)",
            "differs",
        ),
        (
            "Return its odd items in their order.",
            "[3,1]",
            "[x for x in a if x % 2]",
            "sorted(x for x in a if x % 2)",
            "wrong",
        ),
        (
            "Return its odd items, in any order.",
            "[3,1]",
            "[x for x in a if x % 2]",
            "list({x for x in a if x % 2})",
            "wrong",
        ),
        (
            "Return its odd items.",
            "[3,1]",
            "[x for x in a if x % 2]",
            "filter(lambda x: x % 2, a)",
            "agrees",
        ),
        ("Return any item, or 0.", "3", "a[0] if a else 0", "a[-1] if a else 0", "differs"),
        ("Return a seventh of its sum.", "0.85714", "sum(a) / 7", "round(sum(a) / 7, 6)", "agrees"),
        ("Return a seventh of its sum.", "0.85714", "sum(a) / 7", "round(sum(a) / 7, 3)", "wrong"),
        ("Reverse a in-place.", "[1,2,3]", "a.reverse()", "a.__init__(a[::-1])", "agrees"),
        ("Reverse a in-place.", "[1,2,3]", "a.reverse()", "a.sort()", "wrong"),
        ("Reverse a.", "[1,2,3]", "a[::-1]", "a.reverse()", "agrees"),
        ("Reverse a.", "[1,2,3]", "a.reverse()", "a[::-1]", "wrong"),
        ("Return a reversed.", "[1,2,3]", "a.reverse()", "a[::-1]", "agrees"),
        (
            "Return a seventh of its sum. Any answer within 10-5 will be accepted.",
            "0.85714",
            "sum(a) / 7",
            "round(sum(a) / 7, 3)",
            "wrong",
        ),
        (
            "Return both ways to pair its ends, in any order.",
            "[[3,1],[1,3]]",
            "[a[:1] + a[-1:], a[-1:] + a[:1]]",
            "[a[:1] + a[-1:]] * 2",
            "wrong",
        ),
        ("Given a, where a[i] is a size, return all sizes.", "[3,2,1]", "a", "a[::-1]", "differs"),
        ("Return a list of sizes b, where b[i] is a[i].", "[3,2,1]", "a", "a[::-1]", "wrong"),
        (
            "Return a list of pairs p, where p[i] = [x, y] holds an item twice.",
            "[[3,3],[2,2],[1,1]]",
            "[[x, x] for x in a]",
            "[[x, x] for x in a[::-1]]",
            "differs",
        ),
        ("Return its items.", "[3,2,1]\nThe order does not matter.", "a", "a[::-1]", "agrees"),
        ("Return its first item.", "3", "a[0]", "a[0] if a else 99", "agrees"),
    ],
)
def test_answers_are_compared_as_the_statement_says(paste, prose, output, reference, code, verdict):
    statement = about(prose, ("a = [3,2,1]", output))
    sent = {"statement": statement, "reference": f"def f(a): return {reference}"}
    assert paste(f"def f(a): return {code}", **sent)["verdict"] == verdict


def test_a_copy_that_hides_the_unchanged_list_is_not_called_the_input(paste):
    statement = about("Reverse a.", ("a = [3,2,1]", "[1,2,3]"))
    result = paste("def f(a): a = a[::-1]", statement=statement, reference="def f(a): a.reverse()")
    assert "leaves the list as it was" in result["message"]
    assert [table["role"] for table in result["plays"]["failing"]["record"]["tables"]] == ["yours"]


def test_a_list_that_is_shown_beside_the_answer_is_said_to_go_unchecked(paste):
    statement = about("Keep each item once.", ("a = [1,1,2]", "2, a = [1,2,_]"))
    (warning,) = paste("def f(a): return len(set(a))", statement=statement)["warnings"]
    assert "and not what a holds afterwards" in warning


def test_a_reversed_list_of_pairs_is_not_taken_for_a_route(paste):
    example = "a = [[1,2],[3,4]]", "[[1,2],[3,4]]"
    statement = about("Return the pairs in their order.", example, constraints="a.length == 2")
    result = paste("def f(a): return [a[i][:] for i in (1, 0)]", statement=statement)
    assert (result["verdict"], result["plays"]["failing"]["record"]["traps"]) == ("wrong", [])


def test_a_reference_may_list_all_of_something_in_another_order(paste):
    statement = about("Return all its items.", ("a = [3,2,1]", "[1,2,3]"))
    result = paste("def f(a): return a[1:]", statement=statement, reference="def f(a): return a")
    assert result["verdict"] == "wrong"


def test_a_reference_that_remembers_accuses_nobody(paste):
    reference = "def f(gains, seen={}):\n" + BRUTE.split(":\n", 1)[1].replace(
        "return max(", "return seen.setdefault(len(gains), max("
    ).replace("range(j))", "range(j)))")
    assert paste(TABLE, statement=STATEMENT, reference=reference)["verdict"] == "agrees"


def test_the_first_cell_that_differs_from_the_references_table_is_marked(paste):
    code = TABLE.replace("max(gains[i],", "max(0,").replace("dp", "mine")
    blame = paste(code, statement=STATEMENT, reference=TABLE)["plays"]["failing"]["record"]["blame"]
    assert (blame["wrong"]["name"], blame["wrong"]["value"], blame["right"]["value"]) == (
        "mine[1]",
        "0",
        "1",
    )


def test_tables_that_mean_other_things_are_not_compared(paste):
    code = """
        def best(gains):
            dp = gains[:]
            for i in range(1, len(gains)):
                dp[i] = dp[i - 1] + gains[i]
            return max(dp)
    """
    result = paste(code, statement=STATEMENT, reference=TABLE)
    assert (result["verdict"], result["plays"]["failing"]["record"]["blame"]) == ("wrong", None)


@pytest.mark.parametrize(
    ("fields", "field", "said"),
    [
        ({"reference": "def f(g): return 6"}, "reference", "fails on example 2: it returns 6"),
        ({"reference": "def f(g): return g[9]"}, "reference", "crashes at line 1"),
        ({"reference": "def f(g):\n return ("}, "reference", "line 2"),
        ({"reference": "def f(g): import numpy; numpy"}, "reference", "the module numpy"),
        ({"reference": "#" * 20_001}, "reference", "reference may have at most"),
        ({"reference": BRUTE, "valid": "def f(g): return False"}, "valid", "example 1"),
        ({"input": "gains = [1,"}, "input", "ends where"),
        ({"input": "[1], 2"}, "input", "must have 1 value (gains)"),
        ({"statement": "", "reference": BRUTE}, "input", "paste its statement"),
        ({"code": "def f(root: Optional[TreeNode]): pass"}, "code", "not supported"),
    ],
)
def test_bad_text_is_refused_at_its_field(paste, fields, field, said):
    error = paste(**{"code": TABLE, "statement": STATEMENT} | fields, status=400)["error"]
    assert error["field"] == field
    assert said in error["message"]
