"""Your code on /maze and /map, where the maze or the map on the stage is the user's input."""

import pytest
from playwright.sync_api import expect

from solutions import right
from visitor import DESKTOP, SMALL_PHONE

DIJKSTRA = right("map", "the usual search").code


def headline(user):
    return expect(user.page.locator("#verdict-headline"))


def test_a_newcomer_goes_from_the_front_page_to_a_failing_maze_and_its_lesson(visit):
    user = visit("/", hints=True)
    user.button("Your code").click()
    user.hears("This maze is your input")
    user.button("Run my code").click()
    headline(user).to_contain_text("Wrong on grid = [[9,1,3],[12,4,6]]")
    user.button("Show the line").click()
    assert user.marked_line("hinted") == 10
    user.finds_the_page_accessible()
    link = user.page.get_by_role("link", name="Open this input on the map")
    user.open(link.get_attribute("href"))
    expect(user.page.locator("#summary")).to_contain_text("The shortest path has 2 moves")


@pytest.mark.parametrize("device", [DESKTOP, SMALL_PHONE], ids=["desktop", "phone"])
def test_a_drawn_wall_is_in_the_next_run_and_in_the_link(visit, device):
    user = visit("/map?map=S..E%0A....%0A....&view=code", **device)
    user.run_code("def cheapest(grid, start, goal):\n    return 3")
    headline(user).to_contain_text("Wrong on")
    user.button("Draw on my map").click()
    board = user.page.locator("#board")
    place = board.bounding_box()
    assert place["height"] >= 140
    user.drag(user.maze_point(1, 0), user.maze_point(1, 1))
    expect(user.page.locator("#verdict-stale")).to_contain_text("the input has changed")
    assert board.bounding_box() == place
    user.button("Run again").click()
    headline(user).to_contain_text("yours returns 3, and the answer is 7")
    friend = visit(user.copy())
    friend.button("Run my code").click()
    headline(friend).to_contain_text("yours returns 3, and the answer is 7")


def test_a_map_with_diagonals_says_that_it_cannot_be_the_input(visit):
    user = visit("/map?view=code&diagonals=true")
    user.run_code(DIJKSTRA)
    headline(user).to_contain_text("Right on all")
    user.hears("This map cannot be your input, because it has diagonal moves")


def test_a_grid_problem_that_is_pasted_on_the_map_is_taken_to_its_own_page(visit):
    code = "def numIslands(grid):\n    return 1"
    user = visit("/map?view=code")
    user.write_code(code)
    user.button("Number of islands").click()
    expect(user.page.locator("#problem")).to_have_value("islands")
    user.has_code(code)


def test_run_is_heeded_if_it_is_pressed_before_the_views_scripts_have_come(visit):
    user, held = visit("/"), []
    user.page.route("**/code/view.js", lambda route: held.append(route))
    with user.page.expect_request("**/code/view.js"):
        user.button("Your code").click()
    user.button("Run my code").click()
    held[0].continue_()
    headline(user).to_contain_text("Wrong on")
