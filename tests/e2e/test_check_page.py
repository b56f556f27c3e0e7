import re

from playwright.sync_api import expect

from webapp.maze import MazeGenerator
from webapp.maze.config_file import write_config
from webapp.maze.hexfile import write_maze_file

MAZE = MazeGenerator(20, 15, seed=42).generate()
GOOD = write_maze_file(MAZE)
OPEN_BORDER = "8" + GOOD[1:]


def summary(user):
    return user.page.locator("#summary")


def test_the_example_shows_faults_and_choosing_one_zooms_and_explains(visit, device):
    user = visit("/check", **device)
    expect(summary(user)).to_have_text("✗ 5 faults")
    for drawn in (".one-sided path", ".gaps path", ".dot.cut-off", ".dot.dead-end", ".line.stored"):
        expect(user.page.locator(f"#board {drawn}").first).to_be_attached()
    cell = user.maze_point(1, 0)[0] - user.maze_point(0, 0)[0]
    user.page.get_by_role("button", name="disagree").click()
    expect(user.page.locator("#explanation")).to_contain_text(
        "line 6, column 3 has its east wall (bit 1"
    )
    assert user.maze_point(1, 0)[0] - user.maze_point(0, 0)[0] > 1.4 * cell
    expect(user.page.locator(".ring.fault").first).to_be_in_viewport()


def test_a_file_is_checked_mended_and_played(visit):
    user = visit("/check")
    user.drop_file(OPEN_BORDER)
    user.button("the border is open north of 0,0").click()
    expect(user.page.locator("#explanation")).to_contain_text("make it '9'")
    user.page.mouse.move(*user.maze_point(1, 0))
    expect(user.page.locator("#pointed")).to_have_text("cell 1,0 · digit 5 (0101) · line 1")
    user.enter("Maze text", GOOD)
    expect(summary(user)).to_have_text("✓ Valid")
    assert user.copy("Copy a shortest path") == MAZE.solution
    user.slider.fill("173")
    user.hears("Take 9,6, 31 moves from the entry")


def test_a_report_with_its_config_shares_as_a_link(visit):
    user = visit("/check")
    user.choose_file("Choose a maze file", GOOD.upper().replace("\n", "\r\n").encode("utf-16"))
    expect(summary(user)).to_have_text("✓ Valid")
    user.page.get_by_text("Add its config.txt").click()
    user.choose_file(
        "Choose a config file", write_config(MAZE.config).replace("False", "True").encode()
    )
    user.page.get_by_role("button", name="asks for a perfect maze").click()
    link = user.copy()
    assert "/check?step=0#v1=" in link
    other = visit(link)
    expect(other.page.locator("#explanation")).to_contain_text("but this has 32 loops")
    expect(other.page.locator("#warnings li")).to_contain_text(["BOM", "CRLF"])


def test_what_is_no_maze_file_is_named_and_replaces_nothing(visit):
    user = visit("/check")
    user.enter("Maze text", GOOD)
    user.page.get_by_role("heading", name="Report").click()
    user.paste(write_config(MAZE.config))
    expect(user.page.get_by_role("alert")).to_contain_text("this is a config")
    user.choose_file("Choose a maze file", b"\x89PNG\r\n\x1a\n\0\0")
    expect(user.page.get_by_role("alert")).to_contain_text(re.compile("not opened.*binary data"))
    expect(user.field("Maze text")).to_have_value(GOOD)
    expect(summary(user)).to_have_text("✓ Valid")


def test_a_file_without_ends_is_still_drawn(visit):
    user = visit("/check")
    user.paste(GOOD.split("\n\n")[0])
    expect(user.button("the entry is missing")).to_be_visible()
    expect(user.page.get_by_role("img", name="20 by 15")).to_be_visible()
    user.hears("no search to play")


def test_a_bad_config_in_a_link_can_be_mended(visit):
    user = visit("/check?config=abc")
    expect(user.field("Config text")).to_have_accessible_description(re.compile("KEY=VALUE"))
    user.enter("Config text", "")
    expect(summary(user)).to_have_text("✗ 5 faults")
    expect(user.page.get_by_text("This example has faults planted")).to_be_visible()
