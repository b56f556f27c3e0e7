"""A search on the board: which variables hold cells, what is drawn, and the mistakes named."""

import re
import textwrap
from functools import cache
from pathlib import Path

import pytest

from solutions import RIGHT
from webapp.fields import Fields
from webapp.solution.calling import prepare_program
from webapp.solution.judge import Judge
from webapp.solution.play.search.board import board_of
from webapp.solution.play.search.finding import SearchFinder
from webapp.solution.play.search.mistakes.traps import search_traps
from webapp.solution.play.steps import trace
from webapp.solution.runner import RanOut
from webapp.solution.samples import samples_of
from webapp.solution.tasks.catalog import TASKS
from webapp.solution.tasks.task import stages
from webapp.web.records.run_board import board_record

_PARTS = re.split(
    r"^### (.*)\n", Path(__file__).with_name("searches.txt").read_text("utf-8"), flags=re.MULTILINE
)
STYLES = {
    title: (problem, frontier, markers, code)
    for heading, code in zip(_PARTS[1::2], _PARTS[2::2], strict=True)
    for problem, frontier, markers, title in [map(str.strip, heading.split("|"))]
}


@cache
def finder_of(problem, code):
    program = prepare_program(TASKS[problem], code)
    return SearchFinder(program, program.traced())


def judge_of(finder):
    program = finder.program
    return Judge(program.call.task, program.runner, program.call.values)


def board_on(finder, given):
    attempt = judge_of(finder).attempt(given)
    assert attempt.is_right
    board = board_of(finder.program.call, given, finder.find(given))
    return board and board_record(board)


def busy_input(task):
    inputs = [case.given for case in stages(task)[0] if len(task.course(case.given).graph) <= 30]
    return max(inputs, key=lambda given: task.solve(given).taken)


def waiting(search, step):
    return [
        entry["text"]
        for entry in search["entries"]
        if entry["queued"] <= step and (entry["left"] is None or step < entry["left"])
    ]


@pytest.mark.parametrize("title", STYLES)
def test_the_variables_that_hold_cells_are_found_or_nothing_is_drawn(title):
    problem, frontier, markers, code = STYLES[title]
    given = busy_input(TASKS[problem])
    board = board_on(finder_of(problem, code), given)
    if not frontier:
        assert not (board and board["search"])
        return
    search, course = board["search"], TASKS[problem].course(given)
    assert [*search["frontier_parts"], search["takes"]] == frontier.split()
    assert ", ".join(f"{one['name']} {one['role']}" for one in search["markers"]) == markers
    # A row that was taken for a column would draw moves through walls.
    entries = search["entries"]
    expanded = [entries[one["parent"]] for one in entries if one["parent"] is not None]
    moves = [(entries[one["parent"]], one) for one in expanded if one["parent"] is not None]
    assert moves
    assert all(course.has_move(here["cell"], there["cell"]) for here, there in moves)
    marked = {mark[1] for one in search["markers"] for mark in one["marks"] if mark[2] is not None}
    assert marked <= {entry["cell"] for entry in entries}


def test_a_heap_is_listed_in_the_order_in_which_it_would_be_taken():
    problem, *_, code = STYLES["A* with a PriorityQueue and a table of distances"]
    given = {"grid": [[1, 9, 3, 1], [7, 1, 2, 8], [4, 6, 1, 1]], "start": [1, 1], "goal": [2, 3]}
    search = board_on(finder_of(problem, code), given)["search"]
    assert len(waiting(search, len(search["steps"]))) > 3
    for step in range(len(search["steps"])):
        assert waiting(search, step) == sorted(waiting(search, step), key=eval)


def test_a_step_has_the_same_number_on_the_board_as_with_tables():
    problem, *_, code = STYLES["nodes in a heap, with lazy deletion"]
    finder = finder_of(problem, code)
    attempt = judge_of(finder).attempt({"grid": [[1, 2], [3, 1]], "start": [0, 1], "goal": [1, 0]})
    with_tables = trace(judge_of(finder), finder.runner, attempt.given)
    lines = [step.site.line for step in finder.find(attempt.given).trace.steps]
    assert lines == [step.site.line for step in with_tables.steps]


@pytest.mark.parametrize(("problem", "fields"), [("maze", {"seed": "1"}), ("map", {})])
def test_the_lessons_own_size_plays_to_its_end(problem, fields):
    task, (code, *_) = TASKS[problem], [one.code for one in RIGHT if one.task.name == problem]
    open_ground = {"grid": [[1] * 20] * 15, "start": [0, 0], "goal": [14, 19]}
    given = task.read(Fields({"width": "20", "height": "15"} | fields)) if fields else open_ground
    board = board_on(finder_of(problem, code), given)
    search = board["search"]
    taken = [entry for entry in search["entries"] if entry["taken"] is not None]
    assert search["steps"][-1][0] == "return"
    assert len(search["stops"]) == len(taken) + 2
    ours = task.solve(given).taken
    assert board["tally"].endswith(f"explores {len(taken)} cells, and ours explores {ours:,}.")


def traps_of(problem, code, given=None):
    finder = finder_of(problem, code)
    judge = judge_of(finder)
    attempt = judge.attempt(given) if given else judge.find_failure().failure
    assert attempt.has_failed
    search = finder.find(attempt.given, has_run_out=isinstance(attempt.outcome, RanOut))
    return search_traps(judge.task, attempt, finder.traces(attempt.given), search, None)


def text_of_line(code, trap):
    return code.splitlines()[trap.line - 1]


@pytest.mark.parametrize(
    ("problem", "title", "kind", "at_fault"),
    [
        ("maze", "A stack is used as a queue", "stack-as-queue", "queue.pop()"),
        ("maze", "x and y are exchanged", "x-and-y", "grid[x][y]"),
        ("maze", "A wall bit is read for the wrong side", "wrong-wall", "& bit"),
        ("maze", "The path is left reversed", "reversed-path", "return path"),
        ("map", "Breadth-first search ignores the costs", "bfs-on-costs", "popleft()"),
        ("map", "It stops when the goal is queued", "early-stop", "return new"),
        ("map", "The estimate is too large", "large-estimate", "5 * left"),
        ("oranges", "An orange is marked when it is taken", "marked-late", "= 2"),
        ("maze", "A cell is marked when it is taken", "marked-late", "seen.add((x, y))"),
        ("nearest-exit", "Row and column are exchanged", "x-and-y", "maze["),
    ],
)
def test_a_classic_mistake_is_named_with_its_line(problem, title, kind, at_fault):
    code = samples_of(problem).mistakes[title]
    (trap,) = traps_of(problem, code)
    assert trap.kind == kind
    assert at_fault in text_of_line(code, trap)


@pytest.mark.parametrize(
    ("title", "was", "now", "kind"),
    [
        ("a loop for each level", "popleft()", "pop()", "stack-as-queue"),
        (
            "tuples (x, y), and a parent dict",
            "reversed(moves)",
            '"SWNE"["NESW".find(one)] for one in moves',
            "reversed-path",
        ),
    ],
)
def test_a_mistake_is_named_in_its_other_forms(title, was, now, kind):
    problem, *_, code = STYLES[title]
    code = code.replace(was, now)
    (trap,) = traps_of(problem, code)
    assert trap.kind == kind
    assert now in text_of_line(code, trap)


def test_of_four_tests_of_a_wall_the_wrong_one_is_named():
    code = """\
def solve(grid, entry, exit):
    queue, seen = deque([(*entry, "")]), set()
    while queue:
        x, y, path = queue.popleft()
        if (x, y) == exit:
            return path
        if (x, y) not in seen and 0 <= x < len(grid[0]) and 0 <= y < len(grid):
            seen.add((x, y))
            if not grid[y][x] & 1: queue.append((x, y - 1, path + "N"))
            if not grid[y][x] & 8: queue.append((x + 1, y, path + "E"))
            if not grid[y][x] & 4: queue.append((x, y + 1, path + "S"))
            if not grid[y][x] & 2: queue.append((x - 1, y, path + "W"))
"""
    (trap,) = traps_of("maze", code)
    assert trap.message.startswith("For a move east, line 10 tests the west wall")


def test_an_index_that_wraps_is_named_on_the_board(run):
    code = samples_of("map").mistakes["A -1 wraps round the edge"]
    record = run("map", code)["plays"]["failing"]["record"]
    (trap,) = record["traps"]
    assert trap["kind"] == "wrapped-index"
    assert record["board"]["search"]["steps"][trap["step"]][1] == trap["line"]


@pytest.mark.parametrize(
    ("title", "was", "now"),
    [
        ("nodes in a heap, with lazy deletion", "return node.cost", "return node.cost + 1"),
        ("a queue that mends its distances", "else -1", "else 0"),
        ("a stack of lists, and the grid overwritten", ", [i, j - 1]]", "]"),
        ("tuples (x, y), and a parent dict", ', ("W", 8, -1, 0)', ""),
        ("A* with a PriorityQueue and a table of distances", "if 0 <= i", "if 0 < i"),
    ],
)
def test_a_sound_habit_is_not_blamed_for_another_mistake(title, was, now):
    problem, *_, code = STYLES[title]
    assert traps_of(problem, code.replace(was, now)) == []


def test_the_failing_maze_is_drawn_with_both_routes_beside_plain_tables(run):
    code = "def solve(grid, entry, exit):\n    moves = ['E']\n    return moves"
    own = {"grid": [[11, 11], [12, 6]], "entry": [0, 0], "exit": [1, 0]}
    record = run("maze", code, **own)["plays"]["own"]["record"]
    assert record["steps"]
    assert record["board"]["search"] is None
    assert (record["board"]["route"], record["board"]["best_route"]) == ([0, 1], [0, 2, 3, 1])


HIKE = """
    A Gentle Walk
    Walk from the top left to the bottom right. A move costs the difference in height, and one more.
    Return the least cost.

    Example 1:
    Input: land = [[1,2,2],[3,8,2],[5,3,5]]
    Output: 8

    Example 2:
    Input: land = [[4,1,4,4],[4,4,4,9]]
    Output: 9

    Constraints:
    1 <= land.length, land[i].length <= 5
    0 <= land[i][j] <= 9
"""
WALK = """
    def walk(land):
        heap, best, goal = [(0, 0, 0)], {(0, 0): 0}, (len(land) - 1, len(land[0]) - 1)
        while heap:
            cost, r, c = heappop(heap)
            if (r, c) == goal:
                return cost
            for i, j in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if 0 <= i <= goal[0] and 0 <= j <= goal[1]:
                    new = cost + 1 + abs(land[i][j] - land[r][c])
                    if new < best.get((i, j), inf):
                        best[i, j] = new
                        heappush(heap, (new, i, j))
"""


def test_a_pasted_problem_is_played_on_the_board_beside_its_reference(run):
    right = textwrap.dedent(WALK).lstrip()
    hasty = right + " " * 20 + "if (i, j) == goal: return new\n"
    result = run("", hasty, statement=textwrap.dedent(HIKE), reference=right)
    play = result["plays"]["failing"]
    assert [(one["kind"], one["line"]) for one in play["record"]["traps"]] == [("early-stop", 13)]
    assert "and the reference explores" in play["record"]["board"]["tally"]
    assert play["reference"]["board"]["search"]["takes"] == "least"


def test_rows_of_text_are_a_grid_and_the_value_that_is_never_entered_is_dark(run):
    code = """
        def reach(rows):
            stack, seen = [(0, 0)], {(0, 0)}
            while stack:
                x, y = stack.pop()
                for a, b in (x + 1, y), (x, y + 1):
                    if b < 2 and a < 4 and rows[b][a] == "." and (a, b) not in seen:
                        seen.add((a, b))
                        stack.append((a, b))
            return len(seen)
    """
    board = run("", code, input='rows = ["...#", "#..."]')["plays"]["own"]["record"]["board"]
    assert board["blocked"] == [3, 4]
    assert {entry["cell"] for entry in board["search"]["entries"]} == {0, 1, 2, 5, 6, 7}


@pytest.mark.parametrize(
    "code",
    [
        """
        def best(grid):
            memo = {}
            def down(r, c):
                if r < len(grid) and c < len(grid[0]) and (r, c) not in memo:
                    memo[r, c] = grid[r][c] + max(down(r + 1, c), down(r, c + 1))
                return memo.get((r, c), 0)
            return down(0, 0)
        """,
        """
        def depth(edges):
            queue = deque([(0, 0)])
            while queue:
                node, deepest = queue.popleft()
                queue.extend((b, deepest + 1) for a, b in edges if a == node)
            return deepest
        """,
    ],
    ids=["a memo", "a graph's edges"],
)
def test_what_is_no_search_of_the_grid_keeps_its_tables(run, code):
    record = run("", code, input="[[0, 1], [1, 2], [2, 3]]")["plays"]["own"]["record"]
    assert record["board"] is None
    assert record["steps"]


def search_of(run, code, given):
    return run("", code, input=given)["plays"]["own"]["record"]["board"]["search"]


def test_a_search_that_never_indexes_the_grid_is_placed_by_its_starts(run):
    code = """
        def distances(wells):
            far = {(x, y): 0 for y, row in enumerate(wells) for x, one in enumerate(row) if one}
            queue = deque(far)
            while queue:
                x, y = queue.popleft()
                for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
                    if 0 <= a < 3 and 0 <= b < 3 and (a, b) not in far:
                        far[a, b] = far[x, y] + 1
                        queue.append((a, b))
            return max(far.values())
    """
    first, *_ = search_of(run, code, "[[0, 0, 1], [0, 0, 0], [0, 0, 0]]")["entries"]
    assert (first["text"], first["cell"]) == ("(2, 0)", 2)


def test_what_is_left_in_a_queue_with_two_ends_is_in_its_true_order(run):
    code = """
        def fewest(grid):
            queue, seen = deque([(0, 1, 1)]), {(1, 1)}
            while queue:
                cost, r, c = queue.popleft()
                if r == 2:
                    return str(list(queue))
                for i, j in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                    if (i, j) not in seen:
                        seen.add((i, j))
                        if grid[i][j]:
                            queue.append((cost + 1, i, j))
                        else:
                            queue.appendleft((cost, i, j))
    """
    search = search_of(run, code, "[[0, 1, 0], [0, 0, 0], [0, 0, 0]]")
    assert waiting(search, len(search["steps"])) == ["(0, 1, 2)", "(0, 1, 0)", "(1, 0, 1)"]


def test_a_stack_that_never_has_a_choice_is_not_called_a_queue(run):
    code = """
        def length(grid):
            stack = [(0, 0)]
            while stack:
                r, c = stack.pop()
                if grid[r][c]:
                    stack.append((r, c + 1))
            return c
    """
    assert search_of(run, code, "[[1, 1, 1, 0]]")["takes"] == "other"
