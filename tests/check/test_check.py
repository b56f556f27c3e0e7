import math
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import judge
from webapp.check.drawing import draw_file
from webapp.check.example import example_file
from webapp.check.report import check
from webapp.maze import MazeConfig, MazeError, MazeGenerator
from webapp.maze.config_file import read_spec
from webapp.maze.hexfile import Span, read_maze_file, write_maze_file
from webapp.text import decode

MAZE = MazeGenerator(12, 9, entry=(1, 0), seed=5).generate()
GOOD = write_maze_file(MAZE)


def report(text, config=None):
    return check(read_maze_file(text), config and MazeConfig.create(config))


def kinds(text, config=None):
    return {fault.kind for fault in report(text, config).faults}


def cells(text, kind):
    return {cell for fault in report(text).faults if fault.kind == kind for cell in fault.cells}


def file_of(maze, rows=None, path=None):
    digits = "\n".join("".join(f"{mask:x}" for mask in row) for row in rows or maze.grid)
    return f"{digits}\n\n{maze.entry}\n{maze.exit}\n{path or maze.solution}\n"


def set_wall(rows, cell, letter, closed):
    (x, y), (dx, dy, side, back) = cell, judge.STEPS[letter]
    for column, row, bit in ((x, y, side), (x + dx, y + dy, back)):
        rows[row][column] = rows[row][column] | bit if closed else rows[row][column] & ~bit


def inner_cells(maze):
    width, height = maze.config.width, maze.config.height
    return st.tuples(st.integers(1, width - 2), st.integers(1, height - 2))


@given(judge.mazes())
def test_every_maze_we_make_checks_clean(maze):
    assert write_maze_file(maze) == file_of(maze)
    result = check(read_maze_file(file_of(maze)), maze.config).summary()
    graph = judge.graph_of(maze.grid)
    assert (result["valid"], result["faults"], result["warnings"]) == (True, [], [])
    assert result["verdict"] == ("perfect" if maze.config.perfect else "pacman")
    assert result["loops"] == judge.loops(graph)
    assert result["dead_ends"] == len(judge.real_dead_ends(graph))


@given(judge.mazes(least=3), st.sampled_from("NESW"), st.data())
def test_a_one_sided_wall_is_found(maze, letter, data):
    rows, (x, y) = deepcopy(maze.grid), data.draw(inner_cells(maze))
    rows[y][x] ^= judge.STEPS[letter][2]
    assert cells(file_of(maze, rows), "incoherent") == set(judge.walk((x, y), letter))
    assert report(file_of(maze, rows)).facts.verdict == "incoherent"


@given(judge.mazes(least=3), st.sampled_from("NESW"), st.data())
def test_a_gap_in_the_border_is_found(maze, letter, data):
    rows, (x, y) = deepcopy(maze.grid), data.draw(inner_cells(maze))
    x, y = {"N": (x, 0), "S": (x, len(rows) - 1), "W": (0, y), "E": (len(rows[0]) - 1, y)}[letter]
    rows[y][x] ^= judge.STEPS[letter][2]
    assert kinds(file_of(maze, rows)) == {"open-border"}
    assert cells(file_of(maze, rows), "open-border") == {(x, y)}


@given(judge.mazes(least=3), st.data())
def test_an_open_area_is_found(maze, data):
    rows, (x, y) = deepcopy(maze.grid), data.draw(inner_cells(maze))
    for across in (-1, 0, 1):
        for along in (-1, 0):
            set_wall(rows, (x + along, y + across), "E", closed=False)
            set_wall(rows, (x + across, y + along), "S", closed=False)
    blocks = judge.open_blocks(judge.graph_of(rows))
    assert cells(file_of(maze, rows), "open-area") == {cell for block in blocks for cell in block}
    assert (x, y) in cells(file_of(maze, rows), "open-area")


@given(judge.mazes(least=3), st.data())
def test_a_wall_across_the_path_is_found_with_what_it_cuts_off(maze, data):
    rows, move = deepcopy(maze.grid), data.draw(st.integers(0, len(maze.solution) - 1))
    cell = judge.walk(maze.entry, maze.solution)[move]
    set_wall(rows, cell, maze.solution[move], closed=True)
    graph = judge.graph_of(rows)
    assume(maze.entry in graph and maze.exit in graph)
    assert cells(file_of(maze, rows), "path-blocked") == {cell}
    reached = nx.node_connected_component(graph, maze.entry)
    assert cells(file_of(maze, rows), "unreachable") == set(graph) - reached


@given(judge.mazes())
def test_a_short_path_and_a_detour_are_found(maze):
    first = maze.solution[0]
    back = {"N": "S", "S": "N", "E": "W", "W": "E"}[first]
    assert kinds(file_of(maze, path=first + back + maze.solution)) == {"path-long"}
    assert cells(file_of(maze, path=first + back), "path-end") == {maze.entry}


@pytest.mark.parametrize(
    ("footer", "kind"),
    [
        ("", "endpoints"),
        ("\nEESS\n", "endpoints"),
        ("\n1,0\n1,0\nE\n", "endpoints"),
        ("\n1,0\n12,8\nE\n", "endpoints"),
        ("\n1,0\n2,2\nE\n", "endpoints"),
        ("\n1,0\n11,8\n", "path-missing"),
        ("\n1,0\n11,8\nto do\n", "path-missing"),
        ("\n1,0\n11,8\nN\n", "path-blocked"),
    ],
)
def test_faults_in_the_footer(footer, kind):
    assert kinds(GOOD.split("\n\n")[0] + "\n" + footer) == {kind}


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("d7\n\n0,0\n1,0\nE\n", "perfect"),
        ("df\n\n0,0\n1,0\nE\n", "incoherent"),
        ("fd7\n\n0,0\n1,0\nE\n", "degenerate"),
        ("d7d7\n\n0,0\n1,0\nE\n", "disconnected"),
        ("93\nc6\n\n0,0\n1,0\nE\n", "not-pacman"),
        ("913f\nc447\n\n0,0\n1,0\nE\n", "not-pacman"),
        ("913\nc46\n\n0,0\n1,0\nE\n", "pacman"),
        ("f913\nfc46\n", "not-pacman"),
    ],
)
def test_verdicts(text, verdict):
    assert report(text).facts.verdict == verdict


def test_a_config_is_compared():
    config = {"WIDTH": "12", "HEIGHT": "9", "ENTRY": "1,0"}
    assert kinds(GOOD, config) == set()
    assert kinds(GOOD, config | {"PERFECT": "True"}) == {"mode"}
    assert kinds(GOOD, config | {"ENTRY": "0,0"}) == {"config"}
    assert kinds(GOOD, config | {"WIDTH": "13", "EXIT": "11,8"}) == {"config"}


@pytest.mark.parametrize(
    ("saved", "warning"),
    [
        (GOOD.upper().encode(), None),
        ((GOOD + "\n\n").encode(), None),
        (GOOD.replace("\n", "\r\n").encode(), "CRLF"),
        (GOOD.encode("utf-8-sig"), "BOM"),
        (GOOD.encode("utf-16"), "BOM"),
        (GOOD.rstrip().encode(), "final LF"),
        (("\n" + GOOD).encode(), "blank line comes before"),
        (GOOD.replace("\n", " \n", 2).encode(), "white space"),
        (GOOD.replace("\n", "\n\n", 3).encode(), "between the rows"),
        (GOOD.replace("\n\n", "\n").encode(), "one empty line"),
        (GOOD.replace("1,0", "(1, 0)").encode(), "should be written '1,0'"),
        (file_of(MAZE, path=" ".join(MAZE.solution)).encode(), "no spaces"),
        ((GOOD + "made by me\n").encode(), "after the path"),
    ],
)
def test_harmless_differences_are_read(saved, warning):
    result = report(decode(saved))
    assert result.valid
    assert result.facts.grid.walls == MAZE.board.walls
    assert [warning in text for text in result.warnings] == ([True] if warning else [])


def test_swapped_coordinates_are_named_as_the_likely_cause():
    swapped = GOOD.replace("1,0", "0,1").replace("11,8", "8,11")
    assert "y,x" in report(swapped).warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the file is empty"),
        ("91\n802\nc46\n", "line 1: this row has 2 digits, but most have 3"),
        ("9113\n\n802\n\nc46\n\n0,0\n", "line 1: this row has 4 digits, but most have 3"),
        ("913\nc4\n", "line 2: this row has 2 digits, but the first has 3"),
        ("913\n cg6\n", "line 2, column 3: 'g' is not a hex digit"),
        ("# mine\nWIDTH=20\n", "line 2: 'WIDTH=20' is a setting, so this is a config"),
        ("91\n3\0", "line 2, column 2: a NUL byte, so this is binary data"),
        ("f" * 1025, "at most 1024 columns"),
        ("f\n" * 1025, "at most 1024 rows"),
    ],
)
def test_what_is_no_maze_file_gets_its_place_and_cause(text, message):
    with pytest.raises(MazeError, match=message):
        read_maze_file(text)


def test_thousands_of_faults_are_summed_up():
    faults = report(("2" * 100 + "\n") * 100).faults
    assert sum(fault.count for fault in faults if fault.kind == "incoherent") == 99 * 100
    assert len(faults) < 100


def test_a_fault_is_explained_in_the_files_terms():
    fault = report("\n f5 7\n\n1,0\n2,0\nE\n").faults[0]
    assert "'f' at line 2, column 2 has its east wall (bit 1, value 2) closed" in fault.detail
    assert "make the first 'd'" in fault.detail


@pytest.mark.parametrize(
    ("saved", "kind"),
    [
        (GOOD.encode("utf-16"), "maze"),
        (b"f5\n\nentry=0,0\nexit=1,0", "maze"),
        (b"# mine\r\n width = 9", "config"),
        (b"WIDTH: 25", "config"),
        (b"# notes", None),
    ],
)
def test_a_dropped_file_is_told_by_its_content(client, saved, kind):
    assert client.post("/api/text", data=saved).json["kind"] == kind


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("o---o---o\n| S   G |\no---o---o\n", "this is a micromouse maze"),
        (GOOD[1:], "line 1: this row has 11 digits"),
        ("g" + GOOD[1:], "'g' is not a hex digit"),
    ],
)
def test_a_map_is_named_and_a_damaged_maze_file_is_not_taken_for_one(client, text, words):
    assert words in client.post("/api/check", json={"maze": text}).json["error"]["message"]


def test_the_example_has_several_kinds_of_fault():
    expected = {"incoherent", "open-border", "unreachable", "open-area", "path-blocked"}
    assert kinds(example_file()) == expected


GRIDS = st.integers(1, 5).flatmap(
    lambda width: st.lists(st.text("0123456789abcdef", min_size=width, max_size=width), min_size=1)
)
FOOTERS = st.from_regex(r"\n\n[0-3],[0-3]\n[0-3],[0-3]\n[NESW]{0,4}", fullmatch=True)


@given(st.binary() | st.text().map(str.encode), st.integers(0, len(GOOD)), GRIDS, FOOTERS)
def test_no_bytes_raise_anything_but_our_error(noise, place, rows, footer):
    damaged = GOOD.encode()[:place] + noise + GOOD.encode()[place + 1 :]
    for data in (noise, damaged, ("\n".join(rows) + footer).encode()):
        with suppress(MazeError):
            assert draw_file(report(decode(data)).facts).startswith("<svg")


def test_a_path_fault_gives_a_path_that_would_do():
    assert report(file_of(MAZE, path="N")).faults[0].detail.endswith(f"is {MAZE.solution}.")


@given(st.integers(1, 7), st.integers(1, 7), st.data())
def test_stray_cells_are_the_small_groups_that_touch_no_other(width, height, data):
    closed = data.draw(st.sets(st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))))
    rows = ["".join("0f"[(x, y) in closed] for x in range(width)) for y in range(height)]
    touching = nx.Graph((a, b) for a in closed for b in closed if math.dist(a, b) < 2)
    small = [group for group in nx.connected_components(touching) if len(group) < 5]
    assert cells("\n".join(rows), "stray-cell") == set().union(*small)


def test_a_stray_cell_is_a_fault_with_a_mend():
    (fault,) = report("d3\nfe\n\n0,0\n1,1\nES\n").faults
    assert (fault.kind, fault.cells) == ("stray-cell", [(0, 1)])
    assert "line 2, column 1 to 'e' and the 'd' at line 1, column 1 to '9'" in fault.detail
    assert report("93\nee\n\n0,0\n1,1\nES\n").valid


@given(judge.mazes(least=3))
def test_a_loop_in_a_perfect_maze_is_shown(maze):
    assume(not maze.config.perfect)
    result = check(read_maze_file(file_of(maze)), replace(maze.config, perfect=True))
    loop = [maze.board.cell(cell) for cell in result.loop]
    assert len(set(loop)) == len(loop) >= 4
    assert nx.is_path(judge.graph_of(maze.grid), [*loop, loop[0]])
    assert [fault.cells for fault in result.faults] == [loop]


def test_a_lone_loop_is_shown_without_a_config_and_its_mend_spares_the_path():
    result = report("93\nc6\n\n0,0\n1,1\nSE\n")
    assert sorted(result.loop) == [0, 1, 2, 3]
    assert "column 1 to 'b' and the '3' at line 1, column 2 to 'b'" in result.faults[0].detail
    assert report("bb\nc6\n\n0,0\n1,1\nSE\n").valid


@pytest.mark.parametrize(("most", "verdict"), [(2, "pacman"), (1, "pacman"), (0, "not-pacman")])
def test_the_dead_ends_allowed_can_be_chosen(most, verdict):
    file = read_maze_file("913b\nc446\n\n0,0\n1,0\nE\n")
    result = check(file, max_dead_ends=most)
    assert (result.facts.verdict, result.valid) == (verdict, verdict == "pacman")


@pytest.mark.parametrize(
    "own", ["ALGORITHM=growing_tree", "SEED=" + "9" * 200, "OUTPUT_FILE=", "ENTRY=2,2"]
)
def test_a_students_config_is_not_held_to_our_generators_rules(own):
    spec = read_spec(f"WIDTH=12\nHEIGHT=9\nENTRY=1,0\nEXIT=11,8\nPERFECT=False\n{own}\n")
    found = [fault.message for fault in check(read_maze_file(GOOD), spec).faults]
    on_our_42 = ["the entry is 1,0, but the config asks for 2,2"]
    assert found == (on_our_42 if own == "ENTRY=2,2" else [])


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("\n d 3\n\n0,0\n1,0\nE\n", Span(2, 4)),
        ("d7\n\n0,0\n1,0\ne, w, n\n", Span(5, 7)),
        ("d7\n\n0,0\n10,0\nE\n", Span(4, 1, 4)),
    ],
)
def test_a_fault_points_at_the_text_to_change(text, span):
    assert report(text).faults[0].span == span


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_mend_is_spelled_in_the_case_of_the_file(case):
    [fault] = check(read_maze_file(case("c7\n\n0,0\n1,0\n") + "E\n")).faults
    assert fault.detail.endswith(f"make it '{case('d')}'.")


def test_a_config_that_leaves_no_room_for_loops_is_blamed_for_their_lack():
    spec = read_spec("WIDTH=2\nHEIGHT=2\nENTRY=0,0\nEXIT=1,1\nPERFECT=False\n")
    (fault,) = check(read_maze_file("93\nee\n\n0,0\n1,1\nES\n"), spec).faults
    assert fault.detail.endswith("A 2x2 maze has no room for the loops, so change the config.")
