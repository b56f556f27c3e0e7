"""An input for every problem, in the form that LeetCode shows it, with its answer."""

from typing import NamedTuple


class Example(NamedTuple):
    choice: dict[str, str]
    named: dict[str, str]
    """LeetCode's names and values, in argument order."""
    fields: dict[str, str]
    answer: str

    @property
    def page(self):
        return "dp" if "problem" in self.choice else "jump"

    @property
    def as_shown(self):
        values = ", ".join(f"{name} = {value}" for name, value in self.named.items())
        return f"Input: {values}\nOutput: {self.answer}\nExplanation: see (0,0) and [1]."

    @property
    def as_test_case(self):
        return "\n".join(self.named.values())


def _example(choice, fields, answer, **named):
    values = (value.strip('"').replace('"', "") for value in named.values())
    return Example(choice, named, dict(zip(fields.split(), values, strict=True)), answer)


def _dp(problem, fields, answer, **named):
    return problem, _example({"problem": problem}, fields, answer, **named)


EXAMPLES = dict(
    [
        _dp("unique-paths", "m n", "15", m="5", n="3"),
        _dp("obstacles", "grid", "1", obstacleGrid="[[0,0,0],[1,1,0]]"),
        _dp("min-path-sum", "grid", "8", grid="[[1,2],[3,5]]"),
        _dp("triangle", "grid", "11", triangle="[[5],[7,6]]"),
        _dp("dungeon", "grid", "4", dungeon="[[-1,-2],[-9,5]]"),
        _dp("lcs", "a b", "3", text1='"cart"', text2='"cats"'),
        _dp("edit-distance", "a b", "2", word1='"cart"', word2='"cats"'),
        _dp(
            "knapsack",
            "weights values capacity",
            "9",
            weights="[2,3]",
            values="[4,9]",
            capacity="4",
        ),
        _dp("coin-change", "coins amount", "2", coins="[3,4]", amount="7"),
        _dp("maximal-square", "grid", "4", matrix='[["0","1","1"],["1","1","1"]]'),
        ("jump", _example({"goal": "out"}, "a start", "1", nums="[2,1,0,1]", start="1")),
        ("jump-zero", _example({"goal": "zero"}, "a start", "2", arr="[0,1,0,4]", start="1")),
    ]
)
