import re
from xml.etree import ElementTree

from hypothesis import example, given

import judge
from webapp.maze import MazeGenerator, svg


def pen_positions(d):
    """Each unit move of the pen while it is down, as (from, to)."""
    x = y = 0
    for command, first, second in re.findall(r"([Mmhv])(-?[\d.]+) ?(-?[\d.]*)", d):
        if command in "Mm":
            x, y = (x * (command == "m") + float(first), y * (command == "m") + float(second))
            continue
        unit = 1 if int(first) > 0 else -1
        for _ in range(abs(int(first))):
            start = x, y
            x, y = (x + unit, y) if command == "h" else (x, y + unit)
            yield start, (x, y)


@given(judge.mazes())
@example(MazeGenerator(130, 70, seed=1).generate())
def test_the_drawing_has_the_walls_and_the_path_of_the_maze(maze):
    root = ElementTree.fromstring(svg.draw_maze(maze, svg.Style(), solution=True))
    drawn = [
        move for tile in root.find("*[@class='walls']") for move in pen_positions(tile.get("d"))
    ]
    expected = set()
    for y, row in enumerate(maze.grid):
        for x, mask in enumerate(row):
            for dx, dy, side, _ in judge.STEPS.values():
                if mask & side and not {(x, y), (x + dx, y + dy)} <= set(maze.pattern):
                    left, top = x + (dx > 0), y + (dy > 0)
                    expected.add(((left, top), (left + abs(dy), top + abs(dx))))
    assert sorted(drawn) == sorted(expected)

    path = [end for _, end in pen_positions(root.find("*[@class='solution']").get("d"))]
    assert path == [(x + 0.5, y + 0.5) for x, y in judge.walk(maze.entry, maze.solution)[1:]]


def test_the_drawing_stands_alone():
    drawing = svg.draw_maze(MazeGenerator(20, 15).generate(), svg.Style(), solution=True)
    assert not re.search(r"var\(|style|href|<text|currentColor", drawing)


def test_an_enlarged_marker_in_a_corner_is_not_cut_off(client):
    text = client.get("/maze.svg?width=250&height=250&seed=1&perfect=true").text
    left = float(re.search(r'viewBox="(\S+)', text)[1])
    scale = float(re.search(r'class="entry" transform="[^"]*scale\((.+?)\)', text)[1])
    assert left < 0.5 - 0.37 * scale < -0.25
