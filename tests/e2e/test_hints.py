import re
from urllib.parse import urlencode

from playwright.sync_api import expect

RIGHT = """\
def rob(nums):
    before = best = 0
    for money in nums:
        before, best = best, max(best, before + money)  # <b>
    return best"""
WRONG = RIGHT.replace("max", "min")
WRAPS_ROUND = """\
def rob(nums):
    dp = nums[:]
    for i in range(1, len(nums)):
        dp[i] = max(dp[i - 1], nums[i] + (dp[i - 2] if i > 0 else 0))
    return dp[-1]"""


def run(visit, code, **options):
    query = urlencode({"problem": "house-robber", "view": "code", "code": code})
    user = visit(f"/dp?{query}", hints=True, **options)
    held = []
    user.page.route("**/api/hint", lambda route: held.append(route))
    with user.page.expect_request("**/api/hint"):
        user.button("Run my code").click()
    expect(user.page.locator("#hint")).to_have_text("Looking for a hint…")
    return user, held


def test_a_hint_comes_in_stages_and_can_be_applied_and_undone(visit, device):
    user, held = run(visit, WRONG, **device)
    headline, tables = user.page.locator("#verdict-headline"), user.page.locator("#run-tables")
    expect(headline).to_contain_text("Wrong on")
    place = tables.bounding_box()
    held[0].continue_()
    expect(user.page.locator("#hint-words")).to_have_text("Wayout has a hint.")
    assert (tables.bounding_box(), user.marked_line("hinted")) == (place, None)
    user.button("Show the line").press("Enter")
    expect(user.page.locator("#hint-words")).to_contain_text("one small change to line 4")
    expect(user.page.locator("#hint-diff")).to_be_hidden()
    assert user.marked_line("hinted") == 4
    user.page.keyboard.press("Enter")
    expect(user.page.locator("#hint-diff ins")).to_contain_text("max(best, before + money)  # <b>")
    user.finds_the_page_accessible()
    user.button("Apply").click()
    expect(headline).to_contain_text("Right on all")
    user.button("Undo the change").click()
    expect(headline).to_contain_text("Wrong on")
    expect(user.field("Your code")).to_contain_text("min(best")


def test_an_edit_stops_the_search_and_no_old_change_can_overwrite_it(visit):
    user, held = run(visit, WRONG)
    words = expect(user.page.locator("#hint-words"))
    with user.page.expect_event("requestfailed"):
        user.field("Your code").press("x")
    words.to_have_text("Run it again to get a hint.")
    user.page.unroute("**/api/hint")
    user.field("Your code").press("Backspace")
    user.button("Show the line").click()
    user.button("Show the change").click()
    user.field("Your code").press("x")
    expect(user.page.locator("#hint-diff")).to_be_visible()
    expect(user.button("Apply")).to_have_count(0)
    assert len(held) == 1


def test_without_a_hint_the_right_choice_is_drawn_beside_the_result(visit):
    user, held = run(visit, "def rob(nums):\n    return sum(sorted(nums)[-2:])")
    held[0].continue_()
    expect(user.page.locator("#hint-words")).to_contain_text("No hint")
    captions = user.page.locator(".choices figcaption")
    expect(captions).to_have_text(["✗ yours is 2", "✓ the right answer is 1"])
    expect(user.page.locator(".choices .best td.chosen")).to_have_count(1)
    user.button("My input").click()
    expect(captions).to_have_count(0)


def test_a_hint_does_not_repeat_a_trap_and_is_exported_only_once_it_is_shown(visit):
    user, held = run(visit, WRAPS_ROUND)
    held[0].continue_()
    expect(user.page.locator("#hint-words")).to_have_text("Wayout has a hint.")
    assert b"hint" not in user.export("This step as SVG")[1]
    user.button("Show the line").click()
    expect(user.page.locator("#hint-words")).to_have_text(re.compile("^With one small change"))
    assert b"small change" in user.export("This step as SVG")[1]
