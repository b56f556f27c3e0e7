"""A maze too large to come with its page."""

import pytest
from playwright.sync_api import expect

from visitor import PHONE

LARGE = "/maze?width=600&height=450&seed=1&step=5"


@pytest.fixture
def user(visit):
    return visit("/jump")


def test_it_is_asked_for_once_and_waited_for_in_plain_sight(user):
    held = []
    user.page.route("**/api/maze", lambda route: held.append(route))
    with user.page.expect_request("**/api/maze"):
        user.page.goto(user.site + LARGE)
    expect(user.page.get_by_text("Working on it")).to_be_visible()
    held[0].continue_()
    user.sees_maze(600, 450)
    user.is_at(5)
    assert len(held) == 1


def test_a_busy_server_is_asked_again(user):
    busy = {"status": 503, "headers": {"Retry-After": "1"}}
    user.page.route("**/api/maze", lambda route: route.fulfill(**busy), times=1)
    user.open(user.site + LARGE, ready=False)
    expect(user.page.get_by_text("The server is busy. Waiting")).to_be_visible()
    user.sees_maze(600, 450)


def test_a_change_while_waiting_replaces_the_request_and_keeps_the_rest(user):
    user.page.route("**/api/maze", lambda _: None, times=1)
    user.open(user.site + LARGE, ready=False)
    with user.page.expect_event("requestfailed"):
        user.enter("Width", "12")
    user.sees_maze(12, 450)
    user.address_has("seed=1&step=5")


def test_a_change_while_going_back_builds_on_the_earlier_maze(user):
    user.open(user.site + LARGE)
    user.enter("Height", "9")
    user.address_has("height=9")
    user.sees_maze(600, 9)
    user.page.route("**/api/maze", lambda _: None, times=1)
    with user.page.expect_request("**/api/maze"):
        user.page.go_back()
    user.enter("Width", "12")
    user.sees_maze(12, 450)


def test_a_damaged_link_is_not_waited_for(user):
    user.open(f"{user.site}{LARGE}#v1=damaged")
    expect(user.page.locator("#refusal")).to_contain_text("This link is damaged")
    expect(user.page.locator("#progress")).to_be_hidden()


def test_a_long_count_leaves_the_players_controls_in_one_row_on_a_phone(visit):
    user = visit(LARGE, **PHONE)
    play, speed = user.button("Play").bounding_box(), user.field("Speed").bounding_box()
    assert speed["y"] < play["y"] + play["height"]
