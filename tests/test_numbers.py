from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.errors import InputError
from webapp.numbers import Reader

READER = Reader("grid", -100, 100)


@pytest.mark.parametrize(
    "text",
    [
        "[[1,-2,3],[4,5,6]]",
        "[\n  [1, -2, 3,],\n  [4, 5, 6],\n]\n",
        "grid = [[1,-2,3],[4,5,6]]",
        "Input: dungeon = [[1,-2,3],[4,5,6]]\nOutput: 7\nExplanation: [0][0] first",
        "int grid[2][3] = {{1,-2,3},{4,5,6}};",
        "vector<vector<int>> grid = {{1,-2,3},{4,5,6}};",
        "int[][] grid = new int[][]{{1,-2,3},{4,5,6}};",
        "((1,-2,3),(4,5,6))",
        "[1,-2,3],\n[4,5,6]",
        "[[ 1 -2  3]\n [ 4  5  6]]",
        "[1 -2 3; 4 5 6]",
        "1,-2,3\n4,5,6",
        "1;-2;3\r\n4;5;6\r\n",
        "  1  -2 3\n\n\n4 5   6 ",
        "1\t−2\t3\n4\t5\t6\n",
        "1,\t-2,\t3,\n4,\t5,\t6,",
        '\ufeff"1","-2","3"\n"4","5","6"',
    ],
)
def test_grids_are_read_as_people_paste_them(text):
    assert READER.grid(text, most=9) == [[1, -2, 3], [4, 5, 6]]


@pytest.mark.parametrize(
    "text",
    [
        "[1,2,3]",
        "a = [1, 2, 3,]",
        "{1,2,3};",
        "1 2 3",
        "1\t2\t3",
        "1;2;3",
        "1\n2\n\n3\n",
        "[1,\n 2,\n 3]",
    ],
)
def test_arrays_are_read_as_people_paste_them(text):
    assert READER.array(text, most=9) == [1, 2, 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[1,2],[3,4.5]]", "row 1, column 1: '4.5' is a decimal"),
        ("1,5\t2", "row 0, column 0: '1,5' is a decimal"),
        ("2;1,000", "row 0, column 1: '1,000' is not a whole number"),
        ("1,,3", "row 0, column 1: the cell is empty"),
        ("1\t2\t3\n4\t\t6", "row 1, column 1: the cell is empty"),
        ("1\t2\n\t4", "row 1, column 0: the cell is empty"),
        ("1 2\n3 x", "row 1, column 1: 'x' is not a whole number"),
        ("1_0", "'1_0' is not a whole number"),
        ("[[101]]", "101 is out of range; values go from -100 to 100"),
        ("[[1,2],[3,4]", "a closing bracket is missing"),
        ("[[1]] or so", "'or so' follows the closing bracket"),
        ("[[[1]]]", "row 0 should be values in one pair of brackets"),
        ("[[]]", "the grid is empty"),
        ("1\n" * 10, "at most 9 rows"),
        ("1 " * 10, "at most 9 columns"),
    ],
)
def test_a_refusal_names_the_place(text, message):
    with pytest.raises(InputError, match=message):
        READER.grid(text, most=9)


@given(st.text() | st.text("[]{}(),;\t\n\r -−.019=a"))
def test_no_text_raises_anything_but_our_error(text):
    with suppress(InputError):
        assert any(READER.grid(text, most=9))
    with suppress(InputError):
        assert READER.array(text, most=9)
