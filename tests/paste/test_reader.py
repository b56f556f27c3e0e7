import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.errors import InputError
from webapp.paste import Reader, write_array, write_grid

READER, BINARY, WIDE = Reader("grid", -100, 100), Reader("grid", 0, 1), Reader("grid", 0, 10**9)
GRID = [[1, -2, 3], [4, 5, 6]]

LITERALS = [
    "[[1,-2,3],[4,5,6]]",
    "[\n  [1, -2, 3,],\n  [4, 5, 6],\n]\n",
    "[\n\t[1, -2, 3],  // row [0]\n\t[4, 5, 6]  /* (1) */\n]  # 2 x 3",
    "grid = [[1,-2,3],[4,5,6]]",
    ">>> grid = [[1, -2, 3],\n...         [4, 5, 6]]",
    "Example 1:\n\nInput: dungeon = [[1,-2,3],[4,5,6]]\nOutput: 7\nExplanation: [0][0] first",
    "**Input:** grid = \\[\\[1,-2,3\\],\\[4,5,6\\]\\]\n**Output:** 7",
    "输入\uff1agrid = [[1,-2,3],[4,5,6]]\n输出\uff1a7\n解释\uff1a(0,0)",
    "Entrée (2x3) : [[1,-2,3],[4,5,6]] (2 rows).",
    "【【1\uff0c-2\uff0c3】\uff0c【4\uff0c5\uff0c6】】",
    "`[[1,-2,3],[4,5,6]]`",
    "```python\n[[1,-2,3],[4,5,6]]\n```",
    '"[[1,-2,3],\\n[4,5,6]]"',
    '{"grid": [["1","-2","3"],["4","5","6"]], "name": "mine"}',
    '[[\\"1\\",\\"-2\\",\\"3\\"],[\\"4\\",\\"5\\",\\"6\\"]]',
    "int grid[2][3] = {{1,-2,3},{4,5,6}};",
    "vector<vector<int>> grid{{1,-2,3},{4,5,6}};",
    "std::array<std::array<int, 3>, 2> g = {{{1,-2,3},{4,5,6}}};",
    "int[][] grid = new int[][]{{1,-2,3},{4,5,6}};",
    "new int[][] { new int[] {1,-2,3}, new int[] {4,5,6} }",
    "int[,] g = new int[2, 3] {{1,-2,3},{4,5,6}};",
    "List.of(List.of(1,-2,3), List.of(4,5,6))",
    "val g = arrayOf(\n  intArrayOf(1,-2,3),\n  intArrayOf(4,5,6)\n)",
    "Array[Array[Int]](Array(1,-2,3), Array(4,5,6))",
    "grid := [][]int{{1,-2,3},{4,5,6}}",
    "[2][3]int{[3]int{1,-2,3},[3]int{4,5,6}}",
    "let g: [[i32; 3]; 2] = [[1,-2,3],[4,5,6]];",
    "[array([1,-2,3]), array([4,5,6])]",
    "List.of(new ArrayList<>(Arrays.asList(1,-2,3)), new ArrayList<>(Arrays.asList(4,5,6)))",
    "int g[N+1][M+1] = {array<int, 3>{1,-2,3}, array<int, 3>{4,5,6}};",
    "var g [2][3]int = [2][3]int{{1,-2,3},{4,5,6}}",
    "> [[1,-2,3],\n> [4,5,6]]",
    "vec![vec![1,-2,3], vec![4,5,6]]",
    "grid: List[List[int]] = [[1,-2,3],[4,5,6]]",
    "assert Solution().minPathSum([[1,-2,3],[4,5,6]]) == 7",
    "Out[3]:\narray([[ 1, -2,  3],\n       [ 4,  5,  6]], dtype=int32)",
    "[[ 1. -2.  3.]\n [ 4.  5.  6.]]",
    "((1,-2,3),(4,5,6))",
    "[1,-2,3],\n[4,5,6]",
    "[1 -2 3; 4 5 6]",
    "[[1,-2,\n3; 4,5,6]]",
]
SHEETS = [
    "1,-2,3\n4,5,6",
    "1;-2;3\r\n4;5;6\r\n",
    "  1  -2 3\n\n\n4 5   6 ",
    "1\t−2\t3\n4\t5\t6\n",
    "1,\t-2,\t3,\n4,\t5,\t6,",
    '\ufeff"1","-2","3"\n"4","5","6"',
    "Input:\n1 -2 3\n4 5 6\nOutput:\n7",
    "```\n1 -2 3\n4 5 6\n```",
    "sep=;\n1,00;-2,00;3,00\n4,00;5,00;6,00",
    "1.000000e+00 -2.0 3.\n4 5 6",
    ",,,,\n,1,-2,3,,\n,4,5,6,,\n,,,,\n",
    "\t1\t-2\t3\t\n\t4\t5\t6\t\n",
    "| 1 | -2 | 3 |\n|:-:|---|--:|\n| 4 | **5** | 6 |",
    "| | | |\n|-|-|-|\n|1|-2|3|\n|4|5|6|",
    "+---+----+---+\n| 1 | -2 | 3 |\n+---+----+---+\n| 4 |  5 | 6 |\n+---+----+---+",
    "2 3\n1 -2 3\n4 5 6",
    "3 2\n1 -2 3\n4 5 6",
    "2,3,\n1,-2,3\n4,5,6",
    "2\t3\t\n1\t-2\t3\n4\t5\t6",
]


@pytest.mark.parametrize("text", LITERALS + SHEETS)
def test_grids_are_read_as_people_paste_them(text):
    assert READER.rectangle(text, most=9) == (GRID, [])


def test_the_forms_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/pasting.md").read_text(encoding="utf-8")
    section = manual.partition("## In brackets")[2].partition("##")[0]
    forms = re.findall(r"`(.+)` \|$", section, re.MULTILINE)
    assert [READER.rectangle(text, most=9) for text in forms] == [([[1, 2], [3, 4]], [])] * 7


@pytest.mark.parametrize(
    "text",
    [
        "[1,2,3]",
        "[[1,2,3]]",
        "a = [1, 2, 3,]",
        "{1,2,3};",
        "x <- c(1, 2, 3)",
        "int a[3]{1,2,3};",
        "[...]int{1,2,3}",
        "1 2 3",
        "Input: 1 2 3",
        "1\t2\t3",
        "1;2;3",
        "1\n2\n\n3\n",
        "1, 2,\n\t3",
        "1\t2\n3\t\n",
        "[1,\n 2,\n 3]",
        "3\n1 2 3",
    ],
)
def test_arrays_are_read_as_people_paste_them(text):
    assert READER.array(text, most=9, odd=True) == ([1, 2, 3], [])


def test_an_array_may_be_wrapped_before_its_commas():
    values, [note] = READER.array("1,2\n,3", most=9)
    assert values == [1, 2, 3]
    assert "not an empty cell" in note.warning


@pytest.mark.parametrize("text", ["[[1],[2,3]]", " 1\n2 3", "2\n1\n2 3", "1,,\n2,3,", "1\t\n2\t3"])
def test_triangles_are_read_as_people_paste_them(text):
    assert READER.triangle(text, most=9) == ([[1], [2, 3]], [])


@pytest.mark.parametrize(
    "text",
    [
        "001\n000",
        "2 3\n001\n000",
        "..*\n...",
        "2\n..#\n...",
        ". . X\n. . .",
        '["001", "000"]',
        '["..#",\n"..."]',
        '[["0","0","1"],["0","0","0"]]',
    ],
)
def test_a_grid_of_0_and_1_may_be_drawn(text):
    assert BINARY.rectangle(text, most=9) == ([[0, 0, 1], [0, 0, 0]], [])


@pytest.mark.parametrize("text", ["1\u202f200;3\n4;5", "1'200 3\n4 5"])
def test_a_mark_that_only_groups_thousands(text):
    assert WIDE.rectangle(text, most=9) == ([[1200, 3], [4, 5]], [])


@pytest.mark.parametrize(
    ("text", "taken", "warning", "other"),
    [
        ("1 2\n5 6", [[1, 2], [5, 6]], "'1 2', is read as values, but may be the size", "[[5,6]]"),
        ("12\n34", [[12], [34]], "each digit may be a cell", "[[1,2],[3,4]]"),
        ("1,200\n3,400", [[1, 200], [3, 400]], "'1,200' .* may be one", "[[1200],[3400]]"),
        ("1 200\t3", [[1, 200, 3]], "'1 200' .* may be one", "[[1200,3]]"),
        ("[[1,000, 2]]", [[1, 0, 2]], "'1,000' .* may be one", "[[1000,2]]"),
        ("1 2; 3 4", [[1, 2, 3, 4]], "may end a row", "[[1,2],[3,4]]"),
    ],
)
def test_a_second_reading_is_offered(text, taken, warning, other):
    rows, [reading] = WIDE.rectangle(text, most=9)
    assert (rows, reading.params) == (taken, {"grid": other})
    assert re.search(warning, reading.warning)
    assert WIDE.rectangle(other, most=9)[1] == []


@pytest.mark.parametrize(
    ("text", "taken", "other"),
    [("2\n5 6", [2, 5, 6], "[5,6]"), ("1,200\n3\n2,500", [1, 200, 3, 2, 500], "[1200,3,2500]")],
)
def test_a_second_reading_of_an_array_is_offered(text, taken, other):
    values, [reading] = WIDE.array(text, most=9)
    assert (values, reading.params) == (taken, {"grid": other})


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("My costs\na,b\n1000,2\n3,4", "from 'My' on, are ignored"),
        ("| a | b |\n|---|---|\n| 1000 | 2 |\n| 3 | 4 |", "from 'a' on, are ignored"),
        ("# made on 1 May\n1000 2\n3 4", "from '#' on, are ignored"),
        (",0,1\n0,1000,2\n1,3,4", "taken as labels"),
        ("\tA\tB\n1\t1000\t2\n2\t3\t4", "taken as labels"),
        ('"1,000",2\n3,4', "'1,000' is read as one number"),
        ("1,000\t2\n3\t4", "'1,000' is read as one number"),
        ("grid = [[1000,2],[3,4]], k = 2", "'k = 2' is not part of this input"),
    ],
)
def test_what_is_left_out_or_guessed_is_said(text, warning):
    rows, [reading] = WIDE.rectangle(text, most=9)
    assert (rows, reading.params) == ([[1000, 2], [3, 4]], None)
    assert warning in reading.warning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[1,2],[3,4.5]]", "row 1, column 1: '4.5' is a decimal"),
        ("1,5\t2", "row 0, column 0: '1,5' is a decimal"),
        ('"1,5","2"', "row 0, column 0: '1,5' is a decimal"),
        ("2;1.000", "row 0, column 1: '1.000' .* thousands or decimals"),
        (",2,3", "row 0, column 0: the cell is empty"),
        ("1,,3", "row 0, column 1: the cell is empty"),
        ("1\t2\t3\n4\t\t6", "row 1, column 1: the cell is empty"),
        ("1\t2\n\t4", "row 1, column 0: the cell is empty"),
        ("|1|2|\n|3| |", "row 1, column 1: the cell is empty"),
        ("1 2\n3 x", "row 1, column 1: 'x' is not a whole number"),
        ("x 2\n3 4", "row 0, column 0: 'x' is not a whole number"),
        ("1 2\n3 (4)", r"row 1, column 1: '\(4\)' is not a whole number"),
        ("[[x],[1]]", "row 0, column 0: 'x' is not a whole number"),
        ("Costs (24)\na,b\n1,2\n3,4", "row 0, column 0: 'Costs' is not a whole number"),
        ("1_0", "'1_0' is not a whole number"),
        ("[[101]]", "101 is out of range; values go from -100 to 100"),
        ("1 2 3\n4 5", "row 1, column 2: the row has 2 values, but row 0 has 3$"),
        ("3 3\n1 2 3\n4 5 6", "if row 0 is the size, it does not fit the 2 rows below"),
        ("[[1,2],[3,4]", "a closing bracket is missing"),
        ("[[1,2],3]", "row 1 should be values in one pair of brackets, got '3]'"),
        ("[[1,2], ..., [3,4]]", "row 1 should be values in one pair of brackets"),
        ("[x, [1,2]]", "row 0 should be values in one pair of brackets, got 'x'"),
        ("[[1,2]]\n3", "'3' follows the closing bracket"),
        ("[[0] * 3]", r"'\* 3' makes this an expression, which is not read; write each value out"),
        ("[[0] * n for _ in range(m)]", "an expression, which is not read"),
        ("[[0, 1] for _ in range(m)]", "an expression, which is not read"),
        ("[[1, 2]] + [[3, 4]]", "an expression, which is not read"),
        ("[[1, 2]] * n", "an expression, which is not read"),
        ("[0] * 3", r"'\* 3' makes this an expression"),
        ("vec![0; 3]", "repeats a value"),
        ("[[1,2],[3,4]]\n[[5]]", r"more values follow in '\[5\]'; give one test case"),
        ("np.array([1,2,3,4]).reshape(2,2)", r"more values follow in '\(2,2\)'"),
        ("[[]]", "the grid is empty"),
        (" \n", "the grid is empty"),
        ("1\n" * 10 + "1", "at most 9 rows"),
        ("[1]," * 9999, "at most 9 rows"),
        ("1 " * 10, "at most 9 columns"),
        ("1 " * 100, "at most 9 columns"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_the_cause(text, message):
    with pytest.raises(InputError, match=message) as refusal:
        READER.rectangle(text, most=9)
    assert refusal.value.field == "grid"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\t2\t3\n4\t\t6\n", "index 4: the cell is empty"),
        ("1\t2\t\n4\t5\t6\n", "index 2: the cell is empty"),
        ("[1,2]\n[3]", "one test case at a time"),
        ("1 " * 10, "at most 9 values"),
        ("[]", "the array is empty"),
    ],
)
def test_a_refusal_of_an_array_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        READER.array(text, most=9)


@pytest.mark.parametrize("text", ["1,2\n3,4", "1\t2\n3\t4", "|1|2|\n|-|-|\n|3|4|"])
def test_the_first_row_of_a_table_is_not_suspected_of_being_a_size(text):
    assert READER.rectangle(text, most=9) == ([[1, 2], [3, 4]], [])


def test_below_a_size_line_the_bad_value_is_blamed():
    with pytest.raises(InputError, match="row 1, column 1: 5 is out of range"):
        BINARY.rectangle("2 2\n0 1\n0 5", most=9)


@given(st.data(), st.integers(1, 4), st.sampled_from([" ", ",", ", ", ";", "\t", " | "]))
def test_a_plain_grid_reads_back(data, width, separator):
    row = st.lists(st.integers(0, 2000), min_size=width, max_size=width)
    rows = data.draw(st.lists(row, min_size=1, max_size=4))
    text = "\n".join(separator.join(map(str, row)) for row in rows)
    assert WIDE.rectangle(text, most=9)[0] == rows
    assert WIDE.rectangle(write_grid(rows), most=9) == (rows, [])
    assert WIDE.array(write_array(rows[0]), most=9) == (rows[0], [])


@given(st.text() | st.text('[]{}(),;\t\n\r -−.019=a|"#*:'))
def test_no_text_raises_anything_but_our_error(text):
    for read in (READER.rectangle, READER.triangle, READER.array, BINARY.rectangle):
        with suppress(InputError):
            assert read(text, most=9)[0]
