import re
import struct

import pytest
from playwright.sync_api import expect

from webapp.maze import MazeGenerator

MAZE = MazeGenerator(20, 15, seed=42).generate()
ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def moves_to(exit):
    return len(MazeGenerator(20, 15, exit=exit, seed=42).generate().solution)


def walls(user):
    return user.page.locator("#board .walls").inner_html()


def test_the_path_follows_a_dragged_exit_and_the_walls_stay(visit, device):
    user = visit("/maze?seed=42", **device)
    before = walls(user)
    user.drag(
        user.maze_point(19, 14), user.maze_point(17, 10), user.maze_point(15, 3), release=False
    )
    user.hears(f"The shortest path has {moves_to((15, 3))} moves")
    user.address_has("exit=15,3")
    assert walls(user) == before


def test_the_42_refuses_the_drop(visit, device):
    user = visit("/maze?seed=42", **device)
    user.drag(user.maze_point(0, 0), user.maze_point(3, 3), user.maze_point(6, 5))
    expect(user.page.get_by_role("alert")).to_have_text("The entry cannot go on the “42”.")
    user.address_has("entry=0,0")


def test_on_a_large_maze_the_path_waits_for_the_drop(visit):
    user = visit("/maze?seed=1&width=120&height=100")
    asked = user.collect("request")
    user.drag(user.maze_point(0, 0), user.maze_point(10, 10), user.maze_point(20, 30))
    user.address_has("entry=20,30")
    assert [request.post_data_json["entry"] for request in asked] == ["20,30"]


def test_an_end_moves_by_keyboard(visit):
    user = visit("/maze?seed=42")
    user.page.get_by_role("button", name="Move the exit").focus()
    user.press("ArrowUp", "ArrowUp", "ArrowLeft")
    user.address_has("exit=18,12")
    user.hears(f"has {moves_to((18, 12))} moves")


def test_zoom_and_pan_are_in_the_link_and_can_be_undone(visit, device):
    user = visit("/maze?seed=42&step=100", **device)
    whole, (x, y) = user.maze_point(0, 0), user.maze_point(10, 7)
    if device.get("has_touch"):
        user.touch(
            [(x - 20, y), (x + 20, y)], [(x - 40, y), (x + 40, y)], [(x - 60, y), (x + 60, y)]
        )
    else:
        user.page.mouse.move(x, y)
        user.page.mouse.wheel(0, -300)
        user.button("Zoom in").click()
    expect(user.page).to_have_url(re.compile("zoom=[23]"))
    zoomed = user.url
    user.drag((x, y), (x + 30, y + 20), (x + 60, y + 40))
    expect(user.page).not_to_have_url(zoomed)
    assert visit(user.url, **device).maze_point(10, 7) == pytest.approx(
        user.maze_point(10, 7), abs=3
    )
    user.button("Show the whole maze").click()
    expect(user.page).not_to_have_url(re.compile("zoom"))
    assert user.maze_point(0, 0) == pytest.approx(whole, abs=1)


def test_the_distance_map_darkens_with_distance(visit, device):
    user = visit("/maze?seed=42", **device)
    user.field("Distance map").check()
    expect(user.page.locator("#key-distance")).to_have_text(re.compile(r"0 to \d+"))
    user.address_has("distances=true")
    script = """([x, y]) => document.querySelector('#board canvas')
        .getContext('2d').getImageData(x, y, 1, 1).data[1]"""
    greens = [user.page.evaluate(script, cell) for cell in ([0, 0], [3, 7], [19, 14])]
    assert greens[0] > greens[1] > greens[2] > 0
    expect(user.page.locator("[data-figure]")).to_have_text(["43", "14", "32", "0"])


def test_a_walk_by_keys_with_a_bump_a_hint_and_an_undo(visit):
    user = visit("/maze?seed=42")
    user.button("Walk").click()
    user.hears("You are at 0,0")
    expect(user.page.get_by_text("Moves on the shortest path")).to_be_hidden()
    user.press("ArrowUp")
    user.hears("There is a wall to the north")
    user.button("Hint").click()
    user.hears("Hint: go south")
    user.press("s", "w", "s", "Backspace")
    user.hears("You are at 0,0 after 2 moves")
    user.press(*(ARROWS[letter] for letter in MAZE.solution))
    user.hears("You are out in 45 moves. The shortest way takes 43")
    visit(user.copy()).hears("You are out in 45 moves")


def test_a_walk_by_swipe_and_button(visit, device):
    user = visit("/maze?seed=42&view=walk", **device)
    x, y = user.maze_point(10, 2)
    user.drag((x, y), (x, y + 20), (x, y + 40), (x, y + 80), (x, y + 120))
    user.hears("You are at 0,1")
    user.button("Go south").click()
    user.hears("You are at 0,2 after 2 moves")


def test_a_large_walk_follows_the_walker_back_and_keeps_its_zoom_to_itself(visit):
    moves = MazeGenerator(120, 120, seed=1).generate().solution[:-1]
    user = visit(f"/maze?width=120&height=120&seed=1&view=walk&moves={moves}")
    expect(user.page.locator("#board")).to_have_class(re.compile("zoomed"))
    user.button("First step").click()
    expect(user.page.locator(".dot.walker")).to_be_in_viewport()
    user.button("Solve").click()
    expect(user.page.locator("#board")).not_to_have_class(re.compile("zoomed"))
    assert "zoom" not in user.parameters


def test_svg_and_png_with_and_without_the_solution(visit, device):
    user = visit("/maze?seed=42&pattern_color=%2300aa00", **device)
    (name, plain), (_, plain_png) = user.export("SVG"), user.export("PNG")
    assert (name, b"solution" in plain, b"#00aa00" in plain) == ("maze.svg", False, True)
    user.page.get_by_text("Export", exact=True).click()
    user.field("With the solution").check()
    user.press("Escape")
    assert b"solution" in user.export("SVG")[1]
    name, png = user.export("PNG")
    assert (name, png[1:4], struct.unpack(">II", png[16:24])) == ("maze.png", b"PNG", (1312, 992))
    assert png != plain_png
